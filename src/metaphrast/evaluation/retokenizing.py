"""Carrying links and names over to the gold's tokens, where a system split the text otherwise."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import replace

from metaphrast.core.entity import Entity
from metaphrast.evaluation.links import Links, Pair, pairs

Counterparts = Sequence[Sequence[int]]
"""For each of a system's tokens, the gold tokens that share a character with it."""


def counterparts(tokens: Sequence[str], gold: Sequence[str]) -> Counterparts | None:
    """Match two tokenisations of one text; ``None`` if they are not of the same text."""
    if tuple(tokens) == tuple(gold):
        return [(index,) for index in range(len(gold))]
    own, others = ([_characters(token) for token in side] for side in (tokens, gold))
    if "".join(own) != "".join(others):
        return None
    owners = iter([index for index, token in enumerate(others) for _ in token])
    return [sorted({next(owners) for _ in token}) for token in own]


def _characters(token: str) -> str:
    # Tokenisers disagree on spaces and invisible characters, and editors on the order of accents.
    decomposed = unicodedata.normalize("NFD", token)
    return "".join(c for c in decomposed if not c.isspace() and unicodedata.category(c) != "Cf")


def carry_links(links: Links, source: Counterparts, translation: Counterparts) -> frozenset[Pair]:
    """Two gold tokens are linked if any parts of them were."""
    return frozenset((i, j) for a, b in pairs(links) for i in source[a] for j in translation[b])


def carry_entities(entities: Iterable[Entity], tokens: Counterparts) -> list[Entity]:
    """A name covers each gold token that it touches, so *Boios* matches *Boiosque*."""
    carried = []
    for entity in entities:
        if covered := [index for own in tokens[entity.start : entity.end] for index in own]:
            carried.append(replace(entity, start=covered[0], end=covered[-1] + 1))
    return carried
