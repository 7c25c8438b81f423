"""The first pass: scan a piece of a dump into a file of pages, with their plain text and links."""

import re
from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow as pa
import pyarrow.parquet as pq

from linker.core.errors import InputError
from linker.core.folders import drafted

from .dump import Page, Piece, read_pages
from .site import Site
from .spill import part_path
from .vocabulary import DISAMBIGUATION_QUALIFIERS, NAMESAKE_QUALIFIERS
from .wikitext import Scanned, Scanner

PAGES = "pages"
# A page is numbered by its piece and its row there.
ROW_BITS = 32
SCHEMA = pa.schema(
    {
        "page": pa.int64(),
        "title": pa.string(),
        "page_id": pa.int32(),
        "revised": pa.int64(),  # the digits of its timestamp
        "is_redirect": pa.bool_(),
        "redirect": pa.string(),  # null if it leads out of the main namespace
        "disambiguation": pa.bool_(),  # or any other page that only lists senses
        "namesakes": pa.bool_(),
        "description": pa.string(),
        "infobox": pa.string(),
        "categories": pa.list_(pa.string()),
        "text": pa.large_string(),
        "length": pa.int32(),
        "prose_length": pa.int32(),
        "lead_start": pa.int32(),
        "lead_end": pa.int32(),
        "targets": pa.list_(pa.large_string()),
        "starts": pa.list_(pa.int32()),
        "ends": pa.list_(pa.int32()),
    }
)

_DESCRIPTION_LENGTH = 200
_SHORTEST_LEAD = 40
_LEAD_PARAGRAPHS = 4
_SENTENCE_END = re.compile(r"(?<=\w{3}[.!?])\s+(?![a-z0-9])|(?<=[。！？।])")
_BRACKETED = re.compile(r"\s*(?:\([^()]*\)|（[^（）]*）)")


class PieceReport(NamedTuple):
    size: int
    trails: Counter[str]
    refusals: list[str]


def scan_piece(folder: Path, site: Site, numbered: tuple[int, Piece]) -> PieceReport:
    number, piece = numbered
    scanner, title_of = Scanner(site), cache(site.title)
    report = PieceReport(piece.end - piece.start, Counter(), [])
    rows: list[dict[str, Any]] = []
    for page in read_pages(piece, site):
        title = site.title(page.title)
        try:
            if title is None:
                raise InputError("MediaWiki allows no such title")
            scanned = scanner.scan(page.text if page.redirect is None else "")
        except InputError as error:
            report.refusals.append(f"Left out the page '{page.title[:100]}' of {piece.path.name}: {error}.")
            continue
        report.trails.update(scanned.trails)
        targets = list(map(title_of, scanned.targets))
        spans = (
            scanned.spans[[target is not None for target in targets]] if None in targets else scanned.spans
        )
        lead_start, lead_end = _lead(scanned)
        rows.append(
            {
                "page": number << ROW_BITS | len(rows),
                "title": title,
                "page_id": page.id,
                "revised": int("".join(filter(str.isdecimal, page.timestamp))[:14] or 0),
                "is_redirect": page.redirect is not None,
                "redirect": _redirect(page, site),
                "disambiguation": scanned.disambiguation
                or scanned.namesakes
                or title.lower().endswith(DISAMBIGUATION_QUALIFIERS),
                "namesakes": not scanned.disambiguation
                and (scanned.namesakes or title.lower().endswith(NAMESAKE_QUALIFIERS)),
                "description": scanned.description or first_sentence(scanned.text[lead_start:lead_end]),
                "infobox": scanned.infobox,
                "categories": list(dict.fromkeys(filter(None, map(title_of, scanned.categories)))),
                "text": scanned.text,
                "length": len(scanned.text),
                "prose_length": scanned.prose_length,
                "lead_start": lead_start,
                "lead_end": lead_end,
                "targets": list(filter(None, targets)),
                "starts": spans[:, 0].copy(),
                "ends": spans[:, 1].copy(),
            }
        )
    with drafted(part_path(folder, PAGES, number)) as draft:
        table = pa.Table.from_pylist(rows, SCHEMA)
        pq.write_table(table, draft, compression="lz4", use_dictionary=False, write_statistics=False)
    return report


def first_sentence(paragraph: str) -> str:
    """A description for a page that declares none.

    >>> first_sentence("St. Ives (Cornish: Porth Ia) is a town. It lies on the coast.")
    'St. Ives is a town.'
    """
    opening = _BRACKETED.sub("", _BRACKETED.sub("", paragraph[: 4 * _DESCRIPTION_LENGTH]))
    sentence = " ".join(_SENTENCE_END.split(opening, maxsplit=1)[0].split()).lstrip(",;:. ")
    if len(sentence) <= _DESCRIPTION_LENGTH:
        return sentence
    return sentence[: _DESCRIPTION_LENGTH - 1].rsplit(" ", 1)[0].rstrip(",;:") + "…"


def _lead(page: Scanned) -> tuple[int, int]:
    """The first paragraph of prose, passing over a heading or what a template left behind."""
    paragraphs = page.text[: page.prose_length].split("\n\n", _LEAD_PARAGRAPHS)[:_LEAD_PARAGRAPHS]
    start = 0
    for paragraph in paragraphs:
        if len(paragraph) >= _SHORTEST_LEAD or (" " in paragraph and paragraph.endswith(".")):
            return start, start + len(paragraph)
        start += len(paragraph) + 2
    return 0, len(paragraphs[0])


def _redirect(page: Page, site: Site) -> str | None:
    target = (page.redirect or "").lstrip(" :")
    return None if site.is_elsewhere(target) else site.title(target)
