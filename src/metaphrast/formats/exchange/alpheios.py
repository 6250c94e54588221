"""Alpheios's XML, in which both sides number their words alike: sentence, hyphen, word."""

from collections.abc import Iterable
from typing import IO

from metaphrast.core.passage import Passage
from metaphrast.formats import xml
from metaphrast.formats.exchange import aligned_words
from metaphrast.formats.work import Work

NAMESPACE = "http://alpheios.net/namespaces/aligned-text"

read = aligned_words.read_xml


def write(passages: Iterable[Passage], file: IO[bytes], work: Work) -> None:
    """A sentence for each passage, with its citation as ``document_id``."""
    languages = aligned_words.xml_languages(work.codes)
    file.write(f'{xml.DECLARATION}<aligned-text xmlns="{NAMESPACE}">\n{languages}'.encode())
    for number, passage in enumerate(passages, 1):
        ids = [
            [f"{number}-{at + 1}" for at in range(len(side.tokens))]
            for side in (passage.source, passage.translation)
        ]
        sides = (map(aligned_words.xml_word, side) for side in aligned_words.to_words(passage, ids))
        file.write(aligned_words.xml_sentence({"id": number, "document_id": passage.id}, sides))
    file.write(b"</aligned-text>\n")
