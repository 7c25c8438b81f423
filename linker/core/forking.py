"""What a forked process must not share with its parent."""

import os
import threading


class ProcessLock:
    """A lock among the threads of one process. A fork finds it free, whichever thread held it."""

    def __init__(self) -> None:
        self._locks: dict[int, threading.Lock] = {}

    def __enter__(self) -> None:
        self._locks.setdefault(os.getpid(), threading.Lock()).acquire()

    def __exit__(self, *_error: object) -> None:
        self._locks[os.getpid()].release()
