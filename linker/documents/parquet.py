"""Parquet files, read and written a batch at a time."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import IO, Any

import pyarrow as pa
from pyarrow.parquet import ParquetFile, ParquetWriter

from linker.core.errors import InputError
from linker.documents.tables import Columns, find_header

_READ_AT_ONCE = 256
_ROW_GROUP = 65_536
_TYPES = {str: pa.string(), int: pa.int64(), float: pa.float64(), list: pa.list_(pa.string())}


def split_parquet(binary: IO[bytes], columns: Columns) -> Iterator[tuple[int, str]]:
    """Each row as JSON, numbered from 1. A value of a type that JSON lacks, such as a time, becomes text."""
    try:
        file = ParquetFile(binary)
        names = find_header([[file.schema_arrow.names]], columns).names
        batches = (map(_values, batch.columns) for batch in file.iter_batches(_READ_AT_ONCE))
        for number, values in enumerate((row for batch in batches for row in zip(*batch, strict=True)), 1):
            yield number, json.dumps(dict(zip(names, values, strict=True)), default=_text_of)
    except InputError:
        raise
    except (pa.ArrowException, OSError, ValueError) as error:
        raise InputError(f"is damaged or no Parquet file ({error!s:.200}). Fetch it again.") from error


def _values(column: Any) -> list[Any]:
    """Python has no type for the nanoseconds that pandas writes."""
    return list((column.cast(pa.string()) if pa.types.is_temporal(column.type) else column).to_pylist())


def _text_of(value: object) -> str:
    return value.decode(errors="backslashreplace") if isinstance(value, bytes) else str(value)


def write_parquet(columns: Mapping[str, type], rows: Iterable[Sequence[Any]], file: IO[bytes]) -> None:
    schema, rows = pa.schema([(name, _TYPES[kind]) for name, kind in columns.items()]), iter(rows)
    with ParquetWriter(file, schema) as writer:
        while group := list(islice(rows, _ROW_GROUP)):
            writer.write_batch(pa.record_batch(list(zip(*group, strict=True)), schema=schema))
