"""Hugging Face models and devices, with messages that a user can act on."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch
import transformers

from metaphrast.core.errors import UsageError


@contextmanager
def quiet_transformers() -> Iterator[None]:
    """Hide its progress bars, and its report of the heads that an encoder does without."""
    logs = transformers.utils.logging
    verbosity, bars = logs.get_verbosity(), logs.is_progress_bar_enabled()
    logs.set_verbosity_error()
    logs.disable_progress_bar()
    try:
        yield
    finally:
        logs.set_verbosity(verbosity)
        if bars:
            logs.enable_progress_bar()


def pretrained(kind: Any, name: str, **options: Any) -> Any:
    """``kind.from_pretrained`` for a name on the hub or a folder."""
    try:
        with quiet_transformers():
            return kind.from_pretrained(name, **options)
    except MemoryError:
        raise
    except Exception as error:  # Each library that reads a damaged file has its own error.
        reason = str(error).strip().partition("\n")[0].rstrip(".")
        if "ignore_mismatched_sizes" in reason:
            reason = "its weights do not fit its config.json"
        elif not isinstance(error, OSError | ValueError | ImportError):
            reason = f"a file of it may be damaged ({reason})"
        raise UsageError(
            f"Cannot load the model '{name}': {reason}. Give the name of a model on the "
            "Hugging Face hub, or a folder that holds one."
        ) from error


def load_tokenizer(name: str, **options: Any) -> Any:
    """A tokenizer for words that are already split."""
    return pretrained(transformers.AutoTokenizer, name, add_prefix_space=True, **options)


def find_device(name: str | None) -> torch.device:
    """The device that is named, or else a GPU if there is one."""
    available = torch.accelerator.current_accelerator(check_available=True)
    if name in (None, "auto"):
        return available or torch.device("cpu")
    kinds = ["cpu", *([available.type] if available else [])]
    kind, _, index = str(name).partition(":")
    if kind not in kinds or (
        index and not (index.isdigit() and int(index) < max(torch.accelerator.device_count(), 1))
    ):
        raise UsageError(f"This machine has no device '{name}'. Use {' or '.join(kinds)}.")
    return torch.device(str(name))
