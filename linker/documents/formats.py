"""Output formats. Each renders a batch of annotations alone, so that workers can do it."""

import csv
import io
import json
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from importlib.resources import files
from typing import IO, Any

import orjson

from linker.core.console import WIDEST_CELL, aligned, printable
from linker.core.drawing import STYLE, article, safe
from linker.core.errors import UsageError
from linker.core.files import content_suffix
from linker.core.records import Annotation, DescribedMention, SalientEntity
from linker.core.tabular import cells_of, columns_of, safe_cell
from linker.documents.fields import set_aside

FORMATS = ("table", "jsonl", "csv", "tsv", "html", "nif")
BINARY_FORMATS = ("xlsx", "parquet")  # only the name of a file asks for these

_FORMAT_OF_SUFFIX = {
    **dict.fromkeys([".jsonl", ".ndjson", ".json"], "jsonl"),
    **dict.fromkeys([".html", ".htm"], "html"),
    **dict.fromkeys([".ttl", ".nif"], "nif"),
    **{f".{name}": name for name in ("csv", "tsv", *BINARY_FORMATS)},
}
# What other names promise. --format may put text in those of the second kind.
_OTHER_BINARY = re.compile(
    r"\.(xls[bm]?|od[st]|numbers|docx?|pptx?|rtf|pdf|epub|png|jpe?g|gif|zip|7z|rar|tar|tgz|zstd?|lz4|lzma|br"
    r"|pq|arrow|feather|ipc|orc|avro|h5|hdf5?|npy|npz|pkl|pickle|rds|rdata|sav|dta|db|sqlite3?|duckdb|spacy"
    r"|bson|msgpack|gz|bz2|xz)"
)
_OTHER_TEXT = re.compile(
    r"\.(xml|xhtml|xmi|tei|svg|ya?ml|toml|md|markdown|rst|tex|sql|cypher|rdf|owl|nt|nq|n3|trig|jsonld|geojson"
    r"|graphml|gexf|gml|dot|conllu?|iob|bio|ann|tab|psv|ipynb)"
)
_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")


@dataclass(frozen=True)
class Format:
    """A format that cannot be written in pieces has `convert`, which makes the file from all the pieces."""

    head: bytes
    body: Callable[[Sequence[Annotation]], bytes]
    tail: bytes = b""
    convert: Callable[[IO[bytes], IO[bytes]], None] | None = None


def format_for(file: str, chosen: str | None) -> str:
    """The format that was `chosen`, or that the name of the `file` promises."""
    suffix = content_suffix(file)
    named = _FORMAT_OF_SUFFIX.get(suffix)
    if named in BINARY_FORMATS and (chosen or not file.lower().endswith(suffix)):
        raise UsageError(f"A {suffix} file takes no --format and no further suffix.")
    if _OTHER_BINARY.fullmatch(suffix) or (_OTHER_TEXT.fullmatch(suffix) and not chosen):
        raise UsageError(
            f"Linker writes no {suffix} file. End the name in .jsonl, .csv, .tsv, .xlsx, .parquet, .html, "
            ".ttl or .txt."
        )
    return chosen or named or "table"


def check_json_lines_name(file: str) -> None:
    """For what is only ever written as JSON Lines."""
    suffix = content_suffix(file)
    other = _FORMAT_OF_SUFFIX.get(suffix, "jsonl") != "jsonl"
    if other or _OTHER_BINARY.fullmatch(suffix) or _OTHER_TEXT.fullmatch(suffix):
        raise UsageError(f"This writes JSON Lines, and no {suffix} file. End the name in .jsonl.")


def output_format(
    name: str, *, describe: bool = False, pages: bool = False, entities: bool = False, with_ids: bool = True
) -> Format:
    """One of `FORMATS` or `BINARY_FORMATS`. The bytes of its pieces are UTF-8."""
    columns = columns_of(describe=describe, pages=pages, entities=entities)
    if name == "jsonl":
        return Format(b"", json_lines)
    if name in ("csv", "tsv"):
        delimiter = "," if name == "csv" else "\t"
        head = delimiter.join(["id", *columns]).encode() + b"\r\n"
        return Format(head, partial(_delimited_rows, columns, delimiter))
    if name in BINARY_FORMATS:
        convert = _to_xlsx if name == "xlsx" else _to_parquet
        return Format(b"", partial(_json_rows, columns), convert=partial(convert, columns))
    if name == "html":
        head, tail = files(__package__).joinpath("page.html").read_bytes().split(b"<!-- documents -->")
        head = head.replace(b"<!-- style -->", STYLE.encode())
        return Format(
            head, lambda batch: "".join(article(one, with_id=with_ids) for one in batch).encode(), tail
        )
    if name == "nif":
        from linker.documents.nif import PREFIXES, nif_statements

        return Format(PREFIXES.encode(), lambda batch: "".join(map(nif_statements, batch)).encode())
    return Format(b"", lambda batch: "".join(_table(one, with_ids) for one in batch).encode())


