"""The folder that holds an aligner: its network, vocabularies and lexicons."""

import json
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np

from metaphrast import models
from metaphrast.aligners.grid.evidence import Batch
from metaphrast.aligners.grid.lexicon import Lexicon
from metaphrast.aligners.grid.vocabulary import Vocabulary
from metaphrast.core.errors import InputError

SHIPPED = models.FOLDER / "aligner"
VERSION = 1
DESCRIPTION = "aligner.json"
NETWORK = "network.onnx"


class Model:
    """The shipped aligner, or one that ``train aligner`` wrote.

    The shipped lexicons serve the languages that a trained model has none for.

    Raises:
        InputError: The folder holds no aligner that this release can run.
    """

    def __init__(self, folder: Path = SHIPPED) -> None:
        self.folder = folder
        self.description = _describe(folder)

    def lexicon(self, code: str, translation_code: str) -> Lexicon | None:
        """The lexicon from one language to another. Each call gives vocabularies of its own."""
        for folder in (self.folder, SHIPPED):
            if (path := folder / "lexicons" / f"{code}-{translation_code}").is_dir():
                source, translation = (folder / "words" / name for name in (code, translation_code))
                return Lexicon.load(path, Vocabulary.load(source), Vocabulary.load(translation))
        return None

    def vocabulary(self, code: str) -> Vocabulary:
        """What is known of a language's words, which may be nothing."""
        path = SHIPPED / "words" / code
        return Vocabulary.load(path) if path.is_dir() else Vocabulary()

    @cached_property
    def clue_numbers(self) -> dict[str, int]:
        """The row of the network's embeddings for each clue that it knows."""
        clues = models.unpack_words(models.load_array(self.folder, "clues"))
        return dict(zip(clues, range(1, len(clues) + 1), strict=True))

    @cached_property
    def network(self) -> "Network":
        path = self.folder / NETWORK
        return _network(path, path.stat().st_mtime_ns)


class Network:
    """Runs on the calling thread, so that many batches can run side by side."""

    def __init__(self, path: Path) -> None:
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        # Hardly two batches have the same shape, so no plan of memory would be used again.
        options.enable_mem_pattern = False
        self._session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
        self._inputs = [found.name for found in self._session.get_inputs()]

    def probabilities(self, batch: Batch) -> np.ndarray:
        """``[batch, n, m]``: the chance that each two words are linked; 0 in the padding."""
        inputs = dict(zip(self._inputs, batch.arrays(), strict=True))
        found: np.ndarray = self._session.run(None, inputs)[0]
        return found


@cache
def _network(path: Path, _modified: int) -> Network:
    return Network(path)


def _describe(folder: Path) -> dict[str, Any]:
    remedy = "Give --model a folder that 'metaphrast train aligner' wrote"
    for name in (DESCRIPTION, NETWORK, "clues.npy"):
        if not (folder / name).is_file():
            raise InputError(folder, f"this is not an aligner: it has no {name}", remedy)
    try:
        description: dict[str, Any] = json.loads((folder / DESCRIPTION).read_bytes())
        newer = description["v"] > VERSION
    except (ValueError, KeyError, TypeError):
        raise InputError(folder / DESCRIPTION, "this file is damaged", remedy) from None
    if newer:
        problem = f"its format, version {description['v']}, is newer than this release reads"
        raise InputError(folder, problem, "Upgrade metaphrast")
    return description
