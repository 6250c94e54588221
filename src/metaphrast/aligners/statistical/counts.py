"""How often each two words are linked in a parallel corpus: the stuff of a lexicon."""

from typing import NamedTuple

import numpy as np

from metaphrast.aligners.statistical.cooccurrence import Pairs, cooccurrence
from metaphrast.aligners.statistical.estimation import Prior, train_agreeing_hmms
from metaphrast.aligners.statistical.expectation import BOTH_AND_EITHER, UNIT, expect

_LEAST_COUNT = 0.05


class LinkCounts(NamedTuple):
    """Pairs of ids, sorted by source and then translation, with their expected numbers of links.

    Attributes:
        source: The source word.
        translation: The word of the translation.
        both: Links that the aligners of both directions make.
        either: Links that at least one of them makes.
    """

    source: np.ndarray
    translation: np.ndarray
    both: np.ndarray
    either: np.ndarray


def link_counts(
    pairs: Pairs, *, threads: int | None = None, prior: Prior | None = None
) -> LinkCounts:
    """Align a corpus with two HMMs that are trained to agree, and count their links.

    The result is the same to the bit whatever the threads or the order of the pairs.

    Args:
        pairs: The two sides of each sentence, as word ids from 0.
        threads: By default, one for each core.
        prior: Guides the alignment. Its pseudo-counts are not part of the result.
    """
    corpus = cooccurrence(pairs)
    parameters = train_agreeing_hmms(corpus, prior, threads)
    links = expect(corpus, parameters, BOTH_AND_EITHER, threads).links
    kept = np.flatnonzero(links[:, 1] > _LEAST_COUNT * UNIT)
    both, either = np.ascontiguousarray(links[kept].T / UNIT, np.float32)
    return LinkCounts(corpus.entry_source[kept], corpus.entry_translation[kept], both, either)
