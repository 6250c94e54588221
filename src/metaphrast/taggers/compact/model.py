"""The network's weights, its forward pass and its files."""

from dataclasses import dataclass
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from metaphrast.core.errors import InputError
from metaphrast.taggers.compact.features import Evidence
from metaphrast.taggers.compact.name_list import NameList
from metaphrast.taggers.compact.survey import Hashes, Indices
from metaphrast.taggers.folder import Description

Floats = NDArray[np.float32]
WEIGHTS = "weights.npz"


def rows_of(known: Hashes, features: Hashes) -> Indices:
    """Each feature's place among the sorted ones that are known, or the place after the last."""
    # Looking up in order is several times faster than at random.
    distinct, inverse = np.unique(features, return_inverse=True)
    at = np.minimum(known.searchsorted(distinct), len(known) - 1)
    return np.where(known[at] == distinct, at, len(known))[inverse].reshape(features.shape)


@dataclass(frozen=True)
class Model:
    """One hidden layer, fed by the sum of the vectors of a candidate's features.

    Attributes:
        description: Its language and types.
        names: The list that its features look words up in.
        features: The sorted hashes that have a vector.
        vectors: (features + 1, width). The last, for unknown features, is zero.
        output: (width + 1, types + 2). Columns: no name, each type, and "continues the name
            before". The last row is the bias.
    """

    description: Description
    names: NameList
    features: Hashes
    vectors: Floats
    output: Floats

    def scores(self, evidence: Evidence) -> Floats:
        """The logits of each candidate."""
        shared = self._sum(evidence.shared)
        sizes = np.bincount(evidence.group)
        votes = np.stack([np.bincount(evidence.group, column) / sizes for column in shared.T], 1)
        hidden = self._sum(evidence.spelling)[evidence.word] + self._sum(evidence.context)
        hidden += votes[evidence.group]
        logits: Floats = np.maximum(hidden, 0) @ self.output[:-1] + self.output[-1]
        return logits

    def _sum(self, features: Hashes) -> Floats:
        total = np.zeros((len(features), self.vectors.shape[1]), np.float32)
        for column in features.T:
            total += self.vectors[rows_of(self.features, column)]
        return total

    def save(self, folder: Path) -> None:
        """Write the weights, the vectors rounded to a byte each, and then the description."""
        folder.mkdir(parents=True, exist_ok=True)
        step = np.abs(self.vectors).max() / 127
        np.savez_compressed(
            folder / WEIGHTS,
            entries=self.names.entries,
            summaries=self.names.summaries,
            features=self.features,
            vectors=np.round(self.vectors / step).astype(np.int8),
            step=step,
            output=self.output,
        )
        self.description.save(folder)

    @classmethod
    def load(cls, folder: Path) -> "Model":
        """Read what ``save`` wrote."""
        description = Description.load(folder)
        try:
            with np.load(folder / WEIGHTS) as stored:
                names = NameList(stored["entries"], stored["summaries"])
                vectors = stored["vectors"] * stored["step"]
                return cls(description, names, stored["features"], vectors, stored["output"])
        except (OSError, ValueError, KeyError, EOFError, BadZipFile) as error:
            problem = "the tagger's weights are missing or damaged"
            raise InputError(folder / WEIGHTS, problem, "Copy or train it again") from error
