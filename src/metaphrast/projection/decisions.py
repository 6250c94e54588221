"""The consensus on a work: which words are names, of what type, and which belong together."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from metaphrast.languages.declension import headwords
from metaphrast.projection import spans
from metaphrast.projection.candidates import Candidate
from metaphrast.projection.namehood import Floats
from metaphrast.projection.text import Text
from metaphrast.projection.votes import Votes
from metaphrast.projection.weights import Weights


@dataclass(frozen=True, slots=True)
class Name:
    """One or more words, their type, and the chance that span and type are both right."""

    words: Sequence[Candidate]
    type: str
    confidence: float


def give_headwords(names: Sequence[Candidate], text: Text) -> None:
    """Set each name's headword."""
    claims: dict[str, Counter[str]] = defaultdict(Counter)
    for name in names:
        for sighting in name.sightings:
            claims[name.form][sighting.name] += sighting.strength * sighting.likeness
    renderings = {form: found.most_common(1)[0][0] for form, found in claims.items()}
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
