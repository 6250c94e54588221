"""One module for each shipped model: ``python -m recipes.NAME`` builds it again."""
