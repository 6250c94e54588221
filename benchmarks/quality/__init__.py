"""Scores against gold standards, one module a topic."""
