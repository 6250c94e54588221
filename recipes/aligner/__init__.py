"""Rebuild the default aligner: ``python -m recipes.aligner``."""
