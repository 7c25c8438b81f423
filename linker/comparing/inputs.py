"""Tell gold, unlabelled texts and judged pairs apart."""

from collections.abc import Iterator
from pathlib import Path

from linker.core.errors import InputError, UsageError
from linker.core.files import BLANK, content_suffix, decoded
from linker.core.records import Document
from linker.documents.rows import ROW_KINDS, read_rows
from linker.documents.sources import InputOptions, list_files, parse_record, read_records

_HEADER_LENGTH = 2_000


def holds_pairs(path: Path, *, encoding: str) -> bool:
    is_table = path.is_file() and ROW_KINDS.get(content_suffix(path.name)) == "csv"
    return is_table and "srcwikititle" in _start_of(path, encoding).lower()


def holds_gold(path: Path, *, encoding: str) -> bool:
    """Whether it is in a format made for gold, or has rows in which some mention has a title."""
    if path.is_dir():
        return (path / "crawledDocs").is_dir() or any(map(_is_iitb, path.glob("*.[xX][mM][lL]")))
    if not path.is_file():
        raise UsageError(f"{path} can be read only once. Save it as a file, or name its --input-format.")
    if (suffix := content_suffix(path.name)) in (".xml", ".ttl", ".nif", ".nt"):
        return True
    has_rows = suffix in ROW_KINDS or (not suffix and _start_of(path, encoding).startswith('{"'))
    return has_rows and any(_labelled_rows(path, encoding))


def _start_of(path: Path, encoding: str) -> str:
    with path.open("rb") as binary, decoded(binary, str(path), encoding=encoding) as stream:
        return stream.read(_HEADER_LENGTH).lstrip(BLANK)


def _is_iitb(path: Path) -> bool:
    return "docName" in _start_of(path, "utf-8")


def _labelled_rows(path: Path, encoding: str) -> Iterator[bool]:
    for _, row in read_rows(path, required=["text"], optional=["mentions"], encoding=encoding):
        mentions = row.get("mentions")
        if isinstance(mentions, list):
            yield any(isinstance(mention, dict) and "title" in mention for mention in mentions)
        else:
            yield isinstance(mentions, str) and '"title"' in mentions


def read_texts(path: Path, reading: InputOptions) -> list[Document]:
    records = read_records(list_files([str(path)], reading), reading)
    documents = [parse_record(record, reading) for record in records]
    if not any(document.text.strip() for document in documents):
        raise InputError(f"{path}: holds no text to compare methods on.")
    return documents
