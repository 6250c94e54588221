"""Find the passages of a text and of its translation that match."""

from metaphrast.pairing.marks import is_marked, merge_marked
from metaphrast.pairing.strategy import Method, pair, passages_of

__all__ = ["Method", "is_marked", "merge_marked", "pair", "passages_of"]
