"""Exact-span precision, recall and F1 of names."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from metaphrast.core.entity import Entity
from metaphrast.evaluation.resampling import (
    RESAMPLES,
    SEED,
    Bootstrap,
    Estimate,
    harmonic_mean,
    percent,
)

_Span = tuple[int, int, str]


@dataclass(frozen=True)
class SpanScore:
    """Scores in percent, with the numbers of names behind them."""

    precision: Estimate
    recall: Estimate
    f1: Estimate
    gold: int
    predicted: int
    correct: int


@dataclass(frozen=True)
class EntityScore:
    """A system's names against the gold.

    Attributes:
        typed: A name is right if its first token, last token and type all are (micro-average).
        untyped: The type is not looked at.
        by_type: ``typed``, for each type alone.
    """

    typed: SpanScore
    untyped: SpanScore
    by_type: dict[str, SpanScore]


def score_entities(
    gold: Sequence[Iterable[Entity]],
    predicted: Sequence[Iterable[Entity]],
    ignore: Sequence[Collection[int]] | None = None,
    *,
    resamples: int = RESAMPLES,
    seed: int = SEED,
) -> EntityScore:
    """Score the names of each passage against the gold for the same passage.

    A name that touches one of its passage's ``ignore`` tokens counts neither for nor against.
    """
    ignore = ignore or [()] * len(gold)
    truths, founds = (
        [_spans(names, set(skipped)) for names, skipped in zip(side, ignore, strict=True)]
        for side in (gold, predicted)
    )

    def score(relabel: dict[str, str]) -> SpanScore:
        rows = [
            _counts(_select(truth, relabel), _select(found, relabel))
            for truth, found in zip(truths, founds, strict=True)
        ]
        return _score(Bootstrap(np.array(rows, dtype=np.int64).reshape(-1, 3), resamples, seed))

    types = sorted({span[2] for spans in (*truths, *founds) for span in spans})
    return EntityScore(
        typed=score({label: label for label in types}),
        untyped=score(dict.fromkeys(types, "")),
        by_type={label: score({label: label}) for label in types},
    )


def _spans(names: Iterable[Entity], skipped: set[int]) -> list[_Span]:
    return [
        (name.start, name.end, name.type)
        for name in names
        if skipped.isdisjoint(range(name.start, name.end))
    ]


def _select(spans: list[_Span], relabel: dict[str, str]) -> set[_Span]:
    return {(start, end, relabel[label]) for start, end, label in spans if label in relabel}


def _counts(truth: set[_Span], found: set[_Span]) -> tuple[int, int, int]:
    return len(truth), len(found), len(truth & found)


def _score(bootstrap: Bootstrap) -> SpanScore:
    def precision(sums: np.ndarray) -> np.ndarray:
        return percent(sums[..., 2], sums[..., 1])

    def recall(sums: np.ndarray) -> np.ndarray:
        return percent(sums[..., 2], sums[..., 0])

    return SpanScore(
        bootstrap.estimate(precision),
        bootstrap.estimate(recall),
        bootstrap.estimate(lambda sums: harmonic_mean(precision(sums), recall(sums))),
        *map(int, bootstrap.total),
    )


@dataclass(frozen=True)
class EntityCounts:
    """How many names there are, as Yousef and others (2023) count them."""

    total: int
    single_token: int
    multi_token: int
    by_type: dict[str, int]


def count_entities(passages: Iterable[Iterable[Entity]]) -> EntityCounts:
    """Count the names of a corpus."""
    names = [name for entities in passages for name in entities]
    single = sum(name.end - name.start == 1 for name in names)
    by_type = dict(sorted(Counter(name.type for name in names).items()))
    return EntityCounts(len(names), single, len(names) - single, by_type)
