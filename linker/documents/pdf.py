"""The text of a PDF, as PDFium extracts it."""

import re
from contextlib import closing

import pypdfium2 as pdfium
from pypdfium2.raw import FPDF_ERR_PASSWORD, FPDF_ERR_SECURITY, FPDF_PAGEOBJ_IMAGE

from linker.core.console import notice
from linker.core.errors import InputError
from linker.core.records import MAX_TEXT_LENGTH

# PDFium joins the lines around a hyphen, and marks it. Whether the word keeps it is for the wiki to say.
_LAST_HYPHEN = "\ufffe"
_LINE_END = re.compile("\r\n?|\f")


def pdf_text(content: bytes, name: str) -> str:
    """The pages, with a form feed between each two. Reading stops once the text is too long."""
    pages: list[str] = []
    scanned = length = 0
    try:
        with closing(pdfium.PdfDocument(content)) as document:
            for page in document:
                with closing(page):
                    text = page.get_textpage().get_text_range()
                    scanned += not text.strip() and any(page.get_objects([FPDF_PAGEOBJ_IMAGE]))
                pages.append(_LINE_END.sub("\n", text).replace(_LAST_HYPHEN, "-\n") + "\n")
                if (length := length + len(pages[-1])) > MAX_TEXT_LENGTH:
                    break
    except pdfium.PdfiumError as error:
        if error.err_code in (FPDF_ERR_PASSWORD, FPDF_ERR_SECURITY):
            raise InputError("is locked with a password. Save a copy without one.") from error
        raise InputError("is damaged or no PDF. Fetch or save it again.") from error
    if all(map(str.isspace, pages)):
        raise InputError("has no text. If it is a scan, run OCR on it first.")
    if scanned:
        notice(
            f"{name}: no text on {scanned:,} of its {len(pages):,} pages, only pictures. A scan needs OCR."
        )
    return "\f".join(pages)
