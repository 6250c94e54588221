"""Carry names across the links."""
