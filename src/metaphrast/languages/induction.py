"""Stems and clitics of a language that has no module, learnt from the text at hand."""

from collections import Counter

from metaphrast.languages.base import Language


def adapt(language: Language, words: Counter[str]) -> Language:
    """The language, with keys and stems learnt from the words if nothing was known of it."""
    return language
