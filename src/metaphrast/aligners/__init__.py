"""Link the words of a passage to those of its translation."""
