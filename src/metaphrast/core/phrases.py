"""Links grouped into phrases, as Ugarit shows them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Phrase(NamedTuple):
    """Tokens of the text and of the translation that are joined by links, directly or not."""

    source: tuple[int, ...]
    translation: tuple[int, ...]

    @property
    def kind(self) -> str:
        """``1-1``, ``1-N``, ``N-1`` or ``N-N``, the source's size first."""
        return "-".join("1" if len(side) == 1 else "N" for side in self)


def phrases(links: Iterable[Sequence[int | float]]) -> list[Phrase]:
    """The connected groups of links, in the order of the text."""
    partners: dict[int, set[int]] = {}
    origins: dict[int, set[int]] = {}
    for link in links:
        source, translation = int(link[0]), int(link[1])
        partners.setdefault(source, set()).add(translation)
        origins.setdefault(translation, set()).add(source)
    found = []
    for first in sorted(partners):
        sources, translations, waiting = [], [], [first]
        while waiting:
            if (source := waiting.pop()) not in partners:
                continue
            sources.append(source)
            for translation in partners.pop(source) & origins.keys():
                translations.append(translation)
                waiting.extend(origins.pop(translation))
        if sources:
            found.append(Phrase(tuple(sorted(sources)), tuple(sorted(translations))))
    return found
