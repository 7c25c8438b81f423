"""Build a new store from tables with Neo4j's offline importer, which is many times faster than Bolt."""

import os
import shutil
from pathlib import Path

import numpy as np
import pyarrow as pa
from pyarrow import csv

from linker.core.console import progress
from linker.core.errors import GraphError
from linker.graph.local import settings
from linker.graph.local.java import Runtime, last_cause
from linker.graph.local.server import importer_mark
from linker.graph.neo4j.rows import check_keys, properties_of, property_columns, start_and_end
from linker.graph.tables import NODES, TABLES, Table, TableSource, numbered

_TYPES = {"int": "int", "bool": "boolean", "text": "string", "bag": "string", "type": "string"}
# Whatever the settings say, the importer pads its log, of one empty transaction, with zeros to 256 MiB.
_LOG_BYTES = 1 << 16


def first_ids(tables: TableSource) -> dict[str | None, int]:
    """A node's id in the store is its row plus its table's offset, which spares the importer a map of ids."""
    starts = np.cumsum([0, *map(tables.count, NODES)]).tolist()
    return dict(zip((table.name for table in NODES), starts, strict=False))


def import_tables(tables: TableSource, store: Path, runtime: Runtime) -> None:
    check_keys(tables)
    scratch = store / "import"
    scratch.mkdir()
    offsets = first_ids(tables)
    inputs = []
    with progress("Preparing the import", sum(map(tables.count, TABLES.values())), quiet=True) as advance:
        for table in TABLES.values():
            with (scratch / f"{table.name}.csv").open("wb") as file:
                file.write(_header(table).encode())
                for rows, batch in numbered(tables, table):
                    columns = _ids(table, batch, rows.start, offsets) | properties_of(table, batch)
                    csv.write_csv(pa.record_batch(columns), file, csv.WriteOptions(include_header=False))
                    advance(len(batch))
            kind = "relationships" if table.is_relationship else "nodes"
            inputs.append(f"--{kind}={table.label}={table.name}.csv")
    with progress("Importing into Neo4j"):
        _run_importer(runtime, scratch, inputs)
    for part in (scratch / "data").iterdir():
        part.rename(store / part.name)
    shutil.rmtree(scratch)
    for log in store.glob("transactions/neo4j/neostore.transaction.db.*"):
        os.truncate(log, min(log.stat().st_size, _LOG_BYTES))


def _header(table: Table) -> str:
    ids = [":START_ID", ":END_ID"] if table.is_relationship else [":ID"]
    return (
        ",".join(ids + [f"{column.name}:{_TYPES[column.kind]}" for column in property_columns(table)]) + "\n"
    )


def _ids(
    table: Table, batch: pa.RecordBatch, row: int, offsets: dict[str | None, int]
) -> dict[str, pa.Array]:
    if not table.is_relationship:
        return {":id": pa.array(offsets[table.name] + row + np.arange(len(batch)))}
    return {
        f":{end.name}": pa.array(batch[end.name].to_numpy().astype(np.int64) + offsets[end.refers_to])
        for end in start_and_end(table)
    }


def _run_importer(runtime: Runtime, scratch: Path, inputs: list[str]) -> None:
    heap, off_heap = settings.memory_megabytes()
    settings.write_configuration(scratch, {})
    arguments = [
        f"-Xmx{heap}m",
        importer_mark(scratch.parent),
        "org.neo4j.cli.AdminTool",
        *("database", "import", "full", "neo4j"),
        "--verbose",
        "--id-type=actual",
        "--input-encoding=UTF-8",
        "--multiline-fields=true",
        "--legacy-style-quoting=false",
        "--normalize-types=false",
        "--bad-tolerance=0",
        f"--max-off-heap-memory={off_heap}m",
        *inputs,
    ]
    log = scratch / "import.log"
    with runtime.spawn(arguments, home=scratch, log=log, detach=False) as importer:
        try:
            status = importer.wait()
        finally:
            importer.kill()
    if status:
        raise GraphError(
            f"Neo4j's import failed: {last_cause(log)}. The graph that was in local is unchanged."
        )
