"""What Coptic and Syriac share: small words are written onto the front and back of others."""

import gzip
import json
import math
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from metaphrast.languages.base import WORD_CACHE, Language

STEM_LISTS = Path(__file__).parents[1] / "models" / "stems"
FORMAT_VERSION = 1
LONGEST_WORD = 60
"""Letters. Anything longer is unspaced text, and is left whole."""


class Cut(NamedTuple):
    """One way to read a folded word: ``[:word]`` is clitics, and ``[start:end]`` the stem."""

    word: int
    start: int
    end: int


class StemList(NamedTuple):
    """The reading of each form that a translation vouched for, and each key's frequency."""

    forms: dict[str, list[int]]
    keys: dict[str, int]


class AffixedLanguage(Language, ABC):
    """A grammar says how a word may be cut, and a shipped list of stems chooses.

    Written words stay whole as tokens. No list can tell whether an unknown name begins with a
    clitic, so ``stems`` offers each possibility, for the translation to decide.
    """

    telling_length: int
    """A stem of this many letters seldom turns up in another word by chance."""

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self._read = lru_cache(WORD_CACHE)(self._reading)

    @abstractmethod
    def cuts(self, folded: str) -> Iterator[Cut]:
        """Every reading that the grammar allows, the whole word first."""

    def stem_key(self, stem: str) -> str:
        """The key of a folded stem."""
        return stem

    def keys(self, words: Sequence[str]) -> list[str]:
        return [
            self.stem_key(folded[cut.start : cut.end]) for folded, cut, _ in map(self._read, words)
        ]

    def lemmas(self, words: Sequence[str]) -> list[str]:
        """Each word in plain letters, without the clitics before it where they are certain."""
        return [folded[cut.word * sure :] for folded, cut, sure in map(self._read, words)]

    def stems(self, word: str) -> list[tuple[int, int]]:
        """After the whole word comes the reading that is certain, or else all that are possible."""
        folded, cut, sure = self._read(word)
        starts = {cut.word} if sure else {other.word for other in self._cuts(folded)}
        return [(self._offset(word, start), len(word)) for start in sorted({0, *starts})]

    def _offset(self, word: str, letters: int) -> int:
        """Where a word goes on after so many folded letters and the marks that they bear."""
        if letters:
            for offset, character in enumerate(word):
                if letters <= 0 and self.fold(character).isalpha():
                    return offset
                letters -= self.fold(character).isalpha()
        return 0

    def _cuts(self, folded: str) -> list[Cut]:
        plain = folded.isalpha() and len(folded) <= LONGEST_WORD
        return list(self.cuts(folded)) if plain else [Cut(0, 0, len(folded))]

    def _reading(self, word: str) -> tuple[str, Cut, bool]:
        """The folded word, its likeliest cut, and whether that is beyond doubt."""
        folded = self.fold(word) or word
        if listed := self._list.forms.get(folded):
            return folded, Cut(*listed), True
        cuts = self._cuts(folded)
        keys = [self.stem_key(folded[cut.start : cut.end]) for cut in cuts]
        # Long and common stems are likelier, and clitics are likelier than inflections.
        known = [
            (
                math.log(count) + 1.5 * len(key) - (cut.start - cut.word) - (len(folded) - cut.end),
                cut,
            )
            for cut, key in zip(cuts, keys, strict=True)
            if (count := self._list.keys.get(key))
        ]
        if known:
            cut = max(known)[1]
            bare = cut == (cut.word, cut.word, len(folded))
            return folded, cut, bare and cut.end - cut.start >= self.telling_length
        # Stripping too much does no harm to a key, so long as every form loses the same.
        start = max(cut.word for cut in cuts if not cut.word or len(folded) - cut.word >= 4)
        return folded, Cut(start, start, len(folded)), False

    @cached_property
    def _list(self) -> StemList:
        stored = json.loads(gzip.decompress((STEM_LISTS / f"{self.code}.json.gz").read_bytes()))
        return StemList(stored["forms"], stored["keys"])
