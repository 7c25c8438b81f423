"""The `-{…}-` markup of wikis that are read in several scripts, such as the Chinese and the Serbian.

https://www.mediawiki.org/wiki/Writing_systems/Syntax
"""

import numpy as np

from linker.core.jit import jit

from . import names
from .marks import COLON, DASH, EQUALS, GREATER, PIPE, SEMICOLON, Places, find, stripped
from .names import Codes, Table, meaning

# These flags add or remove a rule, set the title, or show a rule or a variant's name, in place of a text.
_SHOWS_NO_TEXT = np.isin(np.arange(128), list(b"H-TDN"))
_RAW = ord("R")


@jit
def shown_variant(marked: Codes, ends: Places, start: int, end: int, table: Table) -> tuple[int, int]:
    """The bounds of the text to show, of all between the braces. Of several variants it is the first."""
    pipe = find(marked, ends, start, end, PIPE)
    flag = _deciding_flag(marked, ends, start, pipe) if pipe < end else 0
    rule = pipe + 1 if pipe < end else start
    if flag:
        return rule if flag == _RAW else end, end

    rule_end = find(marked, ends, rule, end, SEMICOLON)
    text = _after_variant(marked, ends, rule, rule_end, table)
    if text:
        return stripped(marked, text, rule_end)
    arrow = find(marked, ends, rule, rule_end, EQUALS)
    if marked[arrow + 1] == GREATER and _after_variant(marked, ends, arrow + 2, rule_end, table):
        return stripped(marked, rule, arrow)
    return rule, end


@jit
def _deciding_flag(marked: Codes, ends: Places, at: int, stop: int) -> int:
    while at < stop:
        end = find(marked, ends, at, stop, SEMICOLON)
        first, last = stripped(marked, at, end)
        flag = int(marked[first])
        if last == first + 1 and (flag == _RAW or (flag < 128 and _SHOWS_NO_TEXT[flag])):
            return flag
        at = end + 1
    return 0


@jit
def _after_variant(marked: Codes, ends: Places, start: int, end: int, table: Table) -> int:
    """The end of a label such as `zh-hant:` that starts here, or 0."""
    colon = find(marked, ends, start, end, COLON)
    language = meaning(table, marked, start, find(marked, ends, start, colon, DASH), names.VARIANT)
    return colon + 1 if language and colon < end else 0
