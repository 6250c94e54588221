"""The dictionary forms of Greek and Latin names, most of which no lemma table has."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from metaphrast.languages import characters
from metaphrast.languages.base import Language

# The nominative's ending, then those of the other cases, folded. The commoner come first.
_PARADIGMS = {
    "grc": """
        οσ ου ω ον ε οιο οι ων οισ οισι οισιν ουσ οθεν ονδε
        ησ ου η ην α εω αο ουσ ει εοσ εα εσ αι ων εων αισ ασ ησι
        α ασ αν ησ η αθεν ανδε αι αισ
        η ησ ην ηθεν ηνδε ηφι
        ασ ου α αν
        ευσ εωσ ει εα ευ εοσ ηοσ ηι ηα εισ εων ευσι ευσιν εασ εεσ ησ ηεσ
        ων ωνοσ ωνι ωνα ονοσ ονι ονα ον οντοσ οντι οντα ωντοσ ωντι ωντα ωνεσ ωνων ωνασ ονεσ ονων
        ισ ιδοσ ιδι ιδα ιν ιοσ ι εωσ ει ιτοσ ινοσ ινι ινα ιδεσ ιδων ιδασ
        οι ων οισ οισι οισιν ουσ
        αι ων εων αισ ασ ησι ησιν ησ
        ον ου ω
        κλησ κλεουσ κλει κλεα κλεοσ κλεεσ κλεισ κληοσ
        ασ αδοσ αδι αδα αντοσ αντι αντα αν αδεσ αδων
        ωρ οροσ ορι ορα ορ
        εσ ων ασ εσσι
        α ων οισ οισι
        υσ υοσ υι υν υεσ υων υασ
        ω ουσ οι
        ουσ ου ουν ουντοσ ουντι ουντα
        ωσ ω ων ωοσ ωι ωα ωτοσ ωτι ωτα
        ην ηνοσ ηνι ηνα ηνεσ ηνων ηνασ ησι
        αν ανοσ ανι ανα ανεσ ανων ανασ
        ησ ητοσ ητι ητα ητεσ ητων ητασ
        ξ κοσ κι κα κεσ κων κασ ξι ξιν γοσ γι γα γεσ γων γασ κτοσ κτι κτα
        ψ ποσ πι πα πεσ πων πασ ψι ψιν βοσ βεσ βων βασ
        αρ αροσ αρι αρα αρεσ αρων αρασ
    """,
    "lat": """
        us i o um orum is os
        a ae am arum is as
        i orum is os
        es is i em e en um ium ibus as
        des dae den dam da dum darum
        tes tae ten tam ta tarum
        o onis oni onem one inis ini inem ine ones onum onibus onas
        um i o
        a orum is
        ae arum is as
        ius i
        as ae a am an atis ati atem ate antis anti antem ante adis adem ade ates atum atium atibus
        is i im in em e idis idi idem ide ida idos es ium ibus
        or oris ori orem ore ora
        on onis oni onem one ona ontis onti ontem onte
        x gis gi gem ge cis ci cem ce ges gum gibus gas ces cum cibus cas
        er ri ro rum eri ero erum eris erem ere ris rem re
        e es en ae
        eus ei eo eum ea eos
        os i o on um
        us u um e
        ar aris ari arem are
        al alis ali alem ale
        ns ntis nti ntem nte
        ps pis pi pem pe
        os otis oti otem ote
    """,
}
_TRUST = {"grc": 2, "lat": 0.6}
"""The weight of the lemma table. The Latin one knows few names."""
_ACCENTS = "\u0301\u0300\u0342"
_LONG_ENDINGS = ("ου", "ω", "ων", "οισ", "ουσ", "ασ", "ησ", "αισ")
_SHORT_NOMINATIVES = ("οσ", "οι", "ον", "αι")


class _Reading(NamedTuple):
    """A nominative, folded, and how many of its letters the form shares."""

    nominative: str
    stem: int
    rank: int


@cache
def _endings(code: str) -> dict[str, list[tuple[str, int]]]:
    """For each ending, the nominatives that it may come from, with their paradigms' ranks."""
    table = defaultdict(list)
    for rank, line in enumerate(_PARADIGMS.get(code, "").strip().splitlines()):
        for ending in dict.fromkeys(line.split()):
            table[ending].append((line.split()[0], rank))
    return table


