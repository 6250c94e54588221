"""Which name of a translation each token of the text may stand for, by link and by spelling."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import chain
from typing import NamedTuple

from metaphrast.core.passage import Passage
from metaphrast.languages import Language
from metaphrast.projection.likeness import likeness
from metaphrast.projection.mentions import Mention, mentions
from metaphrast.projection.text import Place, Text

_REACH = 60
"""How many tokens from its expected place a spelling is looked for, where no link leads."""
_TELLING = 0.45
"""The likeness that counts without a link."""
_CERTAIN = 0.8
_RIVAL = 0.6


class Sighting(NamedTuple):
    """A token's best claim to a name in one translation.

    Attributes:
        mention: The name.
        word: Which of the translation's tokens.
        name: That token's skeleton.
        link: The probability of the link, or 0.
        likeness: Of the two spellings.
        share: This claim as a part of the strongest on the same word.
        stem: The part of the token that is spelt most like it.
        first: Whether the translation is the first one.
    """

    mention: Mention
    word: int
    name: str
    link: float
    likeness: float
    share: float
    stem: tuple[int, int]
    first: bool

    @property
    def strength(self) -> float:
        """Roughly the chance that the token does stand for the name."""
        return self.share * (1 - (1 - self.link) * (1 - 0.9 * self.likeness**3))


@dataclass
class Witnesses:
    """What all the translations of a work say.

    Attributes:
        sightings: At most one a translation for each token.
        names: How often each word of a name occurs, by skeleton.
        mentions: Those of each passage of the first translation.
        further: How many other translations render the passage around each token.
    """

    sightings: dict[Place, list[Sighting]] = field(default_factory=lambda: defaultdict(list))
    names: Counter[str] = field(default_factory=Counter)
    mentions: list[list[Mention]] = field(default_factory=list)
    further: Counter[Place] = field(default_factory=Counter)


def hear(
    text: Text, others: Sequence[Sequence[Passage]], language: Language, *, keep_all: bool
) -> Witnesses:
    """Compare the text with its own translation, which is in ``language``, and with any others."""
    witnesses = Witnesses()
    skeleton = cache(language.skeleton)

    def sight(passage: Passage, *, first: bool) -> Iterator[tuple[int, Sighting]]:
        found = list(mentions(passage.translation, keep_all=keep_all))
        if first:
            witnesses.mentions.append(found)
        words = {at: (m, skeleton(m.side.tokens[at])) for m in found if m.is_name for at in m.words}
        witnesses.names.update(name for _, name in words.values())
        return _sight(passage, words, text, first=first)

    for index, passage in enumerate(text.passages):
        for at, sighting in sight(passage, first=True):
            witnesses.sightings[index, at].append(sighting)
    for other in others:
        for passage, places in zip(other, text.places_of(other), strict=True):
            for at, sighting in sight(passage, first=False):
                if (place := places[at]) and text.token(place) == passage.source.tokens[at]:
                    witnesses.sightings[place].append(sighting)
            witnesses.further.update(filter(None, places if passage.translation.tokens else ()))
    return witnesses


def _sight(
    passage: Passage, words: dict[int, tuple[Mention, str]], text: Text, *, first: bool
) -> Iterator[tuple[int, Sighting]]:
    tokens = passage.source.tokens
    if not words or not tokens:
        return
    links = {
        (source, word): probability
        for source, word, probability in chain(passage.weak_links, passage.links)
        if word in words
    }
    scale = len(tokens) / len(passage.translation.tokens)
    open_places = [at for at, token in enumerate(tokens) if not (text.cased and token[0].islower())]
    best: dict[int, tuple[float, int, float, tuple[int, int]]] = {}
    for at, word in chain(links, _near(open_places, words, scale)):
        token = tokens[at]
        if not text.may_be_name(token):
            continue
        alike, stem = _likest_stem(token, words[word][1], text)
        link = links.get((at, word), 0.0)
        # Where a name is repeated and no link decides, the nearest is meant.
        claim = link + 1.5 * alike - abs(at - word * scale) / (20 * _REACH)
        if (link or alike >= _TELLING) and claim > best.get(at, (0,))[0]:
            best[at] = claim, word, alike, stem
    linked = {at for at, word, probability in passage.links if probability > _CERTAIN}
    strongest: dict[int, float] = defaultdict(float)
    for claim, word, _, _ in best.values():
        strongest[word] = max(strongest[word], claim)
    for at, (claim, word, alike, stem) in best.items():
        mention, name = words[word]
        link, share = links.get((at, word), 0.0), claim / strongest[word]
        # Spelling alone is not believed against a better claim, or against a link elsewhere.
        if not link and (share < _RIVAL or (at in linked and alike < _CERTAIN)):
            continue
        yield at, Sighting(mention, word, name, link, alike, share, stem, first)


def _near(places: list[int], words: Iterable[int], scale: float) -> Iterator[tuple[int, int]]:
    for word in words:
        low, high = (bisect(places, word * scale + reach) for reach in (-_REACH, _REACH))
        for at in places[low:high]:
            yield at, word


def _likest_stem(token: str, name: str, text: Text) -> tuple[float, tuple[int, int]]:
    """Of two that are as like it, the shorter: a doubled letter is a clitic and the name's own."""
    spelt = ((text.skeleton(token[start:end]), (start, end)) for start, end in text.stems(token))
    alike, _, stem = max((likeness(ours, name), ours[:2] == name[:2], stem) for ours, stem in spelt)
    return alike, stem
