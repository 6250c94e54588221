"""The choices that the statistical aligner offers."""

from enum import StrEnum


class Model(StrEnum):
    """What is assumed of word order."""

    HMM = "hmm"
    """Each link depends on the one before. The two directions are trained to agree."""
    DIAGONAL = "diagonal"
    """Links lie near the diagonal, as in fast_align."""
    IBM1 = "ibm1"
    """Nothing."""


class Symmetrization(StrEnum):
    """How the links of the two directions become one set."""

    GROW_DIAG_FINAL_AND = "grow-diag-final-and"
    INTERSECTION = "intersection"
    UNION = "union"
