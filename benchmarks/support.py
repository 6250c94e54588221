"""What benchmarks share: where the data is, and how to time, weigh and print."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

T = TypeVar("T")

ROOT = Path(__file__).parents[1]
DATA = Path(os.environ.get("METAPHRAST_DATA", ROOT.parent / "shared" / "data"))
BUILD = ROOT / "build" / "benchmarks"
METAPHRAST = [sys.executable, "-m", "metaphrast"]

# A child starts with its parent's peak memory, so a bare interpreter stands between the two.
_WATCH = """
import os, sys, time
start = time.perf_counter()
quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
child = os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet)
_, status, usage = os.wait4(child, 0)
print(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
sys.exit(os.waitstatus_to_exitcode(status))
"""
_RSS_UNITS_IN_MB = 2**20 if sys.platform == "darwin" else 2**10


class Measurement(NamedTuple):
    """What a whole process cost. With children, ``peak_mb`` is that of the largest."""

    seconds: float
    cpu_seconds: float
    peak_mb: float


def measure(
    command: Sequence[object], *, repeat: int = 1, env: Mapping[str, str] | None = None
) -> Measurement:
    """The fastest of several runs of a command. Its standard output is thrown away."""
    return min(_measure_once([str(part) for part in command], env or {}) for _ in range(repeat))


def _measure_once(command: list[str], env: Mapping[str, str]) -> Measurement:
    with tempfile.TemporaryFile("w+", encoding="utf-8") as errors:
        watcher = [sys.executable, "-S", "-c", _WATCH, *command]
        done = subprocess.run(
            watcher, env={**os.environ, **env}, stdout=subprocess.PIPE, stderr=errors, check=False
        )
        if done.returncode:
            errors.seek(0)
            raise RuntimeError(f"{' '.join(command)} failed:\n{errors.read()[-2000:]}")
    seconds, cpu_seconds, peak = map(float, done.stdout.split())
    return Measurement(seconds, cpu_seconds, peak / _RSS_UNITS_IN_MB)


def timed(function: Callable[[], T]) -> tuple[float, T]:
    """The seconds that a call took, and its result."""
    start = time.perf_counter()
    result = function()
    return time.perf_counter() - start, result


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a Markdown table, row by row as they come. Floats get two decimals."""
    print(f"| {' | '.join(header)} |\n|{'---|' * len(header)}", flush=True)
    for row in rows:
        cells = (f"{cell:,.2f}" if isinstance(cell, float) else str(cell) for cell in row)
        print(f"| {' | '.join(cells)} |", flush=True)
