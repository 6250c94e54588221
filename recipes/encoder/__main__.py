"""``python -m recipes.encoder [NAME] [FLAGS]`` runs NAME.toml into build/encoder/.

The flags are those of ``metaphrast train encoder``.
"""

import os
import sys
from pathlib import Path

from metaphrast import cli
from recipes.data import DATA
from recipes.encoder.labelled import FOLDER, write_labelled


def main() -> None:
    """Run a recipe of this folder."""
    flags = sys.argv[1:]
    name = flags.pop(0) if flags and not flags[0].startswith("-") else "short"
    os.environ["METAPHRAST_DATA"] = str(DATA.resolve())
    write_labelled()
    recipe = Path(__file__).with_name(f"{name}.toml")
    cli.main(["train", "encoder", "--recipe", str(recipe), "--output", str(FOLDER), *flags])


main()
