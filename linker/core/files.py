"""Opening text files. Line ends are never translated, so that offsets count what the file holds."""

import codecs
import io
import json
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import PurePath
from typing import IO, Any

from linker.core.errors import InputError
from linker.core.records import MAX_TEXT_LENGTH

MAX_ROW_LENGTH = 8 * MAX_TEXT_LENGTH
BOM = "\ufeff"
BLANK = " \t\r\n\x1a" + BOM

_COMPRESSORS = {".gz": "gzip", ".bz2": "bz2", ".xz": "lzma"}
_MARKED_ENCODINGS = {"utf-8-sig": "utf-8", "utf-16": "utf-16", "utf-32": "utf-32"}
_UNDECODED = re.compile("[\udc80-\udcff]")


def content_suffix(name: str) -> str:
    """The suffix that tells what a file holds: '.csv' for 'Posts.CSV.gz'."""
    path = PurePath(name.lower())
    return (path.with_suffix("") if path.suffix in _COMPRESSORS else path).suffix


def packed(data: bytes, suffix: str) -> bytes:
    """`data`, compressed if the suffix says so. Such pieces may follow each other in one file."""
    compressor = _COMPRESSORS.get(suffix)
    if compressor is None or not data:
        return data
    options = {"compresslevel": 6, "mtime": 0} if compressor == "gzip" else {}
    return bytes(import_module(compressor).compress(data, **options))


@contextmanager
def unpacked(binary: IO[bytes], name: str) -> Iterator[IO[bytes]]:
    """The bytes in `binary`, decompressed if `name` says so."""
    compressor = _COMPRESSORS.get(PurePath(name.lower()).suffix)
    if compressor is None:
        yield binary
        return
    module = import_module(compressor)
    try:
        with module.open(binary) as stream:
            if not stream.peek(1) and binary.seekable() and not binary.tell():
                raise EOFError("it is empty")
            yield stream
    except (EOFError, OSError, zlib.error, getattr(module, "LZMAError", EOFError)) as error:
        raise InputError(f"{name}: cannot be unpacked ({error}). Fetch or pack it again.") from error


@contextmanager
def decoded(binary: IO[bytes], name: str, *, encoding: str = "utf-8") -> Iterator[IO[str]]:
    """The text in `binary`. Bad bytes are left for `check_decoded` to find, so they spoil only one row.

    A byte-order mark outranks `encoding`.
    """
    with unpacked(binary, name) as content:
        buffer: Any = content
        buffer = buffer if hasattr(buffer, "peek") else io.BufferedReader(buffer)
        marked = _MARKED_ENCODINGS.get(json.detect_encoding(buffer.peek(4)), "")
        encoding = encoding if codecs.lookup(encoding).name.startswith(marked) else marked
        stream = io.TextIOWrapper(buffer, encoding=encoding, errors="surrogateescape", newline="")
        try:
            yield stream
        except UnicodeError as error:
            raise InputError(f"{name}: is not {encoding} text. Name its encoding with --encoding.") from error
        finally:
            if not stream.closed:
                stream.detach()  # stdin is not ours to close
                if buffer is not content:
                    buffer.detach()


def lines_of(stream: IO[str]) -> Iterator[str]:
    while line := stream.readline(MAX_ROW_LENGTH):
        if len(line) == MAX_ROW_LENGTH:
            raise InputError(f"a line is longer than {MAX_ROW_LENGTH:,} characters. Split it.")
        yield line


def read_whole(stream: IO[str]) -> str:
    if len(text := stream.read(MAX_ROW_LENGTH + 1)) > MAX_ROW_LENGTH:
        raise InputError(f"it is read whole, and is longer than {MAX_ROW_LENGTH:,} characters. Split it.")
    check_decoded(text)
    return text


def check_decoded(text: str) -> None:
    if not text.isascii() and (found := _UNDECODED.search(text)):
        raise InputError(
            f"byte 0x{ord(found[0]) & 0xFF:02X} is not text in this encoding. Save the file as UTF-8, "
            "or name its encoding, as in --encoding cp1252 or --encoding utf-16."
        )


def check_length(text: str) -> None:
    if len(text) > MAX_TEXT_LENGTH:
        raise InputError(f"the text is longer than {MAX_TEXT_LENGTH:,} characters. Split it.")


@contextmanager
def located(place: object, line: int | None = None) -> Iterator[None]:
    """Say where an `InputError` arose."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place_of(place, line)}: {error}") from error


def place_of(name: object, line: int | None) -> str:
    return f"{name}, line {line}" if line else str(name) or "The text"
