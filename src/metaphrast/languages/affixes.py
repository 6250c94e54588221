"""What Coptic and Syriac share: small words are written onto the front and back of others."""

import gzip
import json
import math
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple, Self

from metaphrast.languages.base import WORD_CACHE, Language

STEM_LISTS = Path(__file__).parents[1] / "models" / "stems"
FORMAT_VERSION = 1
LONGEST_WORD = 60
"""Letters. Anything longer is unspaced text, and is left whole."""
_SHORTEST_GUESS = 4
_LEAST_BOUND, _DOUBT = 0.08, 30
"""In a text as it is written, far more than this share of the listed words have a clitic."""


class Cut(NamedTuple):
    """One way to read a folded word: ``[:word]`` is clitics, and ``[start:end]`` the stem."""

    word: int
    start: int
    end: int

    def is_uninflected(self, folded: str) -> bool:
        """Whether the stem is all that follows the clitics, as it is in a name."""
        return (self.start, self.end) == (self.word, len(folded))


class Reading(NamedTuple):
    """A folded word, its likeliest cut, and whether that is beyond doubt."""

    folded: str
    cut: Cut
    sure: bool

    @property
    def stem(self) -> str:
        """The letters that bear the meaning."""
        return self.folded[self.cut.start : self.cut.end]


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
    likely_clitics: tuple[str, ...] = ()
    """Left out of an unknown word's key, though a name may begin so."""

    def __init__(self, code: str, single_words: frozenset[str] = frozenset()) -> None:
        super().__init__(code)
        self._single_words = single_words
        self._read = lru_cache(WORD_CACHE)(self._reading)

    def __reduce__(self) -> Any:
        return type(self), (self.code, self._single_words)

    def as_written_in(self, words: Mapping[str, int]) -> Self:
        """If the words are of a segmented text, a language that guesses at no clitics in them."""
        listed = [(self._list.forms.get(self.fold(word)), count) for word, count in words.items()]
        known = sum(count for cut, count in listed if cut)
        bound = sum(count for cut, count in listed if cut and cut[0])
        segmented = bound < _LEAST_BOUND * (known - _DOUBT)
        return type(self)(self.code, frozenset(words)) if segmented else self

    @abstractmethod
    def cuts(self, folded: str) -> Iterator[Cut]:
        """Every reading that the grammar allows, the whole word first."""

    def stem_key(self, stem: str) -> str:
        """The key of a folded stem."""
        return stem

    @abstractmethod
    def unmistakable(self, clitics: str, rest: str) -> bool:
        """Whether hardly any name begins as a word does that has these clitics."""

    def without_enclitic(self, word: str) -> str:
        """The word as it is written, less anything that is surely joined to its end."""
        return word

    def keys(self, words: Sequence[str]) -> list[str]:
        return [self.stem_key(reading.stem) for reading in map(self._read, words)]

    def lemmas(self, words: Sequence[str]) -> list[str]:
        """Each word in plain letters, without the clitics before it where they are certain."""
        return [self._lemma(*reading) for reading in map(self._read, words)]

    def stems(self, word: str) -> list[tuple[int, int]]:
        """After the whole word comes the reading that is certain, or else all that are possible."""
        folded, cut, sure = self._read(word)
        cuts = [cut] if sure else self._cuts(folded)
        starts = sorted({unfolded_offset(self, word, other.word) for other in cuts})
        end = len(self.without_enclitic(word))
        return list(dict.fromkeys([(0, len(word)), *((start, end) for start in starts)]))

    def _lemma(self, folded: str, cut: Cut, sure: bool) -> str:
        clitics, rest = folded[: cut.word], folded[cut.word :]
        evident = len(rest) >= _SHORTEST_GUESS and self.unmistakable(clitics, rest)
        return rest if sure or evident else folded

    def _cuts(self, folded: str) -> list[Cut]:
        plain = folded[:1].isalpha() and len(folded) <= LONGEST_WORD
        return list(self.cuts(folded)) if plain else [Cut(0, 0, len(folded))]

    def _reading(self, word: str) -> Reading:
        folded = self.fold(self.without_enclitic(word)) or word
        if listed := self._list.forms.get(folded):
            return Reading(folded, Cut(*listed), True)
        if word in self._single_words:
            return Reading(folded, Cut(0, 0, len(folded)), True)
        cuts = self._cuts(folded)
        if known := self._likeliest_known(folded, cuts):
            sure = known.is_uninflected(folded) and known.end - known.start >= self.telling_length
            return Reading(folded, known, sure)
        guesses = [cut for cut in cuts if self._is_fair_guess(folded, cut)]
        return Reading(folded, max(guesses, default=cuts[0]), False)

    def _likeliest_known(self, folded: str, cuts: Sequence[Cut]) -> Cut | None:
        """Long and common stems are likelier, and clitics are likelier than inflections."""
        scored = []
        for cut in cuts:
            key = self.stem_key(folded[cut.start : cut.end])
            if count := self._list.keys.get(key):
                inflection = cut.start - cut.word + len(folded) - cut.end
                scored.append((math.log(count) + 1.5 * len(key) - inflection, cut))
        return max(scored)[1] if scored else None

    def _is_fair_guess(self, folded: str, cut: Cut) -> bool:
        clitics = folded[: cut.word]
        likely = clitics in self.likely_clitics or self.unmistakable(clitics, folded[cut.word :])
        return likely and cut.is_uninflected(folded) and cut.end - cut.word >= _SHORTEST_GUESS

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
