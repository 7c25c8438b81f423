"""How each home stores an edit. What to store is decided above them, once."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Protocol

from linker.graph.carrying.records import Record
from linker.graph.interface import Graph
from linker.graph.snapshot.graph import SnapshotGraph
from linker.userdata.access import connection_of, taking_turn


class Editor(Protocol):
    """It makes one change, so it is asked nothing after that."""

    @property
    def graph(self) -> Graph:
        """With all earlier edits."""
        ...

    def ids(self) -> dict[str, str | None]:
        """The id of each own entity, by its title."""
        ...

    def loaded_titles(self, ids: Collection[str]) -> dict[str, str]:
        """For those of the ids that a loaded catalogue has, the title."""
        ...

    def entities(self, titles: Sequence[str]) -> dict[str, Record]:
        """The records of these own entities, each with the `type` that the user gave it, or None."""
        ...

    def put(self, entities: Sequence[Record], replacing: Mapping[str, Record]) -> None:
        """`replacing` has the present record of each that is there already, by the title that it will have.

        The `related` of an entity are titles, as they will be.
        """
        ...

    def delete(self, titles: Sequence[str]) -> None: ...

    def set_blocked(self, texts: Sequence[str], title: str, *, blocked: bool) -> list[bool]:
        """For each of these anchors that can mean the article, whether that was blocked."""
        ...


@contextmanager
def editor_of(graph: Graph) -> Iterator[Editor]:
    """Other edits wait, so that what it reads stays true."""
    if isinstance(graph, SnapshotGraph):
        from linker.userdata.editors.snapshot import SnapshotEditor

        with graph.snapshot.writing():
            yield SnapshotEditor(graph.latest())
    else:
        from linker.userdata.editors.neo4j import Neo4jEditor

        with taking_turn(connection := connection_of(graph, "Editing")):
            yield Neo4jEditor(graph, connection)
