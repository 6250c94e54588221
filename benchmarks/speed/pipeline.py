"""Whole commands on the New Testament, against SimAlign and BERT on the same cores.

The peers are timed on a sample of the verses, and that time is scaled to all of them.
"""

import random
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import metaphrast
from benchmarks.peers import bert_ner_seconds, simalign_seconds
from benchmarks.support import DATA, METAPHRAST, measure, table

NEW_TESTAMENT = (DATA / "bible/nt.grc-wh.tsv.gz", DATA / "bible/nt.eng-kjv.tsv.gz")
SAMPLE = 150
PAIR = "ὁ Κῦρος ἦλθεν εἰς τὴν πόλιν. ||| Cyrus came to the city.\n"


def main() -> None:
    with TemporaryDirectory() as scratch:
        one, many, more = (Path(scratch, name) for name in ("one.txt", "many.txt", "more.txt"))
        for file, copies in ((one, 1), (many, 20_000), (more, 200_000)):
            file.write_text(PAIR * copies, encoding="utf-8")
        bare = measure([sys.executable, "-c", "import numpy, onnxruntime"], repeat=7)
        single = measure([*METAPHRAST, "align", one], repeat=7)
        short, long = (measure([*METAPHRAST, "align", file]) for file in (many, more))
        align = measure([*METAPHRAST, "align", *NEW_TESTAMENT], repeat=3)
        output = Path(scratch, "out")
        annotate = measure([*METAPHRAST, "annotate", *NEW_TESTAMENT, "-o", output], repeat=3)
    verses = [verse for verse in metaphrast.pair(*NEW_TESTAMENT) if verse.is_paired]
    sample, scale = random.Random(0).sample(verses, SAMPLE), len(verses) / SAMPLE
    simalign = scale * simalign_seconds([(v.source.tokens, v.translation.tokens) for v in sample])
    bert = scale * bert_ner_seconds([verse.translation.text for verse in sample])
    rows = [
        ("align, New Testament", align, "SimAlign, XLM-R", simalign, "300 or more"),
        ("annotate, New Testament", annotate, "SimAlign and BERT", simalign + bert, "100 or more"),
    ]
    table(
        ["Command", "Seconds", "Peak MB", "Peer", "Its seconds", "Times faster", "Target"],
        [
            [name, run.seconds, round(run.peak_mb), peer, seconds, seconds / run.seconds, target]
            for name, run, peer, seconds, target in rows
        ],
    )
    print()
    start_up = [single.seconds, bare.seconds, single.seconds / bare.seconds]
    memory = [long.peak_mb, short.peak_mb, long.peak_mb / short.peak_mb]
    table(
        ["What", "Measured", "Against", "Ratio", "Target"],
        [
            ["Seconds to align one pair; to import numpy and onnxruntime", *start_up, "at most 4"],
            ["Peak MB to align 200,000 pairs; 20,000", *memory, "about 1"],
        ],
    )
