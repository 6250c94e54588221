"""Which neighbouring words are one name: Pontius Pilatus, but not "Phares, Phares"."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from metaphrast.projection.candidates import Candidate
from metaphrast.projection.mentions import Mention
from metaphrast.projection.namehood import Floats
from metaphrast.projection.text import Text
from metaphrast.projection.weighing import Weighed


def neighbours(names: Sequence[Candidate], text: Text) -> list[int]:
    """The indices of the names that touch the one before."""
    return [index for index, pair in enumerate(pairwise(names), 1) if _touch(*pair, text)]


def _touch(left: Candidate, right: Candidate, text: Text) -> bool:
    if left.place[0] != right.place[0] or left.stem[1] < len(left.word):
        return False
    between = text.passages[left.place[0]].source.tokens[left.place[1] + 1 : right.place[1]]
    if len(between) != 1:
        return not between
    # In a segmented text, an article that would be written onto the name stands before it.
    bound = between[0] + right.word
    proclitic = (len(between[0]), len(bound)) in text.language.stems(bound)
    return between[0] == "-" or (proclitic and _verdict(left, right) > 0)


def _verdict(left: Candidate, right: Candidate) -> float:
    """Towards 1 if the translations have them as two words of one name, towards -1 if as two."""
    verdicts = [
        min(ours.strength, theirs.strength) * (1 if _one_name(ours.mention, theirs.mention) else -1)
        for ours in left.sightings
        for theirs in right.sightings
        if ours.mention.side is theirs.mention.side and ours.word != theirs.word
    ]
    return sum(verdicts) / len(verdicts) if verdicts else 0.0


def _one_name(first: Mention, second: Mention) -> bool:
    """Two persons with only an article between them are one: Jesus the Christ."""
    between = first.side.tokens[first.entity.end : second.entity.start]
    return first is second or (
        between == ("the",) and first.entity.type == second.entity.type == "PER"
    )


def features(
    names: Sequence[Candidate],
    seconds: Sequence[int],
    types: Sequence[dict[str, float]],
    text: Text,
) -> Floats:
    """One row for each name that touches the one before, given each word's chances by type."""
    pairs = [(names[index - 1], names[index]) for index in seconds]
    verdicts = [_verdict(*pair) for pair in pairs]
    together: dict[frozenset[str], Weighed[bool]] = defaultdict(Weighed)
    for (left, right), verdict in zip(pairs, verdicts, strict=True):
        together[frozenset((left.headword, right.headword))][verdict > 0] += abs(verdict)
    rows = []
    for index, (left, right), verdict in zip(seconds, pairs, verdicts, strict=True):
        votes = together[frozenset((left.headword, right.headword))]
        ours, theirs = types[index - 1], types[index]
        endings = [text.language.fold(name.form)[-1:] for name in (left, right)]
        nominative = [
            text.language.fold(n.form) == text.language.fold(n.headword) for n in (left, right)
        ]
        both_tagged = bool(left.tagged and right.tagged)
        rows.append(
            (
                max(verdict, 0),
                max(-verdict, 0),
                (votes[True] - votes[False]) / (votes.total() + 1),
                ours.get("PER", 0) * theirs.get("PER", 0),
                sum(chance * theirs.get(label, 0) for label, chance in ours.items()),
                ours.get("MISC", 0) + theirs.get("MISC", 0),
                left.headword == right.headword,
                endings[0] == endings[1],
                nominative[0] != nominative[1],
                both_tagged * (1 if left.tagged is right.tagged else -1),
                right.stem[0] > 0,
            )
        )
    return np.array(rows, float)
