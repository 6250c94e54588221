"""The model-labelled Greek-English links, as records to train on and records that are held out."""

from metaphrast import formats
from recipes.aligner.labelled import model_labelled
from recipes.data import BUILD

FOLDER = BUILD / "encoder"
TRAIN, HELD_OUT = FOLDER / "labelled.train.jsonl", FOLDER / "labelled.held-out.jsonl"
_TRAIN_PAIRS, _HELD_OUT_PAIRS = 1200, 170


def write_labelled() -> None:
    """Write both files. The labels are in random order, so each is a fair sample."""
    passages = [passage for part in model_labelled(("grc", "eng")) for passage in part]
    formats.write(passages[:_TRAIN_PAIRS], "jsonl", TRAIN)
    formats.write(passages[_TRAIN_PAIRS:][:_HELD_OUT_PAIRS], "jsonl", HELD_OUT)
