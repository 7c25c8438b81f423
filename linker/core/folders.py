"""Where Linker keeps what it stores for a user, and how to write there safely."""

import os
import shutil
import uuid
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path

from platformdirs import user_cache_path, user_data_path

_WORK_PREFIX = "linker-load-"


def data_folder() -> Path:
    """`LINKER_HOME`, or the platform's data folder. It may not exist yet."""
    chosen = os.environ.get("LINKER_HOME")
    return Path(chosen).expanduser().absolute() if chosen else user_data_path("linker", appauthor=False)


def cache_folder() -> Path:
    """`LINKER_CACHE`, or the platform's cache folder. Deleting it loses no data."""
    chosen = os.environ.get("LINKER_CACHE")
    return Path(chosen).expanduser().absolute() if chosen else user_cache_path("linker", appauthor=False)


@contextmanager
def drafted(path: Path) -> Iterator[Path]:
    """Where to write what then takes the place of `path`, whole or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{uuid.uuid4().hex}")
    try:
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_atomically(path: Path, content: bytes, *, mode: int = 0o666) -> None:
    """A reader, or a run after a crash, finds the old content or the new, never a part."""
    with drafted(path) as draft, open(draft, "xb", opener=partial(os.open, mode=mode)) as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


@contextmanager
def exclusively(lock: Path, busy: Exception, *, patience: float = 0, remove: bool = False) -> Iterator[None]:
    """Hold a lock file, or raise `busy` if another process does for `patience` seconds.

    A holder that is killed lets go.
    """
    from filelock import FileLock, Timeout

    try:
        held = FileLock(lock).acquire(timeout=patience)
    except Timeout:
        raise busy from None
    with held:
        try:
            yield
        finally:
            if remove:  # while it is held: later, it could be the next holder's
                with suppress(OSError):
                    lock.unlink()


@contextmanager
def work_folder(
    parent: Path, stamp: str | None = None, *, keep: Callable[[BaseException], bool] = lambda _error: False
) -> Iterator[Path]:
    """A folder that is removed afterwards, unless the block ends in an error for which `keep` holds.

    It is the one that an earlier run left under this `stamp` of 32 hex digits, or else a new one. Those that
    other runs left are removed first.
    """
    parent.mkdir(parents=True, exist_ok=True)
    with ExitStack() as held:
        folder = parent.absolute() / (_WORK_PREFIX + (stamp or uuid.uuid4().hex))
        try:
            held.enter_context(_owned(folder))
        except BlockingIOError:  # the same work is under way, for another graph
            held.enter_context(_owned(folder := folder.with_name(_WORK_PREFIX + uuid.uuid4().hex)))
        for other in set(folder.parent.glob(_WORK_PREFIX + "[0-9a-f]" * 32)) - {folder}:
            with suppress(BlockingIOError, PermissionError), _owned(other):
                _remove(other)
        folder.mkdir(exist_ok=True)
        try:
            yield folder
        except BaseException as error:
            if not keep(error):
                _remove(folder)
            raise
        _remove(folder)


def _remove(folder: Path) -> None:
    """Under another name, so that no later run takes up what a kill has left of it."""
    with suppress(OSError):
        folder = folder.rename(folder.with_name(_WORK_PREFIX + uuid.uuid4().hex))
    shutil.rmtree(folder, ignore_errors=True)


def _owned(folder: Path) -> AbstractContextManager[None]:
    return exclusively(folder.with_suffix(".lock"), BlockingIOError(), remove=True)
