"""The weights of the consensus projection: ``python -m recipes.projection``."""
