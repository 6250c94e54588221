"""One hidden layer of a Hugging Face encoder, computed without the layers above it."""

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from contextvars import ContextVar
from typing import Any

import numpy as np
import torch
import transformers
from torch import nn

from metaphrast.aligners.encoder import precision as arithmetic
from metaphrast.aligners.encoder.linking import Embedded
from metaphrast.aligners.encoder.loading import load_config, load_weights
from metaphrast.aligners.encoder.options import DEFAULT_LAYER, Precision
from metaphrast.aligners.encoder.subwords import Splitter, Subwords, windows
from metaphrast.core.errors import UsageError
from metaphrast.models.hugging_face import find_device, load_tokenizer

_LONGEST_INPUT = 512
_BATCH_SUBWORDS = {"cpu": 1024}
_GPU_BATCH_SUBWORDS = 16384
_STOP_AT: ContextVar[nn.Module | None] = ContextVar("stop_at", default=None)


class _Reached(Exception):
    """Ends a forward pass early, whatever the architecture. It carries the hidden state."""


class Encoder:
    """A model without its head, its tokenizer, and the layer to align on (0: the embeddings)."""

    def __init__(self, model: Any, tokenizer: Any, layer: int | None, precision: Precision) -> None:
        self.model, self.splitter, self.precision = model, Splitter(tokenizer), precision
        self.depth: int = model.config.num_hidden_layers
        usual = getattr(model.config, "alignment_layer", min(DEFAULT_LAYER, self.depth))
        self.layer: int = usual if layer is None else layer
        if not 0 <= self.layer <= self.depth:
            raise UsageError(
                f"The model has no layer {layer}. Choose from 0 (the embeddings) to {self.depth}."
            )
        self._blocks = _blocks(model)
        for block in self._blocks:
            block.register_forward_pre_hook(_stop, with_kwargs=True)
        self.longest_input = _longest_input(model, tokenizer)
        self.window = self.longest_input - len(self.splitter.opening) - len(self.splitter.closing)

    @classmethod
    def load(
        cls,
        name: str,
        *,
        layer: int | None = None,
        precision: Precision = Precision.AUTO,
        device: str | None = None,
        threads: int | None = None,
        tokenizer: str | None = None,
        config: str | None = None,
        cache: str | None = None,
    ) -> "Encoder":
        """Load a model for inference. Its tokenizer and configuration may come from elsewhere."""
        if threads:
            torch.set_num_threads(threads)
        place = find_device(device)
        settings = load_config(config or name, cache_dir=cache)
        splitting = load_tokenizer(tokenizer or name, cache_dir=cache)
        model = load_weights(transformers.AutoModel, name, settings, splitting, cache_dir=cache)
        encoder = cls(
            model.get_encoder() if settings.is_encoder_decoder else model,
            splitting,
            layer,
            arithmetic.resolve(precision, place),
        )
        encoder.model.requires_grad_(False).eval().to(place)
        used = encoder._blocks[: encoder.layer] if encoder._blocks else encoder.model
        arithmetic.lower(used, encoder.precision)
        return encoder

    def autocast(self) -> AbstractContextManager[Any]:
        """Where the model must be run."""
        enabled = self.precision is Precision.BF16
        return torch.autocast(self.model.device.type, torch.bfloat16, enabled=enabled)

    def pad(self, rows: Sequence[np.ndarray]) -> dict[str, torch.Tensor]:
        """The model's arguments for rows of ids that have their special tokens."""
        lengths = np.array([len(row) for row in rows])
        present = np.arange(lengths.max()) < lengths[:, None]
        ids = np.full(present.shape, self.splitter.tokenizer.pad_token_id or 0, dtype=np.int64)
        ids[present] = np.concatenate(rows)
        return {
            "input_ids": torch.from_numpy(ids).to(self.model.device),
            "attention_mask": torch.from_numpy(present).to(self.model.device, torch.int64),
        }

    def states(self, rows: Sequence[np.ndarray], layer: int) -> torch.Tensor:
        """A layer's output, shape (rows, longest row, width). Gradients flow through it."""
        with self.autocast():
            if layer >= len(self._blocks):
                outputs = self.model(**self.pad(rows), output_hidden_states=True)
                return outputs.hidden_states[layer].float()
            before = _STOP_AT.set(self._blocks[layer])
            try:
                self.model(**self.pad(rows))
            except _Reached as reached:
                return reached.args[0].float()
            finally:
                _STOP_AT.reset(before)
        raise UsageError(f"Layer {layer} of this kind of model cannot be read. Try the last one.")

    def embed(self, sides: Sequence[Subwords]) -> list[Embedded]:
        """A vector for every subword of every side, however long."""
        pieces = [
            (index, window)
            for index, side in enumerate(sides)
            for window in windows(len(side.ids), self.window)
        ]
        rows = [self.splitter.framed(sides[index].ids[window.read]) for index, window in pieces]
        width = self.model.config.hidden_size
        vectors = [np.empty((len(side.ids), width), dtype=np.float32) for side in sides]
        budget = _BATCH_SUBWORDS.get(self.model.device.type, _GPU_BATCH_SUBWORDS)
        batches = list(_batches([len(row) for row in rows], budget))
        outputs = self._run([[rows[at] for at in batch] for batch in batches])
        for batch, states in zip(batches, outputs, strict=True):
            if not np.isfinite(states).all():
                raise UsageError(
                    f"The vectors of {self.model.name_or_path} are not finite. Try --precision "
                    "fp32; if that does not help, its weights are damaged."
                )
            for at, state in zip(batch, states, strict=True):
                index, (read, kept) = pieces[at]
                shift = len(self.splitter.opening) - read.start
                vectors[index][kept] = state[kept.start + shift : kept.stop + shift]
        return [Embedded(found, side.words) for found, side in zip(vectors, sides, strict=True)]

    def _run(self, batches: Sequence[Sequence[np.ndarray]]) -> Iterable[np.ndarray]:
        @torch.no_grad()
        def run(rows: Sequence[np.ndarray]) -> np.ndarray:
            return self.states(rows, self.layer).cpu().numpy()

        threads = torch.get_num_threads()
        if self.precision is not Precision.INT8 or not 1 < threads <= len(batches):
            return map(run, batches)
        # Half of int8's work is serial, so each core takes batches of its own.
        try:
            with ThreadPoolExecutor(threads, "encoder", torch.set_num_threads, (1,)) as pool:
                return list(pool.map(run, batches))
        finally:
            torch.set_num_threads(threads)


