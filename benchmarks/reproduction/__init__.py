"""The tables of the two papers beside our figures, as docs/reproduction.md."""
