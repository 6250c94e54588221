"""Long passages as runs of tokens that a tagger can read at once."""

from collections.abc import Iterator, Sequence

_STOPS = frozenset(".!?;:·")


def pieces(tokens: Sequence[str], sizes: Sequence[int], limit: int) -> Iterator[range]:
    """Runs whose sizes sum to ``limit`` at most, cut where a name is least likely to be split."""
    start = 0
    while start < len(tokens):
        end, total = start + 1, sizes[start]
        while end < len(tokens) and (total := total + sizes[end]) <= limit:
            end += 1
        if end < len(tokens):
            end = max(range(start + 1, end + 1), key=lambda at: (_safety(tokens, at), at))
        yield range(start, end)
        start = end


def _safety(tokens: Sequence[str], cut: int) -> int:
    if tokens[cut - 1] in _STOPS:
        return 2
    return int(not (tokens[cut - 1][:1].isupper() and tokens[cut][:1].isupper()))