def json_lines(annotations: Sequence[Annotation]) -> bytes:
    lines = []
    for annotation in annotations:
        document = annotation.document
        row = {"id": document.id, "text": document.text, "mentions": annotation.mentions, **document.fields}
        if annotation.entities is not None:
            if row.get("entities", []) != []:
                set_aside(row, "entities")
            row["entities"] = annotation.entities
        if annotation.warnings:
            row["warnings"] = annotation.warnings
        try:
            lines.append(orjson.dumps(row, option=orjson.OPT_APPEND_NEWLINE))
        except orjson.JSONEncodeError:  # a lone surrogate, or an integer beyond 64 bits
            lines.append(json.dumps(row, default=asdict, separators=(",", ":")).encode() + b"\n")
    return b"".join(lines)


def _rows(columns: dict[str, type], annotations: Sequence[Annotation]) -> Iterator[list[Any]]:
    for annotation in annotations:
        identifier = annotation.document.id
        if isinstance(identifier, list | dict):
            identifier = json.dumps(identifier, ensure_ascii=False)
        yield from ([identifier, *cells] for cells in cells_of(annotation, columns))


def _delimited_rows(columns: dict[str, type], delimiter: str, annotations: Sequence[Annotation]) -> bytes:
    rows = io.StringIO()
    csv.writer(rows, delimiter=delimiter).writerows(
        [csv_cell("|".join(cell) if isinstance(cell, list) else cell) for cell in row]
        for row in _rows(columns, annotations)
    )
    return rows.getvalue().encode()


def _json_rows(columns: dict[str, type], annotations: Sequence[Annotation]) -> bytes:
    return json.dumps(safe_cell(list(_rows(columns, annotations)))).encode() + b"\n"


def _rows_in(pieces: IO[bytes]) -> Iterator[list[Any]]:
    pieces.seek(0)
    return (row for piece in pieces for row in json.loads(piece))


def _to_xlsx(columns: dict[str, type], pieces: IO[bytes], file: IO[bytes]) -> None:
    from linker.documents.xlsx import write_xlsx

    write_xlsx("links", ["id", *columns], _rows_in(pieces), file)


def _to_parquet(columns: dict[str, type], pieces: IO[bytes], file: IO[bytes]) -> None:
    """A column has one type, so ids stay numbers only if all are."""
    from linker.documents.parquet import write_parquet

    kind = int if all(type(row[0]) is int and abs(row[0]) < 2**63 for row in _rows_in(pieces)) else str
    rows = ([None if name is None else kind(name), *cells] for name, *cells in _rows_in(pieces))
    write_parquet({"id": kind, **columns}, rows, file)


def csv_cell(value: Any) -> Any:
    """A value that a spreadsheet will not run as a formula."""
    if value is None or isinstance(value, int | float):
        return value
    text = safe(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))
    return f"'{text}" if _FORMULA.match(text) else text


def unescaped_cell(cell: Any) -> Any:
    """Without the apostrophe that `csv_cell` gave it."""
    return cell[1:] if isinstance(cell, str) and cell[:1] == "'" and csv_cell(cell[1:]) == cell else cell


def _table(annotation: Annotation, with_id: bool) -> str:
    paged = bool(annotation.document.pages)
    rows = [["span", "text", "title", "type", "confidence"]]
    for mention in annotation.mentions:
        phrase = " ".join(mention.text.split())
        row = [
            f"{mention.start}-{mention.end}",
            phrase,
            mention.title or "-",
            mention.type or "-",
            f"{mention.confidence:.2f}",
        ]
        if isinstance(mention, DescribedMention):
            rows[0][5:] = ["description", "categories"]
            row += [_shortened(mention.description or ""), _shortened(", ".join(mention.categories))]
        rows.append([str(mention.page), *row] if paged else row)
    if paged:
        rows[0].insert(0, "page")
    table = aligned(rows) if annotation.mentions else "No links.\n"
    if annotation.entities:
        table += "\n" + aligned(
            [["salience", "entity", "type", "mentions"], *map(_entity_row, annotation.entities)]
        )
    return f"{printable(str(annotation.document.id))}\n{table}\n" if with_id else table


def _entity_row(entity: SalientEntity) -> list[str]:
    return [f"{entity.salience:.2f}", entity.entity, entity.type or "-", str(entity.mentions)]


def _shortened(text: str) -> str:
    return text if len(text) <= WIDEST_CELL else text[: WIDEST_CELL - 1] + "…"
