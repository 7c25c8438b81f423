"""What a catalogue states of its entities, laid over what a load has counted and inferred."""

from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from linker.graph.amended import AmendedTables
from linker.graph.tables import TYPE_COLUMNS, TableSource

from ..spill import mapped_table

STATED = "stated"  # a row for each article: its kbId, its url, and its type or null


def with_stated(tables: TableSource, folder: Path) -> TableSource:
    def columns(rows: slice, batch: pa.RecordBatch) -> dict[str, pa.Array]:
        stated = mapped_table(folder, STATED)[rows]
        types = pc.coalesce(stated["type"].combine_chunks(), batch["type"])
        return {name: stated[name].combine_chunks() for name in ("kbId", "url")} | dict.fromkeys(
            TYPE_COLUMNS, types
        )

    return AmendedTables(tables, columns)
