"""The page on which a work is read, and what its scripts are told of the work."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import chain, count, islice
from typing import Any, Literal

from metaphrast.core.entity import Entity
from metaphrast.core.passage import Passage, Side
from metaphrast.formats.collation import dictionary_order
from metaphrast.formats.index import headword
from metaphrast.formats.views import confirmed_links
from metaphrast.languages import Language
from metaphrast.reviewing.bundle import bundle

Mode = Literal["read", "edit", "sample"]

_STYLES = ("base.css", "text.css", "views.css")
_LETTERS_FOR_DIRECTION = 2000


def render(
    passages: Iterable[Passage],
    language: Language,
    translation_language: Language,
    title: str,
    *,
    mode: Mode = "read",
    session: Mapping[str, Any] | None = None,
) -> bytes:
    """The page as one file. In a mode other than ``read`` it needs the server's ``session``."""
    passages = list(passages)
    numbers: dict[tuple[str, str], int] = defaultdict(count().__next__)
    described = [_passage(each, numbers) for each in passages]
    data = {
        "title": title,
        "source": _language(language, (each.source for each in passages)),
        "translation": _language(translation_language, (each.translation for each in passages)),
        "glossary": [(lemma, language.transliterate(word)) for word, lemma in numbers],
        "passages": described,
        "session": session,
    }
    styles = _STYLES if mode == "read" else (*_STYLES, "editing.css")
    return bundle(
        "work.html", script=f"{mode}.js", styles=styles, data=data, title=title, mode=mode
    )


def annotations(passage: Passage) -> dict[str, Any]:
    """All of a passage that a correction can change. Links come as source, translation, percent."""
    source = passage.source
    return {
        "names": [_name(source, entity) for entity in source.entities or ()],
        # Rounded as the record rounds, so that a page made from a stored run is the same page.
        "links": [n for i, j, p in passage.links for n in (i, j, int(p * 1e4 + 0.5) // 100)],
        "confirmed": sorted(confirmed_links(passage)),
    }


def _entries(side: Side) -> Iterable[tuple[str, str]]:
    return zip(side.tokens, side.lemmas or [""] * len(side.tokens), strict=True)


def _language(language: Language, sides: Iterable[Side]) -> dict[str, str]:
    letters = islice(chain.from_iterable(side.text for side in sides), _LETTERS_FOR_DIRECTION)
    kinds = Counter(map(unicodedata.bidirectional, letters))
    direction = "rtl" if kinds["R"] + kinds["AL"] > kinds["L"] else "ltr"
    return {"code": language.code, "direction": direction}


def _passage(passage: Passage, numbers: Mapping[tuple[str, str], int]) -> dict[str, Any]:
    translation, confidence = passage.translation, passage.pair_confidence
    return {
        "id": passage.id,
        "source": _side(passage.source, passage.id),
        "translation": _side(translation, passage.id),
        "entries": list(map(numbers.__getitem__, _entries(passage.source))),
        "translationNames": [_mark(translation, each) for each in translation.entities or ()],
        "pairConfidence": None if confidence is None else round(float(confidence), 4),
        **annotations(passage),
    }


def _side(side: Side, whole: str) -> dict[str, Any]:
    return {
        "text": side.text,
        "starts": side.starts,
        "lengths": list(map(len, side.tokens)),
        "citations": [(start, label) for start, label in side.citations if start or label != whole],
    }


def _mark(side: Side, entity: Entity) -> dict[str, Any]:
    """``start`` and ``end`` count tokens; ``from`` and ``to`` count code points."""
    start, end = side.span(entity)
    return {"start": entity.start, "end": entity.end, "from": start, "to": end, "type": entity.type}


def _name(side: Side, entity: Entity) -> dict[str, Any]:
    listed = headword(side, entity)
    return {
        **_mark(side, entity),
        "headword": listed,
        "order": _order(listed),
        "translated": entity.translated,
        "confidence": round(float(entity.confidence), 4),
        "evidence": _evidence(entity.evidence, ("votes", "tagger", "marked_by")),
        "ref": entity.ref,
        "confirmed": entity.confirmed,
    }


def _evidence(evidence: Mapping[str, Any], shown: Sequence[str]) -> dict[str, Any]:
    return {key: evidence[key] for key in shown if key in evidence}


@lru_cache(2**14)
def _order(word: str) -> str:
    return dictionary_order(word)[0]
