"""Other libraries' taggers, named ``hf:NAME``, ``spacy:NAME`` or ``flair:NAME``.

Their labels become our types, unless the library is written with ``-raw``, as ``spacy-raw:NAME``.
"""

from importlib import import_module

from metaphrast.core.errors import MissingExtraError, UsageError
from metaphrast.core.protocols import Tagger
from metaphrast.taggers.external.labels import InOurTypes

_BACK_ENDS = {
    "hf": ("hugging_face", "HuggingFaceTagger", "transformers"),
    "spacy": ("spacy_pipeline", "SpacyTagger", "spacy"),
    "flair": ("flair_model", "FlairTagger", "flair"),
}
_RAW = "-raw"


def is_external(choice: str) -> bool:
    """Whether a choice of tagger names one of these libraries."""
    library, colon, _ = choice.partition(":")
    return bool(colon) and library.lower().removesuffix(_RAW) in _BACK_ENDS


def load(choice: str) -> Tagger:
    """The tagger, by its library and a name or path that the library can load."""
    library, _, name = choice.partition(":")
    if not (is_external(choice) and name):
        raise UsageError(f"'{choice}' is no tagger. Give hf:NAME, spacy:NAME or flair:NAME.")
    module, kind, extra = _BACK_ENDS[library.lower().removesuffix(_RAW)]
    try:
        back_end = import_module(f"{__name__}.{module}")
    except ModuleNotFoundError as error:
        raise MissingExtraError(f"The tagger {choice}", extra) from error
    tagger: Tagger = getattr(back_end, kind)(name)
    return tagger if library.lower().endswith(_RAW) else InOurTypes(tagger)
