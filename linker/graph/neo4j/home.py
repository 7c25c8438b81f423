"""Any Neo4j, reached over Bolt, as the home of a graph."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from typing import Self

from neo4j import Driver, basic_auth

from linker.core.errors import GraphError, UsageError
from linker.graph.neo4j import contents
from linker.graph.neo4j.connection import Connection, Login
from linker.graph.neo4j.graph import Neo4jGraph, read_info
from linker.graph.neo4j.lock import Lock, locked
from linker.graph.neo4j.statements import names_in
from linker.graph.neo4j.versions import current_version
from linker.graph.storage import GIVEN_DRIVER, UserData, check_free
from linker.graph.tables import TABLES, TableSource, WikiInfo


class Neo4jHome:
    """A URL is signed in to with NEO4J_USERNAME and NEO4J_PASSWORD. A caller's driver is never closed."""

    def __init__(self, location: str | Driver) -> None:
        if isinstance(location, str) and re.search("@|password=", location, re.IGNORECASE):
            raise UsageError("Leave the login out of the URL, and set NEO4J_USERNAME and NEO4J_PASSWORD.")
        if not isinstance(location, str | Driver):
            raise UsageError(
                f"A graph is a name, a URL, a path or a neo4j.Driver, not {type(location).__name__}."
            )
        self.name = location if isinstance(location, str) else GIVEN_DRIVER
        self._location = location
        self._lock: Lock | None = None
        self._prefix = "NEO4J_"

    def with_login_from(self, prefix: str) -> Self:
        """Variables with this prefix, where they are set, stand in for those with NEO4J_."""
        home = copy(self)
        home._prefix = prefix
        return home

    def connect(self) -> Connection:
        """A connection of the caller's own, to close after use. It asks for no graph to be there."""
        location, database = self._location, self._variable("DATABASE")
        if isinstance(location, str):
            login = Login.from_environment(location)
            if self._prefix != "NEO4J_":
                username, password = self._variable("USERNAME") or "neo4j", self._variable("PASSWORD")
                advice = f"Check {self._prefix}USERNAME and {self._prefix}PASSWORD."
                login = Login(location, basic_auth(username, password) if password else None, advice)
            return Connection(self.name, lambda: login, database)
        return Connection(self.name, location, database)

    def info(self) -> WikiInfo | None:
        with self.connect() as connection:
            return read_info(connection)

    def open(self) -> Neo4jGraph:
        connection = self.connect()
        try:
            if (info := self._whole(connection)).needs_migration:
                from linker.graph.neo4j.migration import migrate

                migrate(connection, info, self.counts())
            return Neo4jGraph(connection, current_version(connection, None), self._whole(connection))
        except BaseException:
            connection.close()
            raise

    @contextmanager
    def export(self) -> Iterator[TableSource]:
        from linker.graph.neo4j.export import exported

        self.open().close()  # which migrates it
        with self.connect() as connection:
            stamp = connection.read("export/stamp")
            with exported(connection, self._whole(connection), sum(self.counts().values())) as tables:
                if connection.read("export/stamp") != stamp:
                    raise GraphError(f"The graph in {self.name} was replaced during the copy. Try again.")
                yield tables

    def counts(self) -> dict[str, int]:
        with self.connect() as connection:
            self._whole(connection)
            (row,) = connection.read("lookup/counts")
        return {
            name: min(row[name]) if table.is_relationship else row[name] for name, table in TABLES.items()
        }

    def user_data(self) -> UserData:
        with self.connect() as connection:
            return contents.read_user_data(connection)

    @contextmanager
    def reserve(self, *, replace: bool) -> Iterator[None]:
        check_free(self, replace=replace)
        with self.connect() as connection, locked(connection) as self._lock:
            check_free(self, replace=replace)
            yield
        self._lock = None

    def write(self, tables: TableSource, user_data: UserData) -> None:
        from linker.graph.neo4j import attachments, rows, writer

        assert self._lock, "write() is called inside reserve()"
        rows.check_keys(tables)
        with self.connect() as connection:
            succession = attachments.succession_in(connection, tables, contents.last_wiki(connection))
            self._lock.check()
            contents.begin_load(connection, tables.info, user_data)
            writer.delete_graph(connection, kept=list(succession.nodes))
            attachments.settle_mentions(connection, succession, ids={})
            writer.write_tables(connection, tables, succession, self._lock.check)
            self._lock.check()
            contents.finish_load(connection, tables.info, user_data)

    def unload(self) -> None:
        from linker.graph.neo4j.attachments import find_attachments
        from linker.graph.neo4j.writer import delete_graph

        with self.connect() as connection:
            with locked(connection):
                read_info(connection)  # refuses a newer format, whose labels we may not know
                if added := [node for node in find_attachments(connection) if node.addition]:
                    raise GraphError(
                        f"Unloading {self.name} would delete {added[0]}. Remove that in Cypher first."
                    )
                connection.write("load/unmark")
                connection.run_long("attach/remove", label=None, property=None)
                delete_graph(connection, kept=[])
            for name in names_in("schema"):
                connection.write("load/drop_constraint", name=name)
                connection.write("load/drop_index", name=name)

    def _variable(self, name: str) -> str | None:
        return os.environ.get(self._prefix + name) or os.environ.get(f"NEO4J_{name}") or None

    def _whole(self, connection: Connection) -> WikiInfo:
        info = read_info(connection)
        if info is None:
            if connection.read("load/read_stash"):
                raise GraphError(f"A load into {self.name} has not finished. Wait for it, or run it again.")
            raise self._empty()
        return info

    def _empty(self) -> GraphError:
        return GraphError(f"There is no graph in {self.name}. Fill it with 'linker load' or 'linker copy'.")
