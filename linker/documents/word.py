"""The text of a Word document, as it reads with its tracked changes accepted."""

from collections.abc import Iterator
from io import BytesIO
from typing import Any
from zipfile import ZipFile

import docx
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import qn

from linker.core.errors import InputError

MAX_XML_SIZE = 200_000_000
MAX_UNPACKED_SIZE = 1_000_000_000

_NOTES = (RELATIONSHIP_TYPE.FOOTNOTES, RELATIONSHIP_TYPE.ENDNOTES)
_PARAGRAPH, _RUN = qn("w:p"), qn("w:r")
# A fallback repeats a text box for older programs.
_UNSEEN = (
    qn("w:del"),
    qn("w:moveFrom"),
    "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback",
)
_TEXTS = tuple(map(qn, ("w:t", "w:tab", "w:ptab", "w:br", "w:cr", "w:noBreakHyphen")))
# A Word file with a password is wrapped in the container of the old .doc format.
_OLD_CONTAINER = b"\xd0\xcf\x11\xe0"


def word_text(content: bytes) -> str:
    """The paragraphs, with those of tables and text boxes, and then the notes. Blank lines part them."""
    if content.startswith(_OLD_CONTAINER):
        raise InputError("is locked with a password, or an old .doc. Save a copy as .docx, with no password.")
    try:
        _check_size(content)
        document = docx.Document(BytesIO(content))
        parts = [
            one.target_part for kind in _NOTES for one in document.part.rels.values() if one.reltype == kind
        ]
        roots = [document.element, *(parse_xml(part.blob) for part in parts)]
        text = "\n\n".join(
            paragraph for root in roots for paragraph in _paragraphs(root) if paragraph.strip()
        )
    except InputError:
        raise
    except Exception as error:  # python-docx lets through those of zipfile, zlib and the XML parser
        raise InputError("is damaged or no Word document. Fetch or save it again.") from error
    if not text:
        raise InputError("has no text. If it is a scan, run OCR on it first.")
    return text


def _check_size(content: bytes) -> None:
    with ZipFile(BytesIO(content)) as archive:
        parts = archive.infolist()
    xml = sum(part.file_size for part in parts if part.filename.endswith((".xml", ".rels")))
    if xml > MAX_XML_SIZE or sum(part.file_size for part in parts) > MAX_UNPACKED_SIZE:
        raise InputError(
            f"unpacks to over {MAX_UNPACKED_SIZE:,} bytes, or {MAX_XML_SIZE:,} of XML. Split it."
        )


def _paragraphs(root: Any) -> Iterator[str]:
    """python-docx's own `Paragraph.text` leaves out insertions, content controls and fields."""
    for unseen in list(root.iter(*_UNSEEN)):
        unseen.clear()
    for paragraph in root.iter(_PARAGRAPH):
        runs = (run for run in paragraph.iter(_RUN) if next(run.iterancestors(_PARAGRAPH)) is paragraph)
        # Only a break of a page or a column has no text of its own.
        pieces = (
            str(piece) or "\n" * (piece.tag != _TEXTS[0])
            for run in runs
            for piece in run.iterchildren(*_TEXTS)
        )
        yield "".join(pieces)
