"""The shipped lexicons, for finding sentences that match."""

from collections.abc import Sequence

import numpy as np

from metaphrast.aligners.grid.lexicon import Counts, frequencies
from metaphrast.aligners.grid.model import Model
from metaphrast.core.protocols import Glossary
from metaphrast.languages import Language

_LEAST_SHARE = 0.01
_DEFINITION_LINKS = 0.5
"""A dictionary's word counts as this many links."""


def shipped_glossary(language: Language, translation_language: Language) -> Glossary | None:
    """What one language's words may mean in another, if a lexicon of the two is shipped."""
    model, languages = Model(), (language, translation_language)
    if lexicon := model.lexicon(language.code, translation_language.code):
        return _Senses(languages, lexicon.source.keys, lexicon.translation.keys, lexicon.counts())
    if lexicon := model.lexicon(translation_language.code, language.code):
        second, first, values, second_frequency, first_frequency = lexicon.counts()
        counts = Counts(first, second, values, first_frequency, second_frequency)
        return _Senses(languages, lexicon.translation.keys, lexicon.source.keys, counts)
    return None


class _Senses:
    def __init__(
        self,
        languages: tuple[Language, Language],
        keys: list[str],
        translation_keys: list[str],
        counts: Counts,
    ) -> None:
        self._languages, self._translation_keys = languages, translation_keys
        self._numbers = {key: number for number, key in enumerate(keys)}
        links = counts.values[:, 0] + _DEFINITION_LINKS * counts.values[:, 2]
        shares = np.minimum(links / (frequencies(counts.source_frequency, counts.source) + 1), 1)
        kept = np.flatnonzero(shares >= _LEAST_SHARE)
        kept = kept[np.argsort(counts.source[kept], kind="stable")]
        self._starts = counts.source[kept].searchsorted(np.arange(len(keys) + 1))
        self._senses, self._shares = counts.translation[kept], shares[kept]

    def keys(self, words: Sequence[str]) -> list[str]:
        return self._languages[0].keys(words)

    def translation_keys(self, words: Sequence[str]) -> list[str]:
        return self._languages[1].keys(words)

    def senses(self, key: str) -> dict[str, float]:
        if (number := self._numbers.get(key)) is None:
            return {}
        row = slice(self._starts[number], self._starts[number + 1])
        senses = map(self._translation_keys.__getitem__, self._senses[row].tolist())
        return dict(zip(senses, self._shares[row].tolist(), strict=True))
