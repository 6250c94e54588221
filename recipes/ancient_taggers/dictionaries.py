"""Names for the taggers' lists that come from dictionaries, not from running text."""

import re
from collections.abc import Iterator

from metaphrast import languages
from metaphrast.core.entity import Entity
from metaphrast.core.passage import Side
from metaphrast.taggers.english import EnglishTagger
from metaphrast.training.tagger.examples import Example
from recipes.data import rows
from recipes.english_tagger.labelling import model_labels

_ARTICLE = "(?:an? |the )?"
_KIND = rf"(?:\w+, )?{_ARTICLE}"
_CUES = {
    "MISC": rf"{_ARTICLE}(?:of|from|belonging|inhabitants?|citizens?|people|tribe|native|man of)\b",
    "LOC": rf"{_KIND}(?:town|city|river|mountain|mount|island|deme|district|promontory)\b",
    "PER": rf"{_KIND}(?:son|daughter|epithet|surname|king|god|goddess|nymph)\b",
}
_LATIN_NOMINATIVE = re.compile(r"[A-Z][a-z]+(?:us|a|um|o|is|ae|i|on|as|or|x|[^t]es)")
_SURE = 0.8


def listed(code: str) -> list[Example]:
    """Each name alone, with its type. English spells most Latin names as their nominatives."""
    names = dict(_defined(code))
    if code == "lat":
        labels = model_labels().items()
        names |= {
            n: types[0] for n, types in labels if len(types) == 1 and _LATIN_NOMINATIVE.fullmatch(n)
        }
    return [Example((name,), (Entity(0, 1, label),)) for name, label in names.items()]


def _defined(code: str) -> Iterator[tuple[str, str]]:
    """A capitalised lemma is what its definition says, or has the type of the name in it."""
    entries = [
        (lemma.rstrip("0123456789"), definition)
        for lemma, definition in rows(f"lexicon/{code}-eng.shortdefs.tsv.gz")[1:]
        if lemma[:1].isupper()
    ]
    sides = [languages.get("eng").tokenize(Side(definition)) for _, definition in entries]
    for (lemma, definition), found in zip(entries, EnglishTagger().tag(sides), strict=True):
        if cue := next((label for label in _CUES if re.match(_CUES[label], definition)), None):
            yield lemma, cue
        elif (
            found
            and found[0].start <= definition.startswith(("a ", "an ", "the "))
            and found[0].confidence > _SURE
        ):
            yield lemma, found[0].type
