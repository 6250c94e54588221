"""Learn a lexicon from sentence pairs."""

import numpy as np

from metaphrast.aligners.grid.lexicon import Counts, Lexicon
from metaphrast.aligners.grid.vocabulary import DIMENSIONS, Vocabulary, encode
from metaphrast.aligners.grid.words import Sentences, WordTable

_LEAST_LINKS = 0.1
_SOUND_LETTERS = 4


def count_links(
    known: Lexicon, tables: list[WordTable], sides: list[Sentences], threads: int | None
) -> Counts:
    """Align the sentences statistically, guided by what is known, and count their links."""
    from metaphrast.aligners.statistical.counts import link_counts

    keys = [table.keys[side.rows] for table, side in zip(tables, sides, strict=True)]
    split = [np.split(words, side.starts[1:-1]) for words, side in zip(keys, sides, strict=True)]
    sounds: dict[str, int] = {"": 0}
    source_sound, translation_sound = (_sound_numbers(table, sounds) for table in tables)

    def prior(source: np.ndarray, translation: np.ndarray) -> np.ndarray:
        sound = source_sound[source]
        alike = (sound > 0) & (sound == translation_sound[translation])
        links: np.ndarray = alike + known.links(source, translation)
        return links

    pairs = [pair for pair in zip(*split, strict=True) if len(pair[0]) and len(pair[1])]
    found = link_counts(pairs, threads=threads, prior=prior)
    kept = (found.both > _LEAST_LINKS) | (found.either > 5 * _LEAST_LINKS)
    values = np.stack([found.both, found.either, np.zeros_like(found.both)], 1)
    source_frequency, translation_frequency = (
        np.bincount(side).astype(np.float32) for side in keys
    )
    return Counts(
        found.source[kept],
        found.translation[kept],
        values[kept],
        source_frequency,
        translation_frequency,
    )


def _sound_numbers(table: WordTable, numbers: dict[str, int]) -> np.ndarray:
    sounds = (table.language.skeleton(key)[:_SOUND_LETTERS] for key in table.vocabulary.keys)
    starts = (sound if len(sound) == _SOUND_LETTERS else "" for sound in sounds)
    return np.array([numbers.setdefault(start, len(numbers)) for start in starts])


def partners_meanings(
    own: np.ndarray, partner: np.ndarray, weight: np.ndarray, size: int, partners: Vocabulary
) -> np.ndarray:
    """For each of ``size`` keys, the mean meaning of the keys that it is linked to."""
    from scipy.sparse import csr_array

    meanings = partners.meanings(np.arange(len(partners)))
    weights = csr_array((weight, (own, partner)), (size, len(partners)), np.float32)
    mean: np.ndarray = (weights @ meanings) / (weights @ meanings.any(1) + 1e-9)[:, None]
    return mean


def learn(
    lexicon: Lexicon, tables: list[WordTable], sides: list[Sentences], threads: int | None
) -> Lexicon:
    """The lexicon with the links of more sentences. New keys get their partners' meanings."""
    lexicon = lexicon.plus(count_links(lexicon, tables, sides, threads))
    counts = lexicon.counts()
    both = (lexicon.source, counts.source), (lexicon.translation, counts.translation)
    for (vocabulary, own), (partners, partner) in (both[::-1], both):
        learnt = partners_meanings(own, partner, counts.values[:, 0], len(vocabulary), partners)
        codes = encode(learnt)
        known = np.flatnonzero(vocabulary.codes[:, : DIMENSIONS // 2].any(1))
        codes[known] = vocabulary.codes[known]
        vocabulary.codes = codes
    return lexicon
