"""From a trained model to the likely links of each sentence pair."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

import numpy as np

from metaphrast.aligners.statistical.cooccurrence import Cooccurrence, Pairs, cooccurrence
from metaphrast.aligners.statistical.course import anchored
from metaphrast.aligners.statistical.estimation import FLOOR
from metaphrast.aligners.statistical.expectation import Parameters, link_chances

_LEAST_CHANCE = 0.1
_CLEAR_LIKING = 0.05


class Candidate(NamedTuple):
    """A link that is likely in some direction.

    Attributes:
        source: Index of the source token.
        translation: Index of the translation's token.
        probability: The mean of the two directions' chances.
        forward: Whether it is the first choice of the translation's token.
        reverse: Whether it is the first choice of the source token.
    """

    source: int
    translation: int
    probability: float
    forward: bool
    reverse: bool


class Decoder:
    """Applies a model to any pairs, whether or not it was trained on them."""

    def __init__(self, corpus: Cooccurrence, parameters: Parameters, threads: int | None) -> None:
        # The last entry is greater than any other, and stands for words that never met.
        self._entries = np.append(_entry_keys(corpus), np.iinfo(np.int64).max)
        rendering = np.vstack([parameters.rendering, [FLOOR, FLOOR]], dtype=np.float32)
        self._parameters = parameters._replace(rendering=rendering)
        self._threads = threads
        self._usual = _usual_translations(corpus, parameters)

    def candidates(self, pairs: Pairs) -> Iterator[list[Candidate]]:
        """The sorted candidates of each pair."""
        corpus = cooccurrence(pairs, partial(anchored, usual=self._usual))
        chances = link_chances(corpus, self._parameters_for(corpus), self._threads)
        cell = np.flatnonzero(np.maximum(*chances.T) > _LEAST_CHANCE / 10)
        window = corpus.windows[np.searchsorted(corpus.windows["cell"], cell, "right") - 1]
        column, row = np.divmod(cell - window["cell"], window["rows"])
        source, translation = window["source"] + row, window["translation"] + column
        forward, reverse = chances[cell].T
        first = _first_choices(translation, forward), _first_choices(source, reverse)

        kept = np.flatnonzero((np.maximum(forward, reverse) > _LEAST_CHANCE) | first[0] | first[1])
        kept = kept[np.lexsort((translation[kept], source[kept]))]
        starts = np.cumsum([(0, 0), *((len(one), len(other)) for one, other in pairs)], axis=0)
        pair = np.searchsorted(starts[:, 0], source[kept], "right") - 1
        columns = (
            source[kept] - starts[pair, 0],
            translation[kept] - starts[pair, 1],
            ((forward[kept] + reverse[kept]).astype(float) / 2).round(3),
            first[0][kept],
            first[1][kept],
        )
        found = map(Candidate, *(values.tolist() for values in columns))
        return (list(islice(found, size)) for size in np.bincount(pair, minlength=len(pairs)))

    def _parameters_for(self, corpus: Cooccurrence) -> Parameters:
        wanted = _entry_keys(corpus)
        found = np.searchsorted(self._entries, wanted)
        found[self._entries[found] != wanted] = -1
        return self._parameters._replace(rendering=self._parameters.rendering[found])


def _entry_keys(corpus: Cooccurrence) -> np.ndarray:
    return corpus.entry_source.astype(np.int64) << 32 | corpus.entry_translation


def _usual_translations(corpus: Cooccurrence, parameters: Parameters) -> np.ndarray:
    """For each source word, the partner that both directions like best, or 0 if none is clear."""
    liking = parameters.rendering[:, 0] * parameters.rendering[:, 1]
    clear = np.flatnonzero(liking > _CLEAR_LIKING)
    clear = clear[np.lexsort((-liking[clear], corpus.entry_source[clear]))]
    words, first = np.unique(corpus.entry_source[clear], return_index=True)
    usual = np.zeros(parameters.alone.shape[1], np.int32)
    usual[words] = corpus.entry_translation[clear[first]]
    return usual


def _first_choices(token: np.ndarray, chance: np.ndarray) -> np.ndarray:
    """Whether each link is its token's likeliest, and likelier than having none."""
    order = np.lexsort((-chance, token))
    best = order[np.flatnonzero(np.diff(token[order], prepend=-1))]
    unlinked = 1 - np.bincount(token, chance)[token[best]]
    chosen = np.zeros(len(token), bool)
    chosen[best] = chance[best] > unlinked
    return chosen
