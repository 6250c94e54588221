"""Find the benchmarks of a package and run those asked for."""

import argparse
import compileall
import pkgutil
import subprocess
import sys
from importlib import import_module

from benchmarks.support import DATA, ROOT


def run(package: str) -> None:
    """Run each topic in a process of its own, so that none inherits another's threads or caches."""
    modules = pkgutil.iter_modules(import_module(package).__path__)
    known = sorted(module.name for module in modules if not module.name.startswith("_"))
    parser = argparse.ArgumentParser(f"python -m {package}")
    parser.add_argument("topics", nargs="*", help=f"default: all of {', '.join(known)}")
    topics = parser.parse_args().topics or known
    if unknown := sorted(set(topics) - set(known)):
        parser.error(f"no such topic: {', '.join(unknown)}. Choose from {', '.join(known)}")
    if not DATA.is_dir():
        parser.error(f"there is no data in {DATA}. Set METAPHRAST_DATA to its folder")
    # As an installation does. Without it, every timed process might compile the package anew.
    compileall.compile_dir(ROOT / "src", quiet=1)
    failed = []
    for topic in topics:
        print(f"\n## {topic}\n", flush=True)
        call = f"from {package}.{topic} import main; main()"
        if subprocess.run([sys.executable, "-c", call], check=False).returncode:
            failed.append(topic)
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")
