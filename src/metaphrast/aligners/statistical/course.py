"""Where a long translation runs ahead of its text, or lags behind."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

Course = tuple[np.ndarray, np.ndarray]
"""Places in a text and the places opposite them in its translation, both ascending."""

_RARE = 3
_NEIGHBOURS = 10


def straight(source: np.ndarray, translation: np.ndarray) -> Course:
    """The diagonal."""
    return np.array([0, len(source)]), np.array([0, len(translation)])


def anchored(source: np.ndarray, translation: np.ndarray, usual: np.ndarray) -> Course:
    """A course through the rare words that occur as often as their ``usual`` translations."""
    wanted = usual[source]
    size = max(wanted.max(), translation.max()) + 1
    counts = np.bincount(wanted, minlength=size)
    telling = (counts <= _RARE) & (counts == np.bincount(translation, minlength=size))
    rows, columns = (_places_by_word(side, telling) for side in (wanted, translation))
    if len(rows) <= 2 * _NEIGHBOURS:
        return straight(source, translation)
    # Some anchors are wrong, so each takes the median drift of those around it.
    order, slope = np.argsort(rows), len(translation) / len(source)
    rows, drift = rows[order], (columns - rows * slope)[order]
    around = sliding_window_view(np.pad(drift, _NEIGHBOURS, "reflect"), 2 * _NEIGHBOURS + 1)
    columns = np.maximum.accumulate(rows * slope + np.median(around, axis=1))
    return np.r_[0, rows, len(source)], np.r_[
        0, columns.clip(0, len(translation)), len(translation)
    ]


def _places_by_word(words: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    places = np.flatnonzero(wanted[words])
    return places[np.argsort(words[places], kind="stable")]
