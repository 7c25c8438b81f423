"""Rows of CSV and JSON Lines files.

Splitting a file into rows is cheap and sequential. Parsing is a separate step, so that workers can do it.
"""

import csv
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any

from linker.core.errors import InputError
from linker.core.files import check_decoded, content_suffix, decoded, located
from linker.core.records import MAX_TEXT_LENGTH

Row = dict[str, Any]
RawRow = str | Row | InputError

ROW_KINDS = {".csv": "csv", ".tsv": "csv", ".jsonl": "jsonl", ".ndjson": "jsonl", ".json": "jsonl"}
MAX_ROW_LENGTH = 8 * MAX_TEXT_LENGTH

_HEADER_SEARCH_LINES = 30
_DELIMITERS = ",;\t|"
_ONE_COLUMN = "\x1f"
_BOM = "\ufeff"
_BLANK = " \t\r\n\x1a" + _BOM
_BETWEEN_VALUES = re.compile(r"[\s,\[\]]*")
_SPREAD_JSON = re.compile(r'\[\s*(?:\{|\]|$)|\{\s*(?:$|".*[,\[{]$)')
_decode_value = json.JSONDecoder(strict=False).raw_decode


def read_rows(
    path: str | Path, *, required: Sequence[str], optional: Sequence[str] = (), encoding: str = "utf-8"
) -> Iterator[tuple[int, Row]]:
    """Yield the line number and fields of each row of a CSV or JSON Lines file. A bad row is an `InputError`.

    A CSV's header is the first row that has the `required` columns. Those and the `optional` ones are
    matched whatever their case, and come back as they are spelled here.
    """
    with Path(path).open("rb") as binary, decoded(binary, str(path), encoding=encoding) as stream:
        is_table = ROW_KINDS.get(content_suffix(str(path))) == "csv"
        for line, raw in split_table(stream, required, optional) if is_table else split_json(stream):
            with located(path, line):
                row = parse_row(raw)
                for name in required:
                    if name not in row:
                        raise missing_field(name, row)
            yield line, row


def parse_row(raw: RawRow) -> Row:
    if isinstance(raw, dict):
        return raw
    if isinstance(raw, InputError):
        raise raw
    check_decoded(raw)
    try:
        row, end = _decode_value(raw)
    except (ValueError, RecursionError) as error:
        raise _bad_json(error) from error
    if not isinstance(row, dict) or (end != len(raw) and raw[end:] != ","):
        raise InputError('expected one JSON object on the line, such as {"id": 1, "text": "..."}.')
    return row


def missing_field(name: str, row: Iterable[str]) -> InputError:
    return InputError(f"there is no field {name!r}, only {_listed(row)}.")


def split_json(stream: IO[str]) -> Iterator[tuple[int, RawRow]]:
    """Rows of JSON Lines. A file that holds an array, or indented objects, is read whole instead."""
    is_first = True
    for number, line in enumerate(_lines(stream), 1):
        raw = line.strip(_BLANK)
        if not raw:
            continue
        if is_first and _SPREAD_JSON.match(raw):
            yield from _split_spread_json(line.lstrip(_BOM) + stream.read(MAX_ROW_LENGTH), number)
            return
        is_first = False
        yield number, raw


def _split_spread_json(text: str, line: int) -> Iterator[tuple[int, RawRow]]:
    if len(text) >= MAX_ROW_LENGTH:
        yield line, InputError("this JSON is too large to read whole. Write one object a line.")
        return
    start = end = 0
    while (gap := _BETWEEN_VALUES.match(text, end)) and gap.end() < len(text):
        line += text.count("\n", start, gap.end())
        start = gap.end()
        try:
            _, end = _decode_value(text, start)
        except (ValueError, RecursionError) as error:
            yield line, _bad_json(error)
            # Most likely JSON Lines whose first line is cut short, so the other lines may be good.
            rest = enumerate(text[start:].split("\n")[1:], line + 1)
            yield from ((number, raw.strip()) for number, raw in rest if raw.startswith('{"'))
            return
        yield line, text[start:end]
    if text.lstrip().startswith("[") and not text.rstrip().endswith("]"):
        yield line, InputError("the JSON array is never closed, so the file seems cut short.")