def without_enclitic(word: str, language: Language) -> str:
    """``Boios`` for ``Boiosque``, where the user's tokens leave the two together."""
    stems = language.stems(word)
    return word if len(stems) == 1 else word[: min(end for start, end in stems if not start)]


def nominatives(fold: str, language: Language) -> list[str]:
    """The folded nominatives that a folded form may come from, the likelier first."""
    readings = sorted(_readings(fold, language.code), key=lambda reading: reading.rank)
    return list(dict.fromkeys(reading.nominative for reading in readings))


def headwords(
    forms: Counter[str], language: Language, renderings: Mapping[str, str] | None = None
) -> dict[str, str]:
    """One headword for all the forms of a name.

    Of the nominatives that a form may come from, it takes the one that accounts for most of the
    work's other forms, stands in the work itself, is in the lemma table, and is spelt most like
    the translation's name.

    Args:
        forms: Names as they are written, without clitics, and how often.
        language: Their language. If it is not Greek or Latin, only its lemmas count.
        renderings: For some forms, the skeleton of what the translation calls them.
    """
    words = [word for word, _ in sorted(forms.items(), key=lambda item: (-item[1], item[0]))]
    if language.code not in _PARADIGMS:
        return _commonest_by_key(words, language)
    folds = {word: language.fold(word) for word in words}
    readings = {word: list(_readings(folds[word], language.code)) for word in words}
    lemmas = {
        word: lemma
        for word, lemma in _listed_lemmas(words, language).items()
        if _is_credible(language.fold(lemma), folds[word], readings[word])
    }
    trust = _TRUST[language.code]
    for word, lemma in lemmas.items():
        readings[word].append(_Reading(language.fold(lemma), 0, 0))
    members: dict[str, dict[str, str]] = defaultdict(dict)
    for word in words:
        for reading in readings[word]:
            members[reading.nominative].setdefault(folds[word], word)
    spelling = {folds[word]: _tidy(word) for word in reversed(words)}
    listed = {language.fold(lemma): lemma for lemma in lemmas.values()}

    @cache
    def merit(nominative: str) -> float:
        found = members[nominative]
        names = [name for word in found.values() if (name := (renderings or {}).get(word))]
        skeleton = _as_in_latin(language.skeleton(nominative)) if names else ""
        distance = min((Levenshtein.distance(skeleton, name) for name in names), default=9)
        return (
            len(found)
            + trust / 2 * (nominative in listed)
            + _attested(nominative) * (nominative in spelling)
            + 3 / 3**distance
        )

    def score(word: str, reading: _Reading) -> float:
        in_table = word in lemmas and listed.get(reading.nominative) == lemmas[word]
        irregular = in_table and not any(
            r.stem and r.nominative == reading.nominative for r in readings[word]
        )
        return 2 * irregular + merit(reading.nominative) + trust * in_table - reading.rank / 20

    chosen = {word: max(readings[word], key=lambda found: score(word, found)) for word in words}
    made = {
        reading.nominative: _nominative(word, folds[word], reading)
        for word, reading in sorted(chosen.items(), key=lambda item: _shows_accent(folds[item[0]]))
        if reading.stem
    }
    spelt = made | spelling | listed
    return {word: spelt[reading.nominative] for word, reading in chosen.items()}


def _commonest_by_key(words: list[str], language: Language) -> dict[str, str]:
    """The lemma of the commonest word with each key."""
    first: dict[str, str] = {}
    return {
        word: first.setdefault(key, lemma)
        for word, key, lemma in zip(
            words, language.keys(words), language.lemmas(words), strict=True
        )
    }


def _listed_lemmas(words: list[str], language: Language) -> dict[str, str]:
    """A word that the table lacks is handed back, so only lemmas of other forms count."""
    plain = [_tidy(word) for word in words]
    found = list(zip(words, plain, language.lemmas(plain), strict=True))
    real = {lemma for _, form, lemma in found if lemma != form and lemma[:1].isupper()}
    return {word: lemma for word, _, lemma in found if lemma in real}


