"""Files, folders and stdin as a stream of records, each of which becomes one document."""

import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from linker.core.console import notice
from linker.core.errors import InputError, UsageError
from linker.core.files import check_decoded, check_length, content_suffix, decoded, place_of
from linker.core.records import MAX_TEXT_LENGTH, Document
from linker.documents.rows import ROW_KINDS, RawRow, Row, missing_field, parse_row, split_json, split_table
from linker.documents.spans import mentions_of

STDIN = "-"
STDIN_NAME = "stdin"
KINDS = ("text", "lines", "markdown", "html", "jsonl", "csv", "nif")
MARKUPS = ("markdown", "html")
WHOLE_KINDS = ("text", *MARKUPS)
KINDS_WITH_SPANS = ("jsonl", "csv", "nif")

_KIND_OF_SUFFIX = {
    **dict.fromkeys(["", ".txt", ".text"], "text"),
    **dict.fromkeys([".md", ".markdown"], "markdown"),
    **dict.fromkeys([".html", ".htm", ".xhtml"], "html"),
    **dict.fromkeys([".ttl", ".nif"], "nif"),
    **ROW_KINDS,
}
_NOT_TEXT = frozenset([".pdf", ".doc", ".docx", ".odt", ".rtf", ".epub", ".xls", ".xlsx", ".ods", ".parquet"])

Record = tuple[str, str, int, RawRow]
"""A file's name and kind, a line number (0 for the whole file), and what stands there, not yet parsed."""


@dataclass(frozen=True, kw_only=True)
class InputOptions:
    """How to read the inputs. With no `kind`, each file's suffix tells. `markup` is that inside rows."""

    kind: str | None = None
    markup: str | None = None
    encoding: str = "utf-8"
    text_field: str = "text"
    id_field: str | None = None
    given_spans: bool = False

    def kind_of(self, name: str) -> str:
        return self.kind or _KIND_OF_SUFFIX.get(content_suffix(name), "text")


def list_files(inputs: Iterable[str], reading: InputOptions) -> list[str]:
    """The inputs, with each folder replaced by its documents in the order of their paths."""
    names = []
    for name in inputs:
        if name != STDIN and Path(name).is_dir():
            names += _files_in(name, reading)
        elif name == STDIN and sys.stdin is None:
            raise UsageError("Stdin is closed. Give a text, or name files with -i.")
        elif name != STDIN and not Path(name).exists():
            raise InputError(f"There is no file or folder {name}. Check the path.")
        elif reading.kind is None and content_suffix(name) in _NOT_TEXT:
            raise UsageError(f"{name} is not a text file. Export it as text, HTML, CSV or JSON Lines.")
        else:
            names.append(name)
    for name in names:
        if reading.given_spans and reading.kind_of(name) not in KINDS_WITH_SPANS:
            raise UsageError(f"--given-spans needs JSON Lines, CSV or NIF with mentions, and {name} is not.")
    return names


def _files_in(folder: str, reading: InputOptions) -> list[str]:
    def refuse(error: OSError) -> None:
        raise error

    names: list[str] = []
    others: list[str] = []
    for parent, folders, files in os.walk(folder, onerror=refuse):
        folders[:] = [name for name in folders if not name.startswith(".")]
        for path in (Path(parent, name) for name in files if not name.startswith(".")):
            is_known = reading.kind is not None or content_suffix(path.name) in _KIND_OF_SUFFIX
            (names if is_known and path.is_file() else others).append(str(path))
    if not names:
        raise InputError(f"{folder} holds no text, Markdown, HTML, CSV or JSON Lines. Try --input-format.")
    if others:
        notice(f"Left out {len(others):,} of the files in {folder}, of unknown kind, such as {min(others)}.")
    return sorted(names)


