"""Label English sentences from lists of words, the teacher's opinions, and a few cues."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from metaphrast.core.entity import Entity
from metaphrast.languages.capitals import opens_sentence
from metaphrast.training.tagger.examples import Example
from recipes.data import rows
from recipes.english_tagger.teacher import CLASSES

Types = tuple[str, ...]
"""The types that a word may have: none for a common word."""

_SURE_TEACHER = 0.95
_RIVAL_SHARE = 0.25
_PLACE_BEFORE = frozenset(["mount", "mountain", "lake", "cape", "river", "island", "fountain"])
_PLACE_AFTER = frozenset(["river", "mountains", "islands"])
_GEOGRAPHY = frozenset(["Sea", "Gulf", "Ocean", "Lake", "Mountains", "Islands", "Gates", "Way"])
_OF_A_PLACE = frozenset(["city", "land", "town", "island", "country", "streams", "king", "men"])
_OF_A_PERSON = frozenset(["son", "daughter", "sons", "daughters", "wife", "father", "mother"])


def model_labels() -> dict[str, Types]:
    """The words of ``labels.txt``."""
    labels: dict[str, Types] = {}
    types: Types = ()
    for line in Path(__file__).with_name("labels.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            types = tuple(label for label in line[1:-1].split() if label != "O")
        elif not line.startswith("#"):
            labels.update((word.replace("_", " "), types) for word in line.split())
    return labels


def bible_names() -> dict[str, Types]:
    """TIPNR's names of one word, with their usual types, and the plurals of its peoples."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for name, label, count in rows("lexicon/eng.bible-names.tsv.gz")[1:]:
        if name.isalpha():
            counts[name][label] += int(count)
    names = {
        name: tuple(label for label in sorted(found) if found[label] > _RIVAL_SHARE * found.total())
        for name, found in counts.items()
    }
    return {f"{name}s": types for name, types in names.items() if types == ("MISC",)} | names


class Labeller:
    """Trusts the lists first, then the use of a word in small letters, then a sure teacher."""

    def __init__(self, counts: Counter[str], opinions: Mapping[str, list[float]]) -> None:
        self._counts, self._opinions = counts, opinions
        biblical = {
            name: types for name, types in bible_names().items() if not counts[name.lower()]
        }
        self.listed = biblical | model_labels()

    def label(self, tokens: tuple[str, ...]) -> Example:
        """A sentence with its names, and with its doubts."""
        entities: list[Entity] = []
        doubts: dict[int, Types] = {}
        for at in range(len(tokens)):
            if not tokens[at][0].isupper() or (entities and at < entities[-1].end):
                continue
            phrase = self._phrase(tokens[at : at + 2])
            types = phrase or self._types(tokens, at)
            if types is None or len(types) > 1:
                doubts[at] = types or ()
            elif types:
                last = entities[-1] if entities else None
                joins = last and (last.end, last.type) == (at, types[0]) and last.type != "MISC"
                start = entities.pop().start if joins else at
                entities.append(Entity(start, at + 1 + bool(phrase), types[0]))
        return Example(tokens, tuple(entities), doubts)

    def _phrase(self, words: Sequence[str]) -> Types | None:
        """The type of a listed name of two words, or of one such as "Ionian Sea"."""
        if len(words) < 2:
            return None
        if words[1] in _GEOGRAPHY and set(self.listed.get(words[0], ())) & {"LOC", "MISC"}:
            return ("LOC",)
        return self.listed.get(" ".join(words))

    def _types(self, tokens: Sequence[str], at: int) -> Types | None:
        """What a capitalised token may be, or None if nothing can be told."""
        word = tokens[at]
        if word.isupper():
            if len(word) < 4:
                return ()
            word = word.capitalize()
        small = self._counts[word.lower()]
        if word not in self.listed:
            return () if small else self._taught(word)
        types = self.listed[word]
        if types and small > self._counts[word] and opens_sentence(tokens, at):
            return None
        return _narrowed(types, tokens, at)

    def _taught(self, word: str) -> Types | None:
        chances = self._opinions.get(word, [0])
        label = CLASSES[chances.index(max(chances))]
        if max(chances) < _SURE_TEACHER:
            return None
        return () if label == "O" else (label,)


def _narrowed(types: Types, tokens: Sequence[str], at: int) -> Types:
    far_left, left, right, far_right = (
        tokens[place].lower() if 0 <= place < len(tokens) else ""
        for place in (at - 2, at - 1, at + 1, at + 2)
    )
    if "MISC" in types or not types:
        return types
    if left in _PLACE_BEFORE or right in _PLACE_AFTER:
        return ("LOC",)
    if (left == "of" and far_left in _OF_A_PERSON) or (
        right in ",the" and far_right in _OF_A_PERSON
    ):
        return ("PER",) if "PER" in types else types if far_left.endswith("s") else ("LOC", "PER")
    if "LOC" in types and (left in ("at", "in") or (left == "of" and far_left in _OF_A_PLACE)):
        return ("LOC",)
    return types
