"""Tables whose articles have other values in some columns."""

from collections.abc import Callable, Iterator, Mapping

import pyarrow as pa

from linker.core.arrays import Array
from linker.graph.tables import ARTICLES, Table, TableSource, numbered


class AmendedTables:
    """A TableSource. `amend` gives the new columns for some rows of the articles, and their batch."""

    def __init__(
        self, tables: TableSource, amend: Callable[[slice, pa.RecordBatch], Mapping[str, pa.Array]]
    ) -> None:
        self._tables, self._amend = tables, amend
        self.info = tables.info

    @property
    def anchor_index(self) -> Array | None:
        return self._tables.anchor_index

    def count(self, table: Table) -> int:
        return self._tables.count(table)

    def batches(self, table: Table) -> Iterator[pa.RecordBatch]:
        for rows, batch in numbered(self._tables, table):
            if table is ARTICLES:
                new = self._amend(rows, batch)
                batch = pa.record_batch(
                    [new.get(name, batch[name]) for name in batch.schema.names], batch.schema
                )
            yield batch
