"""Output formats. Each renders a batch of annotations alone, so that workers can do it."""

import csv
import io
import json
import re
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from html import escape
from importlib.resources import files
from typing import Any

import orjson

from linker.core.console import WIDEST_CELL, aligned, printable
from linker.core.records import Annotation, DescribedMention, Mention

FORMATS = ("table", "jsonl", "csv", "html", "nif")
FORMAT_OF_SUFFIX = {
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".json": "jsonl",
    ".csv": "csv",
    ".html": "html",
    ".htm": "html",
    ".ttl": "nif",
    ".nif": "nif",
}
_COLUMNS = ["start", "end", "text", "title", "url", "page_id", "wikidata", "confidence"]
_UNSAFE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]")
_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")


@dataclass(frozen=True)
class Format:
    head: bytes
    body: Callable[[Sequence[Annotation]], bytes]
    tail: bytes = b""


def output_format(name: str, *, describe: bool = False, with_ids: bool = True) -> Format:
    """One of `FORMATS`. Its bytes are UTF-8."""
    if name == "jsonl":
        return Format(b"", json_lines)
    if name == "csv":
        columns = ["id", *_COLUMNS, *(["description", "categories"] if describe else [])]
        return Format(",".join(columns).encode() + b"\r\n", _csv_rows)
    if name == "html":
        head, tail = files(__package__).joinpath("page.html").read_bytes().split(b"<!-- documents -->")
        return Format(head, lambda batch: "".join(_article(one, with_ids) for one in batch).encode(), tail)
    if name == "nif":
        from linker.documents.nif import PREFIXES, nif_statements

        return Format(PREFIXES.encode(), lambda batch: "".join(map(nif_statements, batch)).encode())
    return Format(b"", lambda batch: "".join(_table(one, with_ids) for one in batch).encode())


def json_lines(annotations: Sequence[Annotation]) -> bytes:
    lines = []
    for annotation in annotations:
        document = annotation.document
        row = {"id": document.id, "text": document.text, "mentions": annotation.mentions, **document.fields}
        if annotation.warnings:
            row["warnings"] = annotation.warnings
        try:
            lines.append(orjson.dumps(row, option=orjson.OPT_APPEND_NEWLINE))
        except orjson.JSONEncodeError:  # a lone surrogate, or an integer beyond 64 bits
            lines.append(json.dumps(row, default=asdict, separators=(",", ":")).encode() + b"\n")
    return b"".join(lines)


def _csv_rows(annotations: Sequence[Annotation]) -> bytes:
    rows = io.StringIO()
    writer = csv.writer(rows)
    for annotation in annotations:
        for mention in annotation.mentions:
            cells = [annotation.document.id, *(getattr(mention, column) for column in _COLUMNS)]
            if isinstance(mention, DescribedMention):
                cells += [mention.description, "|".join(mention.categories)]
            writer.writerow(map(csv_cell, cells))
    return rows.getvalue().encode()


def csv_cell(value: Any) -> Any:
    """A value that a spreadsheet will not run as a formula."""
    if value is None or isinstance(value, int | float):
        return value
    text = _safe(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))
    return f"'{text}" if _FORMULA.match(text) else text


def _safe(text: str) -> str:
    return _UNSAFE.sub("\N{REPLACEMENT CHARACTER}", text)


def _article(annotation: Annotation, with_id: bool) -> str:
    text, done = annotation.text, 0
    parts = ["<article>"]
    if with_id:
        parts.append(f"<h2>{escape(str(annotation.document.id))}</h2>")
    parts.append('<p dir="auto">')
    for mention in annotation.mentions:
        if mention.title is not None and mention.start >= done:  # given spans may overlap, and links cannot
            parts += [escape(text[done : mention.start]), _link(mention)]
            done = mention.end
    return _safe("".join([*parts, escape(text[done:]), "</p></article>\n"]))


def _link(mention: Mention) -> str:
    hint = f"{mention.title} ({mention.confidence:.2f})"
    if isinstance(mention, DescribedMention):
        hint = "\n".join(filter(None, [hint, mention.description, ", ".join(mention.categories)]))
    url = mention.url or ""
    target = f' href="{escape(url)}"' if url.startswith(("http://", "https://")) else ""
    return f'<a{target} title="{escape(hint)}">{escape(mention.text)}</a>'


def _table(annotation: Annotation, with_id: bool) -> str:
    rows = [["span", "text", "title", "confidence"]]
    for mention in annotation.mentions:
        phrase = " ".join(mention.text.split())
        row = [f"{mention.start}-{mention.end}", phrase, mention.title or "-", f"{mention.confidence:.2f}"]
        if isinstance(mention, DescribedMention):
            rows[0][4:] = ["description", "categories"]
            row += [_shortened(mention.description or ""), _shortened(", ".join(mention.categories))]
        rows.append(row)
    table = aligned(rows) if annotation.mentions else "No links.\n"
    return f"{printable(str(annotation.document.id))}\n{table}\n" if with_id else table


def _shortened(text: str) -> str:
    return text if len(text) <= WIDEST_CELL else text[: WIDEST_CELL - 1] + "…"
