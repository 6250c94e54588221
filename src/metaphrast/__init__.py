"""Align an ancient text with its translation, and carry the names across.

Each command has a function of the same name here. They are imported on first use.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "0.1.0"

if TYPE_CHECKING:
    from metaphrast.core.entity import Entity as Entity
    from metaphrast.core.errors import MetaphrastError as MetaphrastError
    from metaphrast.core.passage import Passage as Passage
    from metaphrast.pipeline.align import align as align
    from metaphrast.pipeline.annotate import annotate as annotate
    from metaphrast.pipeline.evaluate_links import evaluate_agreement as evaluate_agreement
    from metaphrast.pipeline.evaluate_links import evaluate_alignment as evaluate_alignment
    from metaphrast.pipeline.evaluate_links import evaluate_corpus as evaluate_corpus
    from metaphrast.pipeline.evaluate_links import evaluate_merge as evaluate_merge
    from metaphrast.pipeline.evaluate_names import evaluate_entities as evaluate_entities
    from metaphrast.pipeline.evaluate_names import evaluate_taggers as evaluate_taggers
    from metaphrast.pipeline.export import export as export
    from metaphrast.pipeline.library.job import annotate_library as annotate_library
    from metaphrast.pipeline.options import AlignerOptions as AlignerOptions
    from metaphrast.pipeline.pair import pair as pair
    from metaphrast.pipeline.review import review as review
    from metaphrast.pipeline.runs import load_run as load_run
    from metaphrast.pipeline.tag import tag as tag
    from metaphrast.pipeline.train_aligner import train_aligner as train_aligner
    from metaphrast.pipeline.train_encoder import train_encoder as train_encoder
    from metaphrast.pipeline.train_tagger import train_tagger as train_tagger

_PUBLIC = {
    "AlignerOptions": "pipeline.options",
    "Entity": "core.entity",
    "MetaphrastError": "core.errors",
    "Passage": "core.passage",
    "align": "pipeline.align",
    "annotate": "pipeline.annotate",
    "annotate_library": "pipeline.library.job",
    "evaluate_agreement": "pipeline.evaluate_links",
    "evaluate_alignment": "pipeline.evaluate_links",
    "evaluate_corpus": "pipeline.evaluate_links",
    "evaluate_entities": "pipeline.evaluate_names",
    "evaluate_merge": "pipeline.evaluate_links",
    "evaluate_taggers": "pipeline.evaluate_names",
    "export": "pipeline.export",
    "load_run": "pipeline.runs",
    "pair": "pipeline.pair",
    "review": "pipeline.review",
    "tag": "pipeline.tag",
    "train_aligner": "pipeline.train_aligner",
    "train_tagger": "pipeline.train_tagger",
    "train_encoder": "pipeline.train_encoder",
}
__all__ = list(_PUBLIC)


def __getattr__(name: str) -> Any:
    if name not in _PUBLIC:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_PUBLIC[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
