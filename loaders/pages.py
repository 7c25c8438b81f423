"""The first pass: read a piece of a source into a file of pages, with their plain text and links."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

import pyarrow as pa
import pyarrow.parquet as pq

from linker.core.arrays import Array
from linker.core.folders import drafted

from .report import Report
from .spill import part_path

PAGES = "pages"
# A page is numbered by its piece and its row there.
ROW_BITS = 32
NO_TYPE = -1


class Page(NamedTuple):
    """A link is one of `targets`, with a start and an end in `text`, which are equal if it has no text."""

    title: str
    text: str
    prose_length: int  # what follows is no running text
    lead_start: int
    lead_end: int
    description: str
    categories: Sequence[str]
    targets: Sequence[str]
    starts: Sequence[int] | Array
    ends: Sequence[int] | Array
    # A wiki's pages have these.
    page_id: int | None = None
    revised: int = 0  # the digits of its timestamp
    is_redirect: bool = False
    redirect: str | None = None  # null if it leads out of the main namespace
    disambiguation: bool = False  # or any other page that only lists senses
    namesakes: bool = False
    infobox: str | None = None
    # A catalogue's have these: see `catalogues.entries.Entry`.
    kb_id: str = ""
    url: str = ""
    type: int = NO_TYPE  # an index into TYPES
    aliases: Sequence[str] = ()
    hidden: Sequence[str] = ()
    forms: Sequence[str] = ()  # of its names, such as plurals
    qualifier: str = ""
    place: str = ""


SCHEMA = pa.schema(
    {
        "page": pa.int64(),
        "length": pa.int32(),
        **dict.fromkeys(("title", "description", "redirect", "infobox"), pa.string()),
        **dict.fromkeys(("kb_id", "url", "qualifier", "place"), pa.string()),
        "text": pa.large_string(),
        **dict.fromkeys(("prose_length", "lead_start", "lead_end", "page_id"), pa.int32()),
        "revised": pa.int64(),
        "type": pa.int8(),
        **dict.fromkeys(("is_redirect", "disambiguation", "namesakes"), pa.bool_()),
        **dict.fromkeys(("categories", "aliases", "hidden", "forms"), pa.list_(pa.string())),
        "targets": pa.list_(pa.large_string()),
        **dict.fromkeys(("starts", "ends"), pa.list_(pa.int32())),
    }
)

_DESCRIPTION_LENGTH = 200
_SHORTEST_LEAD = 40
_LEAD_PARAGRAPHS = 4
_SENTENCE_END = re.compile(r"(?<=\w{3}[.!?])\s+(?![a-z0-9])|(?<=[。！？।])")
_BRACKETED = re.compile(r"\s*(?:\([^()]*\)|（[^（）]*）)")


class Piece(Protocol):
    """As much of a source as one task reads. It pickles."""

    @property
    def size(self) -> int:
        """Its share of the source's size."""
        ...

    def pages(self, report: Report) -> Iterable[Page]: ...


def scan_piece(folder: Path, numbered: tuple[int, Piece]) -> tuple[int, Report]:
    """Return the piece's size and its report."""
    (number, piece), report = numbered, Report()
    pages = list(piece.pages(report))
    columns = {name: [page[field] for page in pages] for field, name in enumerate(Page._fields)}
    columns["page"] = [number << ROW_BITS | row for row in range(len(pages))]
    columns["length"] = [len(page.text) for page in pages]
    with drafted(part_path(folder, PAGES, number)) as draft:
        table = pa.table(columns, SCHEMA)
        pq.write_table(table, draft, compression="zstd", use_dictionary=False, write_statistics=False)
    return piece.size, report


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


def find_lead(prose: str) -> tuple[int, int]:
    """The first paragraph of prose, passing over a heading or what a template left behind."""
    paragraphs = prose.split("\n\n", _LEAD_PARAGRAPHS)[:_LEAD_PARAGRAPHS]
    start = 0
    for paragraph in paragraphs:
        if len(paragraph) >= _SHORTEST_LEAD or (" " in paragraph and paragraph.endswith(".")):
            return start, start + len(paragraph)
        start += len(paragraph) + 2
    return 0, len(paragraphs[0])
