"""Rebuild the table from Greek forms to lemmas: ``python -m recipes.lemmas``."""
