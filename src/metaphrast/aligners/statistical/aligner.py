"""The classical statistical aligners, trained on the corpus that they align."""

import logging
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import StrEnum
from itertools import chain
from sys import intern
from typing import NamedTuple, TypeVar

import numpy as np

from metaphrast.aligners.statistical.cooccurrence import cooccurrence
from metaphrast.aligners.statistical.decoding import Candidate, Decoder
from metaphrast.aligners.statistical.estimation import (
    Prior,
    train_agreeing_hmms,
    train_diagonal,
    train_ibm1,
)
from metaphrast.aligners.statistical.options import Model, Symmetrization
from metaphrast.aligners.statistical.symmetrization import symmetrize
from metaphrast.aligners.statistical.vocabulary import Vocabulary
from metaphrast.core.errors import UsageError
from metaphrast.core.passage import Link, Passage
from metaphrast.core.protocols import Progress, no_progress
from metaphrast.languages import Language
from metaphrast.languages.characters import is_word

logger = logging.getLogger(__name__)

ENOUGH_TOKENS = 20_000
_BATCH = 2_000
_ALIKE = 1.0
"""Links' worth of trust in two words that begin with the same sounds."""

Choice = TypeVar("Choice", bound=StrEnum)


class _Learnt(NamedTuple):
    source: Vocabulary
    translation: Vocabulary
    decoder: Decoder


class StatisticalAligner:
    """Links words by how they occur together. Punctuation is context, and is never linked.

    Attributes:
        symmetrization: It can be changed without training again.

    Raises:
        UsageError: There is no such model or symmetrization.
    """

    def __init__(
        self,
        language: Language,
        translation_language: Language,
        *,
        model: Model | str = Model.HMM,
        symmetrization: Symmetrization | str = Symmetrization.GROW_DIAG_FINAL_AND,
        threads: int | None = None,
    ) -> None:
        self._languages = language, translation_language
        self._model = _choose(Model, model)
        self.symmetrization = _choose(Symmetrization, symmetrization)
        self._threads = threads
        self._learnt: _Learnt | None = None

    def study(self, passages: Iterable[Passage]) -> None:
        """Train on the whole corpus."""
        self._learnt = self._learn(passages)

    def align(self, passages: Sequence[Passage], progress: Progress = no_progress) -> list[Passage]:
        """The passages with links. If nothing was studied, it learns from them alone."""
        source, translation, decoder = self._learnt or self._learn(passages)
        aligned: list[Passage] = []
        for start in range(0, len(passages), _BATCH):
            batch = passages[start : start + _BATCH]
            pairs = [
                (source.ids(one.source.tokens), translation.ids(one.translation.tokens))
                for one in batch
            ]
            aligned += map(self._link, batch, decoder.candidates(pairs))
            progress(len(batch))
        return aligned

    def _learn(self, passages: Iterable[Passage]) -> _Learnt:
        # Interned, the tokens of a streamed corpus cost a pointer each.
        texts = [
            [tuple(map(intern, side.tokens)) for side in (passage.source, passage.translation)]
            for passage in passages
            if passage.source.tokens and passage.translation.tokens
        ]
        words = [Counter(chain.from_iterable(text[side] for text in texts)) for side in (0, 1)]
        if 0 < words[0].total() < ENOUGH_TOKENS:
            logger.warning(
                "There is too little text to learn from: the statistical aligner needs about "
                f"{ENOUGH_TOKENS:,} tokens, and has {words[0].total():,}. Many links will be "
                "wrong. Add more passages in the same two languages, or use the default aligner."
            )
        source, translation = map(Vocabulary, self._languages, words)
        corpus = cooccurrence([(source.ids(one), translation.ids(other)) for one, other in texts])
        if self._model == Model.HMM:
            parameters = train_agreeing_hmms(corpus, _likeness(source, translation), self._threads)
        else:
            train = train_ibm1 if self._model == Model.IBM1 else train_diagonal
            parameters = train(corpus, self._threads)
        return _Learnt(source, translation, Decoder(corpus, parameters, self._threads))

    def _link(self, passage: Passage, candidates: list[Candidate]) -> Passage:
        source, translation = (
            [token.isalpha() or is_word(token) for token in side.tokens]
            for side in (passage.source, passage.translation)
        )
        found = {one[:2]: one for one in candidates if source[one[0]] and translation[one[1]]}
        chosen = symmetrize(
            {cell for cell, one in found.items() if one.forward},
            {cell for cell, one in found.items() if one.reverse},
            self.symmetrization,
        )
        return replace(
            passage,
            links=tuple(Link(*one[:3]) for cell, one in found.items() if cell in chosen),
            weak_links=tuple(Link(*one[:3]) for cell, one in found.items() if cell not in chosen),
        )


def _likeness(source: Vocabulary, translation: Vocabulary) -> Prior:
    """Favour words that sound alike: names and numbers are often too rare to be counted."""
    numbers = {"": 0}
    one, other = (
        np.array([numbers.setdefault(sound, len(numbers)) for sound in side.sounds()])
        for side in (source, translation)
    )
    other[other == 0] = -1
    return lambda rows, columns: _ALIKE * (one[rows] == other[columns])


def _choose(choices: type[Choice], value: str) -> Choice:
    try:
        return choices(value)
    except ValueError:
        raise UsageError(
            f"The statistical aligner has no {choices.__name__.lower()} '{value}'. "
            f"Use one of: {', '.join(choices)}."
        ) from None
