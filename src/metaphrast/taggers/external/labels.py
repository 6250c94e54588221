"""Other taggers' labels, as our four types."""

from collections.abc import Iterable

from metaphrast.core.entity import Entity

_TYPES = {
    **dict.fromkeys(("PER", "PERS", "PERSON", "PRS"), "PER"),
    **dict.fromkeys(("LOC", "LOCATION", "GPE", "GEO", "FAC", "PLACE"), "LOC"),
    **dict.fromkeys(("ORG", "ORGANIZATION", "ORGANISATION"), "ORG"),
    **dict.fromkeys(("MISC", "NORP", "GRP", "LANGUAGE", "EVENT", "WORK_OF_ART"), "MISC"),
    **dict.fromkeys(("LAW", "PRODUCT"), "MISC"),
}
_NOT_NAMES = {"CARDINAL", "DATE", "MONEY", "ORDINAL", "PERCENT", "QUANTITY", "TIME"}


def entities(spans: Iterable[tuple[int, int, str, float]], tagger: str) -> tuple[Entity, ...]:
    """Names from (start, end, label, confidence). Numbers are dropped; unknown labels are kept."""
    return tuple(
        Entity(
            start,
            end,
            _TYPES.get(label.upper(), label),
            confidence=confidence,
            evidence={"tagger": tagger},
        )
        for start, end, label, confidence in spans
        if label not in _NOT_NAMES
    )
