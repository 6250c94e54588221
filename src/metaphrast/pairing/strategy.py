"""Choose how two documents are paired."""

import logging
from collections import deque
from collections.abc import Callable
from itertools import zip_longest
from typing import Literal

from metaphrast.core.document import Document, Layout
from metaphrast.core.errors import InputError
from metaphrast.core.passage import Passage, Side
from metaphrast.core.protocols import Glossary
from metaphrast.languages import Language

Method = Literal["auto", "citation", "line", "sentence"]
logger = logging.getLogger(__name__)


def pair(
    text: Document,
    translation: Document,
    language: Language,
    translation_language: Language,
    glossary: Callable[[], Glossary | None],
    *,
    by: Method = "auto",
) -> list[Passage]:
    """The passages of a text and its translation, in the order of the text."""
    sides = [
        [
            Side(s.side.text, s.side.tokens, s.side.starts, s.side.lemmas, s.side.entities, at)
            for s, at in zip(document.segments, document.offsets(), strict=False)
        ]
        for document in (text, translation)
    ]
    if by == "line" or Layout.LINES in (text.layout, translation.layout):
        if len(sides[0]) != len(sides[1]):
            raise InputError(
                translation.name,
                f"it has {len(sides[1])} lines, but {text.name} has {len(sides[0])}",
                "Give files whose lines match one to one",
            )
        return [Passage(s.id, *both) for s, *both in zip_longest(text.segments, *sides)]
    waiting: dict[str, deque[Side]] = {}
    for segment, side in zip(translation.segments, sides[1], strict=True):
        waiting.setdefault(segment.id, deque()).append(side)
    if not any(segment.id in waiting for segment in text.segments):
        raise InputError(translation.name, f"it has no id in common with {text.name}", "Check them")
    passages = [
        Passage(s.id, side, waiting[s.id].popleft() if waiting.get(s.id) else Side())
        for s, side in zip(text.segments, sides[0], strict=True)
    ]
    passages += [Passage(key, Side(), side) for key, rest in waiting.items() for side in rest]
    if alone := [passage.id for passage in passages if not passage.is_paired]:
        logger.warning("%d passages have no partner: %s", len(alone), ", ".join(alone[:10]))
    return passages
