"""The votes on each name's type: its own, its form's and its headword's."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from metaphrast.projection import derivation
from metaphrast.projection.candidates import Candidate
from metaphrast.projection.namehood import Floats
from metaphrast.projection.text import Text
from metaphrast.projection.weighing import Weighed

_EDITOR_WEIGHT = 3.0
_SMOOTHING = 0.1
_REF_MAJORITY = 0.75
_REF_SUPPORT = 0.25
_ENDINGS = (3, 4)


@dataclass(slots=True)
class Tally:
    """What is said of some occurrences.

    Attributes:
        occurrences: How many they are.
        types: The translations' and the editor's votes.
        tagged: The ancient tagger's votes.
        given: Whether any vote is a label of the user's.
    """

    occurrences: int = 0
    types: Weighed[str] = field(default_factory=Weighed)
    tagged: Weighed[str] = field(default_factory=Weighed)
    given: bool = False

    def add(self, other: "Tally") -> None:
        """Count further occurrences."""
        self.occurrences += other.occurrences
        self.given |= other.given
        for ours, theirs in ((self.types, other.types), (self.tagged, other.tagged)):
            for label, weight in theirs.items():
                ours[label] = ours.get(label, 0) + weight


class Votes:
    """The tallies of a work's names.

    Attributes:
        types: Every type that has a vote.
        by_headword: The tally of each name.
        renderings: For each name, the translations' words for it, and their weights.
    """

    def __init__(self, names: Sequence[Candidate], text: Text) -> None:
        self._names, self._text = names, text
        self._own = [_tally(name, text) for name in names]
        self._forms = [text.language.fold(name.form) for name in names]
        self._by_form: dict[str, Tally] = defaultdict(Tally)
        self.by_headword: dict[str, Tally] = defaultdict(Tally)
        self.renderings: dict[str, Weighed[str]] = defaultdict(Weighed)
        self._refs: dict[tuple[str, str, str], Weighed[str]] = defaultdict(Weighed)
        for name, form, own in zip(names, self._forms, self._own, strict=True):
            self._by_form[form].add(own)
            self.by_headword[name.headword].add(own)
            for sighting in name.sightings:
                entity, word = sighting.mention.entity, sighting.mention.side.tokens[sighting.word]
                weight = sighting.strength * (1 if sighting.first else 0.01)
                self.renderings[name.headword][word] += weight
                if entity.ref:
                    self._refs[name.headword, entity.type, word][entity.ref] += sighting.strength
        labels = {label for own in self._own for label in (*own.types, *own.tagged)}
        self.types = sorted(labels or {"MISC"})

    def ref(self, headword: str, label: str) -> str:
        """The identifier that a name's usual rendering has, if it is nearly always the same."""
        if not (renderings := self.renderings[headword]):
            return ""
        usual, support = renderings.leader()
        if support < _REF_SUPPORT * self.by_headword[headword].occurrences:
            return ""
        refs = self._refs.get((headword, label, usual))
        ref, weight = refs.leader() if refs else ("", 0)
        return ref if refs and weight >= _REF_MAJORITY * refs.total() and weight > 0.5 else ""

    def features(self) -> Floats:
        """(names, types, features). The same weights serve every type, a user's own included."""
        levels = (
            self._own,
            [self._by_form[form] for form in self._forms],
            [self.by_headword[name.headword] for name in self._names],
        )
        own, form, headword = (self._table([tally.types for tally in level]) for level in levels)
        heard = np.array([[not tally.given] for tally in levels[2]])
        own_tag, headword_tag = (heard * self._table([t.tagged for t in levels[i]]) for i in (0, 2))
        alike = np.array([[name.best.likeness if name.best else 0] for name in self._names])
        usual = np.array([[self._has_usual_rendering(name)] for name in self._names])
        settled = np.array(
            [[_is_settled(*each)] for each in zip(self._names, self._own, strict=True)]
        )
        people = np.array([label == "MISC" for label in self.types])
        return np.stack(
            [
                own * alike,
                own * usual,
                _log_share(form),
                _log_share(headword),
                headword / (headword.sum(1, keepdims=True) + 1),
                _log_share(own_tag, 0.01),
                _log_share(headword_tag),
                own * settled,
                *(heard * _log_share(self._by_ending(length), 1) for length in _ENDINGS),
                *(
                    heard * hint[:, None] * people
                    for hint in derivation.signs(self._names, self._text)
                ),
            ],
            2,
        )

    def _by_ending(self, length: int) -> Floats:
        """What the work's other names with the same ending are. Each has one vote in all."""
        shares = self._table([tally.types for tally in self.by_headword.values()])
        shares /= np.maximum(shares.sum(1, keepdims=True), 1)
        endings = [self._text.language.fold(headword)[-length:] for headword in self.by_headword]
        group = np.unique(endings, return_inverse=True)[1]
        others = np.stack([np.bincount(group, column) for column in shares.T], 1)[group] - shares
        row = {headword: index for index, headword in enumerate(self.by_headword)}
        votes: Floats = others[[row[name.headword] for name in self._names]]
        return votes

    def _has_usual_rendering(self, name: Candidate) -> bool:
        """A river and its god have one English name; "Athens" for Ἀθηναῖοι is another word."""
        best, usual = name.best, self.renderings[name.headword]
        return bool(best and usual[best.mention.side.tokens[best.word]] >= usual.total() / 2)

    def _table(self, votes: Sequence[Mapping[str, float]]) -> Floats:
        return np.array([[found.get(label, 0.0) for label in self.types] for found in votes])


def _is_settled(name: Candidate, own: Tally) -> bool:
    """Whether this occurrence's own vote decides, whatever the word is elsewhere."""
    best = name.best
    return own.given or bool(best and best.strength > 0.5 and best.mention.is_landmark)


def _log_share(votes: Floats, smoothing: float = _SMOOTHING) -> Floats:
    """Relative to the winner, so that the number of types makes no difference."""
    shares: Floats = np.log((votes + smoothing) / (votes.max(1, keepdims=True) + smoothing))
    return shares


def _tally(name: Candidate, text: Text) -> Tally:
    tally = Tally(1)
    for sighting in name.sightings:
        tally.given |= sighting.mention.given and sighting.strength > 0.5
        shrine = derivation.is_shrine(sighting, text.skeleton(name.form))
        for label, chance in ({"LOC": 1.0} if shrine else sighting.mention.chances).items():
            tally.types[label] += chance * sighting.strength
    if name.marked and name.marked.type:
        tally.types[name.marked.type] += _EDITOR_WEIGHT
    if name.tagged:
        tally.tagged.update(name.tagged.evidence.get("chances") or {name.tagged.type: 1.0})
    return tally
