"""Stems and clitics of a language that has no module, learnt from the text at hand.

Every choice rests on counts and on alphabetical order, so the order of the text does not matter.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from itertools import combinations
from typing import Any

from metaphrast.languages.affixes import unfolded_offset
from metaphrast.languages.base import Language

_SHORTEST_STEM, _SHORTEST_HOST = 4, 3
_LONGEST_ENDING = 4
_LARGEST_PARADIGM = 60
_PAIR_SHARE, _LEAST_PAIRS = 0.0003, 4
"""Two endings alternate if they follow the same stem this often, for each form and in all."""
_LONGEST_CLITIC, _LONGEST_CHAIN = 3, 8
_COMMONEST_CLITIC, _ANY_CLITIC, _LEAST_HOSTS = 0.02, 0.006, 10
"""Shares of all forms that are a prefix and another form. No Greek or Latin prefix passes 0.01."""
_PURITY = 0.2
_OTHER_USES = 1.3


def adapt(language: Language, words: Counter[str]) -> Language:
    """The language, with keys and stems learnt from the words if nothing was known of it.

    One with a module learns only how this text writes it: without accents, say, or segmented.
    """
    if type(language) is Language:
        return InducedLanguage(language.code, words)
    return language.as_written_in(words)


class InducedLanguage(Language):
    """A language whose proclitics and endings are guessed from a list of its words."""

    def __init__(self, code: str, words: Mapping[str, int]) -> None:
        super().__init__(code)
        self._words = words
        forms: Counter[str] = Counter()
        for word, count in words.items():
            if (form := self.fold(word)).isalpha():
                forms[form] += count
        self._proclitics = _find_proclitics(forms)
        self._uses: Counter[str] = Counter()
        for form, count in forms.items():
            for start in self._starts(form):
                self._uses[form[start:]] += count
        self._stem = _find_stems(set(map(self._host, forms)))

    def __reduce__(self) -> Any:
        return type(self), (self.code, self._words)

    def keys(self, words: Sequence[str]) -> list[str]:
        hosts = (self._host(self.fold(word)) for word in words)
        return [self._stem.get(host, host) for host in hosts]

    def stems(self, word: str) -> list[tuple[int, int]]:
        starts = self._starts(self.fold(word))
        return [(unfolded_offset(self, word, start), len(word)) for start in starts]

    def _starts(self, form: str) -> list[int]:
        """Where a form may go on after a chain of proclitics."""
        starts = [0]
        if self._proclitics:
            for end in range(1, min(len(form) - _SHORTEST_HOST, _LONGEST_CHAIN) + 1):
                if any(form[start:end] in self._proclitics for start in starts):
                    starts.append(end)
        return starts

    def _host(self, form: str) -> str:
        """A form loses its first letters only if the rest is also used without them."""
        host = form
        for start in self._starts(form)[1:]:
            if self._uses[form[start:]] > _OTHER_USES * self._uses[host]:
                host = form[start:]
        return host


def _find_proclitics(forms: Collection[str]) -> frozenset[str]:
    """Letters that stand before a great many other forms. Most languages have none."""
    begun: Counter[str] = Counter()
    hosts: Counter[str] = Counter()
    for form in forms:
        for size in range(1, min(_LONGEST_CLITIC, len(form) - _SHORTEST_HOST) + 1):
            begun[form[:size]] += 1
            hosts[form[:size]] += form[size:] in forms
    if max(hosts.values(), default=0) < max(_COMMONEST_CLITIC * len(forms), _LEAST_HOSTS):
        return frozenset()
    return frozenset(
        prefix
        for prefix, count in hosts.items()
        if count >= _COMMONEST_CLITIC * len(forms)
        or count >= max(_ANY_CLITIC * len(forms), _PURITY * begun[prefix], _LEAST_HOSTS / 2)
    )


def _find_stems(forms: Collection[str]) -> dict[str, str]:
    """The shortest stem after which a form's ending alternates as it does in many other words."""
    endings: dict[str, list[str]] = defaultdict(list)
    for form in sorted(forms):
        for size in range(max(len(form) - _LONGEST_ENDING, _SHORTEST_STEM), len(form) + 1):
            endings[form[:size]].append(form[size:])
    pairs = {
        stem: [(one, other) for one, other in combinations(found, 2) if one[:1] != other[:1]]
        for stem, found in endings.items()
        if 1 < len(found) <= _LARGEST_PARADIGM
    }
    counts = Counter(pair for found in pairs.values() for pair in found)
    least = max(_PAIR_SHARE * len(forms), _LEAST_PAIRS)
    stems: dict[str, str] = {}
    for stem in sorted(pairs, key=len):
        for pair in pairs[stem]:
            if counts[pair] >= least:
                for ending in pair:
                    stems.setdefault(stem + ending, stem)
    return stems
