"""The encoder aligner's choices. The command line imports these, so nothing heavy is here."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from metaphrast.core.errors import UsageError

DEFAULT_MODEL = "google-bert/bert-base-multilingual-cased"
YOUSEF2023_MODEL = "UGARIT/grc-alignment"
DEFAULT_LAYER = 8


class Similarity(StrEnum):
    """How two vectors are compared."""

    DOT = "dot"
    COSINE = "cosine"
    EUCLIDEAN = "euclidean"


class Level(StrEnum):
    """Whether subwords are linked, or the mean vectors of whole words."""

    SUBWORD = "subword"
    WORD = "word"


class Extractor(StrEnum):
    """How links are read from a matrix of similarities."""

    SOFTMAX = "softmax"
    ENTMAX15 = "entmax15"
    ARGMAX = "argmax"
    ITERMAX = "itermax"
    MATCH = "match"
    TRANSPORT = "transport"
    ITERMATCH = "itermatch"
    FORWARD = "forward"
    REVERSE = "reverse"


class Precision(StrEnum):
    """The arithmetic of the encoder's matrix products."""

    AUTO = "auto"
    FP32 = "fp32"
    BF16 = "bf16"
    INT8 = "int8"


THRESHOLDS = {Extractor.SOFTMAX: 0.001, Extractor.ITERMATCH: 0.001}
_ON_DOT_PRODUCTS = (Extractor.SOFTMAX, Extractor.ENTMAX15, Extractor.TRANSPORT)
_Choice = TypeVar("_Choice", bound=StrEnum)


def choose(kind: type[_Choice], given: str) -> _Choice:
    """A choice by its name, in any case."""
    try:
        return kind(given.lower())
    except ValueError:
        raise UsageError(
            f"There is no {kind.__name__.lower()} '{given}'. Choose one of {', '.join(kind)}."
        ) from None


@dataclass(frozen=True)
class Method:
    """Everything between the vectors and the links."""

    extractor: Extractor
    similarity: Similarity
    level: Level
    threshold: float
    distortion: float

    @classmethod
    def of(
        cls,
        extractor: str | None = None,
        similarity: str | None = None,
        level: str | None = None,
        threshold: float | None = None,
        distortion: float | None = None,
    ) -> "Method":
        """Check the choices. What is left out is as in the extractor's original program."""
        chosen = choose(Extractor, extractor or Extractor.ITERMAX)
        usual = Similarity.DOT if chosen in _ON_DOT_PRODUCTS else Similarity.COSINE
        if threshold is not None and chosen not in THRESHOLDS:
            raise UsageError(f"Only {' and '.join(THRESHOLDS)} take a threshold, not {chosen}.")
        for name, value in (("threshold", threshold), ("distortion", distortion)):
            if value is not None and not 0 <= value <= 1:
                raise UsageError(f"The {name} must lie between 0 and 1, not at {value}.")
        method = cls(
            chosen,
            choose(Similarity, similarity or usual),
            choose(Level, level or Level.SUBWORD),
            THRESHOLDS.get(chosen, 0.0) if threshold is None else threshold,
            distortion or 0.0,
        )
        if method.distortion and method.takes_logits and method.similarity is Similarity.EUCLIDEAN:
            raise UsageError(
                f"Distortion needs positive scores, and {chosen} is given negated distances. "
                "Leave it out, or use the dot product."
            )
        return method

    @property
    def takes_logits(self) -> bool:
        """Whether the extractor exponentiates its scores, so that their scale matters."""
        return self.extractor in (Extractor.SOFTMAX, Extractor.ENTMAX15)
