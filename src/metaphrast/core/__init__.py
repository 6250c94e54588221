"""Frozen types, protocols, errors and limits. No I/O."""
