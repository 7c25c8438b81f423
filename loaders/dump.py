"""Reads MediaWiki's XML exports: the header, and the pages in pieces that workers can take in any order."""

import codecs
import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from lxml import etree

from linker.core.errors import InputError

from .compression import bz2_blocks, bz2_is_finished, decompressed, is_bz2
from .site import Site

MAX_PAGE_XML_BYTES = 128 << 20
PIECE_BYTES = 6 << 20
BZ2_RATIO = 4

_HEADER_BYTES = 1 << 18
_PAGE, _PAGE_END, _DUMP_END = b"<page>", b"</page>", b"</mediawiki>"
_UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_OPENING, _OPENING_BYTES = re.compile(rb"\W*?(<[?!][^<]*)*<mediawiki"), 4096
_REDIRECT = re.compile(r"\s*#(\w+)\s*:?\s*\[\[([^\]|\n]+)")


class Page(NamedTuple):
    """The newest revision of a page of the main namespace. `redirect` is its target, as written."""

    id: int | None
    title: str
    redirect: str | None
    timestamp: str
    text: str


@dataclass(frozen=True)
class Piece:
    """The pages that begin between two bytes of a bz2 file, or `xml` that was cut from another file."""

    path: Path
    start: int
    end: int
    xml: bytes | None = None


def read_site(path: Path) -> Site:
    """Read the header, and refuse at once what is no dump or is plainly cut short."""
    with _explained(path), path.open("rb") as file:
        with decompressed(file) as content:
            head = content.read(_HEADER_BYTES)
        if is_bz2(path) and not bz2_is_finished(file):
            raise EOFError
    text = head.decode("utf-16" if head.startswith(_UTF16_MARKS) else "utf-8-sig", "replace")
    before, root, header = text.partition("<mediawiki")
    if root and "<!DOCTYPE" in before.upper():
        raise InputError(f"{path} declares a DOCTYPE or entities, which no MediaWiki export does. Remove it.")
    if not root or re.sub(r"(?s)<\?.*?\?>|<!--.*?-->", "", before).strip():
        raise InputError(f"{path} is not a MediaWiki XML export. Give a pages-articles dump, or an export.")
    header = re.split("<page>|</mediawiki>", header, maxsplit=1)[0]
    with _explained(path):
        wiki = _parse(f"{root}{header}</mediawiki>".encode())
    return Site.described(
        name=wiki.findtext("{*}siteinfo/{*}dbname") or wiki.findtext("{*}siteinfo/{*}sitename"),
        language=wiki.get("{http://www.w3.org/XML/1998/namespace}lang"),
        base=wiki.findtext("{*}siteinfo/{*}base"),
        case=wiki.findtext("{*}siteinfo/{*}case"),
        namespaces={space.text: space.get("key", "") for space in wiki.iter("{*}namespace") if space.text},
    )


def is_dump(path: Path) -> bool:
    """Whether it opens as one, be the rest of it whole or not."""
    with suppress(InputError), _explained(path), path.open("rb") as file, decompressed(file) as content:
        return _OPENING.match(content.read(_OPENING_BYTES).replace(b"\0", b"")) is not None
    return False


def cut_pieces(path: Path, *, piece_bytes: int = PIECE_BYTES) -> Iterator[Piece]:
    """Cut a dump into pieces of about `piece_bytes` of XML. Their bounds add up to the file's size."""
    with _explained(path), path.open("rb") as file, decompressed(file) as content:
        size, opening = path.stat().st_size, content.read(2)
        utf16 = opening in _UTF16_MARKS
        if is_bz2(path) and not utf16:
            step = piece_bytes // BZ2_RATIO
            for start in range(0, size, step):
                yield Piece(path, start, min(start + step, size))
            return
        chunks: Iterable[bytes] = chain([opening], iter(partial(content.read, piece_bytes), b""))
        if utf16:
            chunks = (text.encode() for text in codecs.iterdecode(chunks, "utf-16"))
        start, rest = 0, b""
        for chunk in chunks:
            pages, last, rest = (rest + chunk).rpartition(_PAGE)
            rest = _bounded(last + rest, path)
            if pages:
                end = file.tell()
                yield Piece(path, start, end, pages)
                start = end
        _require_end(rest)
        yield Piece(path, start, size, rest)


