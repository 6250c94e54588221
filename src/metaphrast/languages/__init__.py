"""What is particular to each language, with a default for any other."""

from functools import cache
from importlib import import_module

from metaphrast.core.errors import UsageError
from metaphrast.languages.base import Language
from metaphrast.languages.detection import detect

__all__ = ["Language", "detect", "get"]

_MODULES = {
    "grc": ("greek", "Greek"),
    "lat": ("latin", "Latin"),
    "eng": ("english", "English"),
    "por": ("portuguese", "Portuguese"),
    "cop": ("coptic", "Coptic"),
    "syr": ("syriac", "Syriac"),
}
# Editions of ancient texts often bear the code of the modern language.
_ALIASES = {
    "el": "grc",
    "ell": "grc",
    "gre": "grc",
    "la": "lat",
    "en": "eng",
    "pt": "por",
    "syc": "syr",
}


def get(code: str) -> Language:
    """The language with an ISO 639 code of two or three letters. A region is ignored.

    Raises:
        UsageError: There is no such code.
    """
    plain = code.strip().lower().replace("_", "-").partition("-")[0]
    plain = _ALIASES.get(plain, plain)
    return _load(plain if plain in _MODULES or plain == "und" else _registered(plain, code))


def _registered(plain: str, given: str) -> str:
    import pycountry

    for field in ("alpha_2", "alpha_3", "bibliographic"):
        if found := pycountry.languages.get(**{field: plain}):
            return str(found.alpha_3)
    raise UsageError(
        f"'{given}' is not an ISO 639 language code. Use one such as {', '.join(_MODULES)}, "
        "or und for a language that has none."
    )


@cache
def _load(code: str) -> Language:
    if code not in _MODULES:
        return Language(code)
    module, name = _MODULES[code]
    language: Language = getattr(import_module(f"{__name__}.{module}"), name)(code)
    return language
