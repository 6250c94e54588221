"""Mend the words that a printed page broke at the ends of its lines."""

import logging
import re
from dataclasses import replace

from metaphrast.core.document import Document, Layout
from metaphrast.core.passage import Side
from metaphrast.languages import Language
from metaphrast.languages.characters import LETTERS

logger = logging.getLogger(__name__)

_WORD = re.compile(LETTERS)
_HYPHENS = ("-", "\u00ad", "\u2010")
_WITHOUT_COMPOUNDS = ("grc", "lat")


def unbroken(document: Document, language: Language) -> Document:
    """Plain text with each broken word whole on its first line.

    Where a hyphen may belong to the word, as in English, the whole word must occur elsewhere.
    """
    lines = [segment.side.text for segment in document.segments]
    broken = [at for at, line in enumerate(lines[:-1]) if line.rstrip().endswith(_HYPHENS)]
    is_plain = not any(segment.marks or segment.side.tokens for segment in document.segments)
    if not (broken and is_plain and document.layout is Layout.LINES):
        return document
    known = set(_WORD.findall(document.running_text()))
    segments, mended = list(document.segments), 0
    for at in reversed(broken):
        start = lines[at].rstrip()[:-1]
        end, _, rest = lines[at + 1].lstrip().partition(" ")
        if not (start[-1:].strip() and end[:1].islower() and _WORD.search(start[-3:])):
            continue
        word = _WORD.findall(start[-40:])[-1] + _WORD.findall(end)[0]
        if language.code in _WITHOUT_COMPOUNDS or word in known:
            lines[at : at + 2] = start + end, rest
            segments[at : at + 2] = [
                replace(segments[i], side=Side(lines[i])) for i in (at, at + 1)
            ]
            mended += 1
    if mended:
        logger.info("Rejoined %d words that line ends broke in %s.", mended, document.name)
    return replace(document, segments=tuple(segments))
