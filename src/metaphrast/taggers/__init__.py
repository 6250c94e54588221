"""Find the names in one side of a passage."""
