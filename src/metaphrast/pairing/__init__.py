"""Find the passages of a text and a translation that match."""
