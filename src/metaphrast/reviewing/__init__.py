"""The page to read and correct, and its corrections."""
