"""Language codes as other tools' files have them."""

import logging
from collections.abc import Sequence

from metaphrast import languages
from metaphrast.core.errors import UsageError

logger = logging.getLogger(__name__)

_ANCIENT = ("grc", "lat", "cop", "syr", "hbo", "akk", "sux", "egy", "san", "chu", "got", "xcl")


def declared(code: object) -> str | None:
    """The ISO 639-3 code for what a file declares, if that is a language."""
    try:
        found = languages.get(code).code if isinstance(code, str) and code.strip() else None
    except UsageError:
        return None
    return None if found == "und" else found


def tag(code: str) -> str:
    """The code as ``xml:lang`` wants it: in two letters where the language has such a code."""
    import pycountry

    return str(getattr(pycountry.languages.get(alpha_3=code), "alpha_2", code))


def two_of(name: str, codes: Sequence[str], source: int | None = None) -> tuple[int, int]:
    """Which of a file's languages are the text and the translation.

    The text is the ancient one, or else the one at ``source``, or else the first. Among several
    translations, the English one is taken.
    """
    known = [declared(code) for code in codes]
    ancient = [at for at, code in enumerate(known) if code in _ANCIENT]
    text = source if source in ancient else next(iter(ancient), source or 0)
    others = [at for at in range(len(codes)) if at != text] or [text + 1]
    translation = next((at for at in others if known[at : at + 1] == ["eng"]), others[0])
    if len(others) > 1:
        logger.warning(
            "%s: read %s and %s, and passed over %s.",
            name,
            codes[text],
            codes[translation],
            ", ".join(codes[at] for at in others if at != translation),
        )
    return text or 0, translation
