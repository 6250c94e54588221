"""From a matrix of scores to a Boolean matrix of links. Ties go to the lowest index."""

import numpy as np
from scipy import ndimage, special
from scipy.optimize import linear_sum_assignment

_HALF_FREE = 0.9
"""Itermax's weight for a cell of which only the row or only the column is still unlinked."""


def forward(scores: np.ndarray) -> np.ndarray:
    """Each row's best column."""
    return scores.argmax(axis=1)[:, None] == np.arange(scores.shape[1])


def reverse(scores: np.ndarray) -> np.ndarray:
    """Each column's best row."""
    return forward(scores.T).T


def argmax(scores: np.ndarray) -> np.ndarray:
    """Cells that are best in both their row and their column."""
    return forward(scores) & reverse(scores)


def itermax(scores: np.ndarray, rounds: int = 2) -> np.ndarray:
    """Argmax, then Argmax again over what it left unlinked (Jalili Sabet and others 2020)."""
    links = argmax(scores)
    if min(scores.shape) <= 2:
        return links
    for _ in range(rounds - 1):
        free_rows, free_columns = ~links.any(axis=1), ~links.any(axis=0)
        if not (free_rows.any() and free_columns.any()):
            break
        weights = np.minimum(np.add.outer(_HALF_FREE * free_rows, _HALF_FREE * free_columns), 1)
        links |= argmax(scores * weights) & (weights > 0)
    return links


def match(scores: np.ndarray) -> np.ndarray:
    """The heaviest one-to-one matching that leaves nothing of the shorter side out."""
    links = np.zeros(scores.shape, dtype=bool)
    links[linear_sum_assignment(scores, maximize=True)] = True
    return links


def itermatch(
    scores: np.ndarray, confident: np.ndarray, row_words: np.ndarray, column_words: np.ndarray
) -> np.ndarray:
    """Itermax, grown by confident links of Match that reach a new word next to a linked pair."""
    links = itermax(scores)
    rows, columns = (np.unique(each, return_inverse=True)[1] for each in (row_words, column_words))
    words = np.zeros((rows[-1] + 1, columns[-1] + 1), dtype=bool)
    i, j = np.nonzero(links)
    words[rows[i], columns[j]] = True
    free = np.logical_or.outer(~words.any(axis=1), ~words.any(axis=0))
    welcome = free & ndimage.binary_dilation(words, np.ones((3, 3)))
    return links | (match(scores) & confident & welcome[np.ix_(rows, columns)])


def softmax(scores: np.ndarray, threshold: float) -> np.ndarray:
    """Cells above a threshold in the softmax of both their row and their column."""
    by_row, by_column = (special.softmax(scores, axis=axis) for axis in (1, 0))
    return (by_row > threshold) & (by_column > threshold)


def entmax15(scores: np.ndarray) -> np.ndarray:
    """Cells that the 1.5-entmax of both their row and their column leaves above zero."""
    return (entmax15_rows(scores) > 0) & (entmax15_rows(scores.T) > 0).T


def entmax15_rows(scores: np.ndarray) -> np.ndarray:
    """The 1.5-entmax of each row, by the exact method of Peters and others (2019)."""
    halves = (scores.astype(float) - scores.max(axis=1, keepdims=True)) / 2
    ranked = -np.sort(-halves, axis=1)
    sizes = np.arange(1, scores.shape[1] + 1)
    means = ranked.cumsum(axis=1) / sizes
    variances = (ranked**2).cumsum(axis=1) / sizes - means**2
    cuts = means - np.sqrt(np.maximum(1 / sizes - variances, 0))
    support = (cuts <= ranked).sum(axis=1, keepdims=True)
    return np.maximum(halves - np.take_along_axis(cuts, support - 1, axis=1), 0) ** 2


def transport(scores: np.ndarray, rounds: int = 2) -> np.ndarray:
    """Argmax of an optimal transport plan, found by Sinkhorn's scaling (Chi and others 2021)."""
    by_row = np.maximum(scores.astype(float), 1e-6)
    for _ in range(rounds):
        by_column = by_row / by_row.sum(axis=0)
        by_row = by_column / by_column.sum(axis=1, keepdims=True)
    return forward(by_row) & reverse(by_column)
