"""A collection as a table, a page or a network."""

import csv
import io
import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from linker.collection.collection import MAX_NETWORK_SIZE, NETWORK_SIZE, Collection
from linker.collection.records import COLUMNS, CountedEntity
from linker.core.console import aligned, printable
from linker.core.errors import UsageError
from linker.core.files import content_suffix, packed
from linker.documents.formats import csv_cell, format_for
from linker.documents.output import open_output

_MOST = {"html": 200, "graphml": MAX_NETWORK_SIZE}


def format_named(file: str, chosen: str | None) -> str:
    """The format that was `chosen`, or that the name of the `file` promises."""
    suffix = content_suffix(file)
    if suffix == ".graphml" and not chosen:
        return "graphml"
    try:
        if (name := format_for(file, chosen)) != "nif":
            return name
    except UsageError:
        if suffix in (".xlsx", ".parquet"):
            raise
    raise UsageError(
        f"Entities go in no {suffix} file. End the name in .csv, .tsv, .jsonl, .xlsx, .parquet, .html, "
        ".graphml or .txt."
    )


def check_top(name: str, top: int | None) -> None:
    if top is not None and top < 1:
        raise UsageError(f"top must be 1 or more, not {top}.")
    if top and top > (most := _MOST.get(name, top)):
        raise UsageError(f"For {name}, top can be at most {most:,}, not {top:,}. A table has no limit.")


def save(collection: Collection, path: Path, top: int | None) -> None:
    content = content_of(collection, format_named(path.name, None), top)
    with open_output(path) as output:
        output.write(packed(content, path.suffix.lower()))


def content_of(collection: Collection, name: str, top: int | None) -> bytes:
    """`top` limits the rows of a table, the nodes of a network, and a page's entities of each type."""
    check_top(name, top)
    file, entities = io.BytesIO(), collection.entities[:top]
    if name == "html":
        from linker.collection.page import OF_A_TYPE, page_of

        return page_of(collection, top or OF_A_TYPE).encode()
    if name == "graphml":
        import networkx as nx

        nx.write_graphml(collection.network(top or NETWORK_SIZE), file)
    elif name == "xlsx":
        from linker.documents.xlsx import write_xlsx

        write_xlsx("entities", list(COLUMNS), _rows(entities), file)
    elif name == "parquet":
        from linker.documents.parquet import write_parquet

        write_parquet(COLUMNS, _rows(entities), file)
    elif name == "jsonl":
        for row in _rows(entities):
            file.write(json.dumps(dict(zip(COLUMNS, row, strict=True)), ensure_ascii=False).encode() + b"\n")
    elif name in ("csv", "tsv"):
        text = io.StringIO()
        writer = csv.writer(text, delimiter="," if name == "csv" else "\t")
        writer.writerow(COLUMNS)
        writer.writerows(map(csv_cell, row) for row in _rows(entities))
        return text.getvalue().encode()
    else:
        return _table(entities).encode()
    return file.getvalue()


def _rows(entities: Sequence[CountedEntity]) -> Iterator[list[Any]]:
    for entity in entities:
        cells = (getattr(entity, name) for name in COLUMNS)
        yield [printable(cell) if isinstance(cell, str) else cell for cell in cells]


def _table(entities: Sequence[CountedEntity]) -> str:
    rows = [
        [
            one.title,
            one.type or "-",
            str(one.documents),
            str(one.mentions),
            "-" if one.salience is None else f"{one.salience:.2f}",
            "no article" if one.is_unknown else "",
        ]
        for one in entities
    ]
    return (
        aligned([["title", "type", "documents", "mentions", "salience", ""], *rows])
        if rows
        else "No entities.\n"
    )
