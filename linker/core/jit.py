"""Numba compilation: once, announced, and cached on disk."""

import atexit
import hashlib
import os
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from multiprocessing import parent_process
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import event

from linker.core.console import notice
from linker.core.folders import cache_folder

Function = TypeVar("Function", bound=Callable[..., Any])

_OPTIONS = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
# `jit_cache` uses internals of Numba. Add a version, and keep it only if the tests then pass on it.
_TESTED_NUMBAS = {(0, minor) for minor in range(60, 69)}

_dispatchers: set[object] = set()


def jit(function: Function) -> Function:
    """Compile a loop over arrays. It releases the GIL, and divides as NumPy does."""
    compiled = _with_our_cache if numba.version_info.short in _TESTED_NUMBAS else _with_numbas_cache
    _dispatchers.add(dispatcher := compiled(function))
    return cast(Function, dispatcher)


def _with_our_cache(function: Any) -> Any:
    from linker.core.jit_cache import CodeCache

    dispatcher = numba.njit(**_OPTIONS)(function)
    dispatcher._cache = CodeCache(function, _OPTIONS)
    return dispatcher


def _with_numbas_cache(function: Any) -> Any:
    folder = _folder_for(Path(function.__code__.co_filename).parent)
    chosen, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
    try:
        return numba.njit(cache=folder is not None, **_OPTIONS)(function)
    finally:
        numba.config.CACHE_DIR = chosen


@cache
def _folder_for(sources: Path) -> Path | None:
    """A folder for Numba's own cache of the functions in `sources`, if one can be written.

    That cache misses a change to a callee or a constant in another file, so any change gets a new folder.
    """
    version = f"{np.__version__}-{_digest(Path(__file__).parents[1])}"
    folder = Path(numba.config.CACHE_DIR or cache_folder() / "compiled", version, _digest(sources))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return None
    return folder


@cache
def _digest(sources: Path) -> str:
    return hashlib.sha256(b"\0".join(map(Path.read_bytes, sorted(sources.rglob("*.py"))))).hexdigest()[:16]


class _Announcer(event.Listener):  # type: ignore[misc]
    """Of a command and its workers, the first to compile says so, and leaves a file to tell the rest."""

    def on_start(self, started: Any) -> None:
        if started.data["dispatcher"] in _dispatchers and self._is_first():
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
