"""Give every key of every language a vector and a part of speech."""

import numpy as np

from metaphrast import models
from metaphrast.aligners.grid.learning import partners_meanings
from metaphrast.aligners.grid.vocabulary import DIMENSIONS, TRAITS, Vocabulary, encode, unit
from metaphrast.aligners.grid.words import WordTable
from metaphrast.languages import greek_lemmas
from recipes.aligner import embeddings
from recipes.aligner.tally import Tally


def meanings(tally: Tally) -> dict[str, np.ndarray]:
    """Vectors spread from English and parts of speech from Greek, along the links."""
    greek_traits = _greek_traits(tally.tables["grc"].vocabulary)
    counts = tally.counts["grc", "eng"]
    links = tally.matrix(("grc", "eng"), counts.source, counts.translation, counts.values[:, 0]).T
    traits = links @ greek_traits / (links @ greek_traits.any(1) + 0.5)[:, None]
    found = {"eng": np.hstack([_embedded(tally.tables["eng"]), traits])}
    english = Vocabulary(tally.tables["eng"].vocabulary.keys, encode(found["eng"]))
    for code in tally.tables.keys() - {"eng"}:
        found[code] = _through_english(tally, code, english)
    found["grc"][:, DIMENSIONS:] = greek_traits
    found["por"][:, :DIMENSIONS] += 0.7 * _embedded(tally.tables["por"])
    return found


def _through_english(tally: Tally, code: str, english: Vocabulary) -> np.ndarray:
    counts, defined = tally.counts[code, "eng"], tally.defined[code, "eng"].tocoo()
    size = defined.shape[0]
    # The power lets a word's rarer senses be heard.
    weights = counts.values[:, 0] ** 0.75
    counted = partners_meanings(counts.source, counts.translation, weights, size, english)
    glossed = partners_meanings(defined.row, defined.col, defined.data, size, english)
    links = np.bincount(counts.source, counts.values[:, 0], size)[:, None]
    trust, has_gloss = 1.5 * links / (links + 2), glossed.any(1)[:, None]
    vectors = trust * unit(counted[:, :DIMENSIONS]) + unit(glossed[:, :DIMENSIONS])
    traits = (trust * counted + glossed)[:, DIMENSIONS:] / (trust + has_gloss + 1e-9)
    return np.hstack([unit(vectors), traits])


def _embedded(table: WordTable) -> np.ndarray:
    spellings: list[list[str]] = [[] for _ in table.vocabulary.keys]
    for word, key in zip(table.words, table.keys.tolist(), strict=True):
        spellings[key].append(word)
    groups = [
        list(filter(str.islower, group)) or group or [key]
        for group, key in zip(spellings, table.vocabulary.keys, strict=True)
    ]
    return embeddings.embed(groups, table.language.code)


def _greek_traits(greek: Vocabulary) -> np.ndarray:
    entries = models.unpack_words(models.load_array(greek_lemmas.FOLDER, "entries"))
    parts = {entry[1:].lower(): entry[0] for entry in entries}
    return np.array([[parts.get(key) == trait for trait in TRAITS] for key in greek.keys], "f4")
