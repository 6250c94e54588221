"""Plain text: a segment for each line."""

from metaphrast.core.document import Document, Layout, Segment
from metaphrast.core.passage import Side
from metaphrast.formats.files import split_lines


def read(name: str, data: bytes) -> Document:
    """Every line, empty or not, cited by its number."""
    segments = tuple(
        Segment((str(number),), Side(line.strip()))
        for number, line in enumerate(split_lines(name, data), 1)
    )
    return Document(name, segments, Layout.LINES, ("line",))
