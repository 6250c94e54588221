"""A corpus laid out for training: which words meet, and where."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numba import njit

Pairs = Sequence[tuple[np.ndarray, np.ndarray]]

WHOLE = 256
"""A pair with no more cells than a square of this side is taken in one window."""
STRIDE, MARGIN = 128, 64

WINDOW = np.dtype(
    [
        (name, np.int64)
        for name in (
            *("source", "rows", "first_row", "end_row"),
            *("translation", "columns", "first_column", "end_column"),
            "cell",
        )
    ]
)
"""A rectangle of one pair: where each side starts in the corpus, its size, and the part that it
answers for. The rest is context that another window answers for."""


class Cooccurrence(NamedTuple):
    """Sentence pairs as flat arrays. An *entry* is two words that meet in some window.

    Attributes:
        source: The id of every source token, pair after pair.
        translation: The same for the translations.
        windows: Of type ``WINDOW``. Long pairs have many, so that memory is linear in length.
        cells: The entry of each cell of each window, column after column.
        entry_source: The source word of each entry, ascending.
        entry_translation: Its translation word, ascending within a source word.
    """

    source: np.ndarray
    translation: np.ndarray
    windows: np.ndarray
    cells: np.ndarray
    entry_source: np.ndarray
    entry_translation: np.ndarray


def cooccurrence(pairs: Pairs) -> Cooccurrence:
    """Lay out pairs of id arrays. A pair with an empty side has no window."""
    source, translation = (
        np.concatenate(
            [np.empty(0, int), *(pair[side] for pair in pairs)], dtype=np.int32, casting="unsafe"
        )
        for side in (0, 1)
    )
    windows = np.fromiter(_windows(pairs), WINDOW)
    rows, columns = windows["rows"], windows["columns"]
    sizes = rows * columns
    windows["cell"] = np.cumsum(sizes) - sizes

    owner = np.repeat(np.arange(len(windows)), columns)
    column = np.arange(len(owner)) - (np.cumsum(columns) - columns)[owner]
    word = translation[windows["translation"][owner] + column]
    order = np.argsort(word)
    layout = (source, windows, word[order], owner[order], column[order])

    cells = np.empty(sizes.sum(), np.int32)
    partners = np.zeros(source.max(initial=0) + 1, np.int64)
    _number_entries(*layout, partners, cells, np.empty(0, np.int32))
    entry_translation = np.empty(partners.sum(), np.int32)
    _number_entries(*layout, np.cumsum(partners) - partners, cells, entry_translation)
    entry_source = np.repeat(np.arange(len(partners), dtype=np.int32), partners)
    return Cooccurrence(source, translation, windows, cells, entry_source, entry_translation)


def _windows(pairs: Pairs) -> Iterator[tuple[int, ...]]:
    source_at = translation_at = 0
    for source, translation in pairs:
        rows, columns = len(source), len(translation)
        if rows * columns > WHOLE**2:
            for long, short in _along_diagonal(max(rows, columns), min(rows, columns)):
                down, across = (long, short) if rows >= columns else (short, long)
                yield source_at + down[0], *down[1:], translation_at + across[0], *across[1:], 0
        elif rows and columns:
            yield source_at, rows, 0, rows, translation_at, columns, 0, columns, 0
        source_at += rows
        translation_at += columns


def _along_diagonal(long: int, short: int) -> Iterator[tuple[tuple[int, ...], tuple[int, ...]]]:
    """Overlapping windows, each answering for its own stretch of the longer side."""
    for first, end in pairwise([*range(0, long, STRIDE), long]):
        start, stop = max(first - MARGIN, 0), min(end + MARGIN, long)
        low, high = max(first * short // long - MARGIN, 0), min(end * short // long + MARGIN, short)
        yield (start, stop - start, first - start, end - start), (low, high - low, 0, high - low)


@njit(cache=True, nogil=True)
def _number_entries(
    source: np.ndarray,
    windows: np.ndarray,
    words: np.ndarray,
    owners: np.ndarray,
    columns: np.ndarray,
    next_entry: np.ndarray,
    cells: np.ndarray,
    entry_translation: np.ndarray,
) -> None:
    """Visit the columns in order of their word, and number each source word's new partners.

    With no room in ``entry_translation`` it only counts them, in ``next_entry``.
    """
    last_partner = np.zeros(len(next_entry), np.int32)
    for at in range(len(words)):
        window, word = windows[owners[at]], words[at]
        first_cell = window.cell + columns[at] * window.rows
        for row in range(window.rows):
            other = source[window.source + row]
            next_entry[other] += last_partner[other] != word + 1
            last_partner[other] = word + 1
            if len(entry_translation):
                cells[first_cell + row] = next_entry[other] - 1
                entry_translation[next_entry[other] - 1] = word
