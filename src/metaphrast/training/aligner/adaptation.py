"""Train a model's network further on the user's word-aligned passages."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import torch

from metaphrast.core.passage import Passage
from metaphrast.core.protocols import Progress
from metaphrast.training.aligner.examples import count_clues, make_examples
from metaphrast.training.aligner.fitting import fit
from metaphrast.training.aligner.lexicon import Corpus
from metaphrast.training.aligner.network import Network
from metaphrast.training.aligner.storage import load_network, save_network

_FOLDS = 3
_RATE = 1e-3
_LEAST_CLUES = 6


def adapt_network(
    corpus: Corpus,
    aligned: Sequence[Passage],
    folder: Path,
    epochs: int,
    seed: int,
    progress: Progress,
) -> None:
    """Write the adapted network into a model's folder. ``progress`` is told of passages.

    Each passage is seen through a lexicon that has not counted it. Otherwise the network would
    learn to trust the lexicon more than new text deserves.
    """
    folds = [fold for start in range(_FOLDS) if (fold := aligned[start::_FOLDS])]
    readers = [corpus.reader(held_out=fold) for fold in folds]
    clues = dict(corpus.model.clue_numbers)
    for clue, count in sorted(count_clues(readers[0], aligned).items()):
        if count >= _LEAST_CLUES:
            clues.setdefault(clue, len(clues) + 1)
    examples = [
        example
        for reader, fold in zip(readers, folds, strict=True)
        for example in make_examples(reader, fold, clues)
    ]
    network = _with_clues(load_network(corpus.model), len(clues) + 1)
    fit(network, [examples] * epochs, _RATE, seed, progress)
    save_network(network, clues, folder)


def _with_clues(network: Network, clues: int) -> Network:
    """The same network with more rows of embeddings, which say nothing at first."""
    weights = network.state_dict()
    more = clues - network.shape.clues
    weights["clues.weight"] = torch.nn.functional.pad(weights["clues.weight"], (0, 0, 0, more))
    grown = Network(replace(network.shape, clues=clues))
    grown.load_state_dict(weights)
    return grown
