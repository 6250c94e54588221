"""Kill a library's run at random moments, resume it, and compare it with an unbroken run."""

import os
import random
import re
import signal
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import shelf
from benchmarks.support import BUILD, measure, table

KILLS = 20
_TIMINGS = re.compile(rb'"seconds": \{[^}]*\}')


def _contents(folder: Path) -> dict[Path, bytes]:
    every = filter(Path.is_file, folder.rglob("*"))
    return {file.relative_to(folder): _TIMINGS.sub(b"", file.read_bytes()) for file in every}


def _kill_after(command: list[str], seconds: float, *, workers_too: bool) -> bool:
    """Whether the command was still running when it was killed."""
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, start_new_session=True) as run:
        time.sleep(seconds)
        if run.poll() is None:
            (os.killpg if workers_too else os.kill)(run.pid, signal.SIGKILL)
    return run.returncode == -signal.SIGKILL


def main() -> None:
    manifest, moments = shelf.shelve("resumed", shelf.of_middle_size(8)), random.Random(0)
    with TemporaryDirectory(dir=BUILD) as scratch:
        unbroken, killed, same = Path(scratch, "unbroken"), 0, 0
        measure(shelf.command(manifest, unbroken, "--workers", "1"))
        whole = measure(shelf.command(manifest, Path(scratch, "timed"))).seconds
        while killed < KILLS:
            with TemporaryDirectory(dir=scratch) as output:
                command = shelf.command(manifest, Path(output))
                if _kill_after(command, moments.uniform(0, whole), workers_too=killed % 2 == 0):
                    measure(command)
                    killed += 1
                    same += _contents(Path(output)) == _contents(unbroken)
    table(["Runs killed and resumed", "Same bytes as an unbroken run"], [[killed, same]])
