"""What the network sees of a batch of sentence pairs."""

from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Indel, JaroWinkler
from rapidfuzz.process import cpdist

from metaphrast.aligners.grid.lexicon import Lexicon, frequencies
from metaphrast.aligners.grid.words import Sentences, WordFacts

_COMMONEST_NAME = 1 / 500
"""A word that is a larger share of the lexicon's text than this is not compared by spelling."""


class Words(NamedTuple):
    """One side of a batch, padded to ``n`` words.

    Attributes:
        clues: ``[batch, n, CLUES]``.
        pauses: ``[batch, n, 2]``.
        meanings: ``[batch, n, DIMENSIONS + TRAITS]``, times 127.
        scalars: ``[batch, n, 3]``: 1 for a word and 0 for padding; its place in the sentence,
            from 0 to 1; its log frequency.
    """

    clues: np.ndarray
    pauses: np.ndarray
    meanings: np.ndarray
    scalars: np.ndarray


class Batch(NamedTuple):
    """``cells`` is ``[batch, n, m, 8]`` bytes: six from the lexicon, two from the spelling."""

    cells: np.ndarray
    source: Words
    translation: Words

    def arrays(self) -> list[np.ndarray]:
        """In the order of the network's inputs."""
        return [self.cells, *self.source, *self.translation]


class SideEvidence:
    """One side of many sentence pairs."""

    def __init__(self, facts: WordFacts, sentences: Sentences, frequency: np.ndarray) -> None:
        facts.update()
        self.facts, self.sentences = facts, sentences
        counted = frequencies(frequency, facts.table.keys)
        self._log_frequency = np.log1p(counted) / 10
        common = counted > max(_COMMONEST_NAME * frequency.sum(dtype=np.float64), 100)
        self._initials = np.where(common & ~facts.table.capitals, 0, facts.initials)

    def places(self, spans: np.ndarray, width: int) -> np.ndarray:
        """``[batch, width]`` word indices for ``[batch, 2]`` spans. Padding repeats the last."""
        places: np.ndarray = np.minimum(spans[:, :1] + np.arange(width), spans[:, 1:] - 1)
        return places

    def words(self, spans: np.ndarray, places: np.ndarray) -> Words:
        rows = self.sentences.rows[places]
        position = (np.arange(places.shape[1]) + 0.5) / (spans[:, 1:] - spans[:, :1])
        scalars = np.stack([position < 1, position, self._log_frequency[rows]], 2)
        return Words(
            self.facts.clues.take(rows, axis=0),
            self.sentences.pauses[places].astype(np.int32),
            self.facts.meanings.take(rows, axis=0),
            scalars.astype(np.float32),
        )

    def initials(self, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The first letter of each word that is worth comparing, and whether it may be a name."""
        initials = self._initials[rows]
        return initials, self.facts.table.capitals[rows] & (initials > 0)


class Evidence:
    """Makes batches from stretches of two sides' words."""

    def __init__(self, lexicon: Lexicon, facts: list[WordFacts], sides: list[Sentences]) -> None:
        self._lexicon = lexicon
        self.source = SideEvidence(facts[0], sides[0], lexicon.source_frequency)
        self.translation = SideEvidence(facts[1], sides[1], lexicon.translation_frequency)

    def batch(self, spans: np.ndarray, shape: tuple[int, int]) -> Batch:
        """``spans`` is ``[batch, 4]``: the start and end of the source words, then the others."""
        places = self.source.places(spans[:, :2], shape[0])
        translation_places = self.translation.places(spans[:, 2:], shape[1])
        return Batch(
            self.cells(places, translation_places),
            self.source.words(spans[:, :2], places),
            self.translation.words(spans[:, 2:], translation_places),
        )

    def cells(self, places: np.ndarray, translation_places: np.ndarray) -> np.ndarray:
        """The ``Batch.cells`` of ``[batch, n]`` and ``[batch, m]`` word indices."""
        source, translation = self.source.facts, self.translation.facts
        rows = self.source.sentences.rows[places]
        columns = self.translation.sentences.rows[translation_places]
        cells = self._lexicon.evidence(
            source.table.keys[rows][:, :, None], translation.table.keys[columns][:, None]
        )
        initials, names = self.source.initials(rows)
        other_initials, other_names = self.translation.initials(columns)
        alike = (initials[:, :, None] == other_initials[:, None]) & (initials > 0)[:, :, None]
        pair, i, j = np.nonzero(alike | (names[:, :, None] & other_names[:, None]))
        row, column = rows[pair, i], columns[pair, j]
        for channel, spelling, other, scorer in (
            (6, source.sounds, translation.sounds, JaroWinkler.normalized_similarity),
            (7, source.consonants, translation.consonants, Indel.normalized_similarity),
        ):
            likeness = cpdist(spelling[row].tolist(), other[column].tolist(), scorer=scorer)
            cells[pair, i, j, channel] = np.maximum(2 * likeness - 1, 0) * 255
        return cells
