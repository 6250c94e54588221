from itertools import product

import numpy as np
import pytest

from metaphrast.aligners.statistical import posteriors
from metaphrast.aligners.statistical.posteriors import BACK, HMM_NULL, NEAR


@pytest.mark.parametrize(("words", "partners"), [(1, 1), (4, 3), (3, 12), (2, 21)])
def test_the_hmm_agrees_with_a_sum_over_every_alignment(words, partners):
    dice = np.random.default_rng(words)
    grid, alone, jumps = (
        dice.random(shape, np.float32) for shape in ((words, partners), words, NEAR + 1)
    )
    near = np.zeros((partners, partners))
    for start, end in product(range(partners), repeat=2):
        near[start, end] = jumps[end - start + BACK] if 0 <= end - start + BACK < NEAR else 0
    moves = near + jumps[NEAR] / partners

    links, jumped, total = np.zeros(grid.shape), np.zeros(NEAR + 1), 0
    for path in product([None, *range(partners)], repeat=words):
        chance, place, steps = 1.0, 0, []
        for word, partner in enumerate(path):
            if partner is None:
                chance *= HMM_NULL * alone[word]
                continue
            chance *= (
                (1 - HMM_NULL) * moves[place, partner] / moves[place].sum() * grid[word, partner]
            )
            steps.append((word, place, partner))
            place = partner
        total += chance
        for word, start, end in steps:
            links[word, end] += chance
            share = near[start, end] / moves[start, end]
            jumped[np.clip(end - start + BACK, 0, NEAR - 1)] += chance * share
            jumped[NEAR] += chance * (1 - share)

    tally = np.zeros(NEAR + 1, np.float32)
    posteriors.hmm(grid, alone, jumps, tally)
    assert grid == pytest.approx(links / total, abs=1e-5)
    assert tally == pytest.approx(jumped / total, abs=1e-5)


def test_the_diagonal_model_has_fast_aligns_distribution():
    grid, alone = np.ones((3, 5), np.float32), np.ones(3, np.float32)
    posteriors.diagonal(grid, alone, np.float32(4), np.zeros(2, np.float32))
    weights = np.exp(-4 * abs(np.arange(1, 6) / 5 - np.arange(1, 4)[:, None] / 3))
    assert grid == pytest.approx(0.92 * weights / weights.sum(1, keepdims=True), abs=1e-6)
