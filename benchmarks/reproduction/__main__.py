"""``python -m benchmarks.reproduction`` fills the tables of page.md into docs/reproduction.md."""

import io
import re
import sys
from contextlib import redirect_stdout
from pathlib import Path

from benchmarks.reproduction import alignment, projection
from benchmarks.support import DATA, ROOT

_MODULES = {"alignment": alignment, "projection": projection}


def _table(place: re.Match[str]) -> str:
    print(f"Measuring {place[2]}", file=sys.stderr)
    with redirect_stdout(io.StringIO()) as printed:
        getattr(_MODULES[place[1]], place[2])()
    return printed.getvalue().strip()


def main() -> None:
    """Measure everything, and replace the page."""
    if not DATA.is_dir():
        sys.exit(f"There is no data in {DATA}. Set METAPHRAST_DATA to its folder.")
    template = Path(__file__).with_name("page.md").read_text(encoding="utf-8")
    page = re.sub(r"\{(\w+)\.(\w+)\}", _table, template)
    (ROOT / "docs" / "reproduction.md").write_text(page, encoding="utf-8")


main()
