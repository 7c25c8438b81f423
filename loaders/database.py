"""DuckDB, for the joins and sorts that may not fit in memory."""

import glob
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb
import pyarrow as pa

from linker.core.errors import LinkerError

from .spill import discard, part_path, save_batches

BATCH_ROWS = 1 << 16
_SPILLED = "duckdb"


class Database:
    def __init__(self, connection: duckdb.DuckDBPyConnection, folder: Path) -> None:
        self._connection, self._folder = connection, folder

    def attach_parts(self, name: str) -> None:
        """Make a view of the Parquet files that a stage wrote under this name."""
        pattern = f"{glob.escape(str(self._folder / name))}/[0-9]*"
        self._connection.read_parquet(pattern, hive_partitioning=False).create_view(name)

    def run(self, sql: str, **parameters: object) -> None:
        self._connection.execute(sql, parameters or None)

    def number(self, sql: str) -> int:
        return int(self._connection.execute(sql).fetchall()[0][0] or 0)

    def batches(self, sql: str) -> pa.RecordBatchReader:
        return self._connection.sql(sql).to_arrow_reader(BATCH_ROWS)

    def save(self, name: str, sql: str, schema: pa.Schema | None = None) -> int:
        """Write a query's rows to a spill file, and return their number."""
        with self.batches(sql) as rows:
            return save_batches(part_path(self._folder, name), schema or rows.schema, rows)


@contextmanager
def open_database(folder: Path, *, memory: int, threads: int) -> Iterator[Database]:
    discard(folder, _SPILLED)  # by a load that was killed
    settings: dict[str, str | bool | int | float | list[str]] = {
        "memory_limit": f"{memory}B",
        "threads": threads,
        "temp_directory": str(folder / _SPILLED),
        "autoinstall_known_extensions": False,
        "arrow_large_buffer_size": True,
    }
    try:
        with duckdb.connect(config=settings) as connection:
            connection.execute("SET enable_progress_bar = false")
            yield Database(connection, folder)
    except duckdb.OutOfMemoryException as error:
        cause = str(error).splitlines()[0]
        raise LinkerError(f"{cause.rstrip('.')}. Raise --memory, or free space in {folder.parent}.") from None
    except duckdb.IOException as error:
        raise OSError(str(error).splitlines()[0]) from None
    except RuntimeError as error:
        if "Query interrupted" in str(error):  # how DuckDB reports Ctrl-C
            raise KeyboardInterrupt from None
        raise