def _attested(nominative: str) -> float:
    """What it is worth that the work has this very form. -ον and -um are mostly accusatives."""
    return 0.2 if nominative.endswith(("ον", "um")) else 0.6


def _is_credible(lemma: str, fold: str, readings: list[_Reading]) -> bool:
    """The tables decline Hebrew names, and file a Latin woman under the man's name."""
    if not fold.isascii():
        return fold[-1] in "αεηιουωνρσξψ'"
    regular = any(reading.nominative == lemma for reading in readings)
    masculine = lemma.endswith("us") and fold.startswith(lemma[:-2]) and len(fold) <= len(lemma)
    # Nor is another spelling, such as Aedui for Haedui, this edition's.
    respelt = lemma[0] != fold[0] or sorted(lemma) == sorted(fold)
    return regular or not (masculine or respelt)


def _readings(fold: str, code: str) -> Iterator[_Reading]:
    endings = _endings(code)
    if fold.endswith("'"):
        for vowel in "εαη":
            yield from (
                r._replace(stem=min(r.stem, len(fold) - 1))
                for r in _readings(fold[:-1] + vowel, code)
            )
        return
    for stem in range(max(len(fold) - 7, 2), len(fold)):
        for nominative, rank in endings.get(fold[stem:], ()):
            yield _Reading(fold[:stem] + nominative, stem, rank)
    yield _Reading(fold, len(fold), 15)


def _as_in_latin(skeleton: str) -> str:
    """Translations spell -ος as -us, and -ον as -um."""
    return skeleton[:-2] + "us" if skeleton.endswith("os") else skeleton


def _tidy(word: str) -> str:
    """With one capital, and without the accents that a word owes to the next one."""
    letters = unicodedata.normalize("NFD", characters.visible(word)).replace("\u0300", "\u0301")
    if letters.count("\u0301") + letters.count("\u0342") > 1:
        letters = "".join(letters.rsplit("\u0301", 1))
    return unicodedata.normalize(
        "NFC",
        letters[:1].upper() + letters[1:].lower()
        if letters.isupper()
        else letters[:1].upper() + letters[1:],
    )


def _shows_accent(fold: str) -> bool:
    """A long ending draws the accent towards itself, so such a form is the worst guide."""
    return not fold.endswith(_LONG_ENDINGS)


def _nominative(word: str, fold: str, reading: _Reading) -> str:
    """The word's own stem with the nominative's ending, accented as well as can be told."""
    letters: list[str] = []
    for character in unicodedata.normalize(
        "NFD", _tidy(word).replace("æ", "ae").replace("œ", "oe")
    ):
        if unicodedata.combining(character) and letters:
            letters[-1] += character
        else:
            letters.append(character)
    stem, ending = letters[: reading.stem], list(reading.nominative[reading.stem :])
    if not fold.isascii() and any(mark in "".join(letters) for mark in _ACCENTS):
        recedes = "".join(ending) in _SHORT_NOMINATIVES and not _shows_accent(fold)
        stem = _accented(stem, ending, recedes)
        ending = []
    spelt = "".join(stem + ending)
    return unicodedata.normalize("NFC", spelt[:-1] + "ς" if spelt.endswith("σ") else spelt)


def _accented(stem: list[str], ending: list[str], recedes: bool) -> list[str]:
    letters = stem + ending
    bases = "".join(letter[0].lower() for letter in letters)
    # A syllable's accent stands on its last vowel.
    syllables = [
        at
        for at, base in enumerate(bases)
        if base in "αεηιουω"
        and not (
            bases[at : at + 2] in ("αι", "ει", "οι", "υι", "αυ", "ευ", "ου")
            and "\u0308" not in letters[at + 1]
        )
    ]
    marked = [at for at, letter in enumerate(stem) if letter[-1] in _ACCENTS]
    if not syllables:
        return letters
    if not marked:
        letters[syllables[-1]] += "\u0301"
    elif recedes and len(syllables) > 2 and marked[0] == syllables[-2]:
        letters[marked[0]] = letters[marked[0]][:-1]
        if "".join(letter[0] for letter in stem).endswith(("αι", "ιν", "ει")):
            letters[marked[0]] += "\u0342"
        else:
            letters[syllables[-3]] += "\u0301"
    return letters
