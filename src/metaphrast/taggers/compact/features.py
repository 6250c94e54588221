"""The tokens that may be names, and the hashed evidence for each."""

import unicodedata
from dataclasses import dataclass

import numpy as np

from metaphrast.taggers.compact import gazetteer, name_list
from metaphrast.taggers.compact.name_list import (
    NameList,
    count_band,
    never_a_name,
    usual_class,
    without_count,
)
from metaphrast.taggers.compact.survey import Hashes, Indices, Survey, hashes, mix

_PIECES = (
    *(slice(-length, None) for length in range(1, 7)),
    *(slice(length) for length in (2, 3, 4, 5)),
    *(slice(-start, -end) for start, end in ((4, 2), (4, 1), (5, 2), (6, 2), (6, 3), (7, 4))),
)
_BANDS = (1, 2, 4, 12)
_ROMAN_DIGITS = frozenset("ivuxlcdm.")


@dataclass(frozen=True)
class Evidence:
    """Hashed features of a work's candidates.

    Attributes:
        places: Where each candidate stands in the survey.
        word: Each candidate's row in ``spelling``.
        spelling: (distinct words, features): what holds wherever the word stands.
        context: (candidates, features): what holds at this place.
        shared: (candidates, features): what this place tells the word's other occurrences.
        group: Which candidates are forms of one word.
    """

    places: Indices
    word: Indices
    spelling: Hashes
    context: Hashes
    shared: Hashes
    group: Indices


def gather(survey: Survey, names: NameList) -> Evidence:
    """Look only at capitalised words and listed names; in a text without capitals, at more."""
    listed = _Listed(survey, names)
    places = np.flatnonzero(listed.is_candidate[survey.ids])
    words, word = np.unique(survey.ids[places], return_inverse=True)
    filed = _Filed(survey, names, listed, words)
    spelling = [
        *_letters(survey, words),
        *listed.features(words),
        *_usage(survey, words),
        *filed.features(),
    ]
    shared = _neighbours(survey, listed, places)
    context = [*shared, *_position(survey, listed, places), *filed.neighbours(places)]
    return Evidence(
        places,
        word,
        _salted(100, spelling),
        _salted(200, context),
        _salted(300, shared),
        np.unique(survey.key_hash[words], return_inverse=True)[1][word],
    )


def _salted(first: int, columns: list[Hashes]) -> Hashes:
    return np.stack([mix(salt, column) for salt, column in enumerate(columns, first)], 1)


class _Listed:
    """What a name list says of each word of a work."""

    def __init__(self, survey: Survey, names: NameList) -> None:
        self._survey, self._names = survey, names
        self.form = names.find(mix(name_list.NAME_FORM, survey.fold_hash))
        self.key = names.find(mix(name_list.NAME_KEY, survey.key_hash))
        self.common_form = names.find(mix(name_list.COMMON_FORM, survey.fold_hash))
        self.common_key = names.find(mix(name_list.COMMON_KEY, survey.key_hash))
        self.best = usual_class(np.where(self.form, self.form, self.key))
        self.kind = mix(
            0, survey.shape, np.where(survey.capital | (not survey.cased), self.best, 0)
        )
        named = (self.best > 1) & ~(never_a_name(self.common_form) & (count_band(self.form) < 3))
        if survey.cased:
            open_class = survey.capital & ~never_a_name(self.form)
        else:
            open_class = (self.common_form == 0) & ~never_a_name(self.common_key)
        self.is_candidate = survey.has_letter & (named | open_class)

    def features(self, words: Indices) -> list[Hashes]:
        folds = [self._survey.folds[word] for word in words]
        form, key = self.form[words], self.key[words]
        stems = [self._names.find(name_list.stem_hashes(folds, cut)) for cut in name_list.STEM_CUTS]
        common = [self.common_form[words], self.common_key[words]]
        shape = self._survey.shape[words] + 4 * self._survey.cased
        unlisted = self.best[words] == 0
        longest = np.select([stem > 0 for stem in stems], stems)
        return [
            form,
            key,
            mix(0, usual_class(form), usual_class(key), shape),
            *(mix(0, without_count(stem), unlisted) for stem in stems),
            mix(0, usual_class(longest), unlisted, self._survey.ending_hash[words]),
            *(mix(0, found, shape) for found in common),
            mix(0, common[0], usual_class(form), count_band(form), shape),
        ]


