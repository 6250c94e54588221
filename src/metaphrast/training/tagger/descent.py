"""Fit the compact tagger's network by Adagrad, in numpy, so that it needs no PyTorch."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.special import expit, softmax

from metaphrast.core.protocols import Progress
from metaphrast.taggers.compact.model import Floats
from metaphrast.taggers.compact.survey import Indices

_WIDTH = 24
_BATCH = 256
_MIN_STEPS = 60
_RATE = 0.05
_DROPOUT = 0.45
_PEERS = 4
_COMMON = 12


@dataclass(frozen=True)
class Lessons:
    """Candidates with their labels.

    Attributes:
        own: (candidates, features): those of its word and its place.
        shared: (candidates, features): those that it lends to its group.
        group: Which candidates are forms of one word in one work.
        allowed: (candidates, classes): any of these is right. A masked candidate has them all.
        continues: 1 where it continues a name, 0 where it follows one, else -1.
    """

    own: NDArray[Any]
    shared: NDArray[Any]
    group: Indices
    allowed: NDArray[np.bool_]
    continues: NDArray[np.int8]

    @classmethod
    def joined(cls, parts: Sequence["Lessons"]) -> "Lessons":
        """All in one, their groups kept apart."""
        columns = {f.name: [getattr(part, f.name) for part in parts] for f in fields(cls)}
        firsts = np.cumsum([0, *(len(part.group) for part in parts)])
        columns["group"] = [part.group + first for part, first in zip(parts, firsts, strict=False)]
        return cls(**{name: np.concatenate(arrays) for name, arrays in columns.items()})


def descend(
    lessons: Lessons, features: int, epochs: int, seed: int, progress: Progress
) -> tuple[Floats, Floats]:
    """The vectors of the features, and the output layer."""
    random = np.random.default_rng(seed)
    network = _Network(features, lessons.allowed.shape[1], random)
    by_group = np.argsort(lessons.group, kind="stable")
    sizes = np.bincount(lessons.group)
    first, size = (np.cumsum(sizes) - sizes)[lessons.group], sizes[lessons.group]
    # A work's hero would drown the rare names, which are the ones that need a model.
    chance = np.minimum(np.sqrt(_COMMON / size), 1) * ~lessons.allowed.all(1)
    chance[lessons.continues >= 0] = 1
    means = np.zeros_like(network.vectors), np.zeros_like(network.output)
    for epoch in range(epochs):
        drawn = random.permutation(np.flatnonzero(random.random(len(chance)) < chance))
        drawn = np.resize(drawn, max(len(drawn), _MIN_STEPS * _BATCH))
        for batch in np.array_split(drawn, len(drawn) // _BATCH):
            offsets = random.integers(size[batch, None], size=(len(batch), _PEERS))
            peers = lessons.shared[by_group[first[batch, None] + offsets]].reshape(len(batch), -1)
            own = lessons.own[batch]
            weights = np.hstack([np.ones(own.shape), np.full(peers.shape, 1 / _PEERS)])
            weights *= (random.random(weights.shape) > _DROPOUT) / (1 - _DROPOUT)
            rows = np.hstack([own, peers])
            network.step(rows, weights, lessons.allowed[batch], lessons.continues[batch])
        # The mean over the later epochs depends less on the last few batches.
        if epoch >= epochs // 2:
            for mean, weights_now in zip(means, (network.vectors, network.output), strict=True):
                mean += weights_now / (epochs - epochs // 2)
        progress(1)
    return means


class _Network:
    def __init__(self, features: int, classes: int, random: np.random.Generator) -> None:
        self.vectors = random.normal(0, 0.01, (features + 1, _WIDTH)).astype(np.float32)
        self.vectors[-1] = 0
        self.output = random.normal(0, 0.2, (_WIDTH + 1, classes + 1)).astype(np.float32)
        # Starting above zero keeps a feature that is seen twice from leaping.
        self._vector_sums = np.full(features + 1, 0.1, np.float32)
        self._output_sums = np.ones_like(self.output)

    def step(
        self,
        rows: Indices,
        weights: NDArray[np.float64],
        allowed: NDArray[np.bool_],
        continues: NDArray[np.int8],
    ) -> None:
        used, columns = np.unique(rows, return_inverse=True)
        pointers = np.arange(0, rows.size + 1, rows.shape[1])
        inputs = csr_array((weights.astype(np.float32).ravel(), columns.ravel(), pointers))
        hidden = np.maximum(inputs @ self.vectors[used], 0)
        logits = hidden @ self.output[:-1] + self.output[-1]

        classes = logits[:, :-1]
        error = softmax(classes, axis=1) - softmax(np.where(allowed, classes, -np.inf), axis=1)
        join_error = np.where(continues >= 0, expit(logits[:, -1]) - continues, 0)
        error = np.column_stack([error, join_error]).astype(np.float32)

        slope = inputs.T @ ((error @ self.output[:-1].T) * (hidden > 0))
        self._vector_sums[used] += np.square(slope).mean(1)
        self.vectors[used] -= _RATE * slope / np.sqrt(self._vector_sums[used, None])
        self.vectors[-1] = 0
        output_slope = np.vstack([hidden.T @ error, error.sum(0)])
        self._output_sums += np.square(output_slope)
        self.output -= _RATE * output_slope / np.sqrt(self._output_sums)
