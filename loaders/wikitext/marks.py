"""Marked text: code points, and in place of markup, marks, which are codes above Unicode's."""

import numpy as np
from numpy.typing import NDArray

from linker.core.jit import jit

from .names import Codes

Places = NDArray[np.int32]

# `ends` holds, at each opening mark, the place of the NOTHING that closes it.
NOTHING, LINE_BREAK, OPEN_LINK, OPEN_TEMPLATE, OPEN_REFERENCE = range(0x110000, 0x110005)
# Added to a character that must not be read as markup.
LITERAL = 0x200000
# Readers look ahead without checking for the end, so a text is followed by this many zeros.
PADDING = 4

NEWLINE, SPACE, BANG, HASH, AMPERSAND, DASH, SLASH, SEMICOLON, LESS, GREATER = map(ord, "\n !#&-/;<>")
LEFT_SQUARE, RIGHT_SQUARE, LEFT_CURLY, PIPE, RIGHT_CURLY, COLON, EQUALS, UNDERSCORE = map(ord, "[]{|}:=_")


@jit
def find(marked: Codes, ends: Places, at: int, stop: int, code: int) -> int:
    """The next place of a code that is nested in nothing, or `stop`."""
    while at < stop and marked[at] != code:
        at = int(ends[at]) if OPEN_LINK <= marked[at] <= OPEN_REFERENCE else at + 1
    return at


@jit
def stripped(marked: Codes, start: int, end: int) -> tuple[int, int]:
    while start < end and marked[start] <= SPACE:
        start += 1
    while start < end and marked[end - 1] <= SPACE:
        end -= 1
    return start, end


@jit
def copy(marked: Codes, ends: Places, start: int, end: int, to: int) -> int:
    """Copy a stretch to an earlier place, or to one past its end. Return the end of the copy."""
    shift = to - start
    for at in range(start, end):
        code = marked[at + shift] = marked[at]
        if OPEN_LINK <= code <= OPEN_REFERENCE:
            ends[at + shift] = ends[at] + shift
    return end + shift
