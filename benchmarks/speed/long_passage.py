"""One passage of many words, against one a tenth as long."""

import gzip
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.support import DATA, METAPHRAST, measure, table

SENTENCES = 500


def main() -> None:
    with gzip.open(DATA / "parallel/grc-eng.homer.tsv.gz", "rt", encoding="utf-8") as file:
        rows = [line.rstrip("\n").split("\t") for line in file]
    runs = []
    with TemporaryDirectory() as scratch:
        for size in (SENTENCES, 10 * SENTENCES):
            text, translation = (" ".join(row[side] for row in rows[:size]) for side in (1, 2))
            path = Path(scratch, "passage.src-tgt")
            path.write_text(f"{text} ||| {translation}\n", encoding="utf-8")
            runs.append((len(text.split()), measure([*METAPHRAST, "align", path], repeat=2)))
    first = runs[0][1]
    table(
        ["Greek words", "Seconds", "Peak MB", "Times the time", "Times the memory"],
        [
            [
                words,
                run.seconds,
                run.peak_mb,
                run.seconds / first.seconds,
                run.peak_mb / first.peak_mb,
            ]
            for words, run in runs
        ],
    )
