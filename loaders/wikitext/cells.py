"""Tell the lines of a table from prose. A cell goes on over the lines that follow it."""

from linker.core.jit import jit

from .marks import BANG, COLON, EQUALS, LEFT_CURLY, NEWLINE, PIPE, RIGHT_CURLY, SPACE, Places, find
from .names import Codes


@jit
def table_lines(marked: Codes, ends: Places, at: int, stop: int, depth: int) -> tuple[int, int, int]:
    """The bounds of the table's line that starts here, with those that carry it on; equal if it is prose.

    `depth` is the number of open tables, and the new number is returned too. A template may open or close a
    table unseen, so lines count as a cell's only if the table goes on before the next heading.
    """
    start, opened = _markup(marked, at)
    if start < 0:
        return at, at, depth
    depth = max(depth + opened, 0)
    end = last = find(marked, ends, start, stop, NEWLINE)
    while (depth or not opened) and last < stop and marked[last + 1] != EQUALS:
        following, opens = _markup(marked, last + 1)
        if following >= 0:
            return start, last if depth or opens <= 0 else end, depth
        last = find(marked, ends, last + 1, stop, NEWLINE)
    return start, end, 0


@jit
def _markup(marked: Codes, start: int) -> tuple[int, int]:
    """Where a table's markup starts on this line, or -1, and how it changes the number of open tables."""
    at = start
    while marked[at] == SPACE or marked[at] == COLON:
        at += 1
    if marked[at] == LEFT_CURLY and marked[at + 1] == PIPE:
        return at, 1
    if marked[at] in (PIPE, BANG) and marked[start] != COLON:
        return at, -1 if marked[at] == PIPE and marked[at + 1] == RIGHT_CURLY else 0
    return -1, 0
