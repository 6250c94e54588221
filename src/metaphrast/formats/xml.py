"""Parsing XML that nobody has vouched for, and writing text into XML.

Expat never opens a file or an address by itself, so no DTD or external entity is ever fetched.
"""

import html
import re
from collections.abc import Mapping
from html.entities import html5
from typing import Any, Protocol
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from metaphrast.core.errors import InputError
from metaphrast.core.limits import MAX_NESTING

DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'

MAX_ENTITY_GROWTH = 2**22
"""Characters by which entities may make a file's content longer than twice the file."""

_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class Reader(Protocol):
    """Is told what an XML file holds, in order. Tags come without their prefix."""

    def start(self, tag: str, attributes: dict[str, str], /) -> Any:
        """An element opens."""

    def end(self, tag: str, /) -> Any:
        """An element closes."""

    def data(self, text: str, /) -> Any:
        """Characters, with references resolved."""


def new_parser() -> expat.XMLParserType:
    """A parser for ``scan``, for a reader that wants to ask it for byte offsets."""
    parser = expat.ParserCreate()
    # As if there were a DTD, so that its entities, such as &dagger;, are reported and not refused.
    parser.UseForeignDTD(True)
    return parser


class _Guard:
    """Stands between the parser and a reader, and enforces the limits."""

    def __init__(self, name: str, size: int, reader: Reader, parser: expat.XMLParserType) -> None:
        self.name, self.reader, self.parser = name, reader, parser
        self.depth, self.allowance = 0, 2 * size + MAX_ENTITY_GROWTH

    def error(self, problem: str, remedy: str) -> InputError:
        return InputError(self.name, problem, remedy, self.parser.CurrentLineNumber)

    def spend(self, characters: int) -> None:
        self.allowance -= characters
        if self.allowance < 0:
            raise self.error("its entities expand to far more than the file", "Take them out")

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self.depth += 1
        if self.depth > MAX_NESTING:
            raise self.error(f"elements are nested more than {MAX_NESTING} deep", "Flatten them")
        self.spend(4)
        self.reader.start(tag.rpartition(":")[2], attributes)

    def end(self, tag: str) -> None:
        self.depth -= 1
        self.reader.end(tag.rpartition(":")[2])

    def data(self, text: str) -> None:
        self.spend(len(text) + 1)
        self.reader.data(text)

    def undeclared(self, entity: str, is_parameter: bool) -> None:
        if is_parameter:
            return
        if f"{entity};" not in html5:
            problem = f"the entity &{entity}; is not defined in the file itself"
            raise self.error(problem, "Put the character that it stands for in its place")
        self.data(html5[f"{entity};"])

    def external(self, context: str, base: str | None, system: str | None, _: str | None) -> int:
        problem = f"it includes '{system}' as an external entity, and those are never read"
        raise self.error(problem, "Put that text into the file itself")


def scan(name: str, data: bytes, reader: Reader, parser: expat.XMLParserType | None = None) -> None:
    """Tell a reader what an XML file holds, or raise an ``InputError`` with the line."""
    parser = parser or new_parser()
    guard = _Guard(name, len(data), reader, parser)
    parser.StartElementHandler = guard.start
    parser.EndElementHandler = guard.end
    parser.CharacterDataHandler = guard.data
    parser.SkippedEntityHandler = guard.undeclared
    parser.ExternalEntityRefHandler = guard.external
    try:
        parser.Parse(data, True)
    except expat.ExpatError as error:
        problem = f"this is not well-formed XML ({expat.ErrorString(error.code)})"
        raise InputError(name, problem, "Mend it in an XML editor", error.lineno) from None
    except (LookupError, ValueError) as error:
        if "encoding" not in str(error):
            raise
        raise guard.error(f"its encoding cannot be read ({error})", "Save it as UTF-8") from None


def parse(name: str, data: bytes) -> Element:
    """The root element, with no namespaces in its tags."""
    builder = TreeBuilder()
    # White space before the declaration is a common slip, and changes nothing.
    scan(name, data.lstrip(), builder)
    return builder.close()


def escape(text: str) -> str:
    """Text for an element or an attribute, of the same length once parsed."""
    escaped = html.escape(_FORBIDDEN.sub(" ", text), quote=False).replace('"', "&quot;")
    return escaped.replace("\r", "&#13;").replace("\n", "&#10;").replace("\t", "&#9;")


def attributes(values: Mapping[str, object]) -> str:
    """Attributes for a start tag, each after a space. Those that are ``None`` are left out."""
    return "".join(
        f' {key}="{escape(str(value))}"' for key, value in values.items() if value is not None
    )
