"""Write tables over Bolt, in batches, beside whatever else the database holds."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import pyarrow as pa

from linker.core.arrays import Array
from linker.core.console import progress
from linker.graph.neo4j.attachments import Succession
from linker.graph.neo4j.connection import Connection
from linker.graph.neo4j.node_labels import LOST_ARTICLE, REPLACED_BY_A_LOAD
from linker.graph.neo4j.rows import properties_of, start_and_end
from linker.graph.tables import RELATIONSHIPS, TABLES, Table, TableSource

_BATCH_ROWS = 10_000
_BATCH_BYTES = 4 << 20


def delete_graph(connection: Connection, kept: list[int]) -> None:
    """Delete Linker's relationships and nodes, but for the `kept` nodes, in transactions of bounded size."""
    with progress("Removing the old graph", quiet=True):
        connection.run_long("load/delete_relationships", labels=REPLACED_BY_A_LOAD, ours=_our_relationships())
        connection.run_long("load/delete_nodes", labels=REPLACED_BY_A_LOAD, kept=kept)


def _our_relationships() -> dict[str, list[str]]:
    return {
        table.label: [TABLES[str(column.refers_to)].label for column in start_and_end(table)]
        for table in RELATIONSHIPS
    }


def write_tables(
    connection: Connection, tables: TableSource, succession: Succession, check: Callable[[], None]
) -> None:
    """`check` is called before each batch, and raises if the load must stop."""
    ids: dict[str | None, Array] = {}
    successors, nodes = succession.successors, succession.nodes
    renamed = [
        [node, successor.key]
        for node, successor in successors.items()
        if successor.key != nodes[node].key or nodes[node].label == LOST_ARTICLE
    ]
    reused = {(successor.table.name, successor.row): node for node, successor in successors.items()}
    with progress(f"Writing to {connection.name}", sum(map(tables.count, TABLES.values()))) as advance:
        connection.write("load/retitle", rows=renamed)
        for table in TABLES.values():
            if not table.is_relationship:
                ids[table.name] = np.empty(tables.count(table), np.int64)
            start = 0
            for batch in _small_batches(tables, table):
                check()
                if table.is_relationship:
                    _write_relationships(connection, table, batch, ids)
                else:
                    old = [reused.get((table.name, row)) for row in range(start, start + len(batch))]
                    ids[table.name][start : start + len(batch)] = _write_nodes(connection, table, batch, old)
                start += len(batch)
                advance(len(batch))


def _small_batches(tables: TableSource, table: Table) -> Iterator[pa.RecordBatch]:
    for batch in tables.batches(table):
        size = max(1, min(_BATCH_ROWS, _BATCH_BYTES * len(batch) // max(batch.nbytes, 1)))
        yield from (batch.slice(start, size) for start in range(0, len(batch), size))


def _maps(table: Table, batch: pa.RecordBatch) -> list[dict[str, Any]]:
    columns = {name: values.to_pylist() for name, values in properties_of(table, batch).items()}
    return [
        {name: value for name, value in zip(columns, row, strict=True) if value is not None}
        for row in zip(*columns.values(), strict=True)
    ]


def _write_nodes(
    connection: Connection, table: Table, batch: pa.RecordBatch, old: list[int | None]
) -> list[int]:
    rows = list(zip(old, _maps(table, batch), strict=True))
    blank = dict.fromkeys(column.name for column in table.columns)
    with connection.transaction() as transaction:
        if updates := [[node, blank | row] for node, row in rows if node is not None]:
            transaction.run("load/update_nodes", rows=updates)
        new = [row for node, row in rows if node is None]
        created = iter(transaction.run("load/create_nodes", label=table.label, rows=new)[0]["ids"])
    return [next(created) if node is None else node for node in old]


def _write_relationships(
    connection: Connection, table: Table, batch: pa.RecordBatch, ids: dict[str | None, Array]
) -> None:
    starts, ends = (ids[end.refers_to][batch[end.name].to_numpy()].tolist() for end in start_and_end(table))
    connection.write(
        "load/create_relationships", type=table.label, starts=starts, ends=ends, rows=_maps(table, batch)
    )
