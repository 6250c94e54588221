"""The index of names: each name once, under its headword, with every place where it occurs."""

import csv
import heapq
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from metaphrast.core.entity import Entity
from metaphrast.core.errors import InputError
from metaphrast.core.passage import Passage, Side
from metaphrast.formats import files, sheets
from metaphrast.formats.collation import dictionary_order
from metaphrast.formats.work import Work

HEADER = ("headword", "type", "english", "forms", "count", "citations", "ref", "confirmed")
_SEPARATOR = "; "
_OPEN_FILES = 64


@dataclass(frozen=True, slots=True)
class Entry:
    """A name in the index.

    Attributes:
        headword: Its dictionary form.
        type: Such as ``PER``. A word that names a person and a place has an entry for each.
        translated: What the translation most often calls it.
        forms: Its spellings in the text, the commonest first.
        count: How often it occurs.
        citations: One for each occurrence, in the order of the text.
        ref: Its commonest identifier in a gazetteer.
        confirmed: How many of its occurrences a person made or accepted.
    """

    headword: str
    type: str
    translated: str
    forms: tuple[str, ...]
    count: int
    citations: tuple[str, ...]
    ref: str = ""
    confirmed: int = 0


@dataclass(slots=True)
class _Tally:
    translated: Counter[str] = field(default_factory=Counter)
    forms: Counter[str] = field(default_factory=Counter)
    refs: Counter[str] = field(default_factory=Counter)
    citations: list[str] = field(default_factory=list)
    count: int = 0
    confirmed: int = 0

    def add(self, entry: Entry) -> None:
        self.translated[entry.translated] += entry.count
        self.refs[entry.ref] += entry.count
        self.forms.update(entry.forms)
        self.citations += entry.citations
        self.count += entry.count
        self.confirmed += entry.confirmed

    def entry(self, headword: str, type: str) -> Entry:
        return Entry(
            headword,
            type,
            _commonest(self.translated),
            tuple(form for form, _ in self.forms.most_common()),
            self.count,
            tuple(self.citations),
            _commonest(self.refs),
            self.confirmed,
        )


def _commonest(counts: Counter[str]) -> str:
    return next((value for value, _ in counts.most_common() if value), "")


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.split()))


def headword(side: Side, entity: Entity) -> str:
    """What the index lists a name under: its headword, or else its lemmas, or else its spelling."""
    lemmas = "" if entity.characters else " ".join(side.lemmas[entity.start : entity.end])
    return _tidy(entity.headword or lemmas or side.spelling(entity))


def entries_of(passages: Iterable[Passage]) -> list[Entry]:
    """The names of the ancient text, in the order of a dictionary."""
    tallies: defaultdict[tuple[str, str], _Tally] = defaultdict(_Tally)
    for passage in passages:
        side = passage.source
        for entity in side.entities or ():
            key = headword(side, entity), entity.type
            described = _tidy(entity.translated), (_tidy(side.spelling(entity)),)
            cited = (passage.cite(entity),)
            tallies[key].add(Entry(*key, *described, 1, cited, entity.ref, int(entity.confirmed)))
    return sorted((tally.entry(*key) for key, tally in tallies.items()), key=_order)


def _order(entry: Entry) -> tuple[object, ...]:
    return *dictionary_order(entry.headword), entry.type


def _rows(entries: Iterable[Entry]) -> sheets.Rows:
    yield HEADER
    for entry in entries:
        forms, citations = _SEPARATOR.join(entry.forms), _SEPARATOR.join(entry.citations)
        described = entry.headword, entry.type, entry.translated, forms
        yield *described, entry.count, citations, entry.ref, entry.confirmed


def write(passages: Iterable[Passage], file: IO[bytes], work: Work) -> None:
    """The index as CSV."""
    sheets.write_csv(_rows(entries_of(passages)), file)


def write_workbook(passages: Iterable[Passage], file: IO[bytes], work: Work) -> None:
    """The index for Excel, where citations such as 1.10 stay as they are."""
    sheets.write_xlsx(_rows(entries_of(passages)), file, "Names")


def read_entries(path: files.StrPath, work: str = "") -> Iterator[Entry]:
    """The entries of an index that was written as CSV. ``work`` is put before their citations."""
    csv.field_size_limit(files.MAX_LINE_CHARACTERS)
    reader = csv.reader(f"{line}\n" for line in files.read_lines(path))
    try:
        next(reader, None)
        for row in reader:
            name, type, translated, forms, count, cited, ref, sure = map(sheets.without_guard, row)
            citations = tuple(f"{work} {one}".lstrip() for one in cited.split(_SEPARATOR))
            spellings = tuple(forms.split(_SEPARATOR))
            yield Entry(name, type, translated, spellings, int(count), citations, ref, int(sure))
    except (ValueError, csv.Error):
        problem = "this is not a row of an index of names as it was written"
        raise InputError(path, problem, "Export the index again", reader.line_num) from None


def write_merged(indexes: Sequence[tuple[str, files.StrPath]], output: files.StrPath) -> None:
    """Merge the CSV indexes of named works, with only one name of each in memory at a time."""
    with TemporaryDirectory() as scratch:
        rounds = 0
        while len(indexes) > _OPEN_FILES:
            rounds += 1
            batches = [indexes[at : at + _OPEN_FILES] for at in range(0, len(indexes), _OPEN_FILES)]
            indexes = [("", Path(scratch, f"{rounds}-{at}.csv")) for at in range(len(batches))]
            for batch, (_, path) in zip(batches, indexes, strict=True):
                write_merged(batch, path)
        entries = heapq.merge(*(read_entries(path, work) for work, path in indexes), key=_order)
        with files.atomic(output) as file:
            sheets.write_csv(_rows(_combined(entries)), file)


def _combined(entries: Iterable[Entry]) -> Iterator[Entry]:
    for key, same in groupby(entries, key=lambda entry: (entry.headword, entry.type)):
        tally = _Tally()
        for entry in same:
            tally.add(entry)
        yield tally.entry(*key)
