"""Classes of characters, and spellings that ignore them."""

import re
import unicodedata

_JOINING = "\u00ad\u200d-\u200f\u202a-\u202e\u2060-\u2064\u2066-\u2069\ufe00-\ufe0f\ufeff\u070f"
INVISIBLE = f"{_JOINING}\u200b\u200c"
"""Never a token. The last two, the zero-width space and non-joiner, also end a word."""

# The standard `re` is several times faster than `regex` but has no \p{M}, so list the marks.
COMBINING = (
    "".join(
        character
        for block in (range(0x300, 0x2000), range(0x20D0, 0x2100), range(0x2CEF, 0x2E00))
        for character in map(chr, block)
        if unicodedata.category(character)[0] == "M"
    )
    + "\u3099\u309a\ua66f-\ua672\ua674-\ua67d\ua69e\ua69f\ufb1e\ufe20-\ufe2f"
    # Armenian writes its marks of stress, exclamation and question inside the word.
    + "\u055b\u055c\u055e"
)

LETTERS = rf"[^\W_]++(?:[{_JOINING}]*+(?:[^\W_]++|[{COMBINING}]))*+"
# Editors bracket the letters that they restore: Ἀθη[ναί]ων is one word.
WORD = rf"{LETTERS}(?:[\[\]⟨⟩⟦⟧<>|]{LETTERS})*"
NUMBER = r"\d+(?:[.,]\d+)+"
SYMBOL = rf"[^\s{INVISIBLE}][{COMBINING}]*"

_INVISIBLE = re.compile(rf"[{INVISIBLE}]|(?<=\w)[\[\]⟨⟩⟦⟧<>|](?=\w)")
# Vowel signs of Indic and South-East Asian scripts are part of the spelling, and stay.
_DIACRITIC = re.compile(
    "[\u0300-\u036f\u0483-\u0489\u055b\u055c\u055e\u0591-\u05c7\u0640\u064b-\u065f\u0670"
    "\u06d6-\u06ed\u0711\u0730-\u074a\u1dc0-\u1dff\u2cef-\u2cf1\ua66f\ua67c\ua67d\ufe20-\ufe2f]"
)
_ALPHANUMERIC = re.compile(r"[^\W_\u02bc]")


def is_word(token: str) -> bool:
    """Whether a token has a letter or a digit, as punctuation has not."""
    return _ALPHANUMERIC.search(token) is not None


def visible(word: str) -> str:
    """The word without joiners, soft hyphens, direction marks and an editor's brackets."""
    return word if word.isalpha() else _INVISIBLE.sub("", word)


def bare(word: str) -> str:
    """The word in small letters, without diacritics."""
    if word.isascii():
        return visible(word).lower()
    return _DIACRITIC.sub("", unicodedata.normalize("NFD", visible(word))).casefold()
