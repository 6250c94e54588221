"""Fit the model of whether a word is a name. The editors' capitals are its labels."""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Mapping

import numpy as np

from metaphrast import languages
from metaphrast.core.protocols import Tagger
from metaphrast.projection import namehood
from metaphrast.projection.candidates import candidates
from metaphrast.projection.sightings import hear
from metaphrast.projection.text import Text
from metaphrast.projection.weights import Network
from recipes.projection.editions import ENGLISH, Capitals, Edition, editions
from recipes.projection.fitting import fit_network
from recipes.works import Works

_WITH_TAGGER = 0.6
_COMMON = 8

Lesson = tuple[namehood.Floats, bool, float]


def fit(corpora: Mapping[str, Works], voter: Callable[[str, str], Tagger]) -> Network:
    """Learn from aligned works by language, with a ``voter`` that has not seen each."""
    dice, lessons = random.Random(0), []
    for code, works in corpora.items():
        capitals = Capitals([passage for work in works.values() for passage in work])
        for name, work in works.items():
            for edition in editions(work, languages.get(code), dice):
                heard = edition.language.code == code and dice.random() < _WITH_TAGGER
                tagger = voter(code, name) if heard else None
                lessons += _lessons(edition, capitals, tagger)
    return fit_network(*map(np.array, zip(*lessons, strict=True)))


def _lessons(edition: Edition, capitals: Capitals, tagger: Tagger | None) -> Iterator[Lesson]:
    text = Text(edition.passages, edition.language, keep_all=False)
    tagged = tagger.tag([passage.source for passage in edition.passages]) if tagger else []
    witnesses = hear(text, (), ENGLISH, keep_all=False)
    if found := candidates(text, witnesses, tagged):
        rows = namehood.features(found, text, witnesses, has_tagger=tagger is not None)
        counts = Counter(candidate.word for candidate in found)
        for candidate, row in zip(found, rows, strict=True):
            index, at = candidate.place
            label = capitals.is_name(edition.originals[index].source.tokens, at)
            if label is not None:
                yield row, label, min(1, _COMMON / counts[candidate.word]) ** 0.5
