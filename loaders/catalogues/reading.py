"""The entries of any catalogue. `linker load` and `linker add` both read through this."""

from collections.abc import Iterator
from pathlib import Path

from linker.core.errors import UsageError
from linker.core.files import content_suffix

from ..report import Report
from .entries import Catalogue, Entry, Options
from .rows import ROW_SUFFIXES, Rows

_PART_BYTES = 1 << 20


def open_catalogue(path: Path, options: Options) -> Catalogue | None:
    """None if the path is of no kind of catalogue."""
    if not path.is_dir() and content_suffix(path.name) in ROW_SUFFIXES:
        return Rows(path, options)
    return None


def read_entries(path: Path, options: Options | None = None) -> Iterator[Entry]:
    """Yield the good entries. Then raise an `InputError` that names the bad ones, if there are any."""
    catalogue = open_catalogue(path, options or Options())
    if catalogue is None:
        raise UsageError(f"{path}: entities come in a .csv, .tsv, .txt, .xlsx, .parquet or .jsonl file.")
    total = Report()
    for part in catalogue.parts(_PART_BYTES):
        report = Report()
        yield from part.entries(report)
        total.add(report)
    total.conclude()
