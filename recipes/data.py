"""Where the recipes find their data, and keep what they make on the way."""

import gzip
import os
from pathlib import Path

ROOT = Path(__file__).parents[1]
DATA = Path(os.environ.get("METAPHRAST_DATA", ROOT.parent / "shared" / "data"))
BUILD = ROOT / "build"


def rows(name: str) -> list[list[str]]:
    """The cells of a gzipped table in the data folder. None of them uses quoting."""
    with gzip.open(DATA / name, "rt", encoding="utf-8") as file:
        return [line.rstrip("\n").split("\t") for line in file]
