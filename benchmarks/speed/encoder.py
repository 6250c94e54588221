"""The encoder aligner against SimAlign: XLM-R and Itermax, on the same pairs and cores."""

from functools import partial

from benchmarks.reproduction.inputs import MODELS, gold, token_pairs
from benchmarks.support import table, timed
from metaphrast.aligners.encoder.aligner import EncoderAligner
from metaphrast.evaluation.alignment import score_alignment


def main() -> None:
    """Time ``gold/grc-eng.dev``. Loading and a first, warming pair are left out on both sides."""
    from simalign import SentenceAligner

    truth = gold("eng")
    pairs, passages = token_pairs(truth), list(truth.passages or ())
    peer = SentenceAligner(MODELS["XLM-R"], "bpe", matching_methods="i")
    peer.get_word_aligns(*pairs[0])
    runs = {"SimAlign": timed(lambda: [peer.get_word_aligns(*pair)["itermax"] for pair in pairs])}
    for precision in ("auto", "int8", "fp32"):
        aligner = EncoderAligner(MODELS["XLM-R"], extractor="itermax", precision=precision)
        aligner.align(passages[:1])
        seconds, aligned = timed(partial(aligner.align, passages))
        name = f"default, {aligner.encoder.precision}" if precision == "auto" else precision
        runs[f"metaphrast, {name}"] = seconds, [passage.links for passage in aligned]
    baseline = runs["SimAlign"][0]
    rows = [
        [
            name,
            len(pairs) / seconds,
            baseline / seconds,
            score_alignment(truth.links, links).aer.value,
        ]
        for name, (seconds, links) in runs.items()
    ]
    table(["", "Pairs a second", "Times SimAlign's speed", "AER"], rows)
