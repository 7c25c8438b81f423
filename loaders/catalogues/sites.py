"""A page of a site: its main content, without what stands on every page."""

import codecs
import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from lxml import etree

from linker.core.errors import InputError

from ..report import Report
from .entries import MAX_NAME_LENGTH, MAX_URL_LENGTH, WEB_URL, Entry
from .folders import Folder, id_of, name_of, qualifier_of, stem_of
from .naming import names_in, shortened
from .prose import Element, Paragraph, joined, paragraphs_in, parse_html

_SAMPLED_PAGES = 16
_FEWEST_TO_REPEAT = 3  # pages that have a paragraph, for it to be part of the site's frame
_CHARSET = re.compile(rb"""<(?:meta[^<>]*charset|\?xml[^<>]*encoding)\s*=\s*["']?([\w-]+)""", re.I)
_SEPARATOR = re.compile(r" (?:[-—–|·•»/]|::) |: | \(")
_MAIN = ("//main | //*[@role='main']", "//article", "//*[@id='content' or @id='main' or @id='main-content']")
_MARKED = etree.XPath(".//*[@class or @id or @role or @hidden] | .//nav | .//aside | .//footer | .//header")
_MENUS = frozenset(
    """nav navbar navigation navheader navfooter menu menubar sidebar sphinxsidebar breadcrumb breadcrumbs
    pagination footer banner contentinfo complementary aside headerlink hash-link""".split()  # noqa: SIM905
)


class _Content(NamedTuple):
    root: Element
    title: str
    paragraphs: list[Paragraph]
    is_marked: bool  # as the main content


@dataclass(frozen=True)
class Frame:
    """What most pages of a site share. It reads each of them."""

    language: str
    site_names: frozenset[str]  # at either end of the titles, with what sets them off
    paragraphs: frozenset[str]  # menus that no markup declares

    @staticmethod
    def of(folder: Folder) -> "Frame":
        sample = []
        for page in folder.pages[:: max(1, len(folder.pages) // _SAMPLED_PAGES)]:
            with suppress(InputError, OSError):  # reported when the page is read
                sample.append(_content_of(folder, page))

        def usual(groups: Iterable[Iterable[str]], least: float) -> frozenset[str]:
            counts = Counter(item for group in groups for item in set(group))
            return frozenset(item for item, count in counts.items() if count >= least)

        texts = ((paragraph.text for paragraph in page.paragraphs) for page in sample)
        languages = Counter(page.root.get("lang", "") for page in sample)
        return Frame(
            language=max(languages, key=languages.__getitem__, default=""),
            site_names=usual((_ends_of(page.title) for page in sample), max(2, len(sample) / 2)),
            paragraphs=usual(texts, max(_FEWEST_TO_REPEAT, 0.7 * len(sample))),
        )

    def read(self, folder: Folder, page: str, report: Report) -> Entry | None:
        root, written, paragraphs, is_marked = _content_of(folder, page)
        if root.xpath("//meta[translate(@http-equiv, 'REFSH', 'refsh')='refresh'][contains(@content, '=')]"):
            report.pass_over("pages that only redirect", folder.place(page))
            return None
        paragraphs = [
            paragraph
            for paragraph in paragraphs
            if paragraph.text not in self.paragraphs or (is_marked and not paragraph.level)
        ]
        headings = [paragraph for paragraph in paragraphs if paragraph.level]
        heading = next((one for one in headings if one.level == 1), headings[0] if headings else None)
        first, written = heading.text if heading else "", self._without_site(written, heading)
        is_title = heading is not None and heading.level == 1
        title = shortened((first if is_title else written or first) or name_of(page) or stem_of(page) or page)
        text, links = joined(one for one in paragraphs if one is not heading or one.text != title)
        canonical = root.xpath("string(//link[@rel='canonical']/@href)").strip()
        is_usable = WEB_URL.fullmatch(canonical) and len(canonical) <= MAX_URL_LENGTH
        return Entry(
            id=id_of(page),
            title=title,
            place=folder.place(page),
            aliases=names_in(title, written, first if paragraphs[:1] == [heading] else ""),
            url=folder.url(page) or (canonical if is_usable else ""),
            text=text,
            links=folder.followed(page, links),
            qualifier=qualifier_of(page, title),
        )

    def _without_site(self, title: str, heading: Paragraph | None) -> str:
        if name := max(self.site_names.intersection(_ends_of(title)), key=len, default=""):
            return title.removesuffix(name) if title.endswith(name) else title.removeprefix(name)
        if heading and title.startswith(heading.text) and _SEPARATOR.match(title, len(heading.text)):
            return heading.text
        return title


def _ends_of(title: str) -> list[str]:
    """
    >>> _ends_of("Io | Sky")
    ['Io | ', ' | Sky']
    """
    marks = _SEPARATOR.finditer(title, 0, MAX_NAME_LENGTH)
    return [end for mark in marks for end in (title[: mark.end()], title[mark.start() :])]


def _content_of(folder: Folder, page: str) -> _Content:
    content = folder.content(page)
    root = parse_html(folder.decode(page, content, _declared_encoding(content)))
    title = " ".join(root.xpath("string(//title)").split())
    main = next((found[0] for path in _MAIN if len(found := root.xpath(path)) == 1), None)
    body = root.find("body") if main is None else main
    if body is None:
        return _Content(root, title, [], is_marked=False)
    for element in _MARKED(body):
        if _is_menu(element, in_main=main is not None):
            element.clear(keep_tail=True)
    return _Content(root, title, list(paragraphs_in(body)), is_marked=main is not None)


def _declared_encoding(content: bytes) -> str:
    declared = _CHARSET.search(content, 0, 2048)
    with suppress(LookupError):
        if declared and b"<".decode(name := declared[1].decode(), "replace") == "<":
            return codecs.lookup(name).name
    return ""


def _is_menu(element: Element, *, in_main: bool) -> bool:
    """A header inside the main content holds the page's heading. A section's id only repeats its own."""
    get, tag = element.get, element.tag
    marks = {tag, get("role"), *get("class", "").lower().split(), None if in_main else get("id")}
    if get("hidden") is not None or not _MENUS.isdisjoint(marks):
        return True
    if tag == "a":  # the "#" or "¶" beside a heading
        return bool(
            get("href", "").startswith("#") and not any(map(str.isalnum, "".join(element.itertext())))
        )
    return not in_main and "header" in marks and element.find(".//h1") is None
