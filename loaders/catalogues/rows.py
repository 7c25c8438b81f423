"""A table or JSON Lines, with an entity in each row."""

import ast
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from linker.core.errors import InputError
from linker.core.files import content_suffix, place_of
from linker.core.records import UNKNOWN
from linker.documents.formats import unescaped_cell
from linker.documents.rows import ROW_KINDS, RawRow, missing_field, or_failure, parse_row, split_rows
from linker.documents.tables import Columns, Row

from ..report import Report
from .entries import MAX_NAME_LENGTH, MAX_URL_LENGTH, NOT_TEXT, WEB_URL, Entry, Link, Options, name_of_file

ROW_SUFFIXES = (*ROW_KINDS, ".txt")
MAX_DESCRIPTION_LENGTH = 1_000_000

_FIELDS = ("title", "id", "description", "url", "type", "aliases", "related", "categories")
_COUNTED = frozenset(["documents", "mentions", "salience"])  # these tell a table from `linker entities`
_OPTIONAL = (*_FIELDS[1:], *sorted(_COUNTED), "entity", "kb_id")
_WRITTEN_LIST = re.compile(r"""\[\s*(["'].*)?\]""", re.DOTALL)
_ROW_BYTES = 200  # what a row costs besides its text


@dataclass(frozen=True)
class Rows:
    path: Path
    options: Options
    kind = "table"
    language = ""

    @property
    def name(self) -> str:
        return name_of_file(self.path)

    @property
    def files(self) -> list[Path]:
        return [self.path]

    def parts(self, part_bytes: int) -> Iterator["_SomeRows"]:
        name, size = str(self.path), self.path.stat().st_size
        kind, columns = ROW_KINDS.get(content_suffix(name), "csv"), Columns(_FIELDS[:1], _OPTIONAL)
        rows: list[tuple[int, RawRow]] = []
        start = weight = 0
        with self.path.open("rb") as file:
            for line, raw in or_failure(split_rows(file, name, kind, columns, self.options.encoding), name):
                rows.append((line, raw))
                weight += _ROW_BYTES + len(str(raw.get("description") if isinstance(raw, dict) else raw))
                if weight >= part_bytes:
                    end = max(start, file.tell()) if size else 0
                    yield _SomeRows(name, rows, end - start)
                    rows, start, weight = [], end, 0
        yield _SomeRows(name, rows, size - start)


@dataclass(frozen=True)
class _SomeRows:
    file: str
    rows: list[tuple[int, RawRow]]
    size: int

    def entries(self, report: Report) -> Iterator[Entry]:
        known = set(_FIELDS)
        for line, raw in self.rows:
            place = place_of(self.file, line)
            try:
                row, has_article = _without_counts(parse_row(raw))
                for name in sorted(row.keys() - known):
                    known.add(name)
                    _check_not_misspelled(name, row)
                entry = _entry_of(row, place)
            except InputError as error:
                report.bad.add(place, error)
            else:
                yield entry._replace(has_article=True) if has_article else entry
        if ignored := sorted(known - set(_FIELDS)):
            report.tell(f"Left out {', '.join(map(repr, ignored))}. An entity has {', '.join(_FIELDS)}.")


def _without_counts(row: Row) -> tuple[Row, bool]:
    """A row from `linker entities` as any other, and whether it is an article's."""
    if not row.keys() >= _COUNTED:
        return row, False
    row = {name: unescaped_cell(cell) for name, cell in row.items() if name not in _COUNTED}
    entity, kb_id = row.pop("entity", None), row.pop("kb_id", None)
    return {"id": kb_id} | row, bool(entity) and not str(entity).startswith(UNKNOWN)


def _check_not_misspelled(name: str, row: Row) -> None:
    missing = [field for field in _FIELDS if field not in row and (field != "id" or name.lower() == "id")]
    if meant := get_close_matches(name.lower(), missing, 1, 0.75):
        raise InputError(f"{name!r} is not a field. Call it {meant[0]!r}.")


def _entry_of(row: Row, place: str) -> Entry:
    if "title" not in row:
        raise missing_field("title", row)
    if not (title := _text("the title", row["title"])):
        raise InputError("the title is empty.")
    url = _text("the url", row.get("url"), MAX_URL_LENGTH)
    if url and not WEB_URL.fullmatch(url):
        raise InputError(f"the url {url!r} must start with https:// or http://, and hold no space.")
    description = _text("the description", row.get("description"), MAX_DESCRIPTION_LENGTH)
    kind, categories = _text("the type", row.get("type")), _list("categories", row.get("categories"))
    return Entry(
        id=_text("the id", row.get("id"), MAX_URL_LENGTH),
        title=title,
        place=place,
        aliases=_list("aliases", row.get("aliases")),
        type=kind,
        description=description,
        url=url,
        text=description,
        links=list(map(Link, _list("related", row.get("related")))),
        categories=categories,
        qualifier=categories[0] if categories else kind,
    )


def _text(what: str, value: Any, limit: int = MAX_NAME_LENGTH) -> str:
    if value is None or type(value) is int:
        return "" if value is None else str(value)
    if not isinstance(value, str):
        raise InputError(f"{what} must be a text, not {value!r:.40}.")
    if value.isprintable() and len(value) <= limit:
        return value.strip()
    text = value.replace("\r\n", "\n").replace("\r", "\n").strip()
    if len(text) > limit:
        raise InputError(f"{what} may have {limit:,} characters, and {text[:30]!r}… has {len(text):,}.")
    if NOT_TEXT.search(text):
        raise InputError(f"{what} holds a character that is not text: {text[:60]!r}.")
    return text


def _list(name: str, value: Any) -> list[str]:
    if value is None or value == "":
        return []
    if isinstance(value, str | int):
        value = _split(name, _text(name, value, MAX_DESCRIPTION_LENGTH))
    if not isinstance(value, list):
        raise InputError(f"{name} must be a list of texts.")
    return [text for item in value if (text := _text(f"each of {name}", item))]


def _split(name: str, cell: str) -> Any:
    if _WRITTEN_LIST.fullmatch(cell):
        for parse in (json.loads, ast.literal_eval):  # pandas writes a list as Python does
            with suppress(ValueError, SyntaxError, RecursionError):
                return parse(cell)
        raise InputError(f'{name} is not a whole list. Write it as ["a", "b"], or as a|b.')
    items = cell.replace("|" if "|" in cell else ";", "\n").split("\n")
    # A related title that is wrongly taken whole is unknown, and gets reported then.
    if len(items) == 1 and "," in cell and name != "related":
        raise InputError(
            f"{cell!r} could be one of {name} or several. Put | between them, or after just one."
        )
    return items
