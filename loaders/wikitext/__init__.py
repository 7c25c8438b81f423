"""Wikitext to plain text, links and categories, in time that is linear in its length."""

from functools import cache
from itertools import compress
from typing import NamedTuple

import numpy as np

from linker.core.errors import InputError

from ..site import Site
from . import render
from .brackets import SPARE_ROOM, STACK_COLUMNS, pair_brackets
from .infobox import find_infobox
from .marks import NOTHING, PADDING, Places
from .names import Codes, Table, codes_of, name_table, trail_letters
from .patterns import read_patterns

MAX_PAGE_LENGTH = 10_000_000
MAX_NESTING = 200


class Scanned(NamedTuple):
    """A page as plain text, with a blank line between paragraphs.

    The first `prose_length` characters are the running text. After them come those parts of templates,
    captions, tables and references that hold links. `spans` has a row of start and end for each of
    `targets`, in text order; it is empty if an unknown template hides some of the link's text. Targets and
    categories are as written; see `Site.title`. A page of `namesakes` lists the bearers of a name. `infobox`
    is the name of that template, in lower case.
    """

    text: str
    prose_length: int
    spans: Places
    targets: list[str]
    trails: list[str]
    categories: list[str]
    disambiguation: bool
    namesakes: bool
    description: str | None
    infobox: str | None


class Scanner:
    """Scans the pages of one wiki, in one thread.

    >>> page = Scanner(Site()).scan("Two '''[[bus]]es'''.{{Infobox|by=[[Ford (firm)|Ford]]|seats=40}}")
    >>> page.text, page.spans.tolist(), page.targets
    ('Two buses.\\n\\nFord', [[4, 9], [12, 16]], ['bus', 'Ford (firm)'])
    """

    def __init__(self, site: Site) -> None:
        self._site = site
        self._table = _table_of(site)
        self._steps = read_patterns().steps
        self._has_variants = site.has_variants
        self._trail = trail_letters(site.language)
        self._reserve(0)

    def _reserve(self, length: int) -> None:
        # Each line of a gallery grows by a character, and the gap before each aside by two.
        room = 2 * (length + PADDING + SPARE_ROOM)
        self._capacity = length
        self._marked, self._out = np.empty(room, np.uint32), np.empty(room, np.uint32)
        self._ends = np.empty(room, np.int32)
        self._stack = np.empty((room // 2, STACK_COLUMNS), np.int32)
        self._notes = np.empty((room // 2, render.NOTE_COLUMNS), np.int32)

    def scan(self, wikitext: str) -> Scanned:
        if len(wikitext) > MAX_PAGE_LENGTH:
            raise InputError(f"it is longer than {MAX_PAGE_LENGTH:,} characters")
        if len(wikitext) > self._capacity:
            self._reserve(2 * len(wikitext))
        marked, ends, out = self._marked, self._ends, self._out
        length, nesting = pair_brackets(
            codes_of(wikitext, PADDING),
            self._table,
            self._steps,
            self._has_variants,
            marked,
            ends,
            self._stack,
        )
        if nesting > MAX_NESTING:
            raise InputError(f"its templates and links are nested more than {MAX_NESTING} deep")
        prose, size, count = render.render(marked, length, ends, self._table, self._trail, out, self._notes)
        text = _decoded(out[:size])
        lines = _decoded(out[: render.copy_noted(marked, self._notes, count, out)]).split("\n")
        kinds = self._notes[:count, render.KIND]
        line_kinds, present = kinds[kinds <= render.DESCRIPTION], np.bincount(kinds).tolist()

        def noted(kind: int) -> list[str]:
            return list(compress(lines, (line_kinds == kind).tolist()))

        described = [line.strip() for line in noted(render.DESCRIPTION)]
        links = self._notes[:count][kinds == render.LINK]
        trailed = links[links[:, render.TRAIL] < links[:, render.END]]
        return Scanned(
            text=text,
            prose_length=prose,
            spans=links[:, render.START : render.END + 1],
            targets=noted(render.LINK),
            trails=[text[start:end] for start, end in trailed[:, [render.TRAIL, render.END]].tolist()],
            categories=noted(render.CATEGORY),
            disambiguation=present[render.DISAMBIGUATION] > 0,
            namesakes=present[render.NAMESAKES] > 0,
            description=next((line for line in described if line.lower() not in ("", "none")), None),
            infobox=self._template_name(marked[slice(*find_infobox(marked, length, ends, self._table))]),
        )

    def _template_name(self, marked: Codes) -> str | None:
        name = (self._site.title(_decoded(marked[marked < NOTHING])) or "").lower()
        if self._site.has_namespace(name):
            name = name.partition(":")[2].lstrip()
        return name or None


@cache
def _table_of(site: Site) -> Table:
    return name_table(site, read_patterns().first_steps)


def _decoded(codes: Codes) -> str:
    return str(codes.data, "utf-32-le")
