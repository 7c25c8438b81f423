"""Numba compilation: once, announced, and cached on disk."""

import atexit
import os
import tempfile
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import parent_process
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import event

from linker.core.console import notice
from linker.core.jit_cache import CodeCache

Function = TypeVar("Function", bound=Callable[..., Any])

_OPTIONS = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}


def jit(function: Function) -> Function:
    """Compile a loop over arrays. It releases the GIL, and divides as NumPy does."""
    dispatcher = numba.njit(**_OPTIONS)(function)
    dispatcher._cache = CodeCache(cast(Any, function), _OPTIONS)
    return cast(Function, dispatcher)


class _Announcer(event.Listener):  # type: ignore[misc]
    """Of a command and its workers, the first to compile says so, and leaves a file to tell the rest."""

    def on_start(self, started: Any) -> None:
        ours = isinstance(getattr(started.data["dispatcher"], "_cache", None), CodeCache)
        if ours and self._is_first():
            notice("Compiling the inner loops that this needs. They are kept, so it happens once.")

    def on_end(self, ended: Any) -> None:
        pass

    def _is_first(self) -> bool:
        try:
            _mark().touch(exist_ok=False)
        except OSError:
            return False
        return True


def _mark() -> Path:
    parent = parent_process()
    return Path(tempfile.gettempdir(), f"linker-compiling-{parent.pid if parent else os.getpid()}")


@atexit.register
def _remove_mark() -> None:
    if parent_process() is None:
        with suppress(OSError):
            _mark().unlink()


event.register("numba:compile", _Announcer())
