"""Garbage collection in a process that runs only Linker: the command, or a worker."""

import gc


def collect_rarely() -> None:
    """Imports and batches make many small objects, and searching them for cycles took a fifth of the time."""
    gc.set_threshold(50_000)
