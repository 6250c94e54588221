"""How far a score would move on another sample of passages.

Every score here is a function of counts summed over the corpus, so a resample only has to sum
the rows of a small table again.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

RESAMPLES = 1000
SEED = 12345

Measure = Callable[[np.ndarray], np.ndarray]
"""From summed counts, shape (..., columns), to a score, shape (...)."""


class Estimate(NamedTuple):
    """A percentage with its 95% bootstrap interval."""

    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.2f} [{self.low:.1f}, {self.high:.1f}]"


def percent(part: np.ndarray, whole: np.ndarray) -> np.ndarray:
    """A share in percent. A share of nothing is 0."""
    return 100 * part / np.where(whole == 0, 1, whole)


def harmonic_mean(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """F1, given precision and recall."""
    return percent(2 * first * second, first + second) / 100


class Bootstrap:
    """Passages drawn with replacement from a table of counts, shape (passages, columns)."""

    def __init__(self, counts: np.ndarray, resamples: int = RESAMPLES, seed: int = SEED) -> None:
        self.total = counts.sum(axis=0)
        self._totals = np.array(list(_resampled(counts, resamples, seed)) or [self.total])

    def estimate(self, measure: Measure) -> Estimate:
        """The score of the whole corpus, and the range of the middle 95% of the resamples."""
        low, high = np.percentile(measure(self._totals), [2.5, 97.5])
        return Estimate(float(measure(self.total)), float(low), float(high))


def _resampled(counts: np.ndarray, resamples: int, seed: int) -> Iterator[np.ndarray]:
    random, size, table = np.random.default_rng(seed), len(counts), counts.astype(float)
    for _ in range(resamples):
        yield np.bincount(random.integers(size, size=size), minlength=size) @ table


def paired_p_value(
    first: np.ndarray,
    second: np.ndarray,
    measure: Measure,
    resamples: int = RESAMPLES,
    seed: int = SEED,
) -> float:
    """The chance of a gap this wide between two systems that are equally good.

    This is approximate randomisation: in each trial the systems trade their counts on a random
    half of the passages.
    """
    random, gaps = np.random.default_rng(seed), (second - first).astype(float)
    one, other = first.sum(axis=0), second.sum(axis=0)
    observed = abs(measure(one) - measure(other))
    as_wide = 0
    for _ in range(resamples):
        traded = random.integers(2, size=len(gaps)) @ gaps
        as_wide += bool(abs(measure(one + traded) - measure(other - traded)) >= observed - 1e-9)
    return (as_wide + 1) / (resamples + 1)
