"""A snapshot's tables, as arrays and as Arrow batches."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from linker.core.arrays import Array, Ragged
from linker.core.jit import jit
from linker.graph.snapshot.files import DTYPES, map_file
from linker.graph.tables import ARTICLES, FORMAT, TABLES, TYPE_COLUMNS, Column, Table, WikiInfo
from linker.text.tokens import mix

if TYPE_CHECKING:
    import pyarrow as pa

_BATCH_BYTES = 16 << 20


class Columns:
    """A TableSource. Every file is mapped at once, so it outlives a load that replaces the snapshot."""

    def __init__(self, folder: Path, manifest: dict[str, Any]) -> None:
        self.info = WikiInfo.of(manifest["info"], str(folder))
        self._counts: dict[str, int] = manifest["counts"]
        arrays = folder / manifest["arrays"]
        self._files = {name: map_file(arrays / name, stamp) for name, stamp in manifest["files"].items()}
        for table in TABLES.values():
            for column in table.columns:
                if column.optional and f"{table.name}.{column.name}" not in self._files:
                    self._files |= _defaults(table, column, self.count(table))

    def assume_types(self, types: Array) -> None:
        """Act as a snapshot that has been migrated."""
        types.flags.writeable = False
        self._files |= {f"{ARTICLES.name}.{column}": types for column in TYPE_COLUMNS}
        self.info = replace(self.info, format=FORMAT)

    def index(self, name: str, dtype: str = "<i8") -> Array:
        return self._files[f"{name}.index"].view(dtype)

    @property
    def anchor_index(self) -> Array:
        return self.index("anchors", "<u8")

    def values(self, table: str, column: str) -> Array:
        """Integers, other than ids, have only the 8 or 16 bits that their column needs."""
        kind = next(known.kind for known in TABLES[table].columns if known.name == column)
        content = self._files[f"{table}.{column}"]
        if kind == "int" and len(content) < 4 * self._counts[table]:
            return content.view(f"<u{len(content) // self._counts[table]}")
        return content.view(DTYPES[kind])

    def rows(self, table: str, column: str) -> Ragged:
        """A text or bag column. Its bounds have 32 bits where they fit, but those of a `take` have 64."""
        bounds = self._files[f"{table}.{column}.bounds"]
        is_narrow = len(bounds) == 4 * (self._counts[table] + 1)
        return Ragged(bounds.view("<u4" if is_narrow else "<i8"), self.values(table, column))

    def ends(self, table: str) -> Ragged:
        """A relationship's second column, with a row for each node of its first."""
        return Ragged(self.index(table), self.values(table, TABLES[table].columns[1].name))

    def texts(self, table: str, column: str, rows: Array) -> list[str]:
        bounds, content = self.rows(table, column)
        view = content.data
        places = zip(bounds[rows].tolist(), bounds[rows + 1].tolist(), strict=True)
        return [str(view[start:end], "utf-8") for start, end in places]

    def count(self, table: Table) -> int:
        return self._counts[table.name]

    def batches(self, table: Table) -> Iterator["pa.RecordBatch"]:
        count = self.count(table)
        size = sum(
            self.values(table.name, column.name).nbytes + 8 * count for column in stored_columns(table)
        )
        step = max(1, _BATCH_BYTES * count // max(size, 1))
        for start in range(0, count, step):
            yield self.take(table, slice(start, min(start + step, count)))

    def take(self, table: Table, rows: slice | Array) -> "pa.RecordBatch":
        import pyarrow as pa

        return pa.record_batch([self._arrow(table, column, rows) for column in table.columns], table.schema())

    def _arrow(self, table: Table, column: Column, rows: slice | Array) -> "pa.Array":
        import pyarrow as pa

        if column not in stored_columns(table):
            return pa.array(_owners(self.index(table.name), rows).astype(np.int32))
        if column.kind not in ("text", "bag"):
            return pa.array(
                self.values(table.name, column.name)[rows].astype(DTYPES[column.kind], copy=False)
            )
        whole = self.rows(table.name, column.name)
        if isinstance(rows, slice):
            bounds = whole.bounds[rows.start : rows.stop + 1].astype(np.int64)
            bounds, values = bounds - bounds[0], whole.values[bounds[0] : bounds[-1]]
        else:
            bounds, values = whole.take(rows)
        if column.kind == "bag":
            return pa.LargeListArray.from_arrays(bounds, values)
        return pa.LargeStringArray.from_buffers(len(bounds) - 1, pa.py_buffer(bounds), pa.py_buffer(values))


def stored_columns(table: Table) -> tuple[Column, ...]:
    """A relationship's first column follows from its index."""
    return table.columns[table.is_relationship :]


def _owners(bounds: Array, rows: slice | Array) -> Array:
    if not isinstance(rows, slice):
        return np.searchsorted(bounds, rows, side="right") - 1
    first, last = np.searchsorted(bounds, [rows.start, rows.stop - 1], side="right") - 1
    return np.repeat(
        np.arange(first, last + 1), np.diff(bounds[first : last + 2].clip(rows.start, rows.stop))
    )


def _defaults(table: Table, column: Column, rows: int) -> dict[str, Array]:
    """Stand-ins for the files of a column that is empty, or newer than the snapshot."""
    name = f"{table.name}.{column.name}"
    if column.kind in ("text", "bag"):
        return {name: np.zeros(0, np.uint8), f"{name}.bounds": np.zeros(8 * (rows + 1), np.uint8)}
    return {name: np.full(rows, column.default, DTYPES[column.kind]).view(np.uint8)}


def title_keys(titles: Sequence[str] | Ragged) -> Array:
    """A 64-bit key for each title, or for each row of UTF-8."""
    if not isinstance(titles, Ragged):
        titles = Ragged.of([list(title.encode("utf-8", "surrogatepass")) for title in titles], np.uint8)
    keys = np.empty(len(titles.bounds) - 1, np.uint64)
    _hash_rows(titles.bounds.copy(), titles.values.copy(), keys)
    return keys


@jit
def _hash_rows(bounds: Array, content: Array, keys: Array) -> None:
    for row in range(len(keys)):
        key = np.uint64(bounds[row + 1] - bounds[row]) << np.uint64(32)
        for position in range(bounds[row], bounds[row + 1]):
            key = mix(key, np.uint64(content[position]))
        keys[row] = key
