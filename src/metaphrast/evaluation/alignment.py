"""Precision, recall, F1 and alignment error rate (Och and Ney 2003), and what lies behind them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from metaphrast.core.phrases import phrases
from metaphrast.evaluation.links import Gold, Links, Pair, pairs
from metaphrast.evaluation.resampling import (
    RESAMPLES,
    SEED,
    Bootstrap,
    Estimate,
    harmonic_mean,
    paired_p_value,
    percent,
)

_PREDICTED, _SURE, _HIT_POSSIBLE, _HIT_SURE, _PHRASES, _HIT_PHRASES = range(6)

ERROR_KINDS = {
    "spurious": "Wrong, on a word that the gold leaves out",
    "overreaching": "Wrong, beside a right link",
    "misplaced": "Wrong, in place of a right link",
    "partial": "Missing, beside a right link",
    "displaced": "Missing, on a word linked wrongly",
    "unlinked": "Missing, on a word left unlinked",
}


@dataclass(frozen=True)
class AlignmentScore:
    """One system's links against the gold. Scores are in percent.

    Attributes:
        phrases: The share of the gold's phrases (connected groups of sure links) that the system
            reproduces with no link missing and no wrong link on any of their words.
        links: How many links the system drew.
        errors: Wrong and missing links, counted by the kinds in ``ERROR_KINDS``.
    """

    precision: Estimate
    recall: Estimate
    f1: Estimate
    aer: Estimate
    phrases: Estimate
    links: int
    errors: dict[str, int]


def score_alignment(
    gold: Sequence[Gold],
    predicted: Sequence[Links],
    *,
    resamples: int = RESAMPLES,
    seed: int = SEED,
) -> AlignmentScore:
    """Score the links of each passage against the gold for the same passage."""
    found = [pairs(links) for links in predicted]
    bootstrap = Bootstrap(_counts(gold, found), resamples, seed)
    errors = Counter(kind for both in zip(gold, found, strict=True) for kind in _errors(*both))
    return AlignmentScore(
        precision=bootstrap.estimate(_precision),
        recall=bootstrap.estimate(_recall),
        f1=bootstrap.estimate(lambda sums: harmonic_mean(_precision(sums), _recall(sums))),
        aer=bootstrap.estimate(_aer),
        phrases=bootstrap.estimate(_phrase_accuracy),
        links=int(bootstrap.total[_PREDICTED]),
        errors={kind: errors[kind] for kind in ERROR_KINDS},
    )


def aer_p_value(
    gold: Sequence[Gold],
    first: Sequence[Links],
    second: Sequence[Links],
    *,
    resamples: int = RESAMPLES,
    seed: int = SEED,
) -> float:
    """How likely the gap between two systems' error rates would be by chance alone."""
    one, other = (_counts(gold, [pairs(links) for links in each]) for each in (first, second))
    return paired_p_value(one, other, _aer, resamples, seed)


def _counts(gold: Sequence[Gold], predicted: Sequence[frozenset[Pair]]) -> np.ndarray:
    rows = [
        (
            len(found),
            len(truth.sure),
            len(found & truth.possible),
            len(found & truth.sure),
            *_phrase_counts(truth, found),
        )
        for truth, found in zip(gold, predicted, strict=True)
    ]
    return np.array(rows, dtype=np.int64).reshape(-1, 6)


def _phrase_counts(gold: Gold, found: frozenset[Pair]) -> tuple[int, int]:
    _, wrong, missing = gold.judge(found)
    sources = {source for source, _ in wrong | missing}
    translations = {translation for _, translation in wrong}
    groups = phrases(gold.sure)
    exact = sum(
        sources.isdisjoint(group.source) and translations.isdisjoint(group.translation)
        for group in groups
    )
    return len(groups), exact


def _errors(gold: Gold, found: frozenset[Pair]) -> Iterator[str]:
    correct, wrong, missing = gold.judge(found)
    linkable, right, astray = (
        {source for source, _ in links} for links in (gold.possible, correct, wrong)
    )
    for source, _ in wrong:
        if source in right:
            yield "overreaching"
        else:
            yield "misplaced" if source in linkable else "spurious"
    for source, _ in missing:
        if source in right:
            yield "partial"
        else:
            yield "displaced" if source in astray else "unlinked"


def _precision(sums: np.ndarray) -> np.ndarray:
    return percent(sums[..., _HIT_POSSIBLE], sums[..., _PREDICTED])


def _recall(sums: np.ndarray) -> np.ndarray:
    return percent(sums[..., _HIT_SURE], sums[..., _SURE])


def _aer(sums: np.ndarray) -> np.ndarray:
    links = sums[..., _PREDICTED] + sums[..., _SURE]
    return percent(links - sums[..., _HIT_POSSIBLE] - sums[..., _HIT_SURE], links)


def _phrase_accuracy(sums: np.ndarray) -> np.ndarray:
    return percent(sums[..., _HIT_PHRASES], sums[..., _PHRASES])
