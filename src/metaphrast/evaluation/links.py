"""Sure and possible links, and the verdict on a system's."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

Pair = tuple[int, int]
Links = Iterable[Sequence[int | float]]
"""``Link`` values, or any sequences that begin with two indices."""


def pairs(links: Links) -> frozenset[Pair]:
    """Links as bare pairs of indices."""
    return frozenset((int(link[0]), int(link[1])) for link in links)


class Gold(NamedTuple):
    """A passage's true links. ``possible`` includes ``sure``."""

    sure: frozenset[Pair]
    possible: frozenset[Pair]

    @classmethod
    def of(cls, sure: Links, possible: Links = ()) -> "Gold":
        """From links in any form; ``possible`` need not repeat the sure ones."""
        certain = pairs(sure)
        return cls(certain, certain | pairs(possible))

    @classmethod
    def merged(cls, first: Links, second: Links) -> "Gold":
        """What both annotators drew is sure, and what either drew is possible."""
        one, other = pairs(first), pairs(second)
        return cls(one & other, one | other)

    def judge(self, predicted: Links) -> "Verdict":
        """A system's links, sorted into right and wrong."""
        found = pairs(predicted)
        return Verdict(found & self.possible, found - self.possible, self.sure - found)


class Verdict(NamedTuple):
    """Predicted links that are possible, those that are not, and sure links not predicted."""

    correct: frozenset[Pair]
    wrong: frozenset[Pair]
    missing: frozenset[Pair]
