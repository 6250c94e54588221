"""Pair segments anew where the words show that their ids mislead, as in the Psalms."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np

from metaphrast.core.protocols import Glossary
from metaphrast.pairing.joining import Row, completed
from metaphrast.pairing.running import Running
from metaphrast.pairing.search import Search, beads_of, is_paired
from metaphrast.pairing.sentences import evidence_for

_GAP = 3.0
_CONTEXT = 200
_LEAST_GAIN = 15.0
_LEAST_MOVED = 3
_LEAST_BLOCK = 5
_ROUNDS = 6


def mend(
    rows: list[Row],
    doubts: Sequence[range],
    text: Running,
    translation: Running,
    glossary: Glossary | None,
) -> list[Row]:
    """The rows, changed only where another pairing is far better. Doubted ones get a confidence."""
    sides = text, translation
    search = Search(evidence_for(sides, [text.spans, translation.spans], glossary), _GAP)
    given = [row for row in rows if row.source and row.translation]
    doubted = {rows[index].source for run in doubts for index in run}
    trusted = [row for row in given if row.source not in doubted]
    windows = list(_windows(rows, doubts))
    proposed: list[Row] = []
    # To learn from its own guesses alone would let the search find sense in unrelated texts.
    for _ in range(3 if not glossary else 2 if trusted else 1):
        inside = {i for row in proposed for i in row.source}
        search.learn(_beads([row for row in trusted if row.source[0] not in inside] + proposed))
        proposed = [row for window in windows for row in _aligned(search, *window)]
    proposed.sort(key=lambda row: row.source[0])
    accepted = list(_improvements(search, given, proposed))
    sources = {i for run in accepted for i in range(run[0].source[0], run[-1].source.stop)}
    targets = {j for run in accepted for row in run for j in row.translation}
    kept = [
        row._replace(confidence=sureness) if row.source in doubted else row
        for row, sureness in zip(given, _confidences(search, given), strict=True)
        if targets.isdisjoint(row.translation) and sources.isdisjoint(row.source)
    ]
    for run in accepted:
        kept += map(Row, *zip(*(row[:2] for row in run), strict=True), _confidences(search, run))
    return completed(kept, len(text.ids), len(translation.ids))


def _beads(rows: Sequence[Row]) -> np.ndarray:
    corners = [(s.start, s.stop, t.start, t.stop) for s, t, _ in rows]
    return np.array(corners, np.int64).reshape(-1, 4)


def _confidences(search: Search, rows: Sequence[Row]) -> list[float]:
    return search.confidences(_beads(rows))


def _windows(rows: list[Row], doubts: Sequence[range]) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """The segments of each side in and around the doubted runs."""
    is_near = np.zeros(len(rows), bool)
    for run in doubts:
        is_near[max(run.start - _CONTEXT, 0) : run.stop + _CONTEXT] = True
    for wanted, members in groupby(zip(is_near, rows, strict=True), lambda item: item[0]):
        if wanted:
            window = [row for _, row in members]
            source = sorted(i for row in window for i in row.source)
            target = sorted(j for row in window for j in row.translation)
            yield np.array(source, int), np.array(target, int)


def _aligned(search: Search, source: np.ndarray, target: np.ndarray) -> list[Row]:
    """Rows for a window. Blocks that are left over try again: chapters may be in another order."""
    rows = []
    for _ in range(_ROUNDS):
        beads = beads_of(search.path(source, target))
        found = [
            Row(range(source[i0], source[i1 - 1] + 1), range(target[j0], target[j1 - 1] + 1))
            for i0, i1, j0, j1 in beads[is_paired(beads)].tolist()
            if source[i1 - 1] - source[i0] < i1 - i0 and target[j1 - 1] - target[j0] < j1 - j0
        ]
        # A weak pair would stand in the way of the right one, but among sound ones it is right.
        found = [
            row for row, sure in zip(found, _confidences(search, found), strict=True) if sure > 0.3
        ]
        rows += found
        source = _blocks(np.setdiff1d(source, [i for row in found for i in row.source]))
        target = _blocks(np.setdiff1d(target, [j for row in found for j in row.translation]))
        if not (found and len(source) and len(target)):
            break
    return rows


def _blocks(indices: np.ndarray) -> np.ndarray:
    runs = np.split(indices, np.flatnonzero(np.diff(indices) > 1) + 1)
    return np.concatenate([indices[:0], *(run for run in runs if len(run) >= _LEAST_BLOCK)])


def _improvements(search: Search, given: list[Row], proposed: list[Row]) -> Iterator[list[Row]]:
    """The runs of proposed rows that differ from the given ones, and clearly beat them."""
    old_scores = search.scores(_beads(given)).clip(-6, 10)
    old = {row.source[0]: (row, score) for row, score in zip(given, old_scores, strict=True)}
    same = {row[:2] for row in given}
    scored = zip(proposed, search.scores(_beads(proposed)).clip(-6, 10), strict=True)
    for agrees, members in groupby(scored, lambda item: item[0][:2] in same):
        if agrees:
            continue
        run, scores = zip(*members, strict=True)
        before = sum(old[i][1] for row in run for i in row.source if i in old)
        moved = sum(
            not any(old[i][0].translation[0] in row.translation for i in row.source if i in old)
            for row in run
        )
        if moved >= _LEAST_MOVED and sum(scores) - before > _LEAST_GAIN and np.mean(scores) > 3:
            yield list(run)
