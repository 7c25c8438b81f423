"""Find a page's infobox, in any language, by its name or else by its shape."""

from linker.core.jit import jit

from . import names
from .marks import (
    EQUALS,
    NEWLINE,
    OPEN_LINK,
    OPEN_REFERENCE,
    OPEN_TEMPLATE,
    PIPE,
    SPACE,
    UNDERSCORE,
    Places,
)
from .names import Codes, Table, meaning

_FEWEST_FIELDS = 3


@jit
def find_infobox(marked: Codes, length: int, ends: Places, table: Table) -> tuple[int, int]:
    """The bounds of its name, which are equal if there is none.

    It is the first template before any heading that is called an infobox, or else the first there with
    several named parameters on lines of their own.
    """
    at = start = end = 0
    while at < length and not (marked[at] == EQUALS and (at == 0 or marked[at - 1] == NEWLINE)):
        if marked[at] == OPEN_TEMPLATE:
            name, name_end, role = _name(marked, at + 1, int(ends[at]), table)
            if role == names.INFOBOX:
                return name, name_end
            if not role and start == end and _fields(marked, ends, name_end, int(ends[at])) >= _FEWEST_FIELDS:
                start, end = name, name_end
        at = int(ends[at]) if OPEN_LINK <= marked[at] <= OPEN_REFERENCE else at + 1
    return start, end


@jit
def _name(marked: Codes, at: int, stop: int, table: Table) -> tuple[int, int, int]:
    """The bounds of a template's name, and what its first word says of it."""
    while marked[at] <= SPACE:
        at += 1
    start, word_end = at, 0
    while at < stop and marked[at] != PIPE and marked[at] != NEWLINE and marked[at] < OPEN_LINK:
        if not word_end and marked[at] in (SPACE, UNDERSCORE):
            word_end = at
        at += 1
    return start, at, meaning(table, marked, start, word_end or at, names.FIRST_WORD)


@jit
def _fields(marked: Codes, ends: Places, at: int, stop: int) -> int:
    """The number of lines on which a named parameter starts."""
    fields, new_line, in_name = 0, False, False
    while at < stop:
        code = marked[at]
        if code == NEWLINE:
            new_line = True
        elif code == PIPE:
            in_name = True
        elif code == EQUALS and in_name:
            fields += new_line
            new_line = in_name = False
        at = int(ends[at]) if OPEN_LINK <= code <= OPEN_REFERENCE else at + 1
    return fields
