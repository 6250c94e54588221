"""Aligners that know nothing but the corpus that they are given."""
