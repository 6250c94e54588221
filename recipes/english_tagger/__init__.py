"""The English tagger: ``python -m recipes.english_tagger``."""
