"""Train the English tagger on the English of parallel/ and bible/."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from metaphrast import languages
from metaphrast.core.entity import Entity
from metaphrast.taggers.english import FOLDER
from metaphrast.training.tagger.compact import fit
from metaphrast.training.tagger.examples import Example, Work
from recipes.data import BUILD, rows
from recipes.english_tagger import teacher
from recipes.english_tagger.labelling import Labeller, model_labels

ENGLISH = languages.get("eng")
PARALLEL = ("grc-eng.homer", "grc-eng.perseus", "lat-eng.perseus")
BIBLES = ("nt.eng-kjv", "nt.eng-web", "ot.eng-kjv")
_STRANGE_EVERY = 2


def sentences() -> list[list[tuple[str, ...]]]:
    """The tokenised English, work by work."""
    tables = [rows(f"bible/{name}.tsv.gz") for name in BIBLES]
    for name in PARALLEL:
        by_work = groupby(rows(f"parallel/{name}.tsv.gz"), lambda row: row[0].partition(":")[0])
        tables += [list(run) for _, run in by_work]
    return [[tuple(ENGLISH.split(row[-1])) for row in table] for table in tables]


def labelled() -> tuple[list[list[Example]], list[Example]]:
    """The labelled works, and each listed name as a sentence of its own."""
    works = sentences()
    every = [tokens for work in works for tokens in work]
    (BUILD / "english_tagger").mkdir(parents=True, exist_ok=True)
    opinions = teacher.opinions(every, BUILD / "english_tagger" / "teacher.json")
    counts = Counter(token for tokens in every for token in tokens)
    labeller = Labeller(counts, opinions)
    unseen = [
        Example((name,), (Entity(0, 1, label),))
        for name, types in labeller.listed.items()
        if name.isalpha() and not counts[name]
        for label in types
    ]
    return [[labeller.label(tokens) for tokens in work] for work in works], unseen


def with_strange_names(names: Sequence[str], dice: random.Random, work: Work) -> Work:
    """Part of a work, its persons and places given made-up names that only context can type."""
    made: dict[str, str] = {}

    def strange(name: str) -> str:
        if name not in made:
            opening, ending = dice.choices(names, k=2)
            made[name] = (
                opening[: dice.randint(2, 4)] + ending[::-1][-dice.randint(2, 5) :]
            ).capitalize()
        return made[name]

    def renamed(example: Example) -> Example:
        places = {at for e in example.entities if e.type != "MISC" for at in range(e.start, e.end)}
        tokens = (strange(word) if at in places else word for at, word in enumerate(example.tokens))
        return replace(example, tokens=tuple(tokens))

    return [renamed(example) for example in work[::_STRANGE_EVERY]]


def main() -> None:
    """Write the model into the package."""
    works, listed = labelled()
    names = sorted(name for name, types in model_labels().items() if types and name.isalpha())
    variant = partial(with_strange_names, names, random.Random(0))
    fit(works, ENGLISH, listed=listed, variant=variant).save(FOLDER)


if __name__ == "__main__":
    main()
