"""Names, numbers and loan words: what is spelt alike on both sides."""

import re
from collections import defaultdict
from collections.abc import Iterator

from rapidfuzz import process
from rapidfuzz.distance import Indel

from metaphrast.pairing.words import Words

_VOWELS = re.compile("[aeiou]")
_STEM = 7


def cognates(source: Words, translation: Words) -> Iterator[tuple[int, int, float]]:
    """A source key, a translation key, and the chance that the one renders the other."""
    has_capitals = source.is_capitalised.any()
    names, others, consonants = _index(translation)
    for key, form in enumerate(source.forms):
        if not source.counts[key]:
            continue
        skeleton = source.language.skeleton(form)[:_STEM]
        if source.is_capitalised[key] or not has_capitals:
            found = _alike(skeleton, names[skeleton[:2]], 0.7 if has_capitals else 0.8)
            if not (found or has_capitals):
                # Such a script may leave out vowels, and bind prefixes to names.
                stems = (form[start:end] for start, end in source.language.stems(form))
                bare = (_VOWELS.sub("", source.language.skeleton(stem)) for stem in stems)
                found = next(filter(None, map(consonants.get, bare)), [])[:3]
            yield from ((key, partner, 0.8 / len(found)) for partner in found)
        if form.isdigit() or (len(skeleton) > 4 and not source.is_capitalised[key]):
            found = _alike(skeleton, others[skeleton[:2]], 1 if form.isdigit() else 0.83)
            yield from ((key, partner, 0.4 / len(found)) for partner in found)


def _index(
    words: Words,
) -> tuple[dict[str, dict[int, str]], dict[str, dict[int, str]], dict[str, list[int]]]:
    """Names and other words by their first two letters, and names by their consonants."""
    names: dict[str, dict[int, str]] = defaultdict(dict)
    others: dict[str, dict[int, str]] = defaultdict(dict)
    consonants: dict[str, list[int]] = {}
    has_capitals = words.is_capitalised.any()
    for key, form in enumerate(words.forms):
        skeleton = words.language.skeleton(form)
        is_name = words.is_capitalised[key] or not has_capitals
        (names if is_name and not form.isdigit() else others)[skeleton[:2]][key] = skeleton[:_STEM]
        if is_name and len(bare := _VOWELS.sub("", skeleton)) > 2:
            consonants.setdefault(bare, []).append(key)
    return names, others, consonants


def _alike(skeleton: str, candidates: dict[int, str], least: float) -> list[int]:
    found = process.extract(
        skeleton, candidates, scorer=Indel.normalized_similarity, score_cutoff=least, limit=3
    )
    return [key for _, score, key in found if skeleton and score > found[0][1] - 0.1]
