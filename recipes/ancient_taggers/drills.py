"""Listed Latin names, declined and set into real sentences in place of names of their type.

The Latin that has a translation is short of foreign names and of full Roman ones.
"""

import random
from collections import defaultdict
from collections.abc import Callable, Sequence

from metaphrast.core.entity import Entity
from metaphrast.training.tagger.examples import Example, Work

# Nominative, genitive, accusative and ablative. The first ending that fits decides.
_SINGULAR = ("us i um o", "um i um o", "a ae am a", "o onis onem one", "or oris orem ore",
             "ix igis igem ige", "es is em e", "is is im i", "on onis onem one")  # fmt: skip
_PLURAL = ("i orum os is", "ae arum as is", "es um es ibus")
_CASES = {"us": 0, "i": 1, "um": 2, "am": 2, "em": 2, "o": 3, "e": 3}
_PLURAL_CASES = {"orum": 1, "arum": 1, "os": 2, "as": 2, "is": 3, "ibus": 3, "i": 0}
_FULL_NAME = 0.25
_LONGEST = 1000


def _declined(name: str, paradigms: Sequence[str]) -> list[str] | None:
    for endings in map(str.split, paradigms):
        if name.endswith(endings[0]):
            return [name.removesuffix(endings[0]) + ending for ending in endings]
    return None


def drill(listed: Work) -> Callable[[Work], Work]:
    """What turns a work into its sentences that hold a name, with other names."""
    dice, stock = random.Random(0), defaultdict(list)
    for example in listed:
        label = example.entities[0].type
        if forms := _declined(example.tokens[0], _PLURAL if label == "MISC" else _SINGULAR):
            stock[label].append(forms)
    gentile = [forms for forms in stock["PER"] if forms[0].endswith("ius")]

    def other(word: str, label: str) -> list[str]:
        cases = _PLURAL_CASES if label == "MISC" else _CASES
        case = next((case for ending, case in cases.items() if word.endswith(ending)), None)
        if case is None:
            return [word]
        full = label == "PER" and dice.random() < _FULL_NAME
        return [dice.choice(names)[case] for names in [gentile] * full + [stock[label]]]

    def drilled(example: Example) -> Example:
        tokens: list[str] = []
        entities, done = [], 0
        for entity in example.entities:
            tokens += example.tokens[done : entity.start]
            *opening, last = example.tokens[entity.start : entity.end]
            words = [*opening, *other(last, entity.type)]
            entities.append(Entity(len(tokens), len(tokens) + len(words), entity.type))
            tokens += words
            done = entity.end
        return Example((*tokens, *example.tokens[done:]), tuple(entities))

    def variant(work: Work) -> Work:
        usable = [example for example in work if example.entities and not example.doubts]
        return [drilled(example) for example in usable[:_LONGEST]]

    return variant
