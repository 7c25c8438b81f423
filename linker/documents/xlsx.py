"""Excel workbooks, read and written a row at a time."""

import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, time
from itertools import chain, islice
from typing import IO, Any
from zipfile import ZipFile

from openpyxl import Workbook, load_workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.utils.escape import unescape

from linker.core.console import notice
from linker.core.errors import InputError
from linker.documents.tables import Cells, Columns, NoHeaderError, Row, find_header, named_rows

MAX_UNPACKED_SIZE = 1_000_000_000
SHEET_ROWS = 1_048_576

_LARGEST_EXACT = 10**15 - 1  # Excel keeps 15 digits
# The format spells a character as _x000D_: so must a carriage return be, and a text that looks like that.
_TO_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)|[\r\ufffe\uffff]")


def split_xlsx(binary: IO[bytes], columns: Columns) -> Iterator[tuple[int, Row | InputError]]:
    """The rows of each visible sheet that has the columns. Their numbers run on from sheet to sheet."""
    try:
        with ZipFile(binary) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_SIZE:
                raise InputError(f"it unpacks to over {MAX_UNPACKED_SIZE:,} bytes. Save it as CSV.")
        with warnings.catch_warnings(action="ignore"):  # of styles and the like, which are not read
            workbook = load_workbook(binary, read_only=True, data_only=True, keep_links=False)
        yield from _split_sheets(
            [one for one in workbook.worksheets if one.sheet_state == "visible"], columns
        )
    except InputError:
        raise
    except Exception as error:  # openpyxl lets through those of zipfile, zlib and the XML parser
        raise InputError(f"is damaged, locked or no Excel workbook ({error}). Save it again.") from error


def _split_sheets(sheets: list[Any], columns: Columns) -> Iterator[tuple[int, Row | InputError]]:
    left_out: dict[str, NoHeaderError] = {}
    number = 0
    for sheet in sheets:
        rows = _cells_of(sheet)
        try:
            header = find_header(([cells] for cells in rows), columns)
        except NoHeaderError as error:
            left_out[sheet.title] = error
            continue
        number += header.number
        for number, row in named_rows(enumerate(rows, number + 1), header.names):  # noqa: B020
            # A sheet stores no empty cell at the end of a row.
            yield number, row if isinstance(row, InputError) else _filled(row, header.names)
    if sheets and len(left_out) == len(sheets):
        raise left_out[sheets[0].title]
    for title, problem in left_out.items():
        notice(f"Left out the sheet {title!r}: {problem}")


def _filled(row: Row, names: list[str]) -> Row:
    return row | {name: "" for name in names if name and name not in row}


def _cells_of(sheet: Any) -> Iterator[Cells]:
    sheet.reset_dimensions()  # some programs state too few
    return (list(map(_text_of, values)) for values in sheet.iter_rows(values_only=True))


def _text_of(value: Any) -> str:
    """What a CSV of the sheet would hold."""
    if isinstance(value, str):
        return str(unescape(value))
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, datetime) and value.time() == time():
        value = value.date()
    return "" if value is None else str(value)


def write_xlsx(title: str, names: Sequence[str], rows: Iterable[Sequence[Any]], file: IO[bytes]) -> None:
    """Rows that one sheet cannot hold go on in the next."""
    workbook, rows = Workbook(write_only=True), iter(rows)
    first = list(islice(rows, 1))
    while first or not workbook.worksheets:
        sheet = workbook.create_sheet(title)
        sheet.freeze_panes = "A2"
        for row in chain([names], first, islice(rows, SHEET_ROWS - 2)):
            sheet.append([_cell(sheet, value) for value in row])
        first = list(islice(rows, 1))
    workbook.save(file)


def _cell(sheet: Any, value: Any) -> Any:
    if value is None or (isinstance(value, int | float) and abs(value) <= _LARGEST_EXACT):
        return value
    text = "|".join(value) if isinstance(value, list) else str(value)
    cell = WriteOnlyCell(sheet, _TO_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", text))
    cell.data_type = "s"  # else "=1+1" is a formula, and "#N/A" an error
    return cell
