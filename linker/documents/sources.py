"""Files, folders and stdin as a stream of records, each of which becomes one document."""

import json
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from linker.core.console import notice
from linker.core.errors import InputError, UsageError
from linker.core.extras import has_extra, require_extra
from linker.core.files import (
    check_decoded,
    check_length,
    content_suffix,
    decoded,
    lines_of,
    place_of,
    read_whole,
    unpacked,
)
from linker.core.records import MAX_TEXT_LENGTH, Document
from linker.documents.delimited import read_layout
from linker.documents.fields import make_way
from linker.documents.places import Place
from linker.documents.rows import (
    BINARY_KINDS,
    ROW_KINDS,
    RawRow,
    missing_field,
    or_failure,
    parse_row,
    split_rows,
)
from linker.documents.spans import mentions_of
from linker.documents.tables import Columns, NoHeaderError, Row

STDIN = "-"
STDIN_NAME = "stdin"
KINDS_WITH_FIELDS = ("jsonl", "csv", *BINARY_KINDS)
EXTRACTED_KINDS = ("pdf", "docx")
KINDS = ("text", "lines", "markdown", "html", *EXTRACTED_KINDS, *KINDS_WITH_FIELDS, "nif")
MARKUPS = ("markdown", "html")
WHOLE_KINDS = ("text", *MARKUPS)
KINDS_WITH_SPANS = (*KINDS_WITH_FIELDS, "nif")

_KIND_OF_SUFFIX = {
    **dict.fromkeys(["", ".txt", ".text"], "text"),
    **dict.fromkeys([".md", ".markdown"], "markdown"),
    **dict.fromkeys([".html", ".htm", ".xhtml"], "html"),
    **dict.fromkeys([".ttl", ".nif"], "nif"),
    **{f".{kind}": kind for kind in EXTRACTED_KINDS},
    **ROW_KINDS,
}
_NOT_TEXT = frozenset([".doc", ".odt", ".rtf", ".epub", ".xls", ".ods"])

Record = tuple[str, str, int, RawRow]
"""A file's name and kind, a line number (0 for the whole file), and what stands there, not yet parsed."""


@dataclass(frozen=True, kw_only=True)
class InputOptions:
    """How to read the inputs. With no `kind`, each file's suffix tells. `markup` is that inside rows.

    A field is None unless the user named it.
    """

    kind: str | None = None
    markup: str | None = None
    encoding: str = "utf-8"
    text_field: str | None = None
    id_field: str | None = None
    given_spans: bool = False

    @property
    def names_fields(self) -> bool:
        return self.given_spans or self.text_field is not None or self.id_field is not None

    @property
    def columns(self) -> Columns:
        return Columns([self.text_field or "text", *filter(None, [self.id_field])], ["id", "mentions"])

    def kind_of(self, name: str) -> str:
        kind = self.kind or _KIND_OF_SUFFIX.get(content_suffix(name), "text")
        may_be_table = self.kind is None and kind == "text" and self.names_fields and name != STDIN
        return "csv" if may_be_table and self._has_header(name) else kind

    def _has_header(self, name: str) -> bool:
        """A spreadsheet calls its tab-separated export .txt."""
        if not Path(name).is_file():  # a pipe can be read only once
            return True
        try:
            with Path(name).open("rb") as binary, decoded(binary, name, encoding=self.encoding) as stream:
                read_layout(lines_of(stream), self.columns, quiet=True)
        except NoHeaderError:
            return False
        except (InputError, OSError):  # reading it will say why
            return True
        return True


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
            raise UsageError(f"{name} is not a text file. Export it as text, HTML, PDF, DOCX or CSV.")
        else:
            names.append(name)
    check_options({name: reading.kind_of(name) for name in names}, reading)
    return names


def check_options(kinds: dict[str, str], reading: InputOptions) -> None:
    """Refuse an option that applies to none of the inputs, which `kinds` has by name."""
    used, others = set(kinds.values()), [name for name in kinds if kinds[name] not in KINDS_WITH_SPANS]
    if not used.isdisjoint(EXTRACTED_KINDS):
        require_extra("documents")
    if reading.given_spans and others:
        raise UsageError(f"--given-spans needs rows or NIF with mentions, and {others[0]} has none.")
    if reading.text_field is not None or reading.id_field is not None:
        option = "--id-field" if reading.text_field is None else "--column"
        columns = " and ".join(map(repr, reading.columns.required))
        if used.isdisjoint(KINDS_WITH_FIELDS):
            raise UsageError(
                f"{option} needs a table or JSON Lines, and {next(iter(kinds))} has no header with "
                f"{columns}. Check the name, or give --input-format."
            )
        if others:
            notice(f"{len(others):,} of the files have no column {columns} and are read whole: {others[0]}.")
    if reading.markup and used <= {*MARKUPS, *EXTRACTED_KINDS} - {reading.markup}:
        raise UsageError("--markup is for the text inside rows. For a whole file, give --input-format.")
    if reading.encoding != "utf-8" and used <= {*BINARY_KINDS, *EXTRACTED_KINDS}:
        raise UsageError("Excel, Parquet, PDF and Word files state their own encoding. Leave out --encoding.")


