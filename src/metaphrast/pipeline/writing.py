"""Choose an output's format, make sure that it can be written, and write it."""

import logging
import os
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import IO

from metaphrast import formats
from metaphrast.core.errors import InputError, UsageError
from metaphrast.formats import files
from metaphrast.formats.table import extension
from metaphrast.formats.writing import destination
from metaphrast.pipeline.options import FilePath
from metaphrast.pipeline.reading import format_of, listed
from metaphrast.pipeline.work import Corpus

logger = logging.getLogger(__name__)

# These two take more than passages: the user's own file, and the review package.
_NEEDS = {name: found.needs for name, found in formats.WRITERS.items()} | {
    "tei": "names",
    "html": "text",
}
_EXTENSIONS = {name: found.extensions for name, found in formats.WRITERS.items()} | {
    "tei": (".xml", ".tei"),
    "html": (".html", ".htm"),
}
_MADE_BY = {"links": "align", "names": "annotate or tag"}


def check_output(
    output: FilePath | None,
    to: str | None,
    holds: Collection[str],
    inputs: Iterable[FilePath | None],
) -> str:
    """The format to write. Call it before the work is done, so that a refusal comes at once.

    Raises:
        UsageError: The format is unknown, unclear, or needs what will not be there.
        InputError: The output would replace an input or a folder.
    """
    if output is not None:
        _check_place(Path(output), inputs)
    usable = [name for name, needs in _NEEDS.items() if needs == "text" or needs in holds]
    chosen = to.lower() if to else _by_extension(output, usable)
    if chosen not in _NEEDS:
        raise UsageError(f"'{to}' is no output format. Choose from {', '.join(usable)}.")
    if chosen not in usable:
        needs = _NEEDS[chosen]
        raise UsageError(
            f"The format {chosen} is for {needs}, and there are none here. "
            f"Use {_MADE_BY[needs]}, or choose from {', '.join(usable)}."
        )
    return chosen


def _check_place(output: Path, inputs: Iterable[FilePath | None]) -> None:
    if output.is_dir():
        raise InputError(output, "it is a folder", "Name a file for the output")
    given = [Path(path) for path in inputs if path is not None]
    if output.is_file() and any(path.is_file() and output.samefile(path) for path in given):
        raise InputError(output, "the output would replace an input", "Name another file")


def _by_extension(output: FilePath | None, usable: list[str]) -> str:
    suffix = extension(os.fspath(output or ""))
    claiming = [name for name, extensions in _EXTENSIONS.items() if suffix in extensions]
    fitting = [name for name in claiming if name in usable]
    if not claiming or suffix == ".json":
        return "jsonl"
    if len(fitting) == 1 or "tei" in fitting:
        return "tei" if "tei" in fitting else fitting[0]
    raise UsageError(
        f"The extension {suffix} does not settle the format. "
        f"Add --to with one of {', '.join(fitting or usable)}."
    )


def write(corpus: Corpus, output: FilePath | IO[bytes] | None, to: str | None) -> None:
    """Write a corpus to a path, an open file, or standard output."""
    path = output if isinstance(output, str | os.PathLike) else None
    chosen = check_output(path, to, corpus.holds, corpus.inputs)
    if chosen in formats.WRITERS:
        codes = corpus.language.code, corpus.translation_language.code
        formats.write(corpus, chosen, output, formats.Work(corpus.title, *codes, corpus.original))
        return
    content = _edition(corpus) if chosen == "tei" else _page(corpus)
    with destination(output) as file:
        file.write(content)


def _edition(corpus: Corpus) -> bytes:
    from metaphrast.formats import tei

    if corpus.original is None or format_of(corpus.original) != "tei":
        raise UsageError(
            f"TEI is written by adding names to the user's own TEI file, and {corpus.name} is "
            "not one. Choose another format with --to."
        )
    if corpus.overruled:
        logger.warning(
            "The TEI of %s lacks the corrections to names that the edition itself marks (%d): %s. "
            "Change that markup in your own file, and annotate it again.",
            corpus.name,
            len(corpus.overruled),
            listed(corpus.overruled, len(corpus.overruled)),
        )
    return tei.splice(corpus.name, files.read_bytes(corpus.original), list(corpus))


def _page(corpus: Corpus) -> bytes:
    from metaphrast.reviewing import page

    return page.render(corpus, corpus.language, corpus.translation_language, corpus.title)
