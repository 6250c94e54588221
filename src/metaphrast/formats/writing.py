"""Writing passages in any format, to a file or to standard output."""

import gzip
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import IO, cast

from metaphrast.core.passage import Passage
from metaphrast.formats.files import StrPath, atomic
from metaphrast.formats.table import WRITERS, look_up
from metaphrast.formats.work import Work


def write(
    passages: Iterable[Passage],
    to: str,
    output: StrPath | IO[bytes] | None = None,
    work: Work | None = None,
) -> None:
    """Write passages in the format ``to``.

    Args:
        passages: Taken one at a time by the formats that have a line or a block for each.
        to: A name in ``WRITERS``.
        output: A path, which is written atomically and gzipped if it ends in ``.gz``; an open
            binary file; or ``None`` for standard output.
        work: The title, the languages and the original file, for formats that need them.
    """
    found = look_up(to, WRITERS)
    writer, work = found.load(found.writer), work or Work()
    with destination(output) as file:
        writer(passages, file, work)


@contextmanager
def destination(output: StrPath | IO[bytes] | None) -> Iterator[IO[bytes]]:
    """The open file for an ``output`` as ``write`` takes it."""
    if not isinstance(output, str | os.PathLike):
        file = output or sys.stdout.buffer
        yield file
        file.flush()
        return
    with atomic(output) as file:
        if os.fspath(output).lower().endswith(".gz"):
            with gzip.GzipFile("", "wb", 6, file, mtime=0) as compressed:
                yield cast(IO[bytes], compressed)
        else:
            yield file
