"""Between a table's Arrow batches and Neo4j's properties."""

from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from linker.core.errors import GraphError
from linker.core.records import TYPES
from linker.graph.neo4j.values import decode_bags, encode_bags
from linker.graph.tables import NODES, Column, Table, TableSource, decode_type

_MAX_KEY_BYTES = 8_000  # what Neo4j's indexes take


def check_keys(tables: TableSource) -> None:
    """Refuse before anything is written what would otherwise fail in the last step, the indexing."""
    for table in (table for table in NODES if table.columns[0].kind == "text"):
        for batch in tables.batches(table):
            if len(long := batch[0].filter(pc.greater(pc.binary_length(batch[0]), _MAX_KEY_BYTES))):
                raise GraphError(
                    f"The :{table.label} '{long[0].as_py()[:40]}…' is over the {_MAX_KEY_BYTES:,} bytes that "
                    "Neo4j can index. Remove it from the source, or write to a snapshot."
                )


def property_columns(table: Table) -> tuple[Column, ...]:
    return table.columns[2:] if table.is_relationship else table.columns


def start_and_end(table: Table) -> tuple[Column, Column]:
    first, second = table.columns[:2]
    return (second, first) if table.backwards else (first, second)


def properties_of(table: Table, batch: pa.RecordBatch) -> dict[str, pa.Array]:
    """Each property's values, null where it is left off."""
    return {column.name: _stored(column, batch[column.name]) for column in property_columns(table)}


def _stored(column: Column, values: pa.Array) -> pa.Array:
    if column.kind == "bag":
        bounds = values.offsets.to_numpy()
        texts = pa.array(encode_bags(bounds - bounds[0], values.flatten().to_numpy()), pa.large_string())
        return texts if column.optional else texts.fill_null("")
    if column.kind == "type":
        return pa.array(TYPES, pa.large_string()).take(values)
    if column.optional:
        return pc.if_else(pc.equal(values, column.default), pa.scalar(None, values.type), values)
    return values


def column_of(table: Table, column: Column, properties: list[Any]) -> pa.Array:
    """The reverse. Values written in plain Cypher are converted as the look-ups convert them."""
    if column.kind == "bag":
        return pa.LargeListArray.from_arrays(*decode_bags([text or "" for text in properties]))
    convert = decode_type if column.kind == "type" else type(column.default)
    values = [column.default if value is None else convert(value) for value in properties]
    return pa.array(values, table.schema().field(column.name).type)
