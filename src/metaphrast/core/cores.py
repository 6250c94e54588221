"""How many workers are worth starting."""

import os


def usable_cores() -> int:
    """The cores that this process may run on, which a cluster's scheduler may have narrowed."""
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1
