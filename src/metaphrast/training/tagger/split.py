"""Set passages aside for development and for the test: 75, 12.5 and 12.5 per cent."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from metaphrast.core.errors import UsageError
from metaphrast.training.tagger.examples import Work

_PARTS = 8


class Split(NamedTuple):
    """The works, or what each part has of them."""

    training: list[Work]
    development: list[Work]
    test: list[Work]


def by_passage(works: Sequence[Work], seed: int) -> Split:
    """At random. A passage that occurs twice, as in two runs of one text, falls in one part."""
    distinct = sorted({example.tokens for work in works for example in work})
    random.Random(seed).shuffle(distinct)
    part = {tokens: {1: 1, 0: 2}.get(index % _PARTS, 0) for index, tokens in enumerate(distinct)}
    parts: list[list[Work]] = [
        [[x for x in work if part[x.tokens] == wanted] for work in works] for wanted in range(3)
    ]
    return Split(*([work for work in found if work] for found in parts))


def by_work(works: Sequence[Work], seed: int) -> Split:
    """Whole works, as near to the proportions as their sizes allow.

    Of only two works, one is the test and none is left for development. A passage that is also
    learnt from, as in two runs of one text, is not scored.
    """
    if len(works) < 2:
        raise UsageError(
            "Splitting by work needs two works or more. Give more, or split by passage."
        )
    order = list(range(len(works)))
    random.Random(seed).shuffle(order)
    share = sum(map(len, works)) / _PARTS

    def take() -> list[Work]:
        taken: list[Work] = []
        while len(order) > 1:
            lacking = share - sum(map(len, taken))
            fitting = [index for index in order if len(works[index]) < 2 * lacking]
            if taken and not (fitting and len(order) > 2):
                break
            chosen = fitting[0] if fitting else min(order, key=lambda index: len(works[index]))
            order.remove(chosen)
            taken.append(works[chosen])
        return taken

    test, development = take(), take()
    training = [works[index] for index in sorted(order)]
    if not (test := _unseen(test, [*training, *development])):
        raise UsageError(
            "The work set aside for the test only repeats another. Give each text once, or split "
            "by passage."
        )
    return Split(training, _unseen(development, training), test)


def _unseen(works: Sequence[Work], others: Sequence[Work]) -> list[Work]:
    seen = {example.tokens for work in others for example in work}
    return [kept for work in works if (kept := [x for x in work if x.tokens not in seen])]
