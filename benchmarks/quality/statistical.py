"""AER of the statistical aligner and of eflomal, both trained on the same sentences."""

import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from benchmarks.statistical_corpus import BIBLES, corpus, eflomal_links, gold, write
from benchmarks.support import table
from metaphrast import languages
from metaphrast.aligners.statistical.aligner import StatisticalAligner
from metaphrast.aligners.statistical.options import Model, Symmetrization
from metaphrast.evaluation.alignment import score_alignment
from metaphrast.evaluation.links import Links


def systems(code: str, scored: int) -> Iterator[tuple[str, list[Sequence[Links]]]]:
    """Each system's links for the gold sentences, under each symmetrization."""
    passages, greek, other = corpus(code), languages.get("grc"), languages.get(code)
    unknown = languages.get("und")
    ours = {str(model): (greek, other, model) for model in Model}
    ours["hmm, both languages as `und`"] = unknown, unknown, Model.HMM
    for name, (language, translation_language, model) in ours.items():
        aligner = StatisticalAligner(language, translation_language, model=model)
        aligner.study(passages)
        found: list[Sequence[Links]] = []
        for method in Symmetrization:
            aligner.symmetrization = method
            found.append([passage.links for passage in aligner.align(passages[:scored])])
        yield name, found
    forms = [(one.source.tokens, one.translation.tokens) for one in passages]
    # A loose accent folds to nothing, and must still be a token.
    keys = [
        ([key or "-" for key in greek.keys(text)], [key or "-" for key in other.keys(translation)])
        for text, translation in forms
    ]
    for name, pairs in ("eflomal", forms), ("eflomal, given our lemmas", keys):
        with tempfile.TemporaryDirectory() as folder:
            yield name, list(eflomal_links(write(pairs, Path(folder)), passages[:scored]).values())


def lines() -> Iterator[list[object]]:
    for code in BIBLES:
        truth = gold(code)
        for name, found in systems(code, len(truth)):
            yield [f"grc-{code}", name, *(score_alignment(truth, links).aer for links in found)]


def main() -> None:
    table(["Gold", "Aligner", *Symmetrization], lines())
