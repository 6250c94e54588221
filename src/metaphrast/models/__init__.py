"""The shipped models, each in a folder with its card, and the plain arrays they are stored in."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

FOLDER = Path(__file__).parent


def load_array(folder: Path, name: str) -> NDArray[Any]:
    """Map an array into memory: nothing is read until it is used, and processes share it."""
    return np.asarray(np.load(folder / f"{name}.npy", mmap_mode="r", allow_pickle=False))


def save_arrays(folder: Path, arrays: Mapping[str, NDArray[Any]]) -> None:
    """Store each array under its name."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, array in arrays.items():
        # A new file, because a running process may have the old one mapped.
        (folder / f"{name}.npy").unlink(missing_ok=True)
        np.save(folder / f"{name}.npy", np.ascontiguousarray(array), allow_pickle=False)


def pack_words(words: Iterable[str]) -> NDArray[np.uint8]:
    """Words without line breaks as one array of bytes."""
    return np.frombuffer("".join(f"{word}\n" for word in words).encode(), np.uint8)


def unpack_words(packed: NDArray[np.uint8]) -> list[str]:
    """The reverse of ``pack_words``."""
    return packed.tobytes().decode().split("\n")[:-1]
