"""A work as arrays: its distinct words, and which of them stands at each place."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from metaphrast.languages import Language
from metaphrast.languages.capitals import OPENERS, is_capitalised, uses_capitals
from metaphrast.languages.declension import without_enclitic

Hashes = NDArray[np.uint32]
Indices = NDArray[np.intp]

REACH = 3
"""How many empty tokens lie between two sides, so that no context crosses over."""
_GAP = ("",) * REACH


def hashes(strings: Iterable[str]) -> Hashes:
    """Numbers that stand for strings, the same on every machine."""
    return np.array([crc32(string.encode("utf-8", "replace")) for string in strings], np.uint32)


def mix(salt: int, *parts: NDArray[np.generic]) -> Hashes:
    """One hash for each combination of the parts, different for each salt."""
    mixed = np.full(len(parts[0]), salt * 0x9E3779B1 % 2**32, np.uint32)
    for part in parts:
        mixed = (mixed ^ part.astype(np.uint32)) * np.uint32(0x85EBCA6B)
        mixed ^= mixed >> np.uint32(15)
    return mixed


class Survey:
    """What can be told of a work's words without a model.

    Attributes:
        words: The distinct tokens. The arrays below have one entry for each.
        ids: The word at each place of the work.
        starts: The place of each side's first token.
        opens: Whether each place is one where any word would have a capital.
    """

    def __init__(self, sides: Sequence[Sequence[str]], language: Language) -> None:
        self.language = language
        tokens = [*_GAP, *chain.from_iterable(chain.from_iterable((s, _GAP) for s in sides))]
        counts = Counter(tokens)
        number = {word: index for index, word in enumerate(counts)}
        self.words = list(counts)
        self.ids: Indices = np.fromiter(map(number.__getitem__, tokens), np.intp, len(tokens))
        self.starts = np.cumsum([REACH, *(len(side) + REACH for side in sides)])[:-1]
        del counts[""]
        self.cased = uses_capitals(counts)

        self.hosts = ["", *(without_enclitic(word, language) for word in self.words[1:])]
        self.folds = [language.fold(host) for host in self.hosts]
        self.keys = ["", *language.keys(self.hosts[1:])]
        self.fold_hash, self.key_hash = hashes(self.folds), hashes(self.keys)
        self.ending_hash = hashes(fold[-2:] for fold in self.folds)
        self.has_letter = np.array([any(map(str.isalpha, word)) for word in self.words])
        self.capital = np.array([self.cased and is_capitalised(word) for word in self.words])
        all_capitals = np.array([self.cased and word.isupper() for word in self.words])
        self.shape = self.has_letter.astype(np.uint8) + self.capital + all_capitals
        opener = np.array([not word or word[0] in OPENERS or word.isdigit() for word in self.words])
        self.opens = np.roll(opener[self.ids], 1)

    def tally(self, by: Hashes, places: NDArray[np.bool_]) -> NDArray[np.intp]:
        """For each word, at how many of the places there is one with the same hash."""
        distinct, group = np.unique(by, return_inverse=True)
        return np.bincount(group[self.ids[places]], minlength=len(distinct))[group]
