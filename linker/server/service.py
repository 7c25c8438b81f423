"""Where a request's linking runs: quick methods on threads, the rest in processes that can be stopped.

A solver written in Python holds the interpreter, and a thread cannot be ended. In a process of its own it
takes one core for a bounded time, and nothing else.
"""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from functools import cache
from inspect import signature
from typing import Annotated, Any, TypeVar

import anyio
from fastapi import Depends, Request
from starlette.types import Receive

from linker.api import Linker
from linker.core.cluster import usable_cores
from linker.core.errors import UsageError
from linker.methods import registry
from linker.server.following import Follower
from linker.server.replies import Refusal, blaming
from linker.userdata.access import connection_of

Result = TypeVar("Result")

# With their default options, these take time in proportion to the text.
QUICK_METHODS = frozenset({"learned", "prior", "local", "hill", "iterative"})
MAX_WAITING = 64
_THREADS = 8


class Service:
    """One graph, served. `method` is for requests that name none; `time_limit` is in seconds."""

    _receive: Receive  # see `for_client`

    def __init__(self, linker: Linker, *, method: str, time_limit: float) -> None:
        self.method, self.time_limit = method, time_limit
        self._graph_name, self._follower = linker.home.name, Follower(linker)
        self._threads = anyio.CapacityLimiter(_THREADS)
        self._processes = anyio.CapacityLimiter(max(2, usable_cores() // 2))

    @property
    def linker(self) -> Linker:
        return self._follower.current()

    def for_client(self, receive: Receive) -> "Service":
        """The same service, for one request, whose work it drops if the client hangs up."""
        own = copy(self)
        own._receive = receive
        return own

    async def run(self, method: str | None, job: Callable[..., Result], *arguments: Any) -> Result:
        """`job(linker, method, *arguments)`, which is a top-level function that changes nothing."""
        method = method or self.method
        if method != self.method:
            with blaming("method"):
                registry.check_built_in(method)
        name, _ = registry.split(method)
        with _while_connected(self._receive):
            if name in QUICK_METHODS and method in (name, self.method):
                return await anyio.to_thread.run_sync(
                    lambda: job(self.linker, method, *arguments), limiter=self._threads
                )
            return await self._run_apart(method, job, arguments)

    def need_neo4j(self, work: str) -> None:
        try:
            connection_of(self.linker.graph, work)
        except UsageError as error:
            raise Refusal(409, str(error)) from error

    async def _run_apart(self, method: str, job: Callable[..., Result], arguments: tuple[Any, ...]) -> Result:
        if self._processes.statistics().tasks_waiting >= MAX_WAITING:
            raise Refusal(
                429, "too many slow requests are waiting. Try again, or use a quicker one.", "method"
            )
        call = (self._graph_name, self.time_limit, method, job, arguments)
        async with self._processes:
            with anyio.CancelScope(shield=True):  # anyio would leave a half-started worker running for good
                await anyio.to_process.run_sync(int)
            with anyio.move_on_after(self.time_limit):
                return await anyio.to_process.run_sync(_in_worker, *call, cancellable=True)
        raise Refusal(
            504,
            f"stopped after {self.time_limit:g} seconds. Send less text, or use a quicker method.",
            "method",
        )


@contextmanager
def _while_connected(receive: Receive) -> Iterator[None]:
    """A hang-up takes the request out of its queue, or ends its worker. A thread runs to its end."""

    async def watch() -> None:
        while (await receive())["type"] != "http.disconnect":
            pass
        scope.cancel()

    with anyio.CancelScope() as scope:
        watcher = asyncio.create_task(watch())  # a task group would wrap each refusal in an ExceptionGroup
        try:
            yield
        finally:
            watcher.cancel()
    if scope.cancelled_caught:
        raise Refusal(499, "The client hung up.")


def _in_worker(
    graph: str, time_limit: float, method: str, job: Callable[..., Result], arguments: tuple[Any, ...]
) -> Result:
    try:
        linker = _opened(graph).current()
        with blaming("method"):
            return job(linker, _capped(linker, method, time_limit / 2), *arguments)
    except KeyboardInterrupt:  # Ctrl-C reaches the workers too
        raise Refusal(503, "The server is stopping.") from None


def _capped(linker: Linker, method: str, seconds: float) -> str:
    """A solver that watches the clock stops early enough to answer with the best that it has."""
    plan = linker.engine().plan(method)
    option = signature(plan.method.function).parameters.get("time_limit")
    if option is None or plan.options.get("time_limit", option.default) <= seconds:
        return method
    if "time_limit" in plan.options:
        raise Refusal(422, f"time_limit is at most {seconds:g} on this server.", "method")
    return f"{method}:time_limit={seconds}"


@cache
def _opened(graph: str) -> Follower:
    return Follower(Linker(graph))


async def _service_of(request: Request) -> Service:
    service: Service = request.app.state.service
    return service.for_client(request.receive)


Served = Annotated[Service, Depends(_service_of)]
