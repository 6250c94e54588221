"""Fit the models of a name's type and of its span to the model-labelled sample."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from metaphrast import languages
from metaphrast.core.passage import Passage
from metaphrast.core.protocols import Tagger
from metaphrast.projection import spans
from metaphrast.projection.candidates import Candidate
from metaphrast.projection.decisions import by_type, find_names, type_chances
from metaphrast.projection.sightings import hear
from metaphrast.projection.text import Text
from metaphrast.projection.votes import Votes
from metaphrast.projection.weights import Network, Weights
from recipes.projection.editions import ENGLISH
from recipes.projection.fitting import fit_choice
from recipes.works import Works

LABELS = Path(__file__).with_name("labels.tsv")
# First guesses, in the order of the features. They hold where the sample has no example, as
# with a user's own labels and with a name that is repeated.
_TYPE_PRIOR = np.array([0.5, 1.5, 0.3, 0.6, 0.5, 0.3, 0.3, 8, 0.4, 0.4, 1, 1, 1, 2, 2])
_SETTLED = 7
_JOIN_PRIOR = np.array([4, -4, 3, 3, 0, -3, -5, 1, -1.5, 1, 0, -3])


class Reading(NamedTuple):
    """A work's names, each with the place by which the labels know it."""

    places: list[tuple[str, str, int]]
    names: list[Candidate]
    votes: Votes
    text: Text


def read(code: str, work: Sequence[Passage], tagger: Tagger | None, weights: Weights) -> Reading:
    """Find the names of a work, and count their votes."""
    text = Text(work, languages.get(code), keep_all=False)
    names = find_names(text, hear(text, (), ENGLISH, keep_all=False), tagger, weights)
    places = [(code, work[i].id, work[i].source.starts[at]) for i, at in (n.place for n in names)]
    return Reading(places, names, Votes(names, text), text)


def readings(
    corpora: Mapping[str, Works], voter: Callable[[str, str], Tagger], weights: Weights
) -> list[Reading]:
    """Each work twice, for the same weights must serve a language that has no tagger."""
    return [
        read(code, work, tagger, weights)
        for code, works in corpora.items()
        for name, work in works.items()
        for tagger in (voter(code, name), None)
    ]


def _labelled(reading: Reading, question: str) -> Iterator[tuple[int, str, float]]:
    rows = (line.split("\t") for line in LABELS.read_text().splitlines() if line[0] != "#")
    labels = {
        (code, passage, int(offset)): (answer, float(weight))
        for code, passage, offset, asked, answer, weight in rows
        if asked == question
    }
    for index, place in enumerate(reading.places):
        if place in labels:
            yield index, *labels[place]


def fit_type(works: Sequence[Reading]) -> Network:
    """A conditional logit over the types."""
    lessons = []
    for reading in works:
        options = reading.votes.features()
        # Not learnt: a user's label must decide, whatever the sample says of landmarks.
        options[..., _SETTLED] = 0
        lessons += [
            (options[index], reading.votes.types.index(answer), weight)
            for index, answer, weight in _labelled(reading, "type")
        ]
    coefficients = fit_choice(*map(np.array, zip(*lessons, strict=True)), prior=_TYPE_PRIOR)
    return Network([np.append(coefficients, 0)[:, None]])


def fit_join(works: Sequence[Reading], weights: Weights) -> Network:
    """A logistic regression."""
    lessons = []
    for reading in works:
        seconds = spans.neighbours(reading.names, reading.text)
        types = by_type(type_chances(reading.votes, weights), reading.votes)
        rows = dict(
            zip(seconds, spans.features(reading.names, seconds, types, reading.text), strict=True)
        )
        for index, answer, weight in _labelled(reading, "join"):
            if index in rows:
                row = np.append(rows[index], 1)
                lessons.append(([0 * row, row], int(answer == "yes"), weight))
    return Network(
        [fit_choice(*map(np.array, zip(*lessons, strict=True)), prior=_JOIN_PRIOR)[:, None]]
    )
