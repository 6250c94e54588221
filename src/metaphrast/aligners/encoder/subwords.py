"""Words as an encoder's subwords, and long runs of them as windows that the encoder can read."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np

_REMEMBERED_WORDS = 2**18


class Subwords(NamedTuple):
    """One side, without special tokens: each subword's id, and the index of its word."""

    ids: np.ndarray
    words: np.ndarray


class Splitter:
    """Splits each word on its own, as SimAlign and awesome-align do."""

    def __init__(self, tokenizer: Any) -> None:
        self.tokenizer = tokenizer
        self._known: dict[str, list[int]] = {}
        probe = tokenizer(["a"], is_split_into_words=True, return_special_tokens_mask=True)
        ids, special = probe["input_ids"], probe["special_tokens_mask"]
        self.opening = np.array(ids[: special.index(0)], dtype=np.int64)
        self.closing = np.array(ids[len(ids) - special[::-1].index(0) :], dtype=np.int64)

    def split(self, sides: Sequence[Sequence[str]]) -> list[Subwords]:
        """The subwords of each side. An invisible word may have none."""
        if len(self._known) > _REMEMBERED_WORDS:
            self._known.clear()
        if new := list({word for side in sides for word in side} - self._known.keys()):
            spelt = [[unicodedata.normalize("NFC", word)] for word in new]
            encoded = self.tokenizer(
                spelt, is_split_into_words=True, add_special_tokens=False, verbose=False
            )
            self._known.update(zip(new, encoded["input_ids"], strict=True))
        return [_joined([self._known[word] for word in side]) for side in sides]

    def framed(self, ids: np.ndarray) -> np.ndarray:
        """Subword ids between the model's special tokens."""
        return np.concatenate([self.opening, ids, self.closing])

    def unspellable(self, sides: Sequence[Sequence[str]]) -> list[str]:
        """Each occurrence of a word for which the vocabulary needs its unknown token."""
        unknown = self.tokenizer.unk_token_id
        return [
            side[word]
            for side, split in zip(sides, self.split(sides), strict=True)
            for word in np.unique(split.words[split.ids == unknown])
        ]


def _joined(words: list[list[int]]) -> Subwords:
    ids = np.fromiter(chain.from_iterable(words), dtype=np.int64)
    return Subwords(ids, np.repeat(np.arange(len(words)), [len(word) for word in words]))


class Window(NamedTuple):
    """The subwords that the encoder reads together, and those whose vectors are kept."""

    read: slice
    kept: slice


def windows(length: int, size: int) -> Iterator[Window]:
    """Cover a side, so that each kept subword has an eighth of a window of context either way."""
    margin, done = size // 8, 0
    while done < length:
        start = max(min(done - margin, length - size), 0)
        end = min(start + size, length)
        kept = slice(done, end if end == length else end - margin)
        yield Window(slice(start, end), kept)
        done = kept.stop
