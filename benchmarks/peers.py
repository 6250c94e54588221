"""The tools that speed is measured against, run as their own documentation shows.

Loading a model and a first, warming call are left out of their times, though not out of ours.
"""

from collections.abc import Sequence

from benchmarks.support import timed


def simalign_seconds(pairs: Sequence[tuple[Sequence[str], Sequence[str]]]) -> float:
    """What SimAlign, with XLM-R and Itermax alone, takes over pairs of token lists."""
    from simalign import SentenceAligner

    aligner = SentenceAligner("FacebookAI/xlm-roberta-base", "bpe", matching_methods="i")
    lists = [(list(source), list(translation)) for source, translation in pairs]
    aligner.get_word_aligns(*lists[0])
    return timed(lambda: [aligner.get_word_aligns(*pair) for pair in lists])[0]


def bert_ner_seconds(texts: Sequence[str]) -> float:
    """What ``dslim/bert-base-NER`` takes over English texts."""
    from transformers import pipeline

    tagger = pipeline("token-classification", "dslim/bert-base-NER", aggregation_strategy="simple")
    tagger(texts[0])
    return timed(lambda: tagger(list(texts)))[0]
