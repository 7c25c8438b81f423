"""Runs a function over many items: in this process, in a pool of processes, or on a Dask cluster."""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from multiprocessing import get_context, parent_process
from typing import Any, TypeVar

from linker.core.errors import LinkerError, UsageError
from linker.core.extras import require_extra

Item = TypeVar("Item")
Result = TypeVar("Result")

_CONNECT_SECONDS = 10


@dataclass(frozen=True)
class Workers:
    """`count` tasks run at once. Without `submit` they run in this process."""

    count: int = 1
    submit: Callable[..., Any] | None = None

    def map(self, function: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
        """Yield `function(item)` in order, reading only a few items ahead of the results.

        The function and the items must pickle. A task may run twice, if its first worker is lost, and
        a cluster may run two tasks in threads of one process.

        >>> list(Workers().map(abs, [-2, 1]))
        [2, 1]
        """
        if self.submit is None:
            yield from map(function, items)
            return
        running: deque[Any] = deque()
        for item in items:
            running.append(self.submit(function, item))
            if len(running) > 2 * self.count:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def start_workers(*, jobs: int = 1, scheduler: str | None = None) -> AbstractContextManager[Workers]:
    """The workers of the Dask cluster at `scheduler`, or else `jobs` on this machine."""
    if jobs < 1:
        raise UsageError(f"jobs must be 1 or more, not {jobs}.")
    if scheduler is not None:
        return _dask_workers(scheduler)
    return nullcontext(Workers()) if jobs == 1 else _pool_workers(jobs)


@contextmanager
def _pool_workers(jobs: int) -> Iterator[Workers]:
    # Forking is unsafe here: the Neo4j driver, DuckDB and progress bars all run threads.
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), initializer=_follow_parent)

    def submit(function: Callable[[Any], Any], item: Any) -> Any:
        with _interrupts_blocked():
            return pool.submit(_interruptible, function, item)

    try:
        yield Workers(jobs, submit)
    except BrokenExecutor as error:
        raise LinkerError(
            "A worker process was killed, perhaps for want of memory. Try again with fewer --jobs."
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _interrupts_blocked() -> Iterator[None]:
    """A worker started in here inherits the block, so Ctrl-C during its imports prints no traceback."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


_busy = _interrupted = False  # of this worker


def _on_interrupt(*_: object) -> None:
    """Between tasks a worker may be halfway through a message to the pool, so it only takes note."""
    global _interrupted
    _interrupted = True
    if _busy:
        raise KeyboardInterrupt


def _interruptible(function: Callable[[Item], Result], item: Item) -> Result:
    """Ctrl-C ends the running task and those queued behind it, for which the pool would wait."""
    global _busy
    try:
        _busy = True
        if _interrupted:
            raise KeyboardInterrupt
        return function(item)
    finally:
        _busy = False


def _follow_parent() -> None:
    """Leave it to the parent to report Ctrl-C, and end when it does, even if it is killed."""
    if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:  # as it is in a script's background job
        signal.signal(signal.SIGINT, _on_interrupt)
    if hasattr(signal, "pthread_sigmask"):
        signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGINT})

    def wait() -> None:
        parent = parent_process()
        assert parent is not None
        parent.join()
        os._exit(1)

    threading.Thread(target=wait, daemon=True).start()


@contextmanager
def _dask_workers(address: str) -> Iterator[Workers]:
    require_extra("cluster")
    import distributed

    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise LinkerError(
            f"No Dask scheduler answers at {address}. Start one with 'dask scheduler', or check the address."
        ) from error

    def submit(function: Callable[[Any], Any], item: Any) -> Any:
        return client.submit(_Task(function, item).run, pure=False)

    with client:
        try:
            client.wait_for_workers(1, timeout=_CONNECT_SECONDS)
        except TimeoutError as error:
            raise LinkerError(
                f"The Dask cluster has no workers. Start some with 'dask worker {address}'."
            ) from error
        try:
            yield Workers(sum(client.nthreads().values()), submit)
        except (dask.KilledWorker, dask.client.FutureCancelledError) as error:
            raise LinkerError(
                "The Dask cluster lost its scheduler, or a task killed several workers. See their logs."
            ) from error


class _Task:
    """Hides an item from Dask, which would search it for futures and rebuild its containers."""

    def __init__(self, function: Callable[[Any], Any], item: Any) -> None:
        self.function, self.item = function, item

    def run(self) -> Any:
        return self.function(self.item)
