"""Runs a function over many items: in this process, in a pool of processes, or on a Dask cluster."""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from multiprocessing import Pipe, resource_tracker
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from linker.core.errors import LinkerError, LostWorkerError, UsageError
from linker.core.extras import require_extra
from linker.core.garbage import collect_rarely

Item = TypeVar("Item")
Result = TypeVar("Result")

_CONNECT_SECONDS = 10
_WORKER_ENVIRONMENT = {
    "PYTHONSAFEPATH": "1",  # or a random.py in the working folder would be run in place of Python's
    "LOKY_MAX_MEMORY_LEAK_SIZE": "1e18",  # or a mapped snapshot would count as a leak, and restart a worker
}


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
    from loky import ProcessPoolExecutor

    lifeline, held = Pipe(duplex=False)
    with lifeline, held:
        with _worker_environment(), _interrupts_blocked():
            pool = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(lifeline,))
            pool.submit(int)  # starts every worker
        try:
            yield Workers(jobs, pool.submit)
            pool.shutdown()
        except BrokenExecutor as error:
            raise LostWorkerError(
                "A worker process was killed, perhaps for want of memory. Try again with fewer --jobs."
            ) from error
        finally:
            pool.shutdown(kill_workers=True)


@contextmanager
def _worker_environment() -> Iterator[None]:
    """loky's own `env` would not reach the helper processes that it starts."""
    added = {name: value for name, value in _WORKER_ENVIRONMENT.items() if name not in os.environ}
    os.environ.update(added)
    try:
        yield
    finally:
        for name in added:
            del os.environ[name]


@contextmanager
def _interrupts_blocked() -> Iterator[None]:
    """A worker started in here inherits the block, and so leaves Ctrl-C to its parent."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    resource_tracker.ensure_running()  # if it started in here, it would lift the block
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(lifeline: Connection) -> None:
    collect_rarely()
    _follow_parent(lifeline)


def _follow_parent(lifeline: Connection) -> None:
    """End when the parent does, even if it is killed: that closes the pipe."""

    def follow() -> None:
        wait([lifeline])
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # for systems that cannot block it
    threading.Thread(target=follow, daemon=True).start()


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
            raise LostWorkerError(
                "The Dask cluster lost its scheduler, or a task killed several workers. See their logs."
            ) from error


class _Task:
    """Hides an item from Dask, which would search it for futures and rebuild its containers."""

    def __init__(self, function: Callable[[Any], Any], item: Any) -> None:
        self.function, self.item = function, item

    def run(self) -> Any:
        return self.function(self.item)
