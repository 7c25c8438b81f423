"""The header of a table, and its rows by the names of their columns: for CSV, TSV and Excel alike."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from linker.core.console import notice
from linker.core.errors import InputError
from linker.core.files import BLANK, check_decoded

Row = dict[str, Any]
Cells = list[str]

HEADER_SEARCH_ROWS = 30


class NoHeaderError(InputError):
    """No row near the top of a table names the columns that are needed."""


class Columns(NamedTuple):
    """Names match whatever their case, and come back as they are spelled here."""

    required: Sequence[str]
    optional: Sequence[str] = ()

    def spelled(self, cells: Iterable[str]) -> list[str]:
        spelling = {_folded(name): name for name in (*self.required, *self.optional)}
        return [spelling.get(_folded(cell), cell.strip(BLANK)) for cell in cells]


class Header(NamedTuple):
    number: int  # of its row, from 1
    reading: int  # which of that row's readings it is
    names: list[str]


def find_header(rows: Iterable[Sequence[Cells]], columns: Columns, *, quiet: bool = False) -> Header:
    """Each of `rows` is the ways to read one row, such as with each delimiter. None is taken past the header.

    Only a title may stand above a header. So under a row that is as wide, one cell that happens to hold
    a column's name is data.
    """
    widths: list[int] = []
    first: Cells = []
    for number, readings in enumerate(islice(rows, HEADER_SEARCH_ROWS), 1):
        for reading, cells in enumerate(readings):
            names = columns.spelled(cells)
            known = {*columns.required, *columns.optional}.intersection(names)
            if known.issuperset(columns.required) and (len(known) > 1 or _are_title(widths, _width(names))):
                check_decoded("".join(names))
                if repeated := [name for name, count in Counter(names).items() if name and count > 1]:
                    raise InputError(f"two columns are called {repeated[0]!r}. Rename one.")
                if any(widths) and not quiet:
                    notice(f"Row {number} is read as the header, and what stands above it as a title.")
                return Header(number, reading, names)
        widest = max(readings, key=_width, default=[])
        widths.append(_width(widest))
        first = first or widest[: widths[-1]]
    check_decoded("".join(first))
    raise NoHeaderError(
        f"no header names the column {listed(columns.required)}. The first row has {listed(first)}."
    )


def _are_title(widths: list[int], header_width: int) -> bool:
    if max(widths, default=0) < header_width:
        return True
    return widths[-1] == 0 and set(widths[:-1]) == {1}  # above one column, only a gap sets a title apart


def _width(cells: Cells) -> int:
    return max((number for number, cell in enumerate(cells, 1) if cell.strip(BLANK)), default=0)


def named_rows(
    rows: Iterable[tuple[int, Cells | InputError]], names: list[str]
) -> Iterator[tuple[int, Row | InputError]]:
    """The numbered rows below a header, but for empty ones and repeats of the header."""
    header = list(map(_folded, names))
    for number, cells in rows:
        if isinstance(cells, InputError):
            yield number, cells
            continue
        content = "".join(cells)
        is_header = len(cells) > 1 and _folded(cells[0]) == header[0] and list(map(_folded, cells)) == header
        if is_header or not content.strip(BLANK):
            continue
        try:
            check_decoded(content)
            yield number, _named(cells, names)
        except InputError as error:
            yield number, error


def _named(cells: Cells, names: list[str]) -> Row:
    if any(cell.strip() for cell in cells[len(names) :]):
        raise InputError(
            f"the row has {len(cells)} cells, and the header {len(names)}. Quote cells with a delimiter."
        )
    return {
        name or f"column {number}": cell
        for number, (name, cell) in enumerate(zip(names, cells, strict=False), 1)
        if name or cell
    }


def _folded(name: str) -> str:
    return " ".join(name.strip(BLANK).replace("_", " ").casefold().split())


def listed(names: Iterable[str]) -> str:
    return ", ".join(repr(name[:40]) for name in islice(names, 12)) or "none"
