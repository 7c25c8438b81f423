"""Read a whole graph out of Neo4j, as tables."""

import mmap
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from tempfile import TemporaryFile
from typing import IO, Any

import numpy as np
import pyarrow as pa

from linker.core.arrays import Array
from linker.core.console import progress
from linker.core.errors import GraphError, UnavailableError
from linker.core.folders import data_folder
from linker.graph.neo4j.connection import Connection
from linker.graph.neo4j.rows import column_of, property_columns
from linker.graph.tables import ARTICLES, EXAMPLES, SENSES, TABLES, Table, WikiInfo

_ROWS = {ARTICLES: 5_000, EXAMPLES: 200}
_DEFAULT_ROWS = 20_000

Selection = Mapping[str, Sequence[str]]  # the names of columns, by table
_EVERYTHING: Selection = {name: [column.name for column in table.columns] for name, table in TABLES.items()}


class ExportedTables:
    """A TableSource on temporary files, so it holds still even if the copy's target is its source."""

    anchor_index = None

    def __init__(self, info: WikiInfo) -> None:
        self.info = info
        self.counts: dict[Table, int] = {}
        self.files: dict[Table, IO[bytes]] = {}

    def count(self, table: Table) -> int:
        return self.counts[table]

    def batches(self, table: Table) -> Iterator[pa.RecordBatch]:
        content = mmap.mmap(self.files[table].fileno(), 0, access=mmap.ACCESS_READ)
        yield from pa.ipc.open_stream(pa.py_buffer(content))


@contextmanager
def exported(
    connection: Connection, info: WikiInfo, rows: int, *, only: Selection = _EVERYTHING
) -> Iterator[ExportedTables]:
    """Tables that are not in `only` are missing, and such columns have their defaults."""
    tables, reader = ExportedTables(info), _Reader(connection, only)
    data_folder().mkdir(parents=True, exist_ok=True)
    with ExitStack() as files:
        with progress(f"Reading {connection.name}", rows) as advance:
            for table in (table for table in TABLES.values() if table.name in only):
                file = tables.files[table] = files.enter_context(TemporaryFile(dir=data_folder()))
                tables.counts[table] = 0
                with pa.ipc.new_stream(file, table.schema()) as stream:
                    for batch in (
                        reader.relationships(table) if table.is_relationship else reader.nodes(table)
                    ):
                        stream.write_batch(batch)
                        tables.counts[table] += len(batch)
                        advance(len(batch))
                file.flush()
        yield tables


def node_ids(connection: Connection, label: str) -> Array:
    return np.sort(
        np.fromiter((row[0] for row in connection.stream("export/node_ids", label=label)), np.int64)
    )


class _Reader:
    """A node's row is its place among the sorted ids of its label, so node tables are read first."""

    def __init__(self, connection: Connection, only: Selection) -> None:
        self._connection, self._only = connection, only
        self._ids: dict[str | None, Array] = {}

    def nodes(self, table: Table) -> Iterator[pa.RecordBatch]:
        ids = self._ids[table.name] = node_ids(self._connection, table.label)
        names = self._names(table)
        for chunk in _chunks(ids, table):
            (answer,) = self._connection.read("export/nodes", ids=chunk, label=table.label, names=names)
            if answer["ids"] != chunk:
                raise self._changed()
            yield pa.record_batch(self._properties(table, answer["values"]), table.schema())

    def relationships(self, table: Table) -> Iterator[pa.RecordBatch]:
        first, second = (TABLES[str(column.refers_to)] for column in table.columns[:2])
        names = self._names(table)
        lookup = "export/senses" if table is SENSES else "export/relationships"
        for chunk in _chunks(self._ids[first.name], first):
            (answer,) = self._connection.read(
                lookup,
                ids=chunk,
                type=table.label,
                label=second.label,
                backwards=table.backwards,
                names=names,
            )
            ends = [self._rows(first, answer["firsts"]), self._rows(second, answer["seconds"])]
            if names:
                yield pa.record_batch([*ends, *self._properties(table, answer["values"])], table.schema())
            else:  # a relationship that says nothing but that it exists counts once
                yield pa.record_batch(list(np.unique(ends, axis=1)), table.schema())

    def _names(self, table: Table) -> list[str | None]:
        """The properties to ask for. None reads as one that is missing."""
        return [c.name if c.name in self._only[table.name] else None for c in property_columns(table)]

    def _rows(self, table: Table, ids: list[int]) -> Array:
        known = self._ids[table.name]
        rows = np.searchsorted(known, ids)
        if (rows == len(known)).any() or (known[rows] != ids).any():
            raise self._changed()
        return rows.astype(np.int32)

    def _properties(self, table: Table, rows: list[list[Any]]) -> list[pa.Array]:
        columns = []
        for place, column in enumerate(property_columns(table)):
            try:
                columns.append(column_of(table, column, [row[place] for row in rows]))
            except (ValueError, TypeError, OverflowError) as error:
                raise GraphError(
                    f"Some :{table.label} in {self._connection.name} has a '{column.name}' that is no valid "
                    f"{column.kind}. Mend it in Cypher, and copy again."
                ) from error
        return columns

    def _changed(self) -> UnavailableError:
        return UnavailableError(f"The graph in {self._connection.name} changed during the copy. Try again.")


def _chunks(ids: Array, table: Table) -> Iterator[list[int]]:
    size = _ROWS.get(table, _DEFAULT_ROWS)
    return (ids[start : start + size].tolist() for start in range(0, len(ids), size))
