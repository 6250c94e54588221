"""Cut a long passage into overlapping pieces, so that no grid is ever large."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from metaphrast.aligners.grid.evidence import Evidence

WHOLE = 64, 96
"""The most words on each side of a passage that is aligned in one piece."""
_CORE = 36
_MARGIN = 10
_SLACK = 6
_WIDEST = 128
_LOOK_AHEAD = 240
_STRONG_PAUSE, _WEAK_PAUSE = 3, 2


def pieces(evidence: Evidence) -> np.ndarray:
    """``[pieces, 6]`` word indices: two spans to align, and the source span whose links count."""
    starts, other_starts = evidence.source.sentences.starts, evidence.translation.sentences.starts
    spans = np.stack([starts[:-1], starts[1:], other_starts[:-1], other_starts[1:]], 1)
    lengths = spans[:, 1::2] - spans[:, ::2]
    present, short = (lengths > 0).all(1), (lengths <= WHOLE).all(1)
    whole = spans[present & short]
    cut = [piece for span in spans[present & ~short].tolist() for piece in _cut(evidence, *span)]
    return np.vstack([np.hstack([whole, whole[:, :2]]), np.array(cut, np.int64).reshape(-1, 6)])


def _cut(
    evidence: Evidence, start: int, end: int, other_start: int, other_end: int
) -> Iterator[tuple[int, ...]]:
    path = _path(evidence, start, end, other_start, other_end)
    for first, last in pairwise(_cores(evidence.source.sentences.pauses[:, 1], start, end)):
        before, after = max(first - _MARGIN, start), min(last + _MARGIN, end)
        left = max(path[before - start] - _SLACK, other_start)
        right = min(path[after - start] + _SLACK, other_end)
        # Where a few words face very many, they meet them a part at a time.
        parts = -(-(right - left) // _WIDEST)
        for span in pairwise(left + (right - left) * part // parts for part in range(parts + 1)):
            yield before, after, *span, first, last


def _cores(pauses: np.ndarray, start: int, end: int) -> Iterator[int]:
    """Cuts in the source, at the latest stop or comma that leaves a piece short enough."""
    yield start
    while end - start > _CORE + _MARGIN:
        earliest = start + _CORE // 2
        ahead = pauses[earliest : start + _CORE]
        strength = 2 * (ahead == _STRONG_PAUSE) + (ahead == _WEAK_PAUSE)
        start = earliest + len(ahead) - int(strength[::-1].argmax())
        yield start
    yield end


def _path(evidence: Evidence, start: int, end: int, other_start: int, other_end: int) -> list[int]:
    """For each source word, and for the end, about where the translation stands.

    It looks a fixed way ahead and keeps the first half of what it finds, so that time and
    memory grow only with the length.
    """
    anchors = [(start, other_start)]
    row, column = start, other_start
    while row < end and column < other_end:
        rows = np.arange(row, min(row + _LOOK_AHEAD, end))
        ratio = (other_end - column) / (end - row)
        width = min(int(len(rows) * ratio * 1.5) + _LOOK_AHEAD, 8 * _LOOK_AHEAD)
        columns = np.arange(column, min(column + width, other_end))
        cells = evidence.cells(rows[None], columns[None])[0].astype(np.float32) / 255
        chain = _heaviest_chain(_strength(cells))
        settled = len(rows) if rows[-1] == end - 1 else len(rows) // 2
        found = [(row + i, column + j) for i, j in chain if i < settled]
        anchors += found
        row, column = row + settled, found[-1][1] + 1 if found else column + int(settled * ratio)
    known_rows, known_columns = zip(*anchors, (end, other_end), strict=True)
    path = np.interp(np.arange(start, end + 1), known_rows, known_columns).astype(np.int64)
    path[0] = other_start
    places: list[int] = path.tolist()
    return places


def _strength(cells: np.ndarray) -> np.ndarray:
    """How surely two words go together. One that has many partners in sight says little."""
    strength = np.maximum(cells[..., 0] * cells[..., 1] * 2, cells[..., 6] ** 4)
    strength = np.maximum(strength, cells[..., 5] * 0.3)
    strength[strength < 0.1] = 0
    rivals = np.maximum(strength.sum(0), strength.sum(1)[:, None])
    weighed: np.ndarray = strength / np.sqrt(np.maximum(rivals, 1))
    return weighed


def _heaviest_chain(strength: np.ndarray) -> list[tuple[int, int]]:
    """The cells, each below and to the right of the last, whose sum is greatest."""
    best = np.zeros((strength.shape[0] + 1, strength.shape[1] + 1), np.float32)
    for i, row in enumerate(strength):
        np.maximum.accumulate(np.maximum(best[i, 1:], best[i, :-1] + row), out=best[i + 1, 1:])
    chain = []
    j = strength.shape[1]
    for i in range(strength.shape[0], 0, -1):
        j = int(best[i].searchsorted(best[i, j]))
        if best[i, j] > best[i - 1, j]:
            j -= 1
            chain.append((i - 1, j))
    return chain[::-1]