def _files_in(folder: str, reading: InputOptions) -> list[str]:
    def refuse(error: OSError) -> None:
        raise error

    names: list[str] = []
    others: list[str] = []
    for parent, folders, files in os.walk(folder, onerror=refuse):
        folders[:] = [name for name in folders if not name.startswith(".")]
        # Excel and Word keep a lock file, ~$NAME, beside an open file.
        for path in (Path(parent, name) for name in files if not name.startswith((".", "~$"))):
            is_known = reading.kind is not None or content_suffix(path.name) in _KIND_OF_SUFFIX
            (names if is_known and path.is_file() else others).append(str(path))
    if not names:
        raise InputError(f"{folder} holds no document or table of a known kind. Try --input-format.")
    if others:
        notice(f"Left out {len(others):,} of the files in {folder}, of unknown kind, such as {min(others)}.")
    readable = [name for name in names if _KIND_OF_SUFFIX.get(content_suffix(name)) not in EXTRACTED_KINDS]
    if 0 < len(readable) < len(names) and reading.kind is None and not has_extra("documents"):
        notice(f"Left out the PDF and Word files in {folder}. They need Linker's 'documents' extra.")
        return sorted(readable)
    return sorted(names)


def read_documents(*paths: str | os.PathLike[str], **options: Any) -> Iterator[Document]:
    """The documents in files and folders, read as `linker annotate` does. A bad one is an `InputError`.

    The keywords are those of InputOptions, such as `text_field`.
    """
    reading = InputOptions(**options)
    files = list_files([os.fspath(path) for path in paths], reading)
    return (parse_record(record, reading) for record in read_records(files, reading))


def read_records(
    names: Iterable[str], reading: InputOptions, advance: Callable[[float], None] = lambda _bytes: None
) -> Iterator[Record]:
    """Split the files into records. What cannot be read is a record too, which `parse_record` refuses."""
    for name in names:
        kind, shown = reading.kind_of(name), STDIN_NAME if name == STDIN else name
        for line, raw in or_failure(_read_file(name, kind, reading, advance), name):
            yield shown, kind, line, raw


def _read_file(
    name: str, kind: str, reading: InputOptions, advance: Callable[[float], None]
) -> Iterator[tuple[int, RawRow]]:
    with nullcontext(sys.stdin.buffer) if name == STDIN else Path(name).open("rb") as binary:
        done, can_tell = 0, name != STDIN and binary.seekable()
        for count, row in enumerate(_split(binary, name, kind, reading)):
            if can_tell and not count % 256:
                advance(-done + (done := binary.tell()))
            yield row
        advance(binary.tell() - done if can_tell else 0)


def _split(binary: IO[bytes], name: str, kind: str, reading: InputOptions) -> Iterator[tuple[int, RawRow]]:
    if kind in KINDS_WITH_FIELDS:
        yield from split_rows(binary, name, kind, reading.columns, reading.encoding)
        return
    if kind in EXTRACTED_KINDS:
        yield 0, _extracted(binary, name, kind)
        return
    with decoded(binary, name, encoding=reading.encoding) as stream:
        if kind == "lines":
            yield from ((number, line.rstrip("\r\n")) for number, line in enumerate(lines_of(stream), 1))
        elif kind == "nif":
            yield from _split_nif(read_whole(stream), with_phrases=reading.given_spans)
        else:
            text = stream.read(MAX_TEXT_LENGTH + 1)
            if reading.kind is None and text.startswith('{"'):
                notice(
                    "An input that looks like JSON is read as one text. For rows, add --input-format jsonl."
                )
            yield 0, text


def _extracted(binary: IO[bytes], name: str, kind: str) -> str | InputError:
    """Such a file is one document, so its failure hides no others and is only a bad record."""
    with unpacked(binary, name) as stream:
        content = stream.read()
    try:
        if kind == "pdf":
            from linker.documents.pdf import pdf_text

            return pdf_text(content, STDIN_NAME if name == STDIN else name)
        from linker.documents.word import word_text

        return word_text(content)
    except InputError as error:
        return error


def _split_nif(turtle: str, *, with_phrases: bool) -> Iterator[tuple[int, RawRow]]:
    from linker.documents.nif import split_nif

    for context in split_nif(turtle, with_phrases=with_phrases):
        if isinstance(context, InputError):
            yield 0, context
        else:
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
    prose = None if kind in EXTRACTED_KINDS else _prose_of(raw, kind if kind in MARKUPS else reading.markup)
    pages = [0, *(found.end() for found in re.finditer("\f", raw))] if kind == "pdf" else None
    return Document(raw, Place.of(name, line) if name else None, prose=prose, pages=pages)


def _prose_of(text: str, markup: str | None) -> str | None:
    if markup is None and "\x1b" not in text:
        return None
    from linker.documents.markup import prose_of

    return prose_of(text, markup)


def _document_of_row(row: Row, name: str, line: int, reading: InputOptions) -> Document:
    field = reading.text_field or "text"
    text = row.pop(field, row)
    if type(text) is not str:
        if text is row:
            raise InputError(f"{missing_field(field, row)} Name the text's with --text-field.")
        raise InputError(f"{field!r} must be a string, not {json.dumps(text):.60}.")
    check_length(text)
    spans = [span for span, _ in mentions_of(row, text)] if reading.given_spans else None

    if reading.id_field in (None, "id"):
        identifier = row.pop("id", None)
    elif (identifier := row.get(reading.id_field, row)) is row:
        raise missing_field(reading.id_field, row)
    make_way(row, given_spans=spans is not None)
    if identifier is None or identifier == "":
        identifier = Place.of(name, line)
    return Document(text, identifier, spans, _prose_of(text, reading.markup), row)
