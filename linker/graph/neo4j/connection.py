"""Run named statements on one database, and turn the driver's errors into one-line errors."""

import logging
import os
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cached_property
from typing import Any, NamedTuple, Self, TypeVar
from urllib.parse import urlsplit

import neo4j
from neo4j import Bookmarks, Record, exceptions

from linker.core.errors import GraphError, LinkerError, UnavailableError, UsageError
from linker.core.forking import ProcessLock
from linker.graph.neo4j.statements import statement

Result = TypeVar("Result")

# Without a handler the driver's log goes to stderr, beside the one line that we print.
logging.getLogger("neo4j").addHandler(logging.NullHandler())

_OUTAGES = (exceptions.ServiceUnavailable, exceptions.SessionExpired, exceptions.DatabaseUnavailable)
# Kept from the garbage collector, which would say goodbye to the server on the parent's sockets.
_INHERITED_DRIVERS: list[neo4j.Driver | None] = []


class Login(NamedTuple):
    url: str
    auth: neo4j.Auth | None
    advice: str = "Check NEO4J_USERNAME and NEO4J_PASSWORD."

    @staticmethod
    def from_environment(url: str) -> "Login":
        password = os.environ.get("NEO4J_PASSWORD")
        username = os.environ.get("NEO4J_USERNAME") or "neo4j"
        return Login(url, neo4j.basic_auth(username, password) if password else None)


class Transaction:
    def __init__(
        self, transaction: neo4j.Transaction, errors: Callable[[], AbstractContextManager[None]]
    ) -> None:
        self._transaction, self._errors = transaction, errors

    def run(self, name: str, /, **parameters: Any) -> list[Record]:
        with self._errors():
            return list(self._transaction.run(statement(name), parameters))


