"""The local server as the home of a graph. A load builds a new store beside the old and swaps them."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import neo4j

from linker.core.errors import GraphError
from linker.core.folders import exclusively
from linker.graph.local.java import Runtime
from linker.graph.local.server import USERNAME, Address, LocalServer
from linker.graph.local.settings import memory_megabytes
from linker.graph.neo4j import contents, node_labels
from linker.graph.neo4j.attachments import find_attachments
from linker.graph.neo4j.connection import Connection, Login
from linker.graph.neo4j.home import Neo4jHome
from linker.graph.neo4j.statements import names_in
from linker.graph.storage import UserData, busy
from linker.graph.tables import TableSource, WikiInfo


class LocalHome(Neo4jHome):
    """Reading it starts the server when needed, but not merely to find that nothing was ever loaded."""

    def __init__(self, server: LocalServer | None = None) -> None:
        super().__init__("local")
        self.server = server or LocalServer()
        self._checked_version: object = None

    def connect(self) -> Connection:
        if not self.server.has_store:
            raise self._empty()
        return Connection(self.name, lambda: self._login(self.server.start()), "neo4j")

    def info(self) -> WikiInfo | None:
        return super().info() if self.server.has_store else None

    def user_data(self) -> UserData:
        return super().user_data() if self.server.has_store else UserData()

    @contextmanager
    def reserve(self, *, replace: bool) -> Iterator[None]:
        with self._alone(), ExitStack() as held:
            if self.server.has_store:
                held.enter_context(super().reserve(replace=replace))
                self._refuse_foreign_data()
            memory_megabytes()  # a bad setting, or no Java, should end a load now and not after hours
            Runtime.prepare()
            yield

    def write(self, tables: TableSource, user_data: UserData) -> None:
        from linker.graph.local.bulk_import import import_tables

        store = self.server.new_store()
        import_tables(tables, store, Runtime.prepare())
        if self._version() != self._checked_version:  # the old graph stayed in use meanwhile
            self._refuse_foreign_data()
        with (
            self.server.switching_to(store) as address,
            Connection(self.name, lambda: self._login(address), "neo4j") as connection,
        ):
            contents.finish_load(connection, tables.info, user_data)

    def unload(self) -> None:
        with self._alone():
            if self.info() is None and not self.server.has_store:
                return
            if self._foreign_data():
                super().unload()
            else:
                self.server.discard_store()

    @contextmanager
    def _alone(self) -> Iterator[None]:
        self.server.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with exclusively(self.server.folder / "load.lock", busy(self.name)):
            self.server.remove_unused_stores()
            try:
                yield
            finally:
                self.server.remove_unused_stores()

    def _login(self, address: Address) -> Login:
        advice = f"Put its password in {self.server.password_file}, or delete that file to get a new one."
        return Login(address.bolt_url, neo4j.basic_auth(USERNAME, self.server.password), advice)

    def _version(self) -> object:
        if not self.server.has_store:
            return None
        with self.connect() as connection:
            return connection.version()

    def _foreign_data(self) -> str | None:
        """One thing in the database that is not Linker's, in words."""
        if not self.server.has_store:
            return None
        with self.connect() as connection:
            if nodes := connection.read("load/foreign_node", labels=node_labels.ALL):
                return f"your (:{':'.join(nodes[0]['labels'])}) nodes".replace("(:)", "unlabelled")
            if indexes := connection.read("load/foreign_indexes", names=names_in("schema")):
                return f"your index {indexes[0]['name']}"
            return next(map(str, find_attachments(connection)), None)

    def _refuse_foreign_data(self) -> None:
        self._checked_version = self._version()
        if foreign := self._foreign_data():
            url, file = self.server.start().bolt_url, self.server.password_file
            raise GraphError(
                f"Loading into local would drop {foreign}. Remove that, or load over Bolt, which keeps it: "
                f"use the graph {url}, with NEO4J_PASSWORD from {file}."
            )
