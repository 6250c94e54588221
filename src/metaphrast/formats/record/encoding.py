"""From a passage to its record."""

from typing import Any

import orjson

from metaphrast.core.passage import Passage, Side
from metaphrast.core.phrases import phrases
from metaphrast.formats.views import CONFIRMED_LINKS

VERSION = 1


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
        CONFIRMED_LINKS: (),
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
