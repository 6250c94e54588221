"""The one value that flows through every stage."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from metaphrast.core.entity import Entity, to_tags


class Token(NamedTuple):
    """A word or a punctuation mark: ``side.text[start:end] == text``."""

    text: str
    start: int
    end: int


class Link(NamedTuple):
    """A token of the text and a token of its translation, by index from 0."""

    source: int
    translation: int
    probability: float = 1.0


class Citation(NamedTuple):
    """The label that holds from character ``start`` of a side onwards."""

    start: int
    label: str


@dataclass(frozen=True, slots=True)
class Side:
    """One language's half of a passage.

    Tokens are stored as columns, because an object for each would cost more than aligning them.

    Attributes:
        text: As the user gave it, never normalised.
        tokens: Words and punctuation. Empty until tokenised, unless the input gave them.
        starts: Where each token begins in ``text``, in code points.
        lemmas: One for each token, or empty.
        entities: The names, in order. ``None`` means that nobody has looked for any.
        offset: Where ``text`` begins in its document's running text (see ``Document``).
        citations: The finer citations inside a side that was joined from several segments.
    """

    text: str = ""
    tokens: tuple[str, ...] = ()
    starts: tuple[int, ...] = ()
    lemmas: tuple[str, ...] = ()
    entities: tuple[Entity, ...] | None = None
    offset: int | None = None
    citations: tuple[Citation, ...] = ()

    def token(self, index: int) -> Token:
        """The token at an index, with its offsets."""
        text, start = self.tokens[index], self.starts[index]
        return Token(text, start, start + len(text))

    def span(self, entity: Entity) -> tuple[int, int]:
        """The characters of ``text`` that a name covers, end excluded."""
        return entity.characters or (self.starts[entity.start], self.token(entity.end - 1).end)

    def spelling(self, entity: Entity) -> str:
        """A name exactly as it stands in the text."""
        start, end = self.span(entity)
        return self.text[start:end]

    @property
    def tags(self) -> list[str]:
        """One BIO tag a token."""
        return to_tags(self.entities or (), len(self.tokens))


@dataclass(frozen=True, slots=True)
class Passage:
    """A stretch of an ancient text with its translation. Either side may be empty.

    Attributes:
        id: The citation, such as ``b.MAT.1.2``.
        source: The ancient text.
        translation: What renders it.
        links: The aligner's decisions, sorted.
        weak_links: Its runners-up. They are evidence for projection, and are not stored.
        pair_confidence: How sure it is that the sides match, where that had to be worked out.
        extra: Fields of an input record that are not ours, kept as they came.
    """

    id: str
    source: Side = Side()
    translation: Side = Side()
    links: tuple[Link, ...] = ()
    weak_links: tuple[Link, ...] = ()
    pair_confidence: float | None = None
    extra: Mapping[str, Any] = field(default_factory=dict)

    @property
    def is_paired(self) -> bool:
        """Whether both sides hold text."""
        return bool(self.source.text.strip() and self.translation.text.strip())

    def _repr_html_(self) -> str:
        from metaphrast.core.display import as_html

        return as_html(self)

    def cite(self, entity: Entity) -> str:
        """The finest citation of a name in the ancient text."""
        citations = self.source.citations
        at = bisect_right(citations, self.source.span(entity)[0], key=lambda found: found.start)
        return citations[at - 1].label if at else self.id