def read_records(
    names: Iterable[str], reading: InputOptions, advance: Callable[[float], None] = lambda _bytes: None
) -> Iterator[Record]:
    """Split the files into records. What cannot be read is a record too, which `parse_record` refuses."""
    for name in names:
        kind, shown = reading.kind_of(name), STDIN_NAME if name == STDIN else name
        try:
            with (
                nullcontext(sys.stdin.buffer) if name == STDIN else Path(name).open("rb") as binary,
                decoded(binary, name, encoding=reading.encoding) as stream,
            ):
                done, can_tell = 0, name != STDIN and binary.seekable()
                for count, (line, raw) in enumerate(_split(stream, kind, reading)):
                    if can_tell and not count % 256:
                        advance(-done + (done := binary.tell()))
                    yield shown, kind, line, raw
                advance(binary.tell() - done if can_tell else 0)
        except OSError as error:
            yield shown, kind, 0, InputError(f"{error.strerror}.")
        except InputError as error:
            yield shown, kind, 0, InputError(str(error).removeprefix(f"{name}: "))


def _split(stream: IO[str], kind: str, reading: InputOptions) -> Iterable[tuple[int, RawRow]]:
    if kind == "jsonl":
        return split_json(stream)
    if kind == "csv":
        required = [reading.text_field, *([reading.id_field] if reading.id_field else [])]
        return split_table(stream, required, ["id", "mentions"])
    if kind == "lines":
        return ((number, line.rstrip("\r\n")) for number, line in enumerate(stream, 1))
    if kind == "nif":
        return _split_nif(stream.read())
    text = stream.read(MAX_TEXT_LENGTH + 1)
    if reading.kind is None and text.startswith('{"'):
        notice("An input that looks like JSON is read as one plain text. For rows, add --input-format jsonl.")
    return [(0, text)]


def _split_nif(turtle: str) -> Iterator[tuple[int, RawRow]]:
    from linker.documents.nif import read_nif

    check_decoded(turtle)
    for context in read_nif(turtle):
        mentions = [{"start": mention.start, "end": mention.end} for mention in context.mentions]
        yield 0, {"id": context.id, "text": context.text, "mentions": mentions}


def parse_record(record: Record, reading: InputOptions) -> Document:
    """The record's document, or an `InputError` that says where it stands and what is wrong."""
    name, kind, line, raw = record
    try:
        if kind in KINDS_WITH_SPANS or not isinstance(raw, str):
            return _document_of_row(parse_row(raw), name, line, reading)
        check_length(raw)
        check_decoded(raw)
    except InputError as error:
        raise InputError(f"{place_of(name, line)}: {error}") from error
    prose = _prose_of(raw, kind if kind in MARKUPS else reading.markup)
    return Document(raw, f"{name}:{line}" if line else name or None, prose=prose)


def _prose_of(text: str, markup: str | None) -> str | None:
    if markup is None and "\x1b" not in text:
        return None
    from linker.documents.markup import prose_of

    return prose_of(text, markup)


def _document_of_row(row: Row, name: str, line: int, reading: InputOptions) -> Document:
    text = row.pop(reading.text_field, row)
    if type(text) is not str:
        if text is row:
            raise InputError(f"{missing_field(reading.text_field, row)} Name the text's with --text-field.")
        raise InputError(f"{reading.text_field!r} must be a string, not {json.dumps(text):.60}.")
    check_length(text)
    spans = [span for span, _ in mentions_of(row, text)] if reading.given_spans else None

    if reading.id_field in (None, "id"):
        identifier = row.pop("id", None)
    elif (identifier := row.get(reading.id_field, row)) is row:
        raise missing_field(reading.id_field, row)
    if "mentions" in row and (spans is not None or _are_spans(row["mentions"])):
        del row["mentions"]
    if row:
        for taken in "id", "text", "mentions", "warnings":
            if taken in row:
                row[f"input_{taken}"] = row.pop(taken)
    if identifier is None or identifier == "":
        identifier = f"{name}:{line}"
    return Document(text, identifier, spans, _prose_of(text, reading.markup), row)


def _are_spans(mentions: Any) -> bool:
    """Whether a `mentions` field is one that the output replaces, and not, say, a post's @-mentions."""
    return isinstance(mentions, list) and (
        not mentions or (isinstance(mentions[0], dict) and "start" in mentions[0] and "end" in mentions[0])
    )
