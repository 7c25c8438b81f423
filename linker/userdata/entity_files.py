"""Read own entities from a table or JSON Lines."""

import ast
import json
import re
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from linker.core.console import notice
from linker.core.errors import InputError, UsageError
from linker.core.files import content_suffix, place_of
from linker.documents.rows import ROW_KINDS, read_rows
from linker.documents.tables import Row
from linker.userdata.entities import LISTS, Entity

_FIELDS = ("title", "description", "url", "type", *LISTS)
_WRITTEN_LIST = re.compile(r"""\[\s*(["'].*)?\]""", re.DOTALL)
_MOST_NAMED = 5


class BadRows:
    """Gathers what is wrong with many rows, so that one run reports several."""

    def __init__(self) -> None:
        self._problems: list[str] = []

    def add(self, place: str, problem: object) -> None:
        self._problems.append(f"{place}: {problem}" if place else str(problem))

    def check(self) -> None:
        if self._problems:
            more = len(self._problems) - _MOST_NAMED
            rest = [f"There are {more:,} more."] if more > 0 else []
            raise InputError(" ".join([*self._problems[:_MOST_NAMED], *rest, "Nothing was added."]))


def read_entities(path: str | Path, *, encoding: str = "utf-8") -> list[Entity]:
    if content_suffix(str(path)) not in (*ROW_KINDS, ".txt"):
        raise UsageError(f"{path}: entities come in a .csv, .tsv, .txt, .xlsx, .parquet or .jsonl file.")
    entities, bad = [], BadRows()
    ignored: dict[str, None] = {}
    try:
        rows = read_rows(path, required=_FIELDS[:1], optional=_FIELDS[1:], encoding=encoding, otherwise="csv")
        for line, row in rows:
            for name in row.keys() - _FIELDS - ignored.keys():
                _check_not_misspelled(name, row, place_of(path, line))
                ignored[name] = None
            try:
                entities.append(_entity_of(row, place_of(path, line)))
            except InputError as error:
                bad.add(place_of(path, line), error)
    except InputError as error:
        bad.add("", error)
    bad.check()
    if not entities:
        raise InputError(f"{path} holds no entity.")
    if ignored:
        notice(f"Left out {', '.join(map(repr, sorted(ignored)))}. An entity has {', '.join(_FIELDS)}.")
    return entities


def _check_not_misspelled(name: str, row: Row, place: str) -> None:
    if meant := get_close_matches(name.lower(), [field for field in _FIELDS if field not in row], 1, 0.75):
        raise InputError(f"{place}: {name!r} is not a field. Call it {meant[0]!r}.")


def _entity_of(row: Row, place: str) -> Entity:
    texts = {name: _text(row.get(name)) for name in _FIELDS if name not in LISTS}
    return Entity(**texts, **{name: _list(name, row.get(name)) for name in LISTS}, place=place)


def _text(value: Any) -> Any:
    """What is neither text nor a whole number is left for Entity to refuse."""
    if isinstance(value, str):
        return value.replace("\r\n", "\n").replace("\r", "\n").strip()
    return "" if value is None else str(value) if type(value) is int else value


def _list(name: str, value: Any) -> Any:
    if isinstance(value := _text(value), str):
        value = _split(name, value)
    return [text for text in map(_text, value) if text != ""] if isinstance(value, list) else value


def _split(name: str, cell: str) -> Any:
    if _WRITTEN_LIST.fullmatch(cell):
        for parse in (json.loads, ast.literal_eval):  # pandas writes a list as Python does
            with suppress(ValueError, SyntaxError, RecursionError):
                return parse(cell)
        raise InputError(f'{name} is not a whole list. Write it as ["a", "b"], or as a|b.')
    items = re.split(r"[|\n]" if "|" in cell else r"[;\n]", cell)
    # A related title that is wrongly taken whole is unknown, and gets reported then.
    if len(items) == 1 and "," in cell and name != "related":
        raise InputError(
            f"{cell!r} could be one of {name} or several. Put | between them, or after just one."
        )
    return items
