"""Compose the stages."""
