"""The encoder aligner: its likeness to SimAlign, and what fine-tuning and Itermatch gain.

The last two need the model of ``python -m recipes.encoder``.
"""

from collections.abc import Iterator

from benchmarks.reproduction.inputs import MODELS, gold, gold_vectors, score, token_pairs, trained
from benchmarks.support import table
from metaphrast.aligners.encoder.linking import link_words
from metaphrast.aligners.encoder.options import Method
from metaphrast.evaluation.alignment import aer_p_value

_SIMALIGN = {"inter": "argmax", "itermax": "itermax", "mwmf": "match"}
_EXTRACTORS = ("softmax", "entmax15", "argmax", "itermax", "match", "transport", "itermatch")


def _same_as_simalign() -> Iterator[list[object]]:
    from simalign import SentenceAligner

    for name, model in MODELS.items():
        peer = SentenceAligner(model, "bpe", matching_methods="aim")
        theirs = [peer.get_word_aligns(*pair) for pair in token_pairs(gold("eng"))]
        both = list(zip(gold_vectors(model, "eng", "fp32"), theirs, strict=True))
        same = [
            sum(
                [link[:2] for link in link_words(*pair, Method.of(own))] == found[key]
                for pair, found in both
            )
            for key, own in _SIMALIGN.items()
        ]
        yield [name, *same]


def _error_rates(tuned: str | None) -> Iterator[list[object]]:
    for name, model in (MODELS | ({"XLM-R, short run": tuned} if tuned else {})).items():
        vectors = gold_vectors(model, "eng", "auto" if model == tuned else "fp32")
        yield [name, *(score(gold("eng"), vectors, Method.of(e)).aer.value for e in _EXTRACTORS)]


def _itermatch(tuned: str) -> Iterator[list[object]]:
    truth, vectors = gold("eng"), gold_vectors(tuned, "eng", "auto")
    methods = {name: Method.of(name) for name in ("itermatch", "itermax", "match")}
    links = {name: [link_words(*pair, way) for pair in vectors] for name, way in methods.items()}
    for name, method in methods.items():
        found = score(truth, vectors, method)
        chance = f"{aer_p_value(truth.links, links['itermatch'], links[name]):.3f}"
        yield [name, found.precision.value, found.recall.value, found.aer, chance]


def main() -> None:
    """Print each table for ``gold/grc-eng.dev``. Zero-shot models run in fp32."""
    tuned = trained("short")
    table(["Of 91 pairs, same as SimAlign", *_SIMALIGN.values()], _same_as_simalign())
    print()
    table(["AER", *_EXTRACTORS], _error_rates(tuned))
    print()
    if tuned:
        table(["Short run", "Precision", "Recall", "AER", "p against itermatch"], _itermatch(tuned))
    else:
        print("There is no fine-tuned model. Make it with: python -m recipes.encoder")
