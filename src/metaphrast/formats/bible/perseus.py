"""Citing the Perseus New Testament as the other Bibles are cited."""

import re
from dataclasses import replace

from metaphrast.core.document import Document
from metaphrast.formats.bible import books

_URN = re.compile(rb"urn:cts:greekLit:(tlg0031\.tlg\d{3})")
_FILE_NAME = re.compile(r"tlg0031\.tlg\d{3}")


def cite_as_bible(document: Document, data: bytes) -> Document:
    """The document cited as ``b.MAT.1.2`` if it is a book of the New Testament, else as it is."""
    body = max(data.find(b"<body"), 0)
    if urn := _URN.search(data, body, body + 500):
        book = books.code(urn[1].decode())
    else:
        book = books.code(found[0]) if (found := _FILE_NAME.search(document.name)) else None
    if book is None or document.levels[-1:] != ("verse",):
        return document
    segments = tuple(
        replace(segment, citation=("b", book, *("1", *segment.citation)[-2:]))
        for segment in document.segments
    )
    return replace(document, segments=segments, levels=books.LEVELS)
