"""The stored record of a passage.

Every field is always there and always of one type, never null, because Arrow (and so Hugging
Face ``datasets``) fixes a column's type from the first lines that it sees.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import orjson

from metaphrast.core.entity import Entity, from_tags
from metaphrast.core.passage import Citation, Link, Passage, Side
from metaphrast.core.phrases import phrases
from metaphrast.formats.views import from_tokens
from metaphrast.languages.base import locate

VERSION = 1

_SIDE_FIELDS = ("tokens", "tags", "starts", "lemmas", "entities", "offset", "citations")
_FIELDS = frozenset(
    ("v", "id", "text", "translation", "links", "link_probabilities", "phrases", "lang")
) | {
    "pair_confidence",
    "pair_estimated",
    "translation_lang",
    *_SIDE_FIELDS,
    *(f"translation_{field}" for field in _SIDE_FIELDS),
}
_TAG = re.compile(r"O|[BIESLU]-.+")
_AS_BIO = {"B": "B", "I": "I", "S": "B", "U": "B", "E": "I", "L": "I"}


def to_record(passage: Passage) -> dict[str, Any]:
    """The passage as JSON values."""
    source, translation, links = passage.source, passage.translation, passage.links
    confidence = passage.pair_confidence
    record = {
        "v": VERSION,
        "id": passage.id,
        "text": source.text,
        "translation": translation.text,
        "tokens": source.tokens,
        "translation_tokens": translation.tokens,
        "tags": () if source.entities is None else source.tags,
        "translation_tags": () if translation.entities is None else translation.tags,
        "links": [link[:2] for link in links],
        "link_probabilities": [int(link[2] * 1e4 + 0.5) / 1e4 for link in links],
        "phrases": [phrase[:] for phrase in phrases(links)],
        "entities": _entity_records(source),
        "translation_entities": _entity_records(translation),
        "starts": source.starts,
        "translation_starts": translation.starts,
        "lemmas": source.lemmas,
        "translation_lemmas": translation.lemmas,
        "offset": -1 if source.offset is None else source.offset,
        "translation_offset": -1 if translation.offset is None else translation.offset,
        "citations": [citation._asdict() for citation in source.citations],
        "translation_citations": [citation._asdict() for citation in translation.citations],
        "pair_confidence": round(float(passage.is_paired if confidence is None else confidence), 4),
        "pair_estimated": confidence is not None,
    }
    record.update(passage.extra)
    return record


def _entity_records(side: Side) -> list[dict[str, Any]]:
    return [
        {
            "start": entity.start,
            "end": entity.end,
            "type": entity.type,
            "text": side.spelling(entity),
            "characters": side.span(entity),
            "headword": entity.headword,
            "translated": entity.translated,
            "confidence": round(float(entity.confidence), 4),
            # Its keys vary from name to name, which a typed column cannot hold.
            "evidence": orjson.dumps(
                dict(entity.evidence), option=orjson.OPT_SERIALIZE_NUMPY | orjson.OPT_SORT_KEYS
            ).decode(),
            "ref": entity.ref,
            "confirmed": entity.confirmed,
        }
        for entity in side.entities or ()
    ]


def from_record(record: Mapping[str, Any], default_id: str = "", fresh: bool = False) -> Passage:
    """The passage in a record.

    Where a user's edit has set two fields at odds, the simpler wins: ``tags`` over ``entities``,
    ``tokens`` over ``starts``, ``links`` over ``link_probabilities``.

    Args:
        record: JSON values. A null counts as left out.
        default_id: For a record that has no ``id``.
        fresh: Do not look at the links, the lemmas or the ancient text's tags.

    Raises:
        ValueError: It is not a valid record. The message says why.
    """
    if record.get("v") not in (None, VERSION, str(VERSION)):
        raise ValueError(
            f"the record is of version {record['v']}, and this metaphrast reads version "
            f"{VERSION}, so it may need upgrading"
        )
    extra = {key: value for key, value in record.items() if key not in _FIELDS}
    source = _side(record, "text", "", extra)
    translation = _side(record, "translation", "translation_", extra)
    try:
        translation = _annotated(translation, record, "translation_", fresh)
        source = _annotated(source, record, "", fresh)
        links = () if fresh else _links(record, source, translation)
        confidence = record.get("pair_confidence") if record.get("pair_estimated", True) else None
        confidence = None if confidence is None else float(confidence)
    except (TypeError, KeyError, AttributeError) as error:
        raise ValueError(f"a field is not of the documented form ({error})") from None
    given = record.get("id")
    citation = default_id if given is None or given == "" else str(given)
    return Passage(citation, source, translation, links, (), confidence, extra)


def _strings(record: Mapping[str, Any], field: str) -> tuple[str, ...]:
    values = record.get(field) or ()
    if not isinstance(values, list | tuple) or not set(map(type, values)) <= {str}:
        raise ValueError(f"'{field}' is not a list of strings")
    return tuple(values)


def _side(record: Mapping[str, Any], field: str, prefix: str, extra: dict[str, Any]) -> Side:
    text = "" if record.get(field) is None else record[field]
    if not isinstance(text, str):
        raise ValueError(f"'{field}' is not a string")
    tokens = _strings(record, f"{prefix}tokens")
    if not tokens or not text:
        return from_tokens(tokens) if tokens else Side(text)
    starts = record.get(f"{prefix}starts")
    if isinstance(starts, list | tuple) and _are_starts(starts, tokens, text):
        return Side(text, tokens, tuple(starts))
    try:
        return Side(text, tokens, locate(tokens, text))
    except ValueError:
        # The tokens were respelt. Work on them, and give the user's text back as it came.
        extra.update({field: text, f"{prefix}starts": ()})
        return from_tokens(tokens)


def _are_starts(starts: Sequence[Any], tokens: Sequence[str], text: str) -> bool:
    whole = len(starts) == len(tokens) and set(map(type, starts)) == {int} and min(starts) >= 0
    return whole and all(map(text.startswith, tokens, starts))


def _annotated(side: Side, record: Mapping[str, Any], prefix: str, fresh: bool) -> Side:
    tags = () if fresh and not prefix else _strings(record, f"{prefix}tags")
    lemmas = () if fresh else _strings(record, f"{prefix}lemmas")
    offset, citations = record.get(f"{prefix}offset"), record.get(f"{prefix}citations") or ()
    if not (tags or lemmas or citations) and offset is None:
        return side
    tokens, starts = side.tokens, side.starts
    if tags and not tokens:
        tokens = tuple(side.text.split())
        starts = locate(tokens, side.text)
    if tags and len(tags) != len(tokens):
        raise ValueError(f"there are {len(tags)} '{prefix}tags' for {len(tokens)} '{prefix}tokens'")
    side = Side(
        side.text,
        tokens,
        starts,
        lemmas if len(lemmas) == len(tokens) else (),
        offset=None if offset is None or offset < 0 else int(offset),
        citations=tuple(Citation(int(found["start"]), str(found["label"])) for found in citations),
    )
    if not tags:
        return side
    stored = {
        (found["start"], found["end"], found["type"]): found
        for found in record.get(f"{prefix}entities") or ()
        if isinstance(found, dict) and found.keys() >= {"start", "end", "type"}
    }
    entities = tuple(
        _detailed(entity, side, stored.get((entity.start, entity.end, entity.type)))
        for entity in read_tags(tags)
    )
    return replace(side, entities=entities)


def read_tags(tags: Sequence[str]) -> tuple[Entity, ...]:
    """The entities in BIO, BIOES or BILOU tags.

    Raises:
        ValueError: One of them is no such tag.
    """
    spellings = {tag: tag.strip()[:1].upper() + tag.strip()[1:] for tag in dict.fromkeys(tags)}
    for given, tag in spellings.items():
        if not _TAG.fullmatch(tag):
            raise ValueError(f"'{given}' is not a tag such as O, B-PER or I-PER")
        spellings[given] = tag if tag == "O" else _AS_BIO[tag[0]] + tag[1:]
    return from_tags([spellings[tag] for tag in tags])


def _detailed(entity: Entity, side: Side, stored: Mapping[str, Any] | None) -> Entity:
    if stored is None:
        return entity
    whole = side.span(entity)
    start, end = stored.get("characters") or whole
    evidence = stored.get("evidence") or {}
    return Entity(
        entity.start,
        entity.end,
        entity.type,
        headword=str(stored.get("headword") or ""),
        translated=str(stored.get("translated") or ""),
        confidence=float(stored.get("confidence", 1.0)),
        evidence=dict(orjson.loads(evidence) if isinstance(evidence, str) else evidence),
        ref=str(stored.get("ref") or ""),
        confirmed=bool(stored.get("confirmed")),
        characters=(start, end)
        if whole[0] <= start < end <= whole[1] and (start, end) != whole
        else None,
    )


def _links(record: Mapping[str, Any], source: Side, translation: Side) -> tuple[Link, ...]:
    pairs = record.get("links") or ()
    if not pairs:
        return ()
    if any(len(pair) != 2 for pair in pairs) or {type(i) for pair in pairs for i in pair} != {int}:
        raise ValueError(
            "'links' is not a list of pairs of whole numbers, such as [[0, 0], [1, 2]]"
        )
    for side, indices in zip((source, translation), zip(*pairs, strict=True), strict=True):
        count = len(side.tokens or side.text.split())
        if min(indices) < 0 or max(indices) >= count:
            raise ValueError(
                f"a link points outside the {count} tokens of its side, counted from 0"
            )
    probabilities = record.get("link_probabilities") or ()
    if len(probabilities) != len(pairs):
        probabilities = [1.0] * len(pairs)
    return tuple(
        sorted(Link(i, j, float(p)) for (i, j), p in zip(pairs, probabilities, strict=True))
    )
