"""Tell the user what did not pair, and what may have paired wrongly."""

import logging
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import gt, itemgetter

from metaphrast.core.passage import Passage
from metaphrast.pairing.running import Running

logger = logging.getLogger(__name__)

DOUBTFUL = 0.5
_LISTED = 20
_ENOUGH_TO_JUDGE = 500
"""Characters of the text."""


def warn_of_repeats(side: Running) -> None:
    """Name the ids that a file uses more than once."""
    if repeated := [label for label, count in Counter(side.ids).items() if count > 1]:
        logger.warning("%s repeats ids; every passage is kept: %s", side.name, _listing(repeated))


def warn(passages: Sequence[Passage], text: Running, translation: Running) -> None:
    """Count and name the passages without a partner, and the doubtful pairs."""
    if all(passage.source.text == passage.translation.text for passage in passages):
        logger.warning("%s is the same text as %s, not a translation.", translation.name, text.name)
    elif _are_unrelated(passages):
        logger.warning(
            "%s does not seem to be a translation of %s: few of their sentences match. "
            "Check that both files hold the same work.",
            translation.name,
            text.name,
        )
    ids = [passage.id for passage in passages]
    sources = [bool(passage.source.text.strip()) for passage in passages]
    targets = [bool(passage.translation.text.strip()) for passage in passages]
    _warn_of(ids, map(gt, sources, targets), f"of {text.name} kept without a partner")
    _warn_of(ids, map(gt, targets, sources), f"of {translation.name} kept without a partner")
    if passages[1:]:  # The only pair, as of an inscription, has nothing to be weighed against.
        _warn_of(ids, map(_is_doubtful, passages), f"paired with a confidence under {DOUBTFUL}")


def _is_doubtful(passage: Passage) -> bool:
    return passage.pair_confidence is not None and passage.pair_confidence < DOUBTFUL


def _are_unrelated(passages: Sequence[Passage]) -> bool:
    """Whether little of either side is in sound pairs. One may well be only a part of the other."""
    if len(passages) < 3 or sum(len(p.source.text) for p in passages) < _ENOUGH_TO_JUDGE:
        return False
    if all(p.pair_confidence is None for p in passages) and any(p.is_paired for p in passages):
        return False
    sound = [passage for passage in passages if passage.is_paired and not _is_doubtful(passage)]
    return all(
        sum(map(size, sound)) < 0.5 * sum(map(size, passages))
        for size in (lambda p: len(p.source.text), lambda p: len(p.translation.text))
    )


def _warn_of(ids: Sequence[str], flags: Iterable[bool], what: str) -> None:
    groups = groupby(zip(flags, ids, strict=True), itemgetter(0))
    runs = [[label for _, label in run] for found, run in groups if found]
    if count := sum(map(len, runs)):
        noun = "passage" if count == 1 else "passages"
        logger.warning("%s %s %s: %s", f"{count:,}", noun, what, stretches(runs))


def stretches(runs: Iterable[Sequence[str]]) -> str:
    """Runs of ids for a message, the long ones by their ends."""
    return _listing([f"{run[0]} to {run[-1]}" if run[3:] else ", ".join(run) for run in runs])


def _listing(items: Sequence[str]) -> str:
    more = f" and {len(items) - _LISTED:,} more" if items[_LISTED:] else ""
    return ", ".join(items[:_LISTED]) + more
