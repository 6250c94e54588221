"""One spelling for the many ways in which people write the same citation."""

import re
import unicodedata

from metaphrast.formats.bible import books

_USUAL = re.compile(r"(?:b\.[1-4A-Z][A-Z]{2}\.)?[1-9]\d*(?:\.[1-9]\d*)*", re.ASCII)
# An edition and its translation differ in the version: tlg0016.tlg001.perseus-grc2:1.1.
_CTS_URN = re.compile(r"urn:cts:[^:]+:([^:.]+)\.([^:.]+)(?:\.[^:]*)?:", re.IGNORECASE)
_VERSE = re.compile(r"(?:b\.)?([1-4]? ?[a-z][a-z ]*)[ ._]+(\d+[:.,]\d.*)")
_SEPARATORS = re.compile(r"[\s.:,\[\]()§]+")
_LEADING_ZEROS = re.compile(r"(?<!\d)0+(?=\d)")


def comparable(label: str) -> str:
    """The same for ``01:02``, ``1,2`` and ``[1.2]``, and for ``Mark 1:2`` and ``b.MAR.1.2``."""
    if _USUAL.fullmatch(label):
        return label
    label, book = _CTS_URN.sub(r"\1_\2.", unicodedata.normalize("NFKC", label)).lower(), ""
    if (verse := _VERSE.fullmatch(label)) and (code := books.code(verse[1])):
        label, book = verse[2], f"b.{code}."
    return book + _LEADING_ZEROS.sub("", _SEPARATORS.sub(".", label).strip("."))
