"""What Coptic and Syriac share: small words are written onto the front and back of others."""

import gzip
import json
import math
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple, Self

from metaphrast.languages.base import WORD_CACHE, Language

STEM_LISTS = Path(__file__).parents[1] / "models" / "stems"
FORMAT_VERSION = 1
LONGEST_WORD = 60
"""Letters. Anything longer is unspaced text, and is left whole."""
_LEAST_BOUND, _DOUBT = 0.08, 30
"""In a text as it is written, far more than this share of the listed words have a clitic."""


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

    def __init__(self, code: str, segmented: bool = False) -> None:
        super().__init__(code)
        self._segmented = segmented
        self._read = lru_cache(WORD_CACHE)(self._reading)

    def __reduce__(self) -> Any:
        return type(self), (self.code, self._segmented)

    def as_written_in(self, words: Mapping[str, int]) -> Self:
        """If the words are of a segmented text, a language that guesses at no further clitics."""
        listed = [(self._list.forms.get(self.fold(word)), count) for word, count in words.items()]
        known = sum(count for cut, count in listed if cut)
        bound = sum(count for cut, count in listed if cut and cut[0])
        return type(self)(self.code, True) if bound < _LEAST_BOUND * (known - _DOUBT) else self

    @abstractmethod
    def cuts(self, folded: str) -> Iterator[Cut]:
        """Every reading that the grammar allows, the whole word first."""

    def stem_key(self, stem: str) -> str:
        """The key of a folded stem."""
        return stem

    def unmistakable(self, clitics: str) -> bool:
        """Whether these first letters of an unknown word are likelier clitics than not."""
        return True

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
        starts = (
            {cut.word} if sure or self._segmented else {other.word for other in self._cuts(folded)}
        )
        return [(unfolded_offset(self, word, start), len(word)) for start in sorted({0, *starts})]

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
        cut = max(known)[1] if known else max(filter(partial(self._is_plain, folded), cuts))
        uninflected = cut == (cut.word, cut.word, len(folded))
        sure = bool(known) and uninflected and cut.end - cut.start >= self.telling_length
        return folded, cuts[0] if self._segmented and not sure else cut, sure

    def _is_plain(self, folded: str, cut: Cut) -> bool:
        """Whether an unknown word may be cut so: at clitics that a name would hardly begin with."""
        if cut != (cut.word, cut.word, len(folded)):
            return False
        return not cut.word or (cut.end - cut.word >= 4 and self.unmistakable(folded[: cut.word]))

    @cached_property
    def _list(self) -> StemList:
        stored = json.loads(gzip.decompress((STEM_LISTS / f"{self.code}.json.gz").read_bytes()))
        return StemList(stored["forms"], stored["keys"])


def unfolded_offset(language: Language, word: str, letters: int) -> int:
    """Where a word goes on after so many folded letters and the marks that they bear."""
    if letters:
        for offset, character in enumerate(word):
            folded = language.fold(character)
            if folded.isalpha():
                if letters <= 0:
                    return offset
                letters -= len(folded)
    return 0
