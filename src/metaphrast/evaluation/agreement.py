"""How far two annotators' links agree."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from metaphrast.evaluation.links import Links, Pair, pairs
from metaphrast.evaluation.resampling import RESAMPLES, SEED, Bootstrap, Estimate, percent


@dataclass(frozen=True)
class Overlap:
    """How many decisions of one kind each annotator made, and how many both made."""

    first: int
    second: int
    shared: int


@dataclass(frozen=True)
class Agreement:
    """Twice the shared decisions over all decisions, in percent.

    Attributes:
        agreement: The measure of Yousef and others (2022): to leave a token unlinked is a
            decision too.
        links_only: The same over links alone, which is all that a merged gold file can tell.
    """

    agreement: Estimate
    links_only: Estimate
    links: Overlap
    unlinked_tokens: Overlap
    unlinked_translation_tokens: Overlap


def score_agreement(
    first: Sequence[Links],
    second: Sequence[Links],
    lengths: Sequence[tuple[int, int]],
    *,
    resamples: int = RESAMPLES,
    seed: int = SEED,
) -> Agreement:
    """Compare two annotators, given the number of tokens on each side of each passage."""
    rows = [
        _counts(pairs(one), pairs(other), sizes)
        for one, other, sizes in zip(first, second, lengths, strict=True)
    ]
    bootstrap = Bootstrap(np.array(rows, dtype=np.int64).reshape(-1, 9), resamples, seed)
    return Agreement(
        bootstrap.estimate(lambda sums: _dice(sums[..., :3] + sums[..., 3:6] + sums[..., 6:])),
        bootstrap.estimate(lambda sums: _dice(sums[..., :3])),
        *(Overlap(*map(int, counts)) for counts in bootstrap.total.reshape(3, 3)),
    )


def _counts(first: frozenset[Pair], second: frozenset[Pair], sizes: tuple[int, int]) -> list[int]:
    counts = [len(first), len(second), len(first & second)]
    for side, size in enumerate(sizes):
        one, other = ({link[side] for link in links} for links in (first, second))
        counts += [size - len(one), size - len(other), size - len(one | other)]
    return counts


def _dice(sums: np.ndarray) -> np.ndarray:
    return percent(2 * sums[..., 2], sums[..., 0] + sums[..., 1])
