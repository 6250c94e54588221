"""Votes that count for less than one each."""

from collections.abc import Hashable
from operator import itemgetter
from typing import TypeVar

Option = TypeVar("Option", bound=Hashable)


class Weighed(dict[Option, float]):
    """A ``Counter`` whose counts are fractions."""

    def __missing__(self, option: Option) -> float:
        return 0.0

    def total(self) -> float:
        return sum(self.values())

    def leader(self) -> tuple[Option, float]:
        """The heaviest option and its weight. Of equals, the first."""
        return max(self.items(), key=itemgetter(1))
