"""Spotlight's XML for a text with its spans: `<annotation text="…"><surfaceForm name="…" offset="0"/>…`."""

import re
from bisect import bisect_left
from dataclasses import dataclass
from urllib.parse import unquote_plus
from xml.etree import ElementTree

from linker.core.errors import InputError
from linker.core.records import Span
from linker.documents.spans import checked_span

_SHAPE = (
    'send XML such as <annotation text="Venus rose."><surfaceForm name="Venus" offset="0"/></annotation>.'
)
# GERBIL does not escape the text and the names for XML, but encodes them as for a URL.
_URL_ENCODED = re.compile(r"[A-Za-z0-9.*_+%-]*")
_TWO_UNITS = re.compile("[\U00010000-\U0010ffff]")


@dataclass(frozen=True)
class Spotted:
    text: str
    offsets: dict[Span, int]  # each span in code points, and its offset as the client counts


def wide_characters(text: str) -> list[int]:
    """The places of the characters that take two UTF-16 units."""
    return [found.start() for found in _TWO_UNITS.finditer(text)]


def read_spot_xml(xml: str) -> Spotted:
    """Offsets count UTF-16 units, as Java's do, or else code points: the names show which."""
    text, forms = _parsed(xml)
    if _URL_ENCODED.fullmatch(text):
        text, forms = unquote_plus(text), [(unquote_plus(name), offset) for name, offset in forms]
    wide_units = [place + before for before, place in enumerate(wide_characters(text))]
    offsets = {}
    for name, offset in forms:
        starts = offset - bisect_left(wide_units, offset), offset
        start = next((start for start in starts if text.startswith(name, start)), None)
        if start is None:
            raise InputError(f"the text does not have {name!r:.60} at offset {offset}.")
        offsets[checked_span(start, start + len(name), text)] = offset
    return Spotted(text, offsets)


def _parsed(xml: str) -> tuple[str, list[tuple[str, int]]]:
    if "<!DOCTYPE" in xml:  # it could declare entities, which grow
        raise InputError(_SHAPE)
    try:
        root = ElementTree.fromstring(xml.strip())
        forms = [(form.attrib["name"], int(form.attrib["offset"])) for form in root.iter("surfaceForm")]
        return root.attrib["text"], forms
    except (ElementTree.ParseError, KeyError, ValueError) as error:
        raise InputError(_SHAPE) from error
