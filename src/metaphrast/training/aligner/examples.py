"""Word-aligned passages as the network's inputs and answers."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from metaphrast.aligners.grid.evidence import Evidence
from metaphrast.aligners.grid.pieces import pieces
from metaphrast.aligners.grid.reader import PairReader
from metaphrast.core.passage import Link, Passage
from metaphrast.training.aligner.lexicon import token_pairs


class Example(NamedTuple):
    """One piece of a passage.

    Attributes:
        arrays: Its ``Batch.arrays()``, without the batch's axis.
        links: ``[n, m]``, each from 0 to 1.
        convention: Whose way of linking it shows. 0 is the way that the model will use.
    """

    arrays: list[np.ndarray]
    links: np.ndarray
    convention: int


def count_clues(reader: PairReader, passages: Sequence[Passage]) -> Counter[str]:
    """How often each clue occurs in the passages."""
    counts: Counter[str] = Counter()
    sides = reader.sentences(token_pairs(passages))
    for table, side in zip(reader.tables, sides, strict=True):
        occurrences = np.bincount(side.rows, minlength=len(table.words)).tolist()
        for clues, count in zip(table.clues(), occurrences, strict=True):
            counts.update(dict.fromkeys(clues, count))
    return counts


def make_examples(
    reader: PairReader,
    passages: Sequence[Passage],
    clue_numbers: Mapping[str, int],
    convention: int = 0,
) -> list[Example]:
    """The passages, cut as the aligner would cut them."""
    evidence = reader.evidence(token_pairs(passages), clue_numbers)
    examples = []
    for piece in pieces(evidence):
        start, end, other_start, other_end = piece[:4].tolist()
        batch = evidence.batch(piece[None, :4], (end - start, other_end - other_start))
        passage = passages[int(evidence.source.sentences.starts.searchsorted(start, "right")) - 1]
        links = _grid(evidence, passage.links, slice(start, end), slice(other_start, other_end))
        examples.append(Example([array[0] for array in batch.arrays()], links, convention))
    return examples


def _grid(evidence: Evidence, links: Sequence[Link], rows: slice, columns: slice) -> np.ndarray:
    source, translation, probability = np.array(links, np.float32).reshape(-1, 3).T
    in_row = evidence.source.sentences.tokens[rows, None] == source
    in_column = evidence.translation.sentences.tokens[columns, None] == translation
    grid: np.ndarray = np.minimum((in_row * probability) @ in_column.T, 1).astype(np.float16)
    return grid
