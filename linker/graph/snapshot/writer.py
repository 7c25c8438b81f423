"""Write tables as array files, with the indexes that look-ups need."""

from collections import Counter
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from linker.core.arrays import Array, Ragged, bounds_of, zeros_in
from linker.core.console import progress
from linker.graph.snapshot.columns import stored_columns, title_keys
from linker.graph.snapshot.files import DTYPES, ArrayWriter, Stamp
from linker.graph.tables import ANCHORS, ARTICLES, REDIRECTS, SENSES, TABLES, Column, Table, TableSource
from linker.text.index import Allocate, KeyIndex

_SCRATCH = "scratch"
_NUMBERS_AT_ONCE = 1 << 22


def write_arrays(tables: TableSource, folder: Path) -> dict[str, Any]:
    """Fill an empty folder, and return the manifest that describes it."""
    counts = {name: tables.count(table) for name, table in TABLES.items()}
    writer = _Writer(folder, counts)
    with progress("Writing the snapshot", sum(counts.values()), quiet=True) as advance:
        for table in TABLES.values():
            writer.start(table)
            for batch in tables.batches(table):
                writer.append(table, batch)
                advance(len(batch))
            writer.tighten(table)
    writer.write_indexes(tables)
    return {
        "info": tables.info.properties(),
        "counts": counts,
        "arrays": folder.name,
        "files": writer.finish(),
    }


def _anchor_index(tables: TableSource, allocate: Allocate) -> Array:
    if tables.anchor_index is not None:
        return tables.anchor_index
    texts = (batch["text"].to_pylist() for batch in tables.batches(ANCHORS))
    return KeyIndex.of_anchors(texts, allocate).slots


class _Writer:
    def __init__(self, folder: Path, counts: dict[str, int]) -> None:
        self._folder, self._counts = folder, counts
        self._files: dict[str, ArrayWriter] = {}
        self._greatest = Counter[str]()  # of each column of integers, read as unsigned
        self._degrees: dict[str, Array] = {}
        self._totals = np.zeros(counts[ANCHORS.name], np.int32)
        self._title_keys: list[Array] = []  # of the articles, then of the redirects

    def start(self, table: Table) -> None:
        for column in stored_columns(table):
            self._create(f"{table.name}.{column.name}", DTYPES[column.kind])
            if column.kind in ("text", "bag"):
                self._create(f"{table.name}.{column.name}.bounds", "<i8").append(np.zeros(1))
        if nodes := table.columns[0].refers_to:
            self._degrees[table.name] = np.zeros(self._counts[nodes], np.int32)

    def append(self, table: Table, batch: pa.RecordBatch) -> None:
        if not len(batch):
            return
        for column in stored_columns(table):
            self._append_column(f"{table.name}.{column.name}", column, batch[column.name])
        if table.is_relationship:
            _add(self._degrees[table.name], batch[0].to_numpy())
        if table is SENSES:
            allowed = ~batch["blocked"].to_numpy(zero_copy_only=False)
            _add(self._totals, batch["anchor"].to_numpy(), batch["count"].to_numpy() * allowed)
        elif table in (ARTICLES, REDIRECTS):
            self._title_keys.append(title_keys(_rows_of(batch["title"])))

    def tighten(self, table: Table) -> None:
        """Leave out the optional texts and bags that are all empty, and narrow the numbers that allow it."""
        for column in stored_columns(table):
            name = f"{table.name}.{column.name}"
            file, bounds = self._files[name], f"{name}.bounds"
            if bounds not in self._files:
                if column.kind == "int" and not column.refers_to and self._greatest[name] < 2**16:
                    self._narrow(name, "u1" if self._greatest[name] < 2**8 else "<u2")
            elif column.optional and not file.length:
                for empty in (name, bounds):
                    self._files.pop(empty).path.unlink()
            elif file.length < 2**32:
                self._narrow(bounds, "<u4")

    def _narrow(self, name: str, dtype: str) -> None:
        wide = self._files[name]
        moved, narrow = wide.path.rename(self._folder / _SCRATCH), self._create(name, dtype)
        for start in range(0, wide.length, _NUMBERS_AT_ONCE):
            narrow.append(
                np.fromfile(moved, wide.dtype, _NUMBERS_AT_ONCE, offset=wide.dtype.itemsize * start)
            )
        moved.unlink()

    def write_indexes(self, tables: TableSource) -> None:
        for name, degrees in self._degrees.items():
            self._create(f"{name}.index", "<i8").append(bounds_of(degrees))
        self._create("totals.index", "<i4").append(self._totals)
        allocate = partial(zeros_in, self._folder / _SCRATCH)
        self._create("titles.index", "<u8").append(KeyIndex.of(self._title_keys, (), allocate).slots)
        self._title_keys.clear()
        self._create("anchors.index", "<u8").append(_anchor_index(tables, allocate))
        (self._folder / _SCRATCH).unlink()

    def finish(self) -> dict[str, Stamp]:
        return {name: file.finish() for name, file in self._files.items()}

    def _create(self, name: str, dtype: str) -> ArrayWriter:
        self._files[name] = ArrayWriter(self._folder / name, dtype)
        return self._files[name]

    def _append_column(self, name: str, column: Column, values: pa.Array) -> None:
        file = self._files[name]
        if column.kind not in ("text", "bag"):
            file.append(numbers := values.to_numpy(zero_copy_only=False))
            if column.kind == "int":
                self._greatest[name] = max(self._greatest[name], int(numbers.view(np.uint32).max()))
        else:
            rows = _rows_of(values)
            self._files[f"{name}.bounds"].append(rows.bounds[1:] + file.length)
            file.append(rows.values)


def _rows_of(column: pa.Array) -> Ragged:
    """A large string or large list array, which may be a slice of a longer one."""
    bounds = np.frombuffer(column.buffers()[1], np.int64, len(column) + 1, 8 * column.offset)
    if pa.types.is_large_list(column.type):
        values = column.flatten().to_numpy()
    else:
        values = np.frombuffer(column.buffers()[2] or b"", np.uint8)[bounds[0] : bounds[-1]]
    return Ragged(bounds - bounds[0], values)


def _add(sums: Array, sorted_rows: Array, amounts: Array | None = None) -> None:
    first, last = sorted_rows[0], sorted_rows[-1]
    sums[first : last + 1] += np.bincount(sorted_rows - first, amounts).astype(sums.dtype)
