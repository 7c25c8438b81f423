"""One writer at a time on any server.

The lock is a node created in a transaction that is never committed. Others see the transaction
and give up. If two start in the same instant, a uniqueness constraint makes the second wait its turn.
The server lets go by itself when the holder dies.
"""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from linker.core.errors import LinkerError, UnavailableError
from linker.graph.neo4j.connection import Connection, Transaction
from linker.graph.storage import busy

_HEARTBEAT_SECONDS = 20  # hosted servers close idle connections


class Lock:
    def __init__(self, name: str, transaction: Transaction) -> None:
        self._name, self._transaction = name, transaction
        self._turn = threading.Lock()
        self._lost = False

    def check(self) -> None:
        with self._turn:
            if not self._lost:
                with suppress(LinkerError):
                    self._transaction.run("lookup/touch")
                    return
            self._lost = True
        raise UnavailableError(f"The connection to {self._name} broke during the load. Run it again.")

    def keep_alive(self, released: threading.Event) -> None:
        with suppress(UnavailableError):
            while not released.wait(_HEARTBEAT_SECONDS):
                self.check()


@contextmanager
def locked(connection: Connection) -> Iterator[Lock]:
    connection.write("schema/linker_lock_name")
    if connection.is_being_loaded():
        raise busy(connection.name)
    with ExitStack() as held:
        transaction = held.enter_context(
            connection.transaction(timeout=0, commit=False, metadata={"linker": "load"})
        )
        transaction.run("load/lock")
        lock, released = Lock(connection.name, transaction), threading.Event()
        heart = threading.Thread(target=lock.keep_alive, args=[released], daemon=True)
        heart.start()
        held.callback(heart.join)
        held.callback(released.set)
        yield lock
