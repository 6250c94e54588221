"""Building passages from what files give, and taking parts of them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from metaphrast.core.document import Bitext, Document, Segment
from metaphrast.core.passage import Passage, Side

Lines = Callable[[], Iterator[str]]
"""Opens a file anew, and gives its lines."""


class Opened(NamedTuple):
    """A file with a passage to a line, of which only the beginning has been read."""

    passages: Callable[[], Iterator[Passage]]
    language: str | None = None
    translation_language: str | None = None

    def whole(self, name: str) -> Bitext:
        """All of it."""
        return Bitext(name, tuple(self.passages()), self.language, self.translation_language)


def from_tokens(tokens: Sequence[str]) -> Side:
    """A side whose text is its tokens with a space between each two."""
    starts = accumulate((len(token) + 1 for token in tokens[:-1]), initial=0) if tokens else ()
    return Side(" ".join(tokens), tuple(tokens), tuple(starts))


def has_text(content: Document | Bitext) -> bool:
    """Whether there is anything to read."""
    if isinstance(content, Document):
        return any(segment.side.text.strip() for segment in content.segments)
    return any(found.source.text.strip() or found.translation.text for found in content.passages)


def one_side(bitext: Bitext, side: str) -> Document:
    """The text or the translation alone. A file with only one of them gives that one."""
    translated = side == "translation" and any(found.translation.text for found in bitext.passages)
    translated = translated or not any(found.source.text for found in bitext.passages)
    segments = tuple(
        Segment(
            tuple(passage.id.split(".")),
            replace(passage.translation if translated else passage.source, offset=None),
        )
        for passage in bitext.passages
    )
    language = bitext.translation_language if translated else bitext.language
    return Document(bitext.name, segments, language=language)


def unannotated(passage: Passage) -> Passage:
    """The passage without links, and without names in the ancient text."""
    if not passage.links and passage.source.entities is None:
        return passage
    return replace(passage, source=replace(passage.source, entities=None), links=())
