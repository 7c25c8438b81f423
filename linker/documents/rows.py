"""Rows of JSON Lines, and of any file that has rows.

Splitting a file into rows is cheap and sequential. Parsing is a separate step, so that workers can do it.
"""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import IO

from linker.core.errors import InputError
from linker.core.files import (
    BLANK,
    BOM,
    MAX_ROW_LENGTH,
    check_decoded,
    content_suffix,
    decoded,
    lines_of,
    located,
    unpacked,
)
from linker.documents.delimited import split_table
from linker.documents.tables import Columns, Row, listed

RawRow = str | Row | InputError

ROW_KINDS = {
    **dict.fromkeys([".csv", ".tsv"], "csv"),
    **dict.fromkeys([".jsonl", ".ndjson", ".json"], "jsonl"),
    ".xlsx": "xlsx",
    ".parquet": "parquet",
}
BINARY_KINDS = ("xlsx", "parquet")

_MOST_NAMED = 5
_BETWEEN_VALUES = re.compile(r"[\s,\[\]]*")
_SPREAD_JSON = re.compile(r'\[\s*(?:\{|\]|$)|\{\s*(?:$|".*[,\[{]$)')
_decode_value = json.JSONDecoder(strict=False).raw_decode


def read_rows(
    path: str | Path,
    *,
    required: Sequence[str],
    optional: Sequence[str] = (),
    encoding: str = "utf-8",
    otherwise: str = "jsonl",
) -> Iterator[tuple[int, Row]]:
    """Yield the line number and fields of each row of a file. A bad row is an `InputError`.

    The suffix tells the kind of file, or else `otherwise` does.
    """
    name, columns = str(path), Columns(required, optional)
    kind = ROW_KINDS.get(content_suffix(name), otherwise)
    with Path(path).open("rb") as binary:
        for line, raw in or_failure(split_rows(binary, name, kind, columns, encoding), name):
            with located(path, line):
                row = parse_row(raw)
                for field in required:
                    if field not in row:
                        raise missing_field(field, row)
            yield line, row


class BadRows:
    """Gathers what is wrong with many rows, so that one run reports several."""

    def __init__(self) -> None:
        self._named: list[str] = []
        self._count = 0

    def __bool__(self) -> bool:
        return self._count > 0

    def add(self, place: str, problem: object) -> None:
        self._count += 1
        if len(self._named) < _MOST_NAMED:
            self._named.append(f"{place}: {problem}" if place else str(problem))

    def extend(self, later: "BadRows") -> None:
        self._count += later._count
        self._named = [*self._named, *later._named][:_MOST_NAMED]

    def check(self, outcome: str = "Nothing was added.") -> None:
        if self._count:
            more = self._count - len(self._named)
            rest = [f"There are {more:,} more."] if more else []
            raise InputError(" ".join([*self._named, *rest, outcome]).rstrip())


class BrokenFileError(InputError):
    """The rest of a file cannot be read, and nobody knows how many documents that is."""


def or_failure(rows: Iterable[tuple[int, RawRow]], name: str) -> Iterator[tuple[int, RawRow]]:
    """The rows of the file `name`. If it breaks off, a `BrokenFileError` on line 0 is the last."""
    try:
        yield from rows
    except OSError as error:
        yield 0, BrokenFileError(f"{error.strerror}.")
    except InputError as error:
        yield 0, BrokenFileError(str(error).removeprefix(f"{name}: "))


def split_rows(
    binary: IO[bytes], name: str, kind: str, columns: Columns, encoding: str
) -> Iterator[tuple[int, RawRow]]:
    if kind in BINARY_KINDS:
        with unpacked(binary, name) as content:
            yield from _split_binary(content, kind, columns)
        return
    with decoded(binary, name, encoding=encoding) as stream:
        is_tsv = content_suffix(name) in (".tsv", ".txt")
        yield from split_table(stream, columns, is_tsv=is_tsv) if kind == "csv" else split_json(stream)


def _split_binary(binary: IO[bytes], kind: str, columns: Columns) -> Iterator[tuple[int, RawRow]]:
    if not binary.seekable():
        raise InputError(f"{kind} cannot be read from a pipe. Name the file.")
    if kind == "xlsx":
        from linker.documents.xlsx import split_xlsx

        return split_xlsx(binary, columns)
    from linker.documents.parquet import split_parquet

    return split_parquet(binary, columns)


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
    return InputError(f"there is no field {name!r}, only {listed(row)}.")


def split_json(stream: IO[str]) -> Iterator[tuple[int, RawRow]]:
    """Rows of JSON Lines. A file that holds an array, or indented objects, is read whole instead."""
    is_first = True
    for number, line in enumerate(lines_of(stream), 1):
        raw = line.strip(BLANK)
        if not raw:
            continue
        if is_first and _SPREAD_JSON.match(raw):
            yield from _split_spread_json(line.lstrip(BOM) + stream.read(MAX_ROW_LENGTH), number)
            return
        is_first = False
        yield number, raw


def _split_spread_json(text: str, line: int) -> Iterator[tuple[int, RawRow]]:
    if len(text) >= MAX_ROW_LENGTH:
        raise InputError("this JSON is too large to read whole. Write one object a line.")
    start = end = 0
    while (gap := _BETWEEN_VALUES.match(text, end)) and gap.end() < len(text):
        line += text.count("\n", start, gap.end())
        start = gap.end()
        try:
            _, end = _decode_value(text, start)
        except (ValueError, RecursionError) as error:
            # Most likely JSON Lines whose first line is cut short, so the other lines may be good.
            lines = enumerate(text[start:].split("\n")[1:], line + 1)
            if not (rest := [(number, raw.strip()) for number, raw in lines if raw.startswith('{"')]):
                raise InputError(f"from line {line} on, it is {_bad_json(error)}") from error
            yield line, _bad_json(error)
            yield from rest
            break
        yield line, text[start:end]
    if text.lstrip().startswith("[") and not text.rstrip().endswith("]"):
        raise InputError("the JSON array is never closed, so the file seems cut short.")


def _bad_json(error: Exception) -> InputError:
    if isinstance(error, json.JSONDecodeError):
        return InputError(f"not valid JSON ({error.msg}: column {error.colno}).")
    return InputError("the JSON is nested too deeply, or has a number that is too long.")
