"""Score links and names against a gold standard."""