class _Filed:
    """What the gazetteer says of the candidates."""

    def __init__(self, survey: Survey, names: NameList, listed: _Listed, words: Indices) -> None:
        self._survey, self._words, self._listed_as = survey, words, listed.best[words]
        folds = [survey.folds[word] for word in words]
        self._own, self._shared = gazetteer.look_up(folds, survey.language, names)

    def features(self) -> list[Hashes]:
        own, shared, listed_as = self._own, self._shared, self._listed_as
        shape = self._survey.shape[self._words] + 4 * self._survey.cased
        ending = self._survey.ending_hash[self._words]
        return [
            mix(0, own.classes, listed_as > 0, shape),
            mix(0, own.classes, listed_as),
            mix(0, own.classes, ending),
            mix(0, own.likeliest, own.case),
            mix(0, shared.classes, own.classes > 0, listed_as > 0, shape),
            mix(0, shared.classes, own.classes),
            mix(0, shared.likeliest, own.classes > 0),
        ]

    def neighbours(self, places: Indices) -> list[Hashes]:
        """Two words are one name only if they agree: not so Plinius Maximo, but Scipio Nasica."""
        survey, own, shared = self._survey, self._own, self._shared
        case, classes = np.zeros((2, len(survey.words)), np.uint32)
        case[self._words] = 4 + np.where(own.case, own.case, shared.case)
        classes[self._words] = 1 + np.where(own.classes, own.classes, shared.classes)
        left, here, right = (survey.ids[places + step] for step in (-1, 0, 1))
        ending = np.where(case, survey.ending_hash, 0)
        return [
            mix(0, case[left], case[here]),
            mix(0, ending[left], case[left] > 0, case[here] * (case[left] > 0)),
            mix(0, ending[left], ending[here] * (case[left] > 0), case[left], case[here]),
            mix(0, classes[left], classes[here]),
            mix(0, classes[right], classes[here]),
            mix(0, survey.opens[places], classes[here], survey.shape[here] + 4 * survey.cased),
        ]


def _letters(survey: Survey, words: Indices) -> list[Hashes]:
    hosts = [survey.hosts[word] for word in words]
    folds = [survey.folds[word] for word in words]
    keys = [survey.keys[word] for word in words]
    accented = [unicodedata.normalize("NFC", host.lower()) for host in hosts]
    # The case of a lemma tells a name from a common word, unless it only copies the word's.
    lemmas = survey.language.lemmas([host.capitalize() for host in hosts])
    shape = survey.shape[words] + 4 * survey.cased
    return [
        *(hashes(fold[piece] for fold in folds) for piece in _PIECES),
        *(hashes(key[-length:] for key in keys) for length in (3, 4, 5)),
        *(hashes(word[-length:] for word in accented) for length in (3, 4)),
        mix(0, survey.fold_hash[words], shape),
        mix(0, survey.key_hash[words], shape),
        mix(0, np.array([min(len(fold), 9) for fold in folds]), shape),
        mix(0, np.array([_ROMAN_DIGITS.issuperset(fold) for fold in folds]), shape),
        mix(
            0,
            hashes(survey.language.parts_of_speech(hosts)),
            np.array([lemma[:1].isupper() for lemma in lemmas]),
            shape,
        ),
    ]


def _usage(survey: Survey, words: Indices) -> list[Hashes]:
    """How the work itself writes each word where it is free to write it small."""
    capital = survey.capital[survey.ids]
    columns = []
    for by in (survey.fold_hash, survey.key_hash):
        large = np.digitize(survey.tally(by, capital & ~survey.opens)[words], _BANDS)
        small = np.digitize(survey.tally(by, ~capital)[words], _BANDS)
        columns.append(mix(survey.cased, large, small, survey.shape[words]))
    return columns


def _neighbours(survey: Survey, listed: _Listed, places: Indices) -> list[Hashes]:
    far_left, left, own, right, far_right = (survey.ids[places + step] for step in range(-2, 3))
    fold, key = survey.fold_hash, survey.key_hash
    return [
        fold[left],
        key[right],
        key[far_left],
        key[far_right],
        mix(0, key[far_left], fold[left]),
        mix(0, fold[right], key[far_right]),
        mix(0, listed.kind[far_left], fold[left]),
        mix(0, fold[right], listed.kind[far_right]),
        survey.ending_hash[own],
    ]


def _position(survey: Survey, listed: _Listed, places: Indices) -> list[Hashes]:
    left, own, right = (survey.ids[places + step] for step in (-1, 0, 1))
    ending, opens, kind = survey.ending_hash, survey.opens[places], listed.kind
    return [
        survey.key_hash[survey.ids[places - 3]],
        mix(survey.cased, opens, survey.shape[own], listed.best[own]),
        mix(survey.cased, opens, listed.common_form[own], listed.common_key[own] > 0),
        mix(0, kind[left], kind[own]),
        mix(0, kind[own], kind[right]),
        mix(0, survey.shape[left], ending[left], ending[own]),
        mix(0, survey.shape[right], ending[right], ending[own]),
        mix(0, survey.shape[left], ending[left] == ending[own], kind[own]),
        mix(0, survey.key_hash[left], kind[own]),
        mix(0, survey.key_hash[right], kind[own]),
        mix(0, survey.key_hash[left], survey.key_hash[own]),
    ]
