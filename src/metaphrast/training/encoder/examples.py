"""Passages as the subwords that training reads, and the order in which it reads them."""

import logging
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from metaphrast.aligners.encoder.encoder import Encoder
from metaphrast.aligners.encoder.subwords import Subwords, windows
from metaphrast.core.errors import UsageError
from metaphrast.core.passage import Link, Passage
from metaphrast.training.encoder.settings import Objective, Settings

_log = logging.getLogger(__name__)
_SORTED_STEPS = 50
"""So many steps' examples are sorted by length together, to spare padding."""


class Example(NamedTuple):
    """A pair, or a text alone, whose translation then has no subwords."""

    source: Subwords
    translation: Subwords
    links: tuple[Link, ...]

    @property
    def is_pair(self) -> bool:
        """Whether both sides have subwords."""
        return bool(len(self.translation.ids))

    def guide(self, links: Sequence[Link]) -> np.ndarray:
        """1 for every two subwords whose words are linked, shape (m, n)."""
        guide = np.zeros((len(self.source.ids), len(self.translation.ids)), dtype=np.float32)
        for link in links:
            rows, columns = self.source.words == link[0], self.translation.words == link[1]
            guide[np.ix_(rows, columns)] = 1
        return guide


def make_examples(
    passages: Sequence[Passage], encoder: Encoder, settings: Settings
) -> list[Example]:
    """The examples from which at least one of the objectives can learn."""
    sources = encoder.splitter.split([passage.source.tokens for passage in passages])
    translations = encoder.splitter.split([passage.translation.tokens for passage in passages])
    examples, too_long, idle = [], [], []
    for passage, source, translation in zip(passages, sources, translations, strict=True):
        shortest, longest = sorted((len(source.ids), len(translation.ids)))
        made = [Example(source, translation, passage.links)]
        if not shortest or longest > encoder.window:
            made = [*_alone(source, encoder.window), *_alone(translation, encoder.window)]
        used = [each for each in made if any(serves(each, aim) for aim in settings.objectives)]
        examples += used
        if shortest and longest > encoder.window:
            too_long.append(passage.id)
        elif made and not used:
            idle.append(passage.id)
    if too_long:
        _log.warning(
            "Passages longer than the model's %d subwords (%d, such as %s) serve only the mlm "
            "objective. Cut them into sentences with 'metaphrast pair'.",
            *(encoder.window, len(too_long), too_long[0]),
        )
    for objective in settings.objectives:
        _require(objective, sum(serves(example, objective) for example in examples))
    if idle:
        _log.warning(
            "Passages without the translation or the links that the objectives need (%d, such as "
            "%s) are not trained on.",
            *(len(idle), idle[0]),
        )
    return examples


def _alone(side: Subwords, size: int) -> Iterator[Example]:
    for window in windows(len(side.ids), size):
        piece = Subwords(side.ids[window.kept], side.words[window.kept])
        yield Example(piece, Subwords(side.ids[:0], side.words[:0]), ())


def serves(example: Example, objective: Objective) -> bool:
    """Whether an objective can learn from an example."""
    if objective is Objective.SUPERVISED_SO:
        return bool(example.links)
    return objective is Objective.MLM or example.is_pair


def _require(objective: Objective, count: int) -> None:
    if objective is Objective.SUPERVISED_SO and not count:
        raise UsageError(
            "supervised-so needs word links, and the data has none. Give word-aligned files, or "
            "add --teacher to learn from the default aligner's links."
        )
    if count < (2 if objective is Objective.PSI else 1):
        needed = "text" if objective is Objective.MLM else "passages with their translations"
        raise UsageError(f"{objective} needs {needed}, and the data has too little. Add some.")


def schedule(examples: Sequence[Example], settings: Settings) -> list[np.ndarray]:
    """The indices of the examples of every step of every epoch."""
    random = np.random.default_rng(settings.seed)
    lengths = np.array([len(each.source.ids) + len(each.translation.ids) for each in examples])
    size, steps = settings.batch_size * settings.accumulation, []
    for _ in range(settings.epochs):
        order, epoch = random.permutation(len(examples)), []
        for pool in _cut(order, size * _SORTED_STEPS):
            epoch += _cut(pool[np.argsort(lengths[pool], kind="stable")], size)
        steps += [epoch[at] for at in random.permutation(len(epoch))]
    return steps


def _cut(indices: np.ndarray, size: int) -> list[np.ndarray]:
    return [indices[start : start + size] for start in range(0, len(indices), size)]
