"""The database that holds the user's nodes, and one run's writes to it."""

import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from linker.core.errors import GraphError, UnavailableError, UsageError
from linker.core.records import MAX_TEXT_LENGTH
from linker.core.sizes import batched_by_size
from linker.graph.carrying.records import storable
from linker.graph.homes import Location, home_of
from linker.graph.local.home import LocalHome
from linker.graph.neo4j import node_labels
from linker.graph.neo4j.connection import Connection, Transaction
from linker.graph.neo4j.graph import read_info
from linker.graph.neo4j.home import Neo4jHome
from linker.graph.storage import Home

_PAGE_CHARACTERS = 500_000
_CHARACTERS_PER_NODE = 100
_STAMPS_PER_NODE = 10_000


class Node(NamedTuple):
    id: int
    has_property: bool
    text: str | None  # None for any other value, and for a text that is too long
    stamps: list[int]  # of its relationships


class Link(NamedTuple):
    """A relationship to write."""

    title: str
    confidence: float
    salience: float
    starts: list[int]
    ends: list[int]


class Linked(NamedTuple):
    """A node's new relationships. One that no longer has a text has no stamp."""

    id: int
    text: str | None
    stamp: int | None
    links: list[Link]


def database_of(graph: Home | None, to: "Location | None") -> Neo4jHome:
    """Where the nodes are. What was given for `to` is not repeated, since it may be a mistyped login."""
    home = graph if to is None else home_of(to)
    if isinstance(home, LocalHome) and not home.server.has_store:
        raise GraphError("There is no database in local yet. 'linker neo4j start' makes an empty one.")
    if isinstance(home, Neo4jHome):
        return home if to is None else home.with_login_from("NEO4J_TO_")
    if graph is None or to is not None:
        raise UsageError("--to takes 'local' or a Neo4j URL, such as neo4j://host:7687.")
    raise UsageError(f"{graph.name} is a snapshot. Name the Neo4j that holds your nodes with --to.")


def attached_in(home: Home) -> int:
    """How many relationships `attach` has written in a home."""
    if not isinstance(home, Neo4jHome) or (isinstance(home, LocalHome) and not home.server.has_store):
        return 0
    with home.connect() as connection:
        return int(connection.read("attach/count", label=None, property=None)[0]["mentions"])


def check_name(kind: str, name: object) -> None:
    if not isinstance(name, str) or not name or "\0" in name or storable(name) != name:
        raise UsageError(f"{name!r:.60} cannot be the name of a {kind}.")
    if kind == "label" and name in node_labels.ALL:
        raise UsageError(f":{name} is one of Linker's own labels. Name that of your nodes.")


class Target:
    """The nodes of one label, with their text in one property.

    A :LinkerAttachRun stands from a run's first write until it has finished. A later run takes it over,
    and an undo or a load deletes it. Each of those stops this one.
    """

    def __init__(self, connection: Connection, label: str, text_property: str) -> None:
        self.connection, self.info = connection, read_info(connection)
        if self.info is None and connection.read("load/read_stash"):
            raise GraphError(f"A load into {connection.name} has not finished. Wait for it, or run it again.")
        self._source = {"label": label, "property": text_property}
        self._run: str | None = None

    def sizes(self) -> list[tuple[int, int]]:
        """Each node's id, and the length of its text."""
        rows = self.connection.stream("attach/nodes", ours=node_labels.ALL, **self._source)
        return [(id_, size) for id_, size in rows]

    def labels(self) -> list[str]:
        return [label for (label,) in self.connection.read("attach/labels", ours=node_labels.ALL)]

    def text_properties(self, node: int) -> list[str]:
        return [name for (name,) in self.connection.read("attach/text_properties", id=node)]

    def nodes(self, sizes: Sequence[tuple[int, int]]) -> Iterator[Node]:
        """Those that are still there, a page at a time."""
        for page in batched_by_size(sizes, lambda node: node[1] + _CHARACTERS_PER_NODE, _PAGE_CHARACTERS):
            ids = [id_ for id_, _ in page]
            rows = self.connection.read("attach/texts", ids=ids, longest=MAX_TEXT_LENGTH, **self._source)
            yield from map(Node._make, rows[0]["nodes"])

    def unlinked(self) -> set[int]:
        """The stamps of the texts in which nothing was found."""
        rows = self.connection.stream("attach/unlinked", **self._source)
        return {stamp for (stamps,) in rows for stamp in stamps}

    def is_unfinished(self) -> bool:
        return bool(self.connection.read("attach/runs", **self._source))

    def begin(self) -> None:
        if self._run is None:
            self._run = uuid.uuid4().hex
            with self._transaction() as transaction:
                transaction.run("attach/begin", run=self._run, **self._source)

    def write(self, nodes: Sequence[Linked]) -> set[int]:
        """Replace these nodes' relationships in one step. Returns those whose text is still the same."""
        titles = sorted({link.title for node in nodes for link in node.links})
        with self._turn() as transaction:
            articles: dict[str, int] = dict(transaction.run("attach/articles", titles=titles)[0]["articles"])
            if missing := [title for title in titles if title not in articles]:
                raise UnavailableError(
                    f"'{missing[0]}' has left {self.connection.name} meanwhile. Run this again to carry on."
                )
            rows = [
                [*node[:-1], [[articles[link.title], *link[1:]] for link in node.links]] for node in nodes
            ]
            written = set(transaction.run("attach/write", rows=rows, **self._source)[0]["ids"])
            self._note(
                transaction, [node.stamp for node in nodes if node.stamp is not None and not node.links]
            )
        return written

    def finish(self, unlinked: set[int]) -> None:
        """Keep only these stamps of texts with no link."""
        with self._turn() as transaction:
            transaction.run("attach/forget", **self._source)
            self._note(transaction, list(unlinked))

    def _note(self, transaction: Transaction, stamps: list[int]) -> None:
        for start in range(0, len(stamps), _STAMPS_PER_NODE):
            part = stamps[start : start + _STAMPS_PER_NODE]
            transaction.run("attach/note_unlinked", stamps=part, **self._source)

    @contextmanager
    def _turn(self) -> Iterator[Transaction]:
        self.begin()
        with self._transaction() as transaction:
            if not transaction.run("attach/take_turn", run=self._run, **self._source):
                raise UnavailableError(
                    f"Another attach, an undo or a load has taken over in {self.connection.name}."
                )
            yield transaction

    @contextmanager
    def _transaction(self) -> Iterator[Transaction]:
        if self.info:
            with self.connection.saving() as transaction:
                yield transaction
        else:
            with self.connection.transaction() as transaction:
                yield transaction
                refuse_during_load(self.connection)


def refuse_during_load(connection: Connection) -> None:
    if connection.is_being_loaded():
        raise UnavailableError(f"A load or copy into {connection.name} has not finished. Try later.")
