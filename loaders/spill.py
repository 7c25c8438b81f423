"""The files that the stages of a load hand to each other. Each appears whole or not at all."""

import errno
import os
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import pairwise
from pathlib import Path

import numpy as np
import pyarrow as pa

from linker.core.arrays import Array, Ragged, order_by, zeros_in
from linker.core.errors import LinkerError
from linker.core.folders import drafted
from linker.text.index import KeyIndex


@contextmanager
def room_explained(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise
        raise LinkerError(
            f"There is no room left in {folder.parent}. Free some, or give another --work-dir."
        ) from None


def part_path(folder: Path, name: str, number: int = 0) -> Path:
    return folder / name / f"{number:06}"


def parts_of(folder: Path, name: str) -> list[Path]:
    return sorted((folder / name).glob("[0-9]*"))


def discard(folder: Path, *names: str) -> None:
    for name in names:
        shutil.rmtree(folder / name, ignore_errors=True)


def save_array(folder: Path, name: str, array: Array, number: int = 0) -> None:
    with drafted(part_path(folder, name, number)) as draft, draft.open("wb") as file:
        file.write(pa.py_buffer(np.ascontiguousarray(array).view(np.uint8)))
        file.flush()
        # Unlike the other files, it would not show that a power cut had left it short.
        os.fsync(file.fileno())


def save_index(folder: Path, name: str, keys: Sequence[Array], prefixes: Sequence[Array] = ()) -> KeyIndex:
    """Fill the index in its file, so that the system may page it out."""
    with drafted(part_path(folder, name)) as draft:
        KeyIndex.of(keys, prefixes, partial(zeros_in, draft))
        with draft.open("ab") as file:
            os.fsync(file.fileno())
    return KeyIndex(mapped_array(folder, name, np.uint64))


def mapped_array(folder: Path, name: str, dtype: type, number: int = 0) -> Array:
    path = part_path(folder, name, number)
    return np.asarray(np.memmap(path, dtype, "r")) if path.stat().st_size else np.empty(0, dtype)


def save_batches(
    path: Path, schema: pa.Schema, batches: Iterable[pa.RecordBatch], *, compress: bool = False
) -> int:
    """Return the number of rows. A compressed file cannot be mapped."""
    rows, options = 0, pa.ipc.IpcWriteOptions(compression="zstd" if compress else None, use_threads=False)
    with (
        drafted(path) as draft,
        pa.OSFile(str(draft), "wb") as sink,
        pa.ipc.new_file(sink, schema, options=options) as file,
    ):
        for batch in batches:
            file.write_batch(batch if batch.schema == schema else batch.cast(schema))
            rows += len(batch)
    return rows


def read_batches(path: Path) -> Iterator[pa.RecordBatch]:
    with pa.OSFile(str(path)) as source:
        file = pa.ipc.open_file(source)
        for number in range(file.num_record_batches):
            yield file.get_batch(number)


def mapped_table(folder: Path, name: str) -> pa.Table:
    with pa.memory_map(str(part_path(folder, name))) as source:
        return pa.ipc.open_file(source).read_all()


def scatter(path: Path, bounds: Array, owners: Array, **columns: Array | Ragged | pa.Array) -> None:
    """Write rows as one batch for each range of owners. `gather` collects a range from all such files."""
    order = order_by(owners)
    owners = owners[order].astype(np.int32)
    arrays = {name: arrow_of(column.take(order)) for name, column in columns.items()}
    rows = pa.record_batch({"owner": pa.array(owners), **arrays})
    ranges = (rows[start:end] for start, end in pairwise(np.searchsorted(owners, bounds).tolist()))
    save_batches(path, rows.schema, ranges, compress=True)


def gather(folder: Path, name: str, partition: int) -> pa.RecordBatch:
    return pa.concat_batches(list(gathered(folder, name, partition)))


def gathered(folder: Path, name: str, partition: int) -> Iterator[pa.RecordBatch]:
    options = pa.ipc.IpcReadOptions(use_threads=False)
    for path in parts_of(folder, name):
        with pa.OSFile(str(path)) as source:
            yield pa.ipc.open_file(source, options=options).get_batch(partition)


def balanced_bounds(weights: Array, limit: int) -> Array:
    """Cut rows into ranges that each weigh about `limit`. There is at least one range."""
    totals = np.cumsum(weights, dtype=np.int64)
    cuts = np.searchsorted(totals, np.arange(limit, totals[-1] if len(totals) else 0, limit), side="right")
    return np.concatenate([[0], np.unique(cuts[cuts > 0]), [len(weights)]])


def arrow_of(column: Array | Ragged | pa.Array) -> pa.Array:
    if isinstance(column, Ragged):
        return pa.LargeListArray.from_arrays(column.bounds, column.values)
    return column if isinstance(column, pa.Array) else pa.array(column)


def numpy_of(column: pa.Array | pa.ChunkedArray) -> Array:
    values: Array = column.to_numpy(zero_copy_only=False)
    return values


def ragged_of(lists: pa.Array) -> Ragged:
    bounds = lists.offsets.to_numpy().astype(np.int64)
    return Ragged(bounds - bounds[0], numpy_of(lists.flatten()))
