"""One pass over a corpus: the expected number of each link, under given parameters.

Counts are added up as integers, so they come out the same in any order and on any threads.
Arrays with an axis of two hold first the *forward* direction, in which each word of the
translation picks a source word, and then the *reverse*.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

import numpy as np
from numba import types
from numba.extending import intrinsic

from metaphrast.aligners.statistical.cooccurrence import Cooccurrence
from metaphrast.aligners.statistical.posteriors import NEAR, diagonal, hmm, kernel, unordered
from metaphrast.core.cores import usable_cores

UNIT = 2.0**24
"""One link, in fixed point."""
NEGLIGIBLE = 1e-5
IBM1, DIAGONAL, HMM = range(3)
SEPARATE, AGREED, BOTH_AND_EITHER = range(3)
"""What is counted: each direction's links; their product; the product and the greater."""
_WINDOWS_A_TASK = 256


class Parameters(NamedTuple):
    """A model in both directions.

    Attributes:
        model: ``IBM1``, ``DIAGONAL`` or ``HMM``.
        rendering: ``[entry, 2]``, the chance of one word of an entry given the other.
        alone: ``[2, word]``, the chance of a word given no partner.
        order: ``[2, NEAR + 1]``, the HMM's jumps, or in its first column the diagonal's tension.
    """

    model: int
    rendering: np.ndarray
    alone: np.ndarray
    order: np.ndarray


class Expected(NamedTuple):
    """Counts in ``UNIT``: ``links[entry, 2]``, ``linked[2, word]`` and ``order[2, NEAR + 1]``."""

    links: np.ndarray
    linked: np.ndarray
    order: np.ndarray


def expect(
    corpus: Cooccurrence, parameters: Parameters, counting: int, threads: int | None
) -> Expected:
    """Count over the whole corpus."""
    counts = Expected(*(np.zeros(array.shape, np.int64) for array in parameters[1:]))
    _in_parallel(lambda part: _count(part, parameters, counting, counts), corpus, threads)
    return counts


def link_chances(corpus: Cooccurrence, parameters: Parameters, threads: int | None) -> np.ndarray:
    """``[cell, 2]``: the chance of each link in each direction; 0 in a window's margins."""
    chances = np.zeros((len(corpus.cells), 2), np.float32)
    _in_parallel(lambda part: _record(part, parameters, chances), corpus, threads)
    return chances


def _in_parallel(
    task: Callable[[Cooccurrence], None], corpus: Cooccurrence, threads: int | None
) -> None:
    parts = [
        corpus._replace(windows=corpus.windows[at : at + _WINDOWS_A_TASK])
        for at in range(0, len(corpus.windows), _WINDOWS_A_TASK)
    ]
    with ThreadPoolExecutor(threads or usable_cores()) as pool:
        list(pool.map(task, parts))


def _generate_atomic_add(typing: Any, array: Any, index: Any, amount: Any) -> Any:
    """Add to the element at a flat index. Threads share one table: a copy each would not fit."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        data = context.make_array(array)(context, builder, arguments[0]).data
        builder.atomic_rmw("add", builder.gep(data, [arguments[1]]), arguments[2], "monotonic")
        return context.get_dummy_value()

    return types.void(array, types.int64, types.int64), generate


_atomic_add: Any = intrinsic(_generate_atomic_add)


@kernel
def _both_ways(
    corpus: Cooccurrence, window: Any, parameters: Parameters
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """A window's chances ``[column, row]`` forward and ``[row, column]`` in reverse; its tally."""
    rows, columns = window.rows, window.columns
    forward, reverse = np.zeros((columns, rows), np.float32), np.zeros((rows, columns), np.float32)
    cells, rendering = corpus.cells[window.cell :], parameters.rendering
    for column in range(columns):
        for row in range(rows):
            entry = np.uint32(cells[np.uint64(column * rows + row)])
            forward[column, row], reverse[row, column] = rendering[entry, 0], rendering[entry, 1]
    tally = np.zeros((2, NEAR + 1), np.float32)
    for way in range(2):
        grid = reverse if way else forward
        words = corpus.source[window.source :] if way else corpus.translation[window.translation :]
        alone = np.zeros(len(grid), np.float32)
        for at in range(len(grid)):
            alone[at] = parameters.alone[way, words[at]]
        if parameters.model == HMM:
            hmm(grid, alone, parameters.order[way], tally[way])
        elif parameters.model == DIAGONAL:
            diagonal(grid, alone, parameters.order[way, 0], tally[way])
        else:
            unordered(grid, alone)
    return forward, reverse, tally


@kernel
def _count(corpus: Cooccurrence, parameters: Parameters, counting: int, counts: Expected) -> None:
    cells, (links, linked, order) = corpus.cells, counts
    for window in corpus.windows:
        forward, reverse, tally = _both_ways(corpus, window, parameters)
        for column in range(window.first_column, window.end_column):
            total = 0.0
            for row in range(window.first_row, window.end_row):
                first, second = forward[column, row], reverse[row, column]
                total += first
                if counting != SEPARATE:
                    first, second = first * second, max(first, second) * (counting != AGREED)
                entry = cells[window.cell + column * window.rows + row]
                if first > NEGLIGIBLE:
                    _atomic_add(links, 2 * entry, np.int64(first * UNIT))
                if second > NEGLIGIBLE:
                    _atomic_add(links, 2 * entry + 1, np.int64(second * UNIT))
            _atomic_add(
                linked, corpus.translation[window.translation + column], np.int64(total * UNIT)
            )
        for row in range(window.first_row, window.end_row):
            total = 0.0
            for column in range(window.first_column, window.end_column):
                total += reverse[row, column]
            word = corpus.source[window.source + row]
            _atomic_add(linked, linked.shape[1] + word, np.int64(total * UNIT))
        for at in range(tally.size):
            _atomic_add(order, at, np.int64(tally.flat[at] * UNIT))


@kernel
def _record(corpus: Cooccurrence, parameters: Parameters, chances: np.ndarray) -> None:
    for window in corpus.windows:
        forward, reverse, _ = _both_ways(corpus, window, parameters)
        for column in range(window.first_column, window.end_column):
            for row in range(window.first_row, window.end_row):
                cell = window.cell + column * window.rows + row
                chances[cell, 0], chances[cell, 1] = forward[column, row], reverse[row, column]
