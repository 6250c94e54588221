"""A bounded sample of a corpus that does not depend on the order of its passages."""

import zlib
from collections.abc import Iterable

TokenPair = tuple[tuple[str, ...], tuple[str, ...]]


def sample(pairs: Iterable[TokenPair], most_tokens: int) -> list[TokenPair]:
    """Distinct pairs, sorted: all, or those with the lowest checksums where there are too many."""
    kept: set[TokenPair] = set()
    tokens, ceiling = 0, 2**32
    for pair in pairs:
        if pair in kept or (ceiling < 2**32 and _checksum(pair) >= ceiling):
            continue
        kept.add(pair)
        tokens += _size(pair, most_tokens)
        while tokens > most_tokens:
            ceiling = ceiling * 3 // 4
            kept = {found for found in kept if _checksum(found) < ceiling}
            tokens = sum(_size(found, most_tokens) for found in kept)
    return sorted(kept)


def _size(pair: TokenPair, most_tokens: int) -> int:
    """A passage that is larger than the whole sample must not empty it."""
    return min(len(pair[0]) + len(pair[1]), most_tokens // 4)


def _checksum(pair: TokenPair) -> int:
    return zlib.crc32(" ".join(pair[0] + pair[1]).encode(errors="replace"))