def read_pages(piece: Piece, site: Site) -> Iterator[Page]:
    with _explained(piece.path):
        runs = _bz2_runs(piece) if piece.xml is None else [piece.xml]
        for run in runs:
            first = run.find(_PAGE)
            if first < 0:
                continue
            # Dumps that were joined end to end have headers between their pages.
            body = b"".join(_whole_pages(part) for part in run[first:].split(_DUMP_END))
            for element in _parse(b"<pages>" + body + b"</pages>").iterchildren("page"):
                if page := _page(element, site):
                    yield page


def _whole_pages(xml: bytes) -> bytes:
    first = xml.find(_PAGE)
    return xml[first:] if first >= 0 else b""


def _bz2_runs(piece: Piece) -> Iterator[bytes]:
    """Yield the piece's XML in runs of whole pages, reading past its end to finish the last page."""
    with piece.path.open("rb") as file:
        rest, owned = b"", None
        for offset, block in bz2_blocks(file, piece.start):
            if owned is None and offset >= piece.end:
                owned = len(rest)
            rest += block
            if owned is None:
                pages, last, rest = rest.rpartition(_PAGE)
                rest = last + rest
                yield pages
            elif (foreign := rest.find(_PAGE, owned)) >= 0 or not owned:
                yield rest[: max(foreign, 0)]
                return
            _bounded(rest, piece.path)
        if rest:
            _require_end(rest)
        yield rest


def _require_end(xml: bytes) -> None:
    # The last piece may hold no more than the closing tag's tail.
    if _DUMP_END not in xml[xml.rfind(_PAGE_END) + 1 :] and not _DUMP_END.endswith(xml.strip()):
        raise EOFError


def _bounded(xml: bytes, path: Path) -> bytes:
    if len(xml) > MAX_PAGE_XML_BYTES:
        raise InputError(
            f"{path} has a page of over {MAX_PAGE_XML_BYTES >> 20} MiB. Export only the current revisions."
        )
    return xml


def _parse(xml: bytes) -> Any:
    parser = etree.XMLParser(resolve_entities=False, no_network=True, huge_tree=True, remove_comments=True)
    return etree.fromstring(xml, parser)


def _page(element: Any, site: Site) -> Page | None:
    title, namespace = element.findtext("title"), element.findtext("ns")
    revisions = element.findall("revision")
    if not title or not revisions or (site.has_namespace(title) if namespace is None else namespace != "0"):
        return None
    newest = max(reversed(revisions), key=lambda revision: revision.findtext("timestamp", ""))
    if newest.findtext("model", "wikitext") != "wikitext":
        return None
    text, flag = newest.findtext("text", ""), element.find("redirect")
    redirect = None if flag is None else flag.get("title")
    command = None if redirect else _REDIRECT.match(text)
    if command and (flag is not None or site.is_redirect_word(command[1])):
        redirect = command[2]
    page_id = element.findtext("id", "").strip()
    known_id = page_id.isdecimal() and int(page_id[:11]) < 2**31
    return Page(
        int(page_id[:11]) if known_id else None, title, redirect, newest.findtext("timestamp", ""), text
    )


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except EOFError as error:
        raise InputError(f"{path} is cut short. Download or export it again.") from error
    except (OSError, zlib.error, UnicodeError, etree.XMLSyntaxError) as error:
        if isinstance(error, OSError) and error.errno:
            raise
        cause = re.sub(r", line \d+, column \d+.*", "", str(error), flags=re.DOTALL).strip()
        raise InputError(f"{path} is damaged ({cause}). Download or export it again.") from None
