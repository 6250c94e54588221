"""Words as numbers."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from metaphrast.languages import Language
from metaphrast.languages.characters import is_word
from metaphrast.languages.induction import adapt

UNKNOWN = 0
_SOUND_LETTERS = 4


class Vocabulary:
    """Numbers the keys of one side of a corpus, from 1."""

    def __init__(self, language: Language, words: Counter[str]) -> None:
        self._language = adapt(language, words)
        keys = self._language.keys(list(words))
        self._key_ids = {key: number for number, key in enumerate(sorted(set(keys)), start=1)}
        self._word_ids = {word: self._key_ids[key] for word, key in zip(words, keys, strict=True)}

    def ids(self, words: Sequence[str]) -> np.ndarray:
        """The number of each word's key, or ``UNKNOWN``."""
        if new := [word for word in words if word not in self._word_ids]:
            for word, key in zip(new, self._language.keys(new), strict=True):
                self._word_ids[word] = self._key_ids.get(key, UNKNOWN)
        return np.array([self._word_ids[word] for word in words], np.int32)

    def sounds(self) -> list[str]:
        """How each key begins in Latin letters, by number. Empty where that tells too little."""
        sounds = [self._language.skeleton(key) if is_word(key) else "" for key in self._key_ids]
        return [
            "",
            *(
                sound[:_SOUND_LETTERS] * (len(sound) >= _SOUND_LETTERS or sound.isdigit())
                for sound in sounds
            ),
        ]