class Connection:
    """Safe to share between threads. It survives a restart of the server, and signs in anew after a fork.

    `source` is a caller's driver, which is never closed here, or a function that tells where to sign in,
    which is asked again after an outage.
    """

    def __init__(self, name: str, source: neo4j.Driver | Callable[[], Login], database: str | None) -> None:
        self.name, self._source, self._database = name, source, database
        self._lock = ProcessLock()
        self._login: Login | None = None
        self._after_outage = False
        self._process = os.getpid()  # whose sockets the driver has
        self._driver = None if callable(source) else source

    def read(self, name: str, /, **parameters: Any) -> list[Record]:
        """Run a statement that is harmless to repeat, in one round trip."""
        return self._retried(lambda session: list(session.run(statement(name), parameters)))

    def write(self, name: str, /, **parameters: Any) -> list[Record]:
        """Run a statement in a transaction of its own."""
        with self.transaction() as transaction:
            return transaction.run(name, **parameters)

    def stream(self, name: str, /, **parameters: Any) -> Iterator[Record]:
        """Rows as they arrive, for results too large to hold."""
        with self._session(fetch_size=1000) as session:
            yield from session.run(statement(name), parameters)

    def run_long(self, name: str, /, **parameters: Any) -> None:
        """Run a statement for as long as it takes. It may commit as it goes, with `IN TRANSACTIONS`."""
        with self._session() as session:
            session.run(neo4j.Query(statement(name), timeout=0), parameters).consume()

    @contextmanager
    def transaction(
        self, *, timeout: float | None = None, commit: bool = True, metadata: dict[str, str] | None = None
    ) -> Iterator[Transaction]:
        """All of the block's statements take effect, or none. A timeout of 0 lifts the server's."""
        with self._session() as session:
            transaction = session.begin_transaction(metadata, timeout)
            yield Transaction(transaction, self._errors)
            if commit:
                transaction.commit()

    @contextmanager
    def editing(self, *, commit: bool = True) -> Iterator[Transaction]:
        """A transaction that changes the user's data. It is refused while a load could lose the change."""
        with self.transaction(commit=commit) as transaction:
            yield transaction
            if self.is_being_loaded() or not transaction.run("lookup/graph"):
                raise UnavailableError(
                    f"A load or copy into {self.name} has not finished, so nothing was changed. Try later."
                )

    @contextmanager
    def saving(self) -> Iterator[Transaction]:
        """As `editing`, for what linking never reads, such as documents, labels and explorations.

        Every process keeps its caches through it, so it must change no model, and none of the wiki's nodes
        and relationships. It waits for other saves and edits to end.
        """
        with self.editing() as transaction:
            transaction.run("documents/count_save")
            yield transaction

    def is_being_loaded(self) -> bool:
        return bool(self.read("load/lock_holders", database=self._database_name))

    @cached_property
    def _database_name(self) -> str:
        return str(self.read("lookup/database")[0]["name"])

    def version(self) -> frozenset[str]:
        """A value that changes whenever anyone commits to the database: the bookmark of an empty read."""
        return self.read_after(frozenset(), "lookup/touch")[1]

    def read_after(self, bookmarks: frozenset[str], name: str) -> tuple[list[Record], frozenset[str]]:
        """Read once the bookmarks' transactions show. The new bookmarks name the last that was committed."""
        return self._retried(
            lambda session: (list(session.run(statement(name))), session.last_bookmarks().raw_values),
            Bookmarks.from_raw_values(bookmarks),
        )

    def close(self) -> None:
        with self._lock:
            self._disown_inherited_driver()
            if self._driver and self._login:
                self._driver.close()
                self._driver = self._login = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()

    def _retried(self, work: Callable[[neo4j.Session], Result], after: Bookmarks | None = None) -> Result:
        """A pooled socket may have died in a restart that is long over, so try twice."""
        try:
            with self._session(after=after) as session:
                return work(session)
        except UnavailableError as error:
            if not isinstance(error.__cause__, _OUTAGES):
                raise
        with self._session(after=after) as session:
            return work(session)

    @contextmanager
    def _session(self, fetch_size: int = -1, after: Bookmarks | None = None) -> Iterator[neo4j.Session]:
        # Reads go to a cluster's leader too: a lagging follower would put old answers in the caches.
        session = self._signed_in().session(
            database=self._database, fetch_size=fetch_size, bookmarks=after, notifications_min_severity="OFF"
        )
        with self._errors(), session:
            yield session

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except (exceptions.Neo4jError, exceptions.DriverError) as error:
            self._after_outage |= isinstance(error, _OUTAGES)
            raise self._translated(error) from error

    def _signed_in(self) -> neo4j.Driver:
        with self._lock:
            self._disown_inherited_driver()
            if self._driver is None and not callable(self._source):
                raise UsageError(
                    "A neo4j.Driver does not survive a fork. Open a new one there, or give Linker a URL."
                )
            if callable(self._source) and (self._driver is None or self._after_outage):
                login = self._source()
                if self._driver is None or login != self._login:
                    previous, self._driver, self._login = self._driver, _driver_for(login), login
                    if previous:
                        previous.close()
                self._after_outage = False
            assert self._driver is not None
            return self._driver

    def _disown_inherited_driver(self) -> None:
        if self._process != os.getpid():
            _INHERITED_DRIVERS.append(self._driver)
            self._process, self._driver, self._login = os.getpid(), None, None

    def _translated(self, error: Exception) -> LinkerError:
        code = getattr(error, "code", None) or ""
        if isinstance(error, _OUTAGES):
            return UnavailableError(
                f"Neo4j at {self.name} does not answer. Check the address and that it runs, then try again."
            )
        if isinstance(error, exceptions.AuthError) or code.endswith(("RateLimit", "CredentialsExpired")):
            advice = self._login.advice if self._login else "Check the driver's credentials."
            return GraphError(f"Neo4j at {self.name} refused the user name or password. {advice}")
        if code.endswith("DatabaseNotFound"):
            return GraphError(
                f"Neo4j at {self.name} has no database '{self._database}'. Check NEO4J_DATABASE."
            )
        cause = str(getattr(error, "message", None) or error).partition("\n")[0].rstrip(".")
        if "Memory" in code:
            return GraphError(
                f"Neo4j at {self.name} ran out of memory. Give it more heap: for local, stop it and raise "
                "LINKER_NEO4J_MEMORY."
            )
        if isinstance(error, exceptions.CypherSyntaxError):
            return GraphError(f"Neo4j at {self.name} says: {cause}. Linker needs Neo4j 5.26 or later.")
        if isinstance(error, exceptions.TransientError) or code.endswith(("Terminated", "LockClientStopped")):
            return UnavailableError(f"Neo4j at {self.name} says: {cause}. Try again.")
        return GraphError(f"Neo4j at {self.name} says: {cause}.")


def _driver_for(login: Login) -> neo4j.Driver:
    try:
        _port = urlsplit(login.url).port  # which checks it
        return neo4j.GraphDatabase.driver(
            login.url,
            auth=login.auth,
            connection_timeout=10,
            liveness_check_timeout=1,
            telemetry_disabled=True,
        )
    except (exceptions.ConfigurationError, ValueError) as error:
        raise UsageError(f"{login.url} is no Neo4j address. Write it as neo4j://host:7687.") from error
