"""Rows of CSV and TSV files. A stray quote spoils at most its own line."""

import csv
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import IO, NamedTuple

from linker.core.errors import InputError
from linker.core.files import BOM, MAX_ROW_LENGTH, lines_of
from linker.documents.tables import Cells, Columns, Row, find_header, named_rows

_DELIMITERS = ",;\t|"
_ONE_COLUMN = "\x1f"
_LONGEST_HEADER = 1_000_000
_LINE_OVERHEAD = 60  # bytes, so that a flood of empty lines meets the limit too


class Layout(NamedTuple):
    header_line: int
    names: list[str]
    delimiter: str
    is_spaced: bool  # a space follows each delimiter, as people type it
    is_tsv: bool


def split_table(
    stream: IO[str], columns: Columns, *, is_tsv: bool = False
) -> Iterator[tuple[int, Row | InputError]]:
    """`is_tsv` matters only for a single column, where no delimiter tells."""
    lines = lines_of(stream)
    layout = read_layout(lines, columns, is_tsv=is_tsv)
    return named_rows(_split_cells(lines, layout), layout.names)


def read_layout(
    lines: Iterator[str], columns: Columns, *, is_tsv: bool = False, quiet: bool = False
) -> Layout:
    """Take the lines down to the header."""
    csv.field_size_limit(MAX_ROW_LENGTH)
    head: list[str] = []

    def readings(line: str) -> list[Cells]:
        head.append(line[:_LONGEST_HEADER].lstrip(BOM))
        if head[-1].strip('"').startswith("sep="):  # a hint for Excel
            return []
        return [next(csv.reader(head[-1:], delimiter=one, skipinitialspace=True), []) for one in _DELIMITERS]

    number, reading, names = find_header(map(readings, lines), columns, quiet=quiet)
    if len(names) == 1:  # a comma can then only be part of the text
        return Layout(number, names, _ONE_COLUMN, is_spaced=False, is_tsv=is_tsv)
    delimiter = _DELIMITERS[reading]
    return Layout(number, names, delimiter, is_spaced=f"{delimiter} " in head[-1], is_tsv=delimiter == "\t")


def _split_cells(lines: Iterator[str], layout: Layout) -> Iterator[tuple[int, Cells | InputError]]:
    number, taken = layout.header_line + 1, list[str]()
    reader = _reader(_noted(lines, taken), layout)
    while (cells := _next_row(reader)) is not None:
        if len(taken) == 1:
            yield number, _or_unquoted(cells, taken[0], layout)
        elif not isinstance(cells, InputError) and not _are_rows(taken, layout):
            yield number, cells
        else:
            # The lines that a stray quote took in are rows. Only the last can open a cell of several lines.
            reader = _reader(_noted(chain([taken.pop()], lines), taken), layout)
            for offset, line in enumerate(taken):
                yield number + offset, _or_unquoted(_next_row(_reader([line], layout)) or [], line, layout)
        number += len(taken)
        taken.clear()


def _noted(lines: Iterable[str], taken: list[str]) -> Iterator[str]:
    """The lines, each also put in `taken`. They end early if that grows past the limit on a row."""
    size = 0
    for line in lines:
        size = size + len(line) + _LINE_OVERHEAD if taken else 0
        taken.append(line)
        if size > MAX_ROW_LENGTH:
            return
        yield line


def _reader(lines: Iterable[str], layout: Layout) -> Iterator[Cells]:
    return csv.reader(lines, delimiter=layout.delimiter, skipinitialspace=layout.is_spaced, strict=True)


def _next_row(reader: Iterator[Cells]) -> Cells | InputError | None:
    try:
        return next(reader, None)
    except csv.Error:
        return InputError('bad quoting. Put quotes round the whole cell, and write " in it as "".')


def _or_unquoted(cells: Cells | InputError, line: str, layout: Layout) -> Cells | InputError:
    """Spreadsheets quote the cells of a TSV, and most other programs write a quote as any character."""
    if layout.is_tsv and (isinstance(cells, InputError) or len(cells) < len(layout.names)):
        return line.rstrip("\r\n").split(layout.delimiter)
    return cells


def _are_rows(lines: list[str], layout: Layout) -> bool:
    """Whether the lines between two quotes in a TSV are whole rows, and not one cell's text."""
    whole = [line.count("\t") == len(layout.names) - 1 for line in lines if line.strip("\r\n")]
    return layout.delimiter == "\t" and whole[0] and 2 * sum(whole[1:]) > len(whole) - 1
