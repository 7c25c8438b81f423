"""Wikidata ids, short descriptions and disambiguation flags, from a SQL dump of `page_props`."""

import re
from collections.abc import Iterator
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from linker.core.errors import InputError
from linker.core.files import content_suffix, unpacked

SCHEMA = pa.schema(
    {"page_id": pa.int64(), "wikidata": pa.string(), "description": pa.string(), "disambiguation": pa.bool_()}
)
BLOCK_SIZE = 4 << 20

# A quote inside a value is escaped, so this can only match at the start of a row.
_ROW = re.compile(
    rb"\((\d{1,18}), ?'(wikibase_item|wikibase-shortdesc|disambiguation)', ?"
    rb"(?:_binary )?'([^'\\]*+(?:(?:\\.|'')[^'\\]*+)*+)'"
)
_ESCAPE = re.compile(rb"\\(.)|''")
_ESCAPED = {b"0": b"", b"Z": b"", b"b": b"", b"n": b" ", b"r": b" ", b"t": b" ", None: b"'"}


def is_page_props(path: Path) -> bool:
    """Whether the file is named like a SQL dump. `read_page_props` refuses one of another table."""
    return content_suffix(path.name) == ".sql"


def read_page_props(path: Path) -> Iterator[pa.Table]:
    """Stream tables of `SCHEMA`. A row holds one property, so group by `page_id` and take each `max`."""
    with path.open("rb") as packed, unpacked(packed, str(path)) as sql:
        block = sql.read(BLOCK_SIZE)
        if b"`page_props`" not in block[:20_000]:
            raise InputError(f"{path} is not a dump of page_props, the only SQL table that Linker reads.")
        while block:
            block += sql.readline()
            if rows := _ROW.findall(block):
                yield _table_of(rows)
            last_line = block.rstrip().rpartition(b"\n")[2]
            block = sql.read(BLOCK_SIZE)
    if last_line and not (last_line.endswith(b";") or last_line.startswith(b"--")):
        raise InputError(f"{path} ends in the middle of a statement. Download it again.")


def _table_of(rows: list[tuple[bytes, bytes, bytes]]) -> pa.Table:
    names = pa.array([row[1] for row in rows])
    values = pa.array(
        [
            (_unescaped(value) if b"\\" in value or b"'" in value else value).decode(errors="replace") or None
            for _, _, value in rows
        ],
        pa.string(),
    )
    columns = [
        pa.array([row[0] for row in rows], pa.string()).cast(pa.int64()),
        pc.if_else(pc.equal(names, b"wikibase_item"), pc.utf8_upper(values), None),
        pc.if_else(pc.equal(names, b"wikibase-shortdesc"), values, None),
        pc.equal(names, b"disambiguation"),
    ]
    return pa.table(columns, schema=SCHEMA)


def _unescaped(value: bytes) -> bytes:
    return _ESCAPE.sub(lambda escape: _ESCAPED.get(escape[1], escape[1]), value)