def _stop(block: nn.Module, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> None:
    if block is _STOP_AT.get():
        raise _Reached(arguments[0] if arguments else keywords["hidden_states"])


def _blocks(model: Any) -> nn.ModuleList:
    """The stack of transformer blocks; empty where they share their weights, as in ALBERT."""
    depth = model.config.num_hidden_layers
    stacks = [m for m in model.modules() if isinstance(m, nn.ModuleList) and len(m) == depth]
    return stacks[0] if len(stacks) == 1 else nn.ModuleList()


def _longest_input(model: Any, tokenizer: Any) -> int:
    positions = getattr(model.config, "max_position_embeddings", _LONGEST_INPUT)
    table = getattr(getattr(model, "embeddings", None), "position_embeddings", None)
    # RoBERTa numbers its positions from after the padding id.
    if (padding := getattr(table, "padding_idx", None)) is not None:
        positions -= padding + 1
    return int(min(positions, tokenizer.model_max_length, _LONGEST_INPUT))


def _batches(lengths: Sequence[int], budget: int) -> Iterator[list[int]]:
    """Indices of rows of like length, about ``budget`` subwords to a batch."""
    order = sorted(range(len(lengths)), key=lambda at: -lengths[at])
    start = 0
    while start < len(order):
        end = start + max(budget // lengths[order[start]], 1)
        yield order[start:end]
        start = end
