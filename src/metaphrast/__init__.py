"""Align an ancient text with its translation and carry the names across."""
