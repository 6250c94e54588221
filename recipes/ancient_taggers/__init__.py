"""The Greek and Latin taggers: ``python -m recipes.ancient_taggers``."""
