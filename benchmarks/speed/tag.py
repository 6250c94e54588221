"""``metaphrast tag``, whole process, against dslim/bert-base-NER, in words a second."""

from benchmarks.peers import bert_ner_seconds
from benchmarks.support import DATA, METAPHRAST, measure, table
from recipes.data import rows

TEXTS = {"grc": "nt.grc-wh", "lat": "nt.lat-vulgate"}
_EVERY = 30


def main() -> None:
    english = [verse for _, verse in rows("bible/nt.eng-kjv.tsv.gz")][::_EVERY]
    peer = sum(len(verse.split()) for verse in english) / bert_ner_seconds(english)
    found = [("dslim/bert-base-NER, a sample of the English", peer, 1.0)]
    for code, name in TEXTS.items():
        words = sum(len(verse.split()) for _, verse in rows(f"bible/{name}.tsv.gz"))
        command = [*METAPHRAST, "tag", DATA / "bible" / f"{name}.tsv.gz", "--lang", code]
        speed = words / measure(command, repeat=3).seconds
        found.append((f"metaphrast tag, {name}", speed, speed / peer))
    table(("Tagger", "Words a second", "Ratio"), found)
