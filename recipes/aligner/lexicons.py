"""Write the vocabularies and lexicons."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from metaphrast.aligners.grid.lexicon import Counts, Lexicon, frequencies
from metaphrast.aligners.grid.model import lexicon_path
from metaphrast.aligners.grid.vocabulary import Vocabulary, encode
from recipes.aligner.corpora import Corpus, Pair
from recipes.aligner.meanings import meanings
from recipes.aligner.tally import Tally


def build(folder: Path, corpora: Mapping[Pair, Corpus]) -> None:
    """Count a lexicon from each corpus, and write them all into a model's folder."""
    tally = Tally(corpora)
    kept, vocabularies = {}, {}
    for code, found in meanings(tally).items():
        kept[code] = _worth_keeping(tally, code)
        keys = tally.tables[code].vocabulary.keys
        vocabularies[code] = Vocabulary([keys[at] for at in kept[code]], encode(found[kept[code]]))
        vocabularies[code].save(folder / "words" / code)
    for pair, counts in tally.counts.items():
        rows, columns = (kept[code] for code in pair)
        links = (tally.matrix(pair, *counts[:2], counts.values[:, kind]) for kind in (0, 1))
        grids = [grid[rows][:, columns] for grid in (*links, tally.defined[pair])]
        entries = sum(grids).nonzero()
        narrowed = Counts(
            *entries,
            np.stack([grid[entries] for grid in grids], 1),
            frequencies(counts.source_frequency, rows),
            frequencies(counts.translation_frequency, columns),
        )
        lexicon = Lexicon.empty(*(vocabularies[code] for code in pair)).plus(narrowed)
        lexicon.save(lexicon_path(folder, *pair))
        print(f"{'-'.join(pair)}: {len(rows):,} keys, {len(lexicon.pairs):,} entries")


def _worth_keeping(tally: Tally, code: str) -> np.ndarray:
    """A key that was met once and heads no definition is not worth its bytes."""
    numbers = np.arange(len(tally.tables[code].vocabulary))
    if code == "por":
        return numbers
    total = np.zeros(len(numbers))
    for pair, counts in tally.counts.items():
        defined = (tally.defined[pair] > 0) * (pair[1] == "eng")
        if code == pair[0]:
            total += frequencies(counts.source_frequency, numbers) + 2 * defined.sum(1)
        elif code == pair[1]:
            total += frequencies(counts.translation_frequency, numbers) + defined.sum(0)
    return np.flatnonzero(total >= 2)
