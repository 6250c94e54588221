"""The page of a whole work against that of its first ten passages, in Chromium.

A page counts as usable when, opened from disk, it has lit a word that was pointed at.
"""

import shutil
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

import metaphrast
from benchmarks.support import DATA, table, timed

WORKS = {
    "New Testament": ("bible/nt.grc-wh.tsv.gz", "bible/nt.eng-kjv.tsv.gz"),
    "Herodotus": ("files/tei/herodotus.grc.xml.gz", "files/tei/herodotus.eng-godley.xml.gz"),
}
REPEAT = 5
_POINT = """async () => {
    const frame = () => new Promise(requestAnimationFrame);
    while (!document.querySelector(".lit")) {
        document.querySelector(".word")?.dispatchEvent(new Event("mouseover", {bubbles: true}));
        await frame();
    }
    await frame();
    return [performance.now() / 1000, document.querySelectorAll("*").length];
}"""


def load(browser: Browser, file: Path) -> tuple[float, int]:
    """The seconds until a page is usable, and how many elements it then has."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(file.as_uri())
        seconds, elements = page.evaluate(_POINT)
        return seconds, elements


def main() -> None:
    rows = []
    with TemporaryDirectory() as scratch:
        for name, files in WORKS.items():
            work = metaphrast.annotate(*(DATA / file for file in files))
            whole, ten = Path(scratch, f"{name}.html"), Path(scratch, f"{name} ten.html")
            replace(work, passages=work.passages[:10]).write(ten)
            writing, _ = timed(partial(work.write, whole))
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                (short, few), (long, many) = (
                    min(load(browser, file) for _ in range(REPEAT)) for file in (ten, whole)
                )
            size = whole.stat().st_size / 1e6
            rows.append([name, size, writing, long, short, max(3 * short, 1.5), many, few])
    header = ["Work", "MB (target: under 10)", "Seconds to write", "Seconds until usable"]
    table([*header, "Ten passages", "Target", "Elements", "Ten passages"], rows)
