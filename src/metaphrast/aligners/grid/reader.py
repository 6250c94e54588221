"""Two languages and their lexicon: all that is needed to turn tokens into evidence."""

import logging
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain

from metaphrast.aligners.grid.blending import blend
from metaphrast.aligners.grid.evidence import Evidence
from metaphrast.aligners.grid.learning import learn
from metaphrast.aligners.grid.lexicon import Lexicon
from metaphrast.aligners.grid.model import Model
from metaphrast.aligners.grid.sampling import TokenPair, sample
from metaphrast.aligners.grid.words import Sentences, WordFacts, WordTable
from metaphrast.languages import Language
from metaphrast.languages.capitals import uses_capitals
from metaphrast.languages.induction import adapt

_log = logging.getLogger(__name__)

_MOST_TO_BLEND = 600_000
_MOST_TO_LEARN = 5_000_000
_ENOUGH_TO_LEARN = 5_000
_ENOUGH_TO_SHOW_CASE = 2_000
_CASED = ("grc", "lat", "eng", "por")
# How used the network is to a language as the translation. Any other stands at 2.
_AS_TRANSLATION = {"eng": 4, "por": 3, "lat": 1, "grc": 0, "cop": 0, "syr": 0}


def reverses(language: Language, translation_language: Language) -> bool:
    """Whether the network should be shown the translation as the text."""
    first, second = (
        _AS_TRANSLATION.get(found.code, 2) for found in (language, translation_language)
    )
    return first > second


class PairReader:
    """Reads token pairs of two languages, given in the order that ``reverses`` asks for.

    Attributes:
        lexicon: The model's, or an empty one, with whatever has been learnt since.
    """

    def __init__(self, model: Model, language: Language, translation_language: Language) -> None:
        self.languages = language, translation_language
        codes = language.code, translation_language.code
        found = model.lexicon(*codes)
        self.has_lexicon = found is not None
        self.lexicon = found or Lexicon.empty(*map(model.vocabulary, codes))
        self._facts: tuple[WordFacts, WordFacts] | None = None
        self.tables: list[WordTable] = []

    def study(self, pairs: Iterable[TokenPair], threads: int | None = None) -> None:
        """Blend a corpus into the lexicon, or learn one from it where there is none."""
        corpus = sample(pairs, _MOST_TO_BLEND if self.has_lexicon else _MOST_TO_LEARN)
        sides = self.sentences(corpus)
        if self.has_lexicon:
            self.lexicon = blend(self.lexicon, self.tables, sides)
            return
        if (words := len(sides[0].rows)) < _ENOUGH_TO_LEARN:
            _log.warning(
                f"There is no lexicon for {' and '.join(found.code for found in self.languages)}, "
                f"and {words:,} words are too few to learn one from, so the links will be poor. "
                f"Give {_ENOUGH_TO_LEARN:,} words or more, or a model from 'train aligner'."
            )
        if words and len(sides[1].rows):
            self.lexicon = learn(self.lexicon, self.tables, sides, threads)

    def sentences(self, pairs: Sequence[TokenPair]) -> list[Sentences]:
        """Both sides as arrays. The first call settles each side's stems and case."""
        sides = [[pair[at] for pair in pairs] for at in (0, 1)]
        if not self.tables:
            vocabularies = self.lexicon.source, self.lexicon.translation
            for language, vocabulary, side in zip(self.languages, vocabularies, sides, strict=True):
                words = Counter(chain.from_iterable(side))
                too_few = words.total() < _ENOUGH_TO_SHOW_CASE and language.code in _CASED
                has_case = too_few or uses_capitals(words)
                self.tables.append(WordTable(adapt(language, words), vocabulary, has_case))
        return [table.sentences(side) for table, side in zip(self.tables, sides, strict=True)]

    def evidence(self, pairs: Sequence[TokenPair], clue_numbers: Mapping[str, int]) -> Evidence:
        """What the network is to see of the pairs."""
        sides = self.sentences(pairs)
        if self._facts is None:
            self._facts = (
                WordFacts(self.tables[0], clue_numbers),
                WordFacts(self.tables[1], clue_numbers),
            )
        return Evidence(self.lexicon, self._facts, sides)
