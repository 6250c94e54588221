"""A Hugging Face encoder, a linear layer over each word's first subword, and a CRF."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import torch
import transformers
from safetensors import SafetensorError
from safetensors.torch import load_model, save_model
from torch import Tensor

from metaphrast.core.errors import InputError
from metaphrast.models.hugging_face import find_device
from metaphrast.taggers.encoder.crf import Crf, bio_tags
from metaphrast.taggers.folder import Description

_WEIGHTS = "model.safetensors"
_LONGEST_WINDOW = 256
_LONGEST_WORD = 24


class Window(NamedTuple):
    """As many words of a passage as the encoder can read at once, as subword ids."""

    passage: int
    start: int
    words: list[list[int]]


class Network(torch.nn.Module):
    """Everything that tags, the tokenizer included."""

    def __init__(self, encoder: Any, tokenizer: Any, description: Description) -> None:
        super().__init__()
        self.encoder, self.tokenizer, self.description = encoder, tokenizer, description
        self.tags = bio_tags(description.types)
        self.dropout = torch.nn.Dropout(0.1)
        self.head = torch.nn.Linear(encoder.config.hidden_size, len(self.tags))
        self.crf = Crf(self.tags)

    def windows(self, passages: Sequence[Sequence[str]]) -> Iterator[Window]:
        """Every word of every passage, in order. A long passage takes several windows."""
        positions = getattr(self.encoder.config, "max_position_embeddings", 0)
        limit = (positions if 0 < positions < _LONGEST_WINDOW else _LONGEST_WINDOW) - 4
        words = sorted({word for tokens in passages for word in tokens})
        split = self.tokenizer(words, add_special_tokens=False)["input_ids"] if words else []
        unknown = [self.tokenizer.unk_token_id]
        pieces = {
            word: ids[:_LONGEST_WORD] or unknown for word, ids in zip(words, split, strict=True)
        }
        for index, tokens in enumerate(passages):
            window, length = Window(index, 0, []), 0
            for at, token in enumerate(tokens):
                if window.words and length + len(pieces[token]) > limit:
                    yield window
                    window, length = Window(index, at, []), 0
                window.words.append(pieces[token])
                length += len(pieces[token])
            if window.words:
                yield window

    def forward(self, windows: Sequence[Window]) -> tuple[Tensor, Tensor]:
        """Scores (windows, words, tags), and which words are present (windows, words)."""
        opening, closing = (
            [] if special is None else [special]
            for special in (self.tokenizer.cls_token_id, self.tokenizer.sep_token_id)
        )
        rows = [
            [*opening, *(piece for word in w.words for piece in word), *closing] for w in windows
        ]
        lengths = self._padded([[len(word) for word in window.words] for window in windows], 0)
        hidden = self.encoder(
            input_ids=self._padded(rows, self.tokenizer.pad_token_id or 0),
            attention_mask=self._padded([[1] * len(row) for row in rows], 0),
        ).last_hidden_state
        firsts = (lengths.cumsum(1) - lengths + len(opening)) * (lengths > 0)
        words = hidden.gather(1, firsts[:, :, None].expand(-1, -1, hidden.shape[2]))
        return self.head(self.dropout(words)), lengths > 0

    def _padded(self, rows: list[list[int]], filler: int) -> Tensor:
        width = max(map(len, rows))
        full = [row + [filler] * (width - len(row)) for row in rows]
        return torch.tensor(full, device=self.head.weight.device)

    def save(self, folder: Path) -> None:
        """Write all that ``load`` needs, so that the tagger works offline."""
        self.encoder.config.save_pretrained(folder)
        self.tokenizer.save_pretrained(folder)
        save_model(self, str(folder / _WEIGHTS))
        self.description.save(folder)

    @classmethod
    def load(cls, folder: Path) -> "Network":
        """Read what ``save`` wrote."""
        try:
            encoder = transformers.AutoModel.from_config(
                transformers.AutoConfig.from_pretrained(folder)
            )
            tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
            network = cls(encoder, tokenizer, Description.load(folder))
            load_model(network, folder / _WEIGHTS)
        except (OSError, ValueError, RuntimeError, SafetensorError) as error:
            problem = "the tagger's files are missing or damaged"
            raise InputError(folder, problem, "Copy or train it again") from error
        return network.to(find_device(None))
