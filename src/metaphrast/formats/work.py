"""What a writer may need to know besides the passages."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, slots=True)
class Work:
    """The work that is being written.

    Attributes:
        title: Its title or its file's name.
        language: The ISO 639 code of the text.
        translation_language: That of the translation.
        original: The file that the text was read from, for formats that add to it.
    """

    title: str = ""
    language: str | None = None
    translation_language: str | None = None
    original: Path | None = None

    @property
    def codes(self) -> tuple[str, str]:
        """The two languages, with ``und`` for one that is not known."""
        return self.language or "und", self.translation_language or "und"
