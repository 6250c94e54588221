"""A quick test of pairs by their lengths alone, which says where to look harder."""

from collections.abc import Sequence
from math import log

_ALARM = 9.0
"""Nats by which a stretch must look more like chance than like translation."""
_MOST_FROM_ONE_PAIR = 2.5


def suspicious(lengths: Sequence[tuple[int, int]]) -> list[range]:
    """The runs of pairs whose lengths, in characters, do not go together."""
    logs = [(log(a + 10), log(b + 10)) for a, b in lengths if a and b]
    if not logs:
        return []
    ratio = sorted(b - a for a, b in logs)[len(logs) // 2]
    mean = sum(b for _, b in logs) / len(logs)
    chance = max(sum((b - mean) ** 2 for _, b in logs) / len(logs), 0.09)
    runs, start, end, doubt, worst = [], 0, 0, 0.0, 0.0
    scores = iter(logs)
    for index, (source, translation) in enumerate(lengths):
        if source and translation:
            a, b = next(scores)
            spread = 0.015 + 2.5 / (source + 10)
            odds = log(chance / spread) + (b - mean) ** 2 / chance - (b - a - ratio) ** 2 / spread
            doubt -= max(-_MOST_FROM_ONE_PAIR, min(odds / 2, _MOST_FROM_ONE_PAIR))
        if doubt > worst:
            worst, end = doubt, index + 1
        if doubt <= max(worst - 2 * _ALARM, 0) or index + 1 == len(lengths):
            if worst > _ALARM:
                runs.append(range(start, end))
            start, doubt, worst = index + 1, 0.0, 0.0
    return runs
