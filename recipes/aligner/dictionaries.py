"""Short definitions, which cover the words that the sentence pairs lack."""

import re
from pathlib import Path

from metaphrast import languages, models
from metaphrast.languages import greek_lemmas
from recipes.aligner.corpora import Pair
from recipes.data import rows

GLOSSARIES = Path(__file__).parent / "glossaries"
_FILLER = re.compile(
    r"\b(?:of or belonging to|belonging to|a kind of|kind of|one who|esp|etc|one's|oneself"
    r"|to be|to|an?|the|of|or)\b(?= ?[\w.])|\([^)]*\)"
)


def definitions(pair: Pair) -> list[tuple[str, str]]:
    """A source key and one of its senses, a word or a few, for every sense that is known."""
    entries = []
    if pair == ("grc", "eng"):
        lemmas = models.unpack_words(models.load_array(greek_lemmas.FOLDER, "entries"))
        known = {entry[1:].lower() for entry in lemmas}
        listed = _short_definitions("grc")
        entries = [(head.lower(), sense) for head, sense in listed if head.lower() in known]
    elif pair == ("lat", "eng"):
        entries = _keyed("lat", _short_definitions("lat"))
    elif pair == ("por", "eng"):
        entries = _keyed("por", [(word, head) for head, word in _glossary("eng-por")])
    elif pair == ("grc", "por"):
        entries = [(head.lower(), sense) for head, sense in _glossary("grc-por")]
    return entries


def _short_definitions(code: str) -> list[tuple[str, str]]:
    return [
        (lemma.rstrip("0123456789"), _FILLER.sub("", sense.strip()))
        for lemma, text in rows(f"lexicon/{code}-eng.shortdefs.tsv.gz")[1:]
        for sense in re.split("[,;:]", text)
    ]


def _glossary(name: str) -> list[tuple[str, str]]:
    """A model-made list: on each line a headword, and the Portuguese words that can render it."""
    lines = (GLOSSARIES / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return [(head, word) for head, *words in map(str.split, lines) for word in words]


def _keyed(code: str, entries: list[tuple[str, str]]) -> list[tuple[str, str]]:
    keys = languages.get(code).keys([head for head, _ in entries])
    return [(key, sense) for key, (_, sense) in zip(keys, entries, strict=True)]
