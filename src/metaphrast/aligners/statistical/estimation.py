"""Expectation maximisation: the schedule of each model, and the step from counts to parameters."""

from collections.abc import Callable

import numpy as np

from metaphrast.aligners.statistical.cooccurrence import Cooccurrence
from metaphrast.aligners.statistical.expectation import (
    AGREED,
    HMM,
    IBM1,
    UNIT,
    Expected,
    Parameters,
    expect,
)
from metaphrast.aligners.statistical.posteriors import NEAR, kernel

Prior = Callable[[np.ndarray, np.ndarray], np.ndarray]
"""Pseudo-counts for arrays of source ids and translation ids. It is called on part after part."""

FLOOR = 1e-8
"""The least chance of a word given another: unseen pairs stay possible, and nothing underflows."""
_PRIOR_CHUNK = 2**20


def train_agreeing_hmms(
    corpus: Cooccurrence, prior: Prior | None, threads: int | None
) -> Parameters:
    """Count only the links that both directions make: four passes without order, four with."""
    pseudo = _pseudo_counts(corpus, prior)
    parameters = _uniform(corpus, IBM1, 0.25)
    for step in range(8):
        if step == 4:
            parameters = parameters._replace(model=HMM, order=np.ones_like(parameters.order))
        counts = expect(corpus, parameters, AGREED, threads)
        if pseudo is not None:
            counts.links[:, 0] += pseudo
        _estimate_words(corpus, counts, parameters)
        if parameters.model == HMM:
            jumps = counts.order / UNIT + 1
            parameters.order[:] = jumps / jumps.sum(axis=1, keepdims=True)
    return parameters


def _pseudo_counts(corpus: Cooccurrence, prior: Prior | None) -> np.ndarray | None:
    if prior is None:
        return None
    pseudo = np.empty(len(corpus.entry_source), np.int64)
    for start in range(0, len(pseudo), _PRIOR_CHUNK):
        part = slice(start, start + _PRIOR_CHUNK)
        pseudo[part] = prior(corpus.entry_source[part], corpus.entry_translation[part]) * UNIT
    return pseudo


def _uniform(corpus: Cooccurrence, model: int, order: float) -> Parameters:
    words = max(corpus.source.max(initial=0), corpus.translation.max(initial=0)) + 1
    return Parameters(
        model,
        np.ones((len(corpus.entry_source), 2), np.float32),
        np.ones((2, words), np.float32),
        np.full((2, NEAR + 1), order, np.float32),
    )


def _estimate_words(corpus: Cooccurrence, counts: Expected, parameters: Parameters) -> None:
    words = parameters.alone.shape[1]
    for way, (given, said) in enumerate(
        [(corpus.entry_source, corpus.translation), (corpus.entry_translation, corpus.source)]
    ):
        _normalize(counts.links[:, 0], given, words, parameters.rendering[:, way])
        alone = np.maximum(np.bincount(said, minlength=words) * UNIT - counts.linked[way], 0)
        parameters.alone[way] = (alone + 1e-3 * UNIT) / (alone.sum() + UNIT)


@kernel
def _normalize(links: np.ndarray, given: np.ndarray, words: int, chances: np.ndarray) -> None:
    totals = np.zeros(words, np.int64)
    for entry in range(len(given)):
        totals[given[entry]] += links[entry]
    for entry in range(len(given)):
        chances[entry] = links[entry] / (totals[given[entry]] + 0.01 * UNIT) + FLOOR
