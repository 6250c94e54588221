"""Sizes past which input is refused. Each is far above what real editions need."""

MAX_FILE_BYTES = 512 * 2**20
"""A file that is read whole, after decompression. All of Herodotus in TEI is 5 MB."""

MAX_NESTING = 200
"""Depth of XML elements or JSON values. Real editions stay under 20."""
