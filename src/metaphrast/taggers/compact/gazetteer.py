"""Greek and Latin names by their nominatives, so that any case of a name finds its type.

Each is also filed under a spelling that the two languages share: Πηλούσιον tells of Pelusium.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from metaphrast.languages import Language
from metaphrast.languages.declension import nominatives
from metaphrast.taggers.compact.name_list import (
    OWN_NOMINATIVE,
    SHARED_NOMINATIVE,
    NameList,
    Summaries,
    class_bits,
)
from metaphrast.taggers.compact.survey import Hashes, hashes, mix

_LATIN_ENDINGS = {"οσ": "υσ", "ον": "υμ", "οι": "ι", "ων": "ω", "os": "us", "on": "o"}
_FRONT_VOWELS = re.compile("[ei]+")


def _shared_spelling(nominative: str, language: Language) -> str:
    stem, ending = nominative[:-2], nominative[-2:]
    skeleton = language.skeleton(stem + _LATIN_ENDINGS.get(ending, ending))
    return _FRONT_VOWELS.sub("i", skeleton.replace("ou", "u"))


def own_entries(names: Iterable[str], language: Language) -> Hashes:
    """Where a language's nominatives are filed for that language."""
    return mix(OWN_NOMINATIVE, hashes(map(language.fold, names)))


def shared_entries(names: Iterable[str], language: Language) -> Hashes:
    """Where they are filed for both."""
    spellings = (_shared_spelling(language.fold(name), language) for name in names)
    return mix(SHARED_NOMINATIVE, hashes(spellings))


@dataclass(frozen=True)
class Findings:
    """What is filed under the nominatives that each of some words may come from.

    Attributes:
        classes: A bit for each class that any of them has.
        likeliest: The summary of the one whose paradigm is commonest, or 0.
        case: 1 if the word is itself such a nominative, 2 if another form of one, 3 if both.
    """

    classes: Summaries
    likeliest: Summaries
    case: Summaries


def look_up(folds: Sequence[str], language: Language, names: NameList) -> tuple[Findings, Findings]:
    """The findings in the language's own spelling, and in the shared one."""
    readings = [
        (at, found) for at, fold in enumerate(folds) for found in nominatives(fold, language)
    ]
    word = np.array([at for at, _ in readings], np.intp)
    inflected = np.array([found != folds[at] for at, found in readings], np.uint32)

    def findings(entries: Hashes) -> Findings:
        summaries = names.find(entries)
        hits = np.flatnonzero(summaries)[::-1]
        classes, likeliest, case = np.zeros((3, len(folds)), np.uint32)
        np.bitwise_or.at(classes, word[hits], class_bits(summaries[hits]))
        np.bitwise_or.at(case, word[hits], np.uint32(1) << inflected[hits])
        likeliest[word[hits]] = summaries[hits]
        return Findings(classes, likeliest, case)

    candidates = [found for _, found in readings]
    return findings(own_entries(candidates, language)), findings(
        shared_entries(candidates, language)
    )
