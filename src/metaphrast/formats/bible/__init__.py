"""Bibles, all cited alike: ``b.MAT.1.2``."""
