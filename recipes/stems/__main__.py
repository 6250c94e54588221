"""Learn how to cut each Coptic and Syriac form of the New Testament, from its translations.

Of the stems that the grammar allows a form, take the one whose other verses best predict an English
word of this form's verses, or that is spelt like a name in them.
"""

import gzip
import json
from collections import Counter, defaultdict
from collections.abc import Sequence

from metaphrast.languages.affixes import FORMAT_VERSION, STEM_LISTS, AffixedLanguage, Cut, StemList
from metaphrast.languages.coptic import Coptic
from metaphrast.languages.syriac import Syriac
from recipes.data import rows
from recipes.stems.evidence import Evidence

LEAST_EVIDENCE = 0.06
SPREAD_WEIGHT = 0.01
LETTER_COST = 0.005
ENDING_COST = 0.02
VERSES_A_FORM = 20
# A preposition or article before ⲓ, ⲙ or ⲛ changes no sound, so the evidence cannot see it.
SILENT_PREFIXES = ("ⲉⲓ", "ⲓⲓ", "ⲙⲙ", "ⲛⲛ")


def verses(edition: str) -> dict[str, str]:
    return {row[0]: row[1] for row in rows(f"bible/nt.{edition}.tsv.gz")}


def best_cut(
    form: str, keys: dict[Cut, str], sample: Sequence[int], evidence: Evidence
) -> Cut | None:
    """The cut that the translation supports best, if it supports any."""
    scored = []
    for cut, key in keys.items():
        # Names are not inflected, and ܝܗܘܕܐ, Judas, must stay apart from ܝܗܘܕ, Judaea.
        uninflected = cut.is_uninflected(form)
        support = evidence.correlation(key, sample, names=uninflected)
        support += evidence.likeness(form[cut.start :], sample) if uninflected else 0
        letters = cut.start + 2 * form.startswith(SILENT_PREFIXES, cut.start)
        cost = LETTER_COST * letters + ENDING_COST * (cut.end < len(form))
        if support >= LEAST_EVIDENCE:
            scored.append((support + SPREAD_WEIGHT * evidence.spread(key) - cost, cut))
    return max(scored)[1] if scored else None


def learn(language: AffixedLanguage, text: Sequence[str], english: Sequence[str]) -> StemList:
    forms = [
        [language.fold(word) for word in language.split(verse) if word.isalpha()] for verse in text
    ]
    found_in = defaultdict(list)
    for at, verse in enumerate(forms):
        for form in verse:
            found_in[form].append(at)
    keys = {
        form: {cut: language.stem_key(form[cut.start : cut.end]) for cut in language.cuts(form)}
        for form in found_in
    }
    evidence = Evidence(
        language,
        [[key for form in verse for key in keys[form].values()] for verse in forms],
        english,
    )

    chosen: dict[str, Cut] = {}
    counts: Counter[str] = Counter()
    for form in sorted(found_in, key=lambda form: (len(form), form)):
        sample = found_in[form][:: len(found_in[form]) // VERSES_A_FORM + 1]
        if cut := best_cut(form, keys[form], sample, evidence):
            # A stem that is itself a form, and was cut, is cut here too: one word has one key.
            stem = form[cut.start :]
            if (inner := chosen.get(stem)) and not evidence.likeness(stem, sample):
                deeper = Cut(*(cut.start + offset for offset in inner))
                cut = deeper if deeper in keys[form] else cut
            chosen[form] = cut
            counts[keys[form][cut]] += len(found_in[form])
    print(f"{language.name}: {len(chosen):,} of {len(found_in):,} forms, {len(counts):,} stems")
    return StemList({form: list(cut) for form, cut in chosen.items()}, dict(counts))


def main() -> None:
    translations = verses("eng-kjv"), verses("eng-web")
    STEM_LISTS.mkdir(exist_ok=True)
    for language, edition in (Coptic("cop"), "cop-bohairic"), (Syriac("syr"), "syr-peshitta"):
        text = verses(edition)
        english = [" ".join(other.get(cited, "") for other in translations) for cited in text]
        stored = {"v": FORMAT_VERSION, **learn(language, list(text.values()), english)._asdict()}
        packed = json.dumps(
            stored, ensure_ascii=False, separators=(",", ":"), sort_keys=True
        ).encode()
        (STEM_LISTS / f"{language.code}.json.gz").write_bytes(gzip.compress(packed, mtime=0))


if __name__ == "__main__":
    main()
