"""Find the passages of a text and of its translation that match."""

from metaphrast.pairing.marks import is_marked, merge_marked
from metaphrast.pairing.strategy import Method, pair

__all__ = ["Method", "is_marked", "merge_marked", "pair"]
