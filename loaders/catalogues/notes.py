"""A Markdown note, as Obsidian, Foam and MkDocs read it."""

import posixpath
import re
import tomllib
from itertools import accumulate
from typing import Any

import pyromark
import yaml

from ..report import Report
from .entries import NOT_TEXT, WEB_URL, Entry, Link
from .folders import Folder, id_of, name_of, qualifier_of, stem_of
from .naming import names_in, shortened
from .prose import Element, Paragraph, joined, paragraphs_in, parse_html, unquoted

MAX_FRONT_MATTER_LENGTH = 50_000

_SYNTAX = (
    pyromark.Options.ENABLE_WIKILINKS
    | pyromark.Options.ENABLE_TABLES
    | pyromark.Options.ENABLE_FOOTNOTES
    | pyromark.Options.ENABLE_STRIKETHROUGH
    | pyromark.Options.ENABLE_TASKLISTS
    | pyromark.Options.ENABLE_HEADING_ATTRIBUTES
)
_FRONT_MATTER = re.compile(r"\n*(---|\+\+\+)[ \t]*\n(?!\n[^:=\n]*\n)(.*?)^(?:\1|\.\.\.)[ \t]*$", re.S | re.M)
_DEEPEST = 200  # brackets or dashes in front matter; libyaml recurses without a limit
_BRACKET = re.compile(r"[][{}]")
_OPENINGS = re.compile(rf"(?:[-?:][ \t]+){{{_DEEPEST}}}")
# It builds no objects, and leaves `No` and `007` as they are written.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_WIKILINK = re.compile(r"\[\[([^\[\]|\n]+)(?:\|[^\[\]\n]*)?\]\]")
_WIKILINK_BAR = re.compile(r"(\[\[[^\[\]|\\\n]*+)\|")
_ADMONITION = re.compile(r"(\n *)(?:!!!|\?\?\?\+?|===) .*")
_CALLOUT = re.compile(r"> *\[![\w-]+\][+-]?")


def read_note(folder: Folder, page: str, report: Report) -> Entry:
    source, place = folder.decode(page, folder.content(page)), folder.place(page)
    fields: dict[str, Any] = {}
    listed: list[Link] = []
    if front := _FRONT_MATTER.match(source):
        source, listed = source[front.end() :], list(map(Link, _WIKILINK.findall(front[2])))
        try:
            fields = _fields_of(front[2], is_toml=front[1] == "+++")
        except (ValueError, RecursionError, yaml.YAMLError) as error:
            line = front[0].count("\n", 0, front.start(2)) + 1
            line += getattr(getattr(error, "problem_mark", None), "line", 0)
            report.pass_over("bad front matter", f"in {place}, line {line}")

    paragraphs = list(paragraphs_in(_rendered(source)))
    heading, name = _own_heading(paragraphs), name_of(page)
    stated = _text(fields.get("title"))
    # Obsidian shows a note by its file's name. Where that is only a slug, the heading is the title.
    is_slug = " " not in name and not (name.isalpha() and name.istitle())
    shown = heading.text if heading and heading.level == 1 and is_slug else ""
    title = shortened(stated or shown or name.strip() or stem_of(page).strip() or page)
    text, links = joined(
        paragraph._replace(text="", links=[Link(link.target) for link in paragraph.links])
        if paragraph is heading
        else paragraph
        for paragraph in paragraphs
        if paragraph is not heading or paragraph.links
    )
    url = _text(fields.get("url"))
    return Entry(
        id=id_of(page),
        title=title,
        place=place,
        aliases=names_in(
            title, heading.text if heading else "", name, also=_list(fields, "aliases", "alias")
        ),
        type=_text(fields.get("type")),
        description=_text(fields.get("description") or fields.get("summary")),
        url=url if WEB_URL.fullmatch(url) else folder.url(_published(page)),
        text=text,
        links=folder.followed(page, listed + links),
        categories=[
            shortened(tag.lstrip("#")) for tag in _list(fields, "tags", "categories") if tag.strip("#")
        ],
        qualifier=qualifier_of(page, title),
    )


def _rendered(source: str) -> Element:
    # A bare bar would end a table's cell. What MkDocs indents under a box would be code, but not in a list.
    source = _ADMONITION.sub(r"\1-   <br>", _CALLOUT.sub(">", _WIKILINK_BAR.sub(r"\1\\|", f"\n{source}")))
    root = parse_html(pyromark.html(source, options=_SYNTAX))
    for link in root.iter("a"):
        address = link.get("href", "").removesuffix("%5C")
        link.set("href", address)
        # [[folder/note#part]] shows the note's name.
        if link.text == unquoted(address) and "//" not in address:
            link.text = posixpath.basename(link.text.partition("#")[0]) or link.text
    return root


def _own_heading(paragraphs: list[Paragraph]) -> Paragraph | None:
    """The first heading, unless it is only that of a first section."""
    headings = [paragraph for paragraph in paragraphs if paragraph.level]
    if not headings:
        return None
    first, opens = headings[0], headings[0] is paragraphs[0]
    alone = all(later.level > first.level for later in headings[1:])
    return first if (opens or alone if first.level == 1 else opens and alone) else None


def _published(page: str) -> str:
    """Where MkDocs and its like put a note.

    >>> _published("moons/io.md"), _published("moons/README.md"), _published("index.md")
    ('moons/io/', 'moons/', '')
    """
    path = posixpath.splitext(page)[0] if name_of(page) == stem_of(page) else posixpath.dirname(page)
    return path and f"{path}/"


def _fields_of(front_matter: str, *, is_toml: bool) -> dict[str, Any]:
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in _BRACKET.findall(front_matter))
    is_deep = max(depths, default=0) > _DEEPEST or _OPENINGS.search(front_matter)
    if is_deep or len(front_matter) > MAX_FRONT_MATTER_LENGTH:
        raise ValueError("too deep or too long")
    fields = tomllib.loads(front_matter) if is_toml else yaml.load(front_matter, _LOADER) or {}
    if not isinstance(fields, dict):
        raise ValueError("no fields")
    return {name.lower(): value for name, value in fields.items()}


def _text(value: object) -> str:
    if not isinstance(value, str) or value in ("null", "~"):
        return ""
    return " ".join(NOT_TEXT.sub(" ", _WIKILINK.sub(r"\1", value)).split())


def _list(fields: dict[str, Any], *names: str) -> list[str]:
    items: list[object] = []
    for value in map(fields.get, names):
        items += value if isinstance(value, list) else _text(value).split(",")
    return list(filter(None, map(_text, items)))
