"""The text, headings and links of some HTML. Notes are read as the HTML that they render to."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import unquote

from lxml import etree

from .entries import NOT_TEXT, Link
from .naming import SECTION_NUMBER

Element = Any

_INLINE = frozenset(
    """a abbr b bdi bdo big cite code data del dfn em font i ins kbd mark q s samp small span strike strong
    sub sup time tt u var wbr img acronym nobr""".split()  # noqa: SIM905
)
_UNSHOWN = ("script", "style", "template", "noscript", "svg", "math", "pre", "textarea", "select", "button")
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_SPACES = re.compile(r"\s+")

# Addresses repeat, and decoding one is slow.
unquoted = lru_cache(1 << 15)(unquote)


class Paragraph(NamedTuple):
    text: str
    links: list[Link]  # each to its address, as written
    level: int  # of a heading, or 0


def parse_html(html: str) -> Element:
    """The root, without code blocks and what is never shown. Nothing is fetched."""
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    root = etree.fromstring(NOT_TEXT.sub(" ", html).encode(), parser) if html else None
    if root is None:
        return etree.Element("html")
    for element in list(root.iter(*_UNSHOWN)):
        element.clear(keep_tail=True)
    return root


def paragraphs_in(root: Element) -> Iterator[Paragraph]:
    """
    >>> list(paragraphs_in(parse_html("<h2>Moons</h2> See <a href='io.html'> <b>Io</b></a>.")))[1]
    Paragraph(text='See Io.', links=[Link(target='io.html', start=4, end=6)], level=0)
    """
    writer = _Writer()
    for event, element in etree.iterwalk(root, events=("start", "end")):
        tag = element.tag
        if tag == "a":
            writer.turn_link(element.get("href") if event == "start" else None)
        elif tag not in _INLINE and (paragraph := writer.end_paragraph()):
            yield paragraph
        if tag in _HEADINGS:
            writer.level = _HEADINGS[tag] if event == "start" else 0
        if text := element.text if event == "start" else element is not root and element.tail:
            writer.write(text)
    if paragraph := writer.end_paragraph():
        yield paragraph


class _Writer:
    """Gathers one paragraph, with its spaces as a browser shows them."""

    def __init__(self) -> None:
        self.level = 0
        self._address: str | None = None
        self._begin()

    def _begin(self) -> None:
        self._pieces: list[str] = []
        self._links: list[Link] = []
        self._length = self._link_start = 0
        self._after_space = True

    def write(self, text: str) -> None:
        if "  " in text or not text.isprintable():  # any other space is not printable
            text = _SPACES.sub(" ", text)
        if self._after_space:
            text = text.lstrip(" ")
        if text:
            self._link_start += text[0] == " " and self._link_start == self._length
            self._pieces.append(text)
            self._length += len(text)
            self._after_space = text[-1] == " "

    def turn_link(self, address: str | None) -> None:
        """End the link that is open, and open one to `address`. One without words is none."""
        end = self._length - self._after_space
        if self._address is not None and self._link_start < end:
            self._links.append(Link(self._address, self._link_start, end))
        self._address, self._link_start = address, self._length

    def end_paragraph(self) -> Paragraph | None:
        if not self._length:
            return None
        self.turn_link(None)  # of a link round several paragraphs, the first is its name
        paragraph = Paragraph("".join(self._pieces).rstrip(" "), self._links, self.level)
        self._begin()
        return paragraph


def joined(paragraphs: Iterable[Paragraph]) -> tuple[str, list[Link]]:
    texts, links, shift = [], [], 0
    for text, inside, _ in paragraphs:
        texts.append(text)
        for target, start, end in inside:
            number = SECTION_NUMBER.match(
                text, start, end
            )  # as a table of contents has it; no part of a name
            links.append(Link(target, (number.end() if number else start) + shift, end + shift))
        shift += len(text) + 2
    return "\n\n".join(texts), links
