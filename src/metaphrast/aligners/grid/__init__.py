"""The default aligner: a lexicon says what words may mean, and a small network links them."""

from metaphrast.aligners.grid.aligner import GridAligner
from metaphrast.aligners.grid.glossary import shipped_glossary

__all__ = ["GridAligner", "shipped_glossary"]
