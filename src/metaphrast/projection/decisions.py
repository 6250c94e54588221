"""The consensus on a work: which words are names, of what type, and which belong together."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from metaphrast.core.protocols import Tagger
from metaphrast.languages.declension import headwords
from metaphrast.projection import namehood, spans
from metaphrast.projection.candidates import Candidate, candidates
from metaphrast.projection.namehood import Floats
from metaphrast.projection.sightings import Witnesses
from metaphrast.projection.text import Text
from metaphrast.projection.votes import Votes
from metaphrast.projection.weighing import Weighed
from metaphrast.projection.weights import Weights


@dataclass(frozen=True, slots=True)
class Name:
    """One or more words, their type, and the chance that span and type are both right."""

    words: Sequence[Candidate]
    type: str
    confidence: float


def find_names(
    text: Text, witnesses: Witnesses, tagger: Tagger | None, weights: Weights
) -> list[Candidate]:
    """The words that are more likely names than not, with their chances and headwords."""
    tagged = tagger.tag([passage.source for passage in text.passages]) if tagger else []
    if not (found := candidates(text, witnesses, tagged)):
        return []
    rows = namehood.features(found, text, witnesses, has_tagger=tagger is not None)
    for candidate, chance in zip(found, weights.name.chances(rows).tolist(), strict=True):
        candidate.chance = 1.0 if candidate.marked else chance
    names = [candidate for candidate in found if candidate.chance > 0.5]
    names = _without_homographs(names, text)
    names = _without_common_words(names, text, has_tagger=tagger is not None)
    _give_headwords(names, text)
    return names


def _without_homographs(names: list[Candidate], text: Text) -> list[Candidate]:
    """Without capitals, Peter and a stone are one word: only the translation tells them apart."""
    if text.cased:
        return names
    senses = {name: _common_sense(name, text) for name in names}
    seen = Counter(text.key[name.word] for name in names)
    meant = Counter(senses.values())
    return [
        name
        for name, sense in senses.items()
        if not sense or meant[sense] < max(2, seen[text.key[name.word]] / 10)
    ]


def _without_common_words(
    names: list[Candidate], text: Text, *, has_tagger: bool
) -> list[Candidate]:
    """A capital may open a speech or show reverence. Then no translation has a name for it."""
    by_key: dict[str, list[Candidate]] = defaultdict(list)
    for name in names:
        by_key[text.key[name.word]].append(name)
    small = {text.key[word] for word in text.counts if word[0].islower()}

    def is_common(key: str, found: list[Candidate]) -> bool:
        if any(name.sightings or name.marked or not name.translations for name in found):
            return False
        if has_tagger and not any(name.tagged for name in found):
            return True
        return key in small and sum(name.common for name in found) > len(found) / 2

    common = {key for key, found in by_key.items() if is_common(key, found)}
    return [name for name in names if text.key[name.word] not in common]


def _common_sense(name: Candidate, text: Text) -> tuple[str, str] | None:
    """The name's key and how its likeliest rendering begins, if that is written small."""
    if name.sightings or name.marked:
        return None
    passage = text.passages[name.place[0]]
    links = [link for link in passage.links if link.source == name.place[1]]
    words = [(link.probability, passage.translation.tokens[link.translation]) for link in links]
    # The short words are pronouns and prepositions.
    word = max((found for found in words if len(found[1]) > 4), default=(0, ""))[1]
    return (text.key[name.word], word[:5]) if word.islower() else None


def _give_headwords(names: Sequence[Candidate], text: Text) -> None:
    claims: dict[str, Weighed[str]] = defaultdict(Weighed)
    for name in names:
        for sighting in name.sightings:
            claims[name.form][sighting.name] += sighting.strength * sighting.likeness
    renderings = {form: found.leader()[0] for form, found in claims.items()}
    headword = headwords(Counter(name.form for name in names), text.language, renderings)
    for name in names:
        name.headword = headword[name.form]


def type_chances(votes: Votes, weights: Weights) -> Floats:
    """(names, types): each word's chances, taken alone."""
    return _softmax(weights.type.logits(votes.features()))


def by_type(chances: Floats, votes: Votes) -> list[dict[str, float]]:
    """The rows of ``type_chances`` with their labels."""
    return [dict(zip(votes.types, row, strict=True)) for row in chances.tolist()]


def decide(
    names: Sequence[Candidate], votes: Votes, text: Text, weights: Weights
) -> Iterator[Name]:
    """Join words into names. The words of one name pool their votes on its type."""
    chances = type_chances(votes, weights)
    continues = np.zeros(len(names))
    if seconds := spans.neighbours(names, text):
        rows = spans.features(names, seconds, by_type(chances, votes), text)
        continues[seconds] = weights.join.chances(rows)
    firsts = np.flatnonzero(continues <= 0.5)
    pooled = _softmax(np.add.reduceat(np.log(chances + 1e-9), firsts))
    edges = np.maximum(continues, 1 - continues)
    confidence = np.multiply.reduceat(edges * [name.chance for name in names], firsts)
    confidence *= pooled.max(1)
    confidence[:-1] *= edges[firsts[1:]]
    ends = [*firsts[1:].tolist(), len(names)]
    for first, end, label, chance in zip(
        firsts.tolist(), ends, pooled.argmax(1).tolist(), confidence.tolist(), strict=True
    ):
        yield Name(names[first:end], votes.types[label], chance)


def _softmax(logits: Floats) -> Floats:
    chances = np.exp(logits - logits.max(1, keepdims=True))
    normalised: Floats = chances / chances.sum(1, keepdims=True)
    return normalised
