"""What a catalogue states of its entities, laid over what a load has counted and inferred."""

from collections.abc import Iterator
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from linker.core.arrays import Array
from linker.graph.tables import ARTICLES, TYPE_COLUMNS, Table, TableSource, numbered

from ..spill import mapped_table

STATED = "stated"  # a row for each article: its kbId, its url, and its type or null


class StatedTables:
    """A TableSource."""

    def __init__(self, tables: TableSource, folder: Path) -> None:
        self._tables, self._folder = tables, folder
        self.info = tables.info

    @property
    def anchor_index(self) -> Array | None:
        return self._tables.anchor_index

    def count(self, table: Table) -> int:
        return self._tables.count(table)

    def batches(self, table: Table) -> Iterator[pa.RecordBatch]:
        return self._articles() if table is ARTICLES else self._tables.batches(table)

    def _articles(self) -> Iterator[pa.RecordBatch]:
        for rows, batch in numbered(self._tables, ARTICLES):
            stated = mapped_table(self._folder, STATED)[rows]
            columns = {name: stated[name].combine_chunks() for name in ("kbId", "url")}
            types = pc.coalesce(stated["type"].combine_chunks(), batch["type"])
            columns |= dict.fromkeys(TYPE_COLUMNS, types)
            yield pa.record_batch(
                [columns.get(name, batch[name]) for name in batch.schema.names], batch.schema
            )
