"""Reach the Neo4j behind a graph, for the work that a snapshot cannot do."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from linker.core.errors import UsageError
from linker.graph.carrying.records import storable
from linker.graph.interface import Article, Graph
from linker.graph.snapshot.graph import SnapshotGraph

if TYPE_CHECKING:
    from linker.graph.neo4j.connection import Connection, Transaction


def connection_of(graph: Graph, work: str) -> "Connection":
    """`work` starts the sentence that refuses a snapshot: "Saving", say."""
    if isinstance(graph, SnapshotGraph):
        name = graph.name
        raise UsageError(
            f"{work} needs Neo4j, and {name} is a snapshot. Run 'linker copy {name} local' first."
        )
    from linker.graph.neo4j.graph import Neo4jGraph

    assert isinstance(graph, Neo4jGraph)
    return graph.connection


@contextmanager
def editing(connection: "Connection") -> Iterator["Transaction"]:
    """A transaction that waits for other edits to end, so that what it reads stays true until it commits."""
    with connection.editing() as transaction:
        transaction.run("entities/take_turn")
        yield transaction


@contextmanager
def taking_turn(connection: "Connection") -> Iterator[None]:
    """Keep other edits waiting, for one that may need several of `connection.editing`'s transactions."""
    with connection.transaction(timeout=0, commit=False) as transaction:
        transaction.run("entities/take_turn")
        yield


def articles_titled(graph: Graph, titles: Sequence[str]) -> dict[str, Article]:
    """The article that each title names or redirects to. Unknown titles are left out."""
    graph.refresh()
    titles = list(dict.fromkeys(titles))
    ids = graph.resolve([storable(title) for title in titles])
    known = [title for title, article in zip(titles, ids, strict=True) if article >= 0]
    return dict(zip(known, graph.articles(ids[ids >= 0]), strict=True))
