"""Add a work's own habits to a lexicon, without aligning it first.

A translator repeats his choices. So a word that the lexicon hardly knows is credited with the
words that keep turning up opposite it more often than chance would have them. One meeting is
always left out, so that no sentence vouches for itself.
"""

import numpy as np

from metaphrast.aligners.grid.lexicon import Counts, Lexicon, frequencies, pair_numbers, split_pairs
from metaphrast.aligners.grid.words import Sentences, WordTable

_WELL_KNOWN = 30
_REACH = 12
_LEAST_SCORE = 0.2


def blend(lexicon: Lexicon, tables: list[WordTable], sides: list[Sentences]) -> Lexicon:
    """The lexicon with what the sentences show of its rare and unknown words."""
    keys, other_keys = (table.keys[side.rows] for table, side in zip(tables, sides, strict=True))
    seen, other_seen = np.bincount(keys), np.bincount(other_keys)
    rare = frequencies(lexicon.source_frequency, keys) < np.maximum(_WELL_KNOWN, seen[keys])
    words = np.flatnonzero(rare & (seen[keys] > 1))
    if not len(words) or not len(other_keys):
        return lexicon
    pairs, meetings = np.unique(_meetings(words, sides, keys, other_keys), return_counts=True)
    source, translation = split_pairs(pairs[meetings > 1])
    others = meetings[meetings > 1] - 1
    chance = 1 - np.exp(-(other_seen[translation] - 1) * 2 * _REACH / len(other_keys))
    excess = (others / (seen[source] - 1) - chance) / np.maximum(1 - chance, 1e-3)
    score = excess * np.minimum(others / np.maximum(other_seen[translation] - 1, 1), 1) ** 0.3
    kept = score > _LEAST_SCORE
    source, translation, others, score = (
        found[kept] for found in (source, translation, others, score)
    )
    rivals = np.bincount(source, score**3)[source]
    both = others * score * score**3 / rivals
    values = np.stack([both, np.maximum(both, others * score / 2), np.zeros_like(both)], 1)
    counted = np.bincount(source, minlength=len(seen)).clip(max=1) * (seen - 1)
    return lexicon.plus(
        Counts(source, translation, values, counted, np.bincount(translation, both))
    )


def _meetings(
    words: np.ndarray, sides: list[Sentences], keys: np.ndarray, other_keys: np.ndarray
) -> np.ndarray:
    """A pair number for each of the words and each distinct key that stands opposite it."""
    starts, other_starts = (side.starts for side in sides)
    sentence = starts.searchsorted(words, "right") - 1
    first, end = other_starts[sentence], other_starts[sentence + 1]
    place = (words - starts[sentence] + 0.5) / np.diff(starts)[sentence]
    window = (first + place * (end - first)).astype(np.int64)[:, None] + np.arange(-_REACH, _REACH)
    inside = (window >= first[:, None]) & (window < end[:, None])
    opposite = np.sort(np.where(inside, other_keys.take(window, mode="clip"), -1), axis=1)
    distinct = np.diff(opposite, axis=1, prepend=-1) > 0
    found: np.ndarray = pair_numbers(keys[words][:, None], opposite)[distinct]
    return found