def _bad_json(error: Exception) -> InputError:
    if isinstance(error, json.JSONDecodeError):
        return InputError(f"not valid JSON ({error.msg}: column {error.colno}).")
    return InputError("the JSON is nested too deeply, or has a number that is too long.")


def split_table(
    stream: IO[str], required: Sequence[str], optional: Sequence[str] = ()
) -> Iterator[tuple[int, RawRow]]:
    """Rows of a CSV. Titles above the header, empty rows and repeats of the header are left out."""
    csv.field_size_limit(MAX_ROW_LENGTH)
    lines = _lines(stream)
    head = [line.lstrip(_BOM) for line in islice(lines, _HEADER_SEARCH_LINES)]
    try:
        header_line, delimiter, names = _find_header(head, required, optional)
    except InputError as error:
        yield 0, error
        return
    reader = csv.reader(
        chain(head[header_line:], lines),
        delimiter=delimiter,
        skipinitialspace=f"{delimiter} " in head[header_line - 1],
        strict=True,
    )
    header = [_folded(name) for name in names]
    while True:
        line = header_line + reader.line_num + 1
        try:
            cells = next(reader)
            check_decoded(content := "".join(cells))
            if not content.strip(_BLANK):
                continue
            is_header = _folded(cells[0]) == header[0] and list(map(_folded, cells)) == header
            if not is_header:
                yield line, _name_cells(cells, names)
        except StopIteration:
            return
        except csv.Error as error:
            yield line, InputError(f'bad quoting ({error}). Quote the whole cell, and write " in it as "".')
        except InputError as error:
            yield line, error


def _find_header(
    head: list[str], required: Sequence[str], optional: Sequence[str]
) -> tuple[int, str, list[str]]:
    """The header's line number, the delimiter, and the names of the columns."""
    spelling = {_folded(name): name for name in (*required, *optional)}
    widest: list[str] = []
    for number, line in enumerate(head, 1):
        for delimiter in _DELIMITERS:
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
            names = [spelling.get(_folded(cell), cell.strip()) for cell in cells]
            if set(required) <= set(names):
                check_decoded(line)
                if repeated := [name for name, count in Counter(names).items() if name and count > 1]:
                    raise InputError(f"two columns are called {repeated[0]!r}. Rename one.")
                # Where there is one column, a comma can only be part of the text.
                return number, delimiter if len(names) > 1 else _ONE_COLUMN, names
            if number == 1:
                widest = max(widest, names, key=len)
    check_decoded("".join(head[:1]))
    raise InputError(f"no header names the column {_listed(required)}. The first line has {_listed(widest)}.")


def _name_cells(cells: list[str], names: list[str]) -> Row:
    if any(cell.strip() for cell in cells[len(names) :]):
        raise InputError(
            f"the row has {len(cells)} cells, and the header {len(names)}. Quote cells with a delimiter."
        )
    return {
        name or f"column {number}": cell
        for number, (name, cell) in enumerate(zip(names, cells, strict=False), 1)
        if name or cell
    }


def _lines(stream: IO[str]) -> Iterator[str]:
    while line := stream.readline(MAX_ROW_LENGTH):
        if len(line) == MAX_ROW_LENGTH:
            raise InputError(f"a line is longer than {MAX_ROW_LENGTH:,} characters. Split it.")
        yield line


def _folded(name: str) -> str:
    return " ".join(name.strip(_BLANK).replace("_", " ").casefold().split())


def _listed(names: Iterable[str]) -> str:
    return ", ".join(repr(name[:40]) for name in islice(names, 12)) or "none"
