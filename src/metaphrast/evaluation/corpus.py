"""The size of an aligned corpus, and the shapes of its links."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from metaphrast.core.phrases import phrases
from metaphrast.evaluation.links import Gold


@dataclass(frozen=True)
class SideStatistics:
    """Counts for one language. Tokens and types include punctuation, and words do not."""

    tokens: int
    words: int
    types: int
    unlinked_tokens: int


@dataclass(frozen=True)
class CorpusStatistics:
    """What a paper reports of a gold standard.

    Attributes:
        possible: Links that are possible but not sure.
        link_types: Connected groups of sure links, by the number of tokens on each side.
        source: ``None``, like ``translation``, where only the links are known.
    """

    passages: int
    sure: int
    possible: int
    link_types: dict[str, int]
    source: SideStatistics | None
    translation: SideStatistics | None


def describe(
    gold: Sequence[Gold], tokens: Sequence[tuple[Sequence[str], Sequence[str]]] | None
) -> CorpusStatistics:
    """Count the links of a corpus, and its tokens if they are given."""
    kinds = Counter(phrase.kind for links in gold for phrase in phrases(links.sure))
    return CorpusStatistics(
        passages=len(gold),
        sure=sum(len(links.sure) for links in gold),
        possible=sum(len(links.possible - links.sure) for links in gold),
        link_types={kind: kinds[kind] for kind in ("1-1", "1-N", "N-1", "N-N")},
        source=_side(gold, tokens, 0) if tokens else None,
        translation=_side(gold, tokens, 1) if tokens else None,
    )


def _side(
    gold: Sequence[Gold], tokens: Sequence[tuple[Sequence[str], Sequence[str]]], side: int
) -> SideStatistics:
    counts = Counter(unicodedata.normalize("NFC", token) for pair in tokens for token in pair[side])
    linked = sum(len({link[side] for link in links.possible}) for links in gold)
    words = sum(count for token, count in counts.items() if any(map(str.isalnum, token)))
    return SideStatistics(counts.total(), words, len(counts), counts.total() - linked)
