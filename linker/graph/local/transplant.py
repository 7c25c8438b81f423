"""Move all that is the user's from one store to another: nodes, relationships, indexes and constraints.

One server runs at a time, so they wait in a file.
"""

import pickle
from collections.abc import Iterable, Iterator, Mapping
from typing import IO, Any

from linker.core.console import progress
from linker.core.sizes import batched_by_size
from linker.graph.neo4j import node_labels
from linker.graph.neo4j.attachments import Succession, settle_mentions
from linker.graph.neo4j.connection import Connection
from linker.graph.neo4j.statements import names_in
from linker.graph.tables import RELATIONSHIPS

_BATCH_BYTES = 1 << 20


class StoreConnection(Connection):
    def define(self, definition: str) -> None:
        """Make an index or a constraint from the statement that Neo4j itself gave for it."""
        with self._session() as session:
            session.run(definition).consume()


class Transplant:
    """Making it reads the old store. `file` is empty, and nobody else's to open."""

    def __init__(self, old: Connection, succession: Succession, file: IO[bytes]) -> None:
        self._succession, self._file = succession, file
        ours = names_in("schema")
        self._schema = [
            row["statement"]
            for kind in ("constraints", "indexes")
            for row in old.read(f"load/foreign_{kind}", names=ours)
        ]
        labels, attached = node_labels.ALL, list(succession.nodes)
        with progress("Reading your own nodes and relationships"):
            self._nodes = self._put(old.stream("load/foreign_nodes", labels=labels, attached=attached))
            self._relationships = self._put(
                old.stream(
                    "load/foreign_relationships",
                    labels=labels,
                    attached=attached,
                    userLabels=node_labels.STORED,
                    types=[table.label for table in RELATIONSHIPS],
                )
            )

    def write(self, new: StoreConnection, first_ids: Mapping[str | None, int]) -> None:
        """The new store holds just the tables, and `first_ids` has the id of each one's first node."""
        successors = self._succession.successors
        ids = {node: first_ids[found.table.name] + found.row for node, found in successors.items()}
        self._file.seek(0)
        with progress(
            "Restoring your own nodes and relationships", self._nodes + self._relationships
        ) as advance:
            for rows in self._batches(self._nodes):
                additions = [[ids[row[0]], *self._additions(*row)] for row in rows if row[0] in successors]
                new.write("load/restore_additions", rows=additions)
                ids.update(new.write("load/restore_nodes", rows=[r for r in rows if r[0] not in successors]))
                advance(len(rows))
            for rows in self._batches(self._relationships):
                moved = [[ids[start], ids[end], *rest] for start, end, *rest in rows]
                new.write("load/restore_relationships", rows=moved)
                advance(len(rows))
        settle_mentions(new, self._succession, ids)
        for definition in self._schema:
            new.define(definition)

    def _additions(self, id_: int, labels: list[str], properties: dict[str, Any]) -> tuple[list[str], object]:
        declared = node_labels.DECLARED[self._succession.nodes[id_].label]
        return (
            [label for label in labels if label not in node_labels.ALL],
            {name: value for name, value in properties.items() if name not in declared},
        )

    def _put(self, rows: Iterable[Iterable[Any]]) -> int:
        count = 0
        for row in rows:
            pickle.dump(tuple(row), self._file)
            count += 1
        return count

    def _batches(self, count: int) -> Iterator[list[Any]]:
        def sized() -> Iterator[tuple[Any, int]]:
            for _ in range(count):
                start = self._file.tell()
                yield pickle.load(self._file), self._file.tell() - start

        for batch in batched_by_size(sized(), lambda pair: pair[1] + 100, _BATCH_BYTES):
            yield [row for row, _ in batch]
