"""The three small models that weigh a work's evidence."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from metaphrast import models
from metaphrast.projection.namehood import Floats

FILE = models.FOLDER / "projection" / "weights.json"
VERSION = 1


@dataclass(frozen=True)
class Network:
    """Dense layers with rectifiers between them. A layer's last row is its bias."""

    layers: list[Floats]

    def logits(self, features: Floats) -> Floats:
        """One for each vector of features along the last axis."""
        for index, layer in enumerate(self.layers):
            features = (np.maximum(features, 0) if index else features) @ layer[:-1] + layer[-1]
        return features[..., 0]

    def chances(self, features: Floats) -> Floats:
        """The probability of "yes" for each row."""
        chances: Floats = (1 + np.tanh(self.logits(features) / 2)) / 2
        return chances


@dataclass(frozen=True)
class Weights:
    """Whether a word is a name, which type it has, and whether it continues the name before."""

    name: Network
    type: Network
    join: Network

    def save(self, file: Path = FILE) -> None:
        """Write them as JSON."""
        layers = {
            task: [layer.round(4).tolist() for layer in network.layers]
            for task, network in vars(self).items()
        }
        file.parent.mkdir(exist_ok=True)
        file.write_text(json.dumps({"v": VERSION, **layers}) + "\n")


@cache
def shipped() -> Weights:
    """The weights that come with the package."""
    stored = json.loads(FILE.read_bytes())
    networks = (Network(list(map(np.array, stored[task]))) for task in ("name", "type", "join"))
    return Weights(*networks)
