"""The local server as the home of a graph. A load builds a new store beside the old and swaps them."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryFile

import neo4j

from linker.core.errors import GraphError
from linker.core.folders import exclusively
from linker.graph.local.java import Runtime
from linker.graph.local.server import USERNAME, Address, LocalServer
from linker.graph.local.settings import memory_megabytes
from linker.graph.neo4j import contents, node_labels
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
            memory_megabytes()  # a bad setting, or no Java, should end a load now and not after hours
            Runtime.prepare()
            yield

    def write(self, tables: TableSource, user_data: UserData) -> None:
        from linker.graph.local.bulk_import import import_tables

        version, shared = self._version(), self._has_foreign_data(must_fit=tables)
        store = self.server.new_store()
        import_tables(tables, store, Runtime.prepare())
        # The old graph stayed in use meanwhile.
        if shared or (self._version() != version and self._has_foreign_data()):
            self._switch_with_foreign_data(store, tables, user_data)
            return
        with self.server.switching_to(store) as address, self._connect_to(address) as connection:
            contents.finish_load(connection, tables.info, user_data)

    def unload(self) -> None:
        with self._alone():
            if self.info() is None and not self.server.has_store:
                return
            if self._has_foreign_data():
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

    def _has_foreign_data(self, *, must_fit: TableSource | None = None) -> bool:
        """Whether anything here is not Linker's. Raises if the tables have no place for some of it."""
        from linker.graph.neo4j.attachments import find_attachments, succession_in

        if not self.server.has_store:
            return False
        with self.connect() as connection:
            return bool(
                (
                    succession_in(connection, must_fit, contents.last_wiki(connection)).nodes
                    if must_fit
                    else find_attachments(connection)
                )
                or connection.read("load/foreign_node", labels=node_labels.ALL)
                or connection.read("load/foreign_constraints", names=names_in("schema"))
                or connection.read("load/foreign_indexes", names=names_in("schema"))
            )

    def _switch_with_foreign_data(self, store: Path, tables: TableSource, user_data: UserData) -> None:
        """The user's programs are kept away meanwhile, so that none writes to a store that is dropped."""
        from linker.graph.local.bulk_import import first_ids
        from linker.graph.local.transplant import StoreConnection, Transplant
        from linker.graph.neo4j.attachments import succession_in

        with TemporaryFile(dir=store) as file, self.server.withdrawn() as address:
            try:
                with self._connect_to(address) as old:
                    transplant = Transplant(old, succession_in(old, tables, contents.last_wiki(old)), file)
                with (
                    self.server.switching_to(store, hidden=True) as hidden,
                    StoreConnection(self.name, lambda: self._login(hidden), "neo4j") as new,
                ):
                    transplant.write(new, first_ids(tables))
                    contents.finish_load(new, tables.info, user_data)
            except GraphError as error:
                raise GraphError(
                    f"Your own data could not be moved to the new store, so local is unchanged. {error} "
                    "A load over Bolt leaves it in place: 'linker neo4j status' has the URL."
                ) from error

    def _connect_to(self, address: Address) -> Connection:
        return Connection(self.name, lambda: self._login(address), "neo4j")
