"""Fit the default aligner's network and lexicons."""
