"""The first pass over wikitext: drop comments and tags, decode entities, and pair the brackets.

An inline template, or a choice of variants, is replaced by what it shows as soon as it closes.
"""

import numpy as np

from linker.core.jit import jit

from . import names
from .inline import expand, find_patterns
from .marks import (
    AMPERSAND,
    BANG,
    DASH,
    GREATER,
    HASH,
    LEFT_CURLY,
    LEFT_SQUARE,
    LESS,
    LINE_BREAK,
    LITERAL,
    NEWLINE,
    NOTHING,
    OPEN_LINK,
    OPEN_REFERENCE,
    OPEN_TEMPLATE,
    PADDING,
    PIPE,
    RIGHT_CURLY,
    RIGHT_SQUARE,
    SEMICOLON,
    SLASH,
    SPACE,
    Places,
    copy,
)
from .names import Codes, Table, meaning
from .patterns import Steps
from .variants import shown_variant

# These bound the copying, and the room that it needs. Past them a template is read as an unknown one.
_MOST_GROWTH = 200_000  # of a page, by all its inline templates
_LONGEST_INLINE = 10_000
_HIGHEST_INLINE = 20
SPARE_ROOM = _MOST_GROWTH + 5 * _LONGEST_INLINE  # a pattern uses a value at most twice

_OPEN_VARIANTS = OPEN_REFERENCE + 1  # only ever on the stack
_MARKUP = np.isin(np.arange(128), list(b"\n&<[]{}"))
_ALPHANUMERIC = np.array([chr(code).isalnum() for code in range(128)])
_PLACE, _KIND, _HEIGHT, _SINGLES = range(4)
STACK_COLUMNS = 4


@jit
def pair_brackets(
    text: Codes, table: Table, steps: Steps, has_variants: bool, marked: Codes, ends: Places, stack: Places
) -> tuple[int, int]:
    """Fill `marked` and `ends`. Return the marked text's length and its deepest nesting.

    A bracket with no partner becomes NOTHING. Brackets inside a reference pair only with each other.
    """
    length = len(text) - PADDING
    at = size = depth = floor = deepest = gallery_end = growth = 0
    reference_end = -1
    never_closed = 0  # a bit for each kind of tag, so that the search for its closing tag fails only once
    while at < length:
        at, size = _copy_plain(text, at, length, marked, size)
        if at == length:
            break

        code = text[at]
        mark, after, opened, closed = int(code), at + 1, 0, 0
        doubled = text[after] == code
        if code == NEWLINE:
            if at < gallery_end:  # each line of a gallery reads like a line of a table
                marked[size] = NEWLINE
                size += 1
                mark = PIPE
        elif code == AMPERSAND:
            mark, after = _entity(text, at, table)
        elif code == LEFT_SQUARE:
            if doubled and text[at + 2] != code:
                opened, after = OPEN_LINK, at + 2
            elif depth:
                stack[depth - 1, _SINGLES] += 1
        elif code == RIGHT_SQUARE:
            if depth and stack[depth - 1, _SINGLES] and (not doubled or text[at + 2] == code):
                stack[depth - 1, _SINGLES] -= 1
            elif doubled:
                mark, after = NOTHING, at + 2
                if depth > floor and stack[depth - 1, _KIND] == OPEN_LINK:
                    closed = depth
        elif code == LEFT_CURLY:
            if doubled:
                opened, after = OPEN_TEMPLATE, at + 2
            elif has_variants and size and marked[size - 1] == DASH:
                opened = _OPEN_VARIANTS
        elif code == RIGHT_CURLY:
            if text[after] == DASH and depth > floor and stack[depth - 1, _KIND] == _OPEN_VARIANTS:
                mark, after, closed = NOTHING, at + 2, depth
            elif doubled:
                mark, after = NOTHING, at + 2
                while depth > floor and stack[depth - 1, _KIND] != OPEN_TEMPLATE:
                    depth -= 1
                if depth > floor:
                    closed, first = depth, int(stack[depth - 1, _PLACE]) + 1
                    if first < size and marked[first] == LEFT_CURLY and text[after] == code:
                        after += 1
        elif text[after] == BANG and text[at + 2] == DASH and text[at + 3] == DASH:
            at = _comment_end(text, at + 4, length)
            continue
        else:
            name, name_end, tag_end = _tag(text, at, length)
            kind = meaning(table, text, name, name_end, names.TAG) if tag_end else 0
            if kind:
                mark, after = LINE_BREAK if names.BLOCK <= kind <= names.TABLE else NOTHING, tag_end
                if kind == names.TABLE and not depth:  # it is read as a wiki table is
                    size, mark = _table_line(marked, size, name > at + 1), NEWLINE
            if floor and at >= reference_end:
                closed, floor = floor, 0
            elif kind >= names.HIDDEN and name == at + 1 and text[tag_end - 2] != SLASH:
                inside = (kind == names.REFERENCE and floor) or (kind == names.GALLERY and at < gallery_end)
                closing = closing_end = 0
                if not inside and not never_closed >> kind & 1:
                    closing, closing_end = _closing_tag(text, tag_end, length, table, kind)
                    if not closing:
                        never_closed |= 1 << kind
                if closing and kind == names.REFERENCE:
                    opened, reference_end, floor = OPEN_REFERENCE, closing, depth + 1
                elif closing and kind == names.GALLERY:
                    gallery_end = closing
                elif closing:
                    after = closing_end
                    if kind == names.NOWIKI:
                        size = _copy_literally(text, tag_end, closing, table, marked, size)

        if opened:
            stack[depth, _PLACE], stack[depth, _KIND] = size, opened
            stack[depth, _HEIGHT], stack[depth, _SINGLES] = 1, 0
            depth += 1
            mark = NOTHING
        elif closed:
            depth = closed - 1
            place, kind, height = int(stack[depth, _PLACE]), stack[depth, _KIND], int(stack[depth, _HEIGHT])
            deepest = max(deepest, height)
            if depth and stack[depth - 1, _HEIGHT] <= height:
                stack[depth - 1, _HEIGHT] = height + 1
            if kind == _OPEN_VARIANTS:
                if height <= _HIGHEST_INLINE:
                    first, last = shown_variant(marked, ends, place + 1, size, table)
                    size = copy(marked, ends, first, last, place - 1)
                    if first < last:
                        at = after
                        continue
            else:
                marked[place], ends[place] = kind, size
            if kind == OPEN_TEMPLATE and height <= _HIGHEST_INLINE and size - place <= _LONGEST_INLINE:
                step, name_end = find_patterns(marked, place + 1, size, table)
                end = (
                    expand(marked, ends, name_end, size, steps, step) if step and growth < _MOST_GROWTH else 0
                )
                if end:
                    growth += max(end - size - (size - place), 0)
                    size, at = copy(marked, ends, size, end, place), after
                    continue
        marked[size] = mark
        size += 1
        at = after
    for padding in range(PADDING):
        marked[size + padding] = 0
    return size, deepest


@jit
def _copy_plain(text: Codes, at: int, length: int, marked: Codes, size: int) -> tuple[int, int]:
    """Copy up to the next markup. Unsigned places spare this hottest loop the check for negative ones."""
    source, copied, one = np.uint64(at), np.uint64(size), np.uint64(1)
    while source < np.uint64(length) and not _MARKUP[min(text[source], np.uint32(127))]:
        marked[copied] = text[source]
        source, copied = source + one, copied + one
    return int(np.int64(source)), int(np.int64(copied))


@jit
def _table_line(marked: Codes, size: int, closing: bool) -> int:
    marked[size] = NEWLINE
    marked[size + 1], marked[size + 2] = (PIPE, RIGHT_CURLY) if closing else (LEFT_CURLY, PIPE)
    return size + 3


@jit
def _comment_end(text: Codes, start: int, length: int) -> int:
    for at in range(start, length):
        if text[at] == DASH and text[at + 1] == DASH and text[at + 2] == GREATER:
            return at + 3
    return length


@jit
def _word_end(text: Codes, at: int) -> int:
    while text[at] < 128 and _ALPHANUMERIC[text[at]]:
        at += 1
    return at


@jit
def _tag(text: Codes, start: int, length: int) -> tuple[int, int, int]:
    """The start and end of a tag's name, and the end of the tag, which is 0 if this is no tag."""
    name = start + 2 if text[start + 1] == SLASH else start + 1
    at = name_end = _word_end(text, name)
    if text[at] <= SPACE or text[at] == SLASH or text[at] == GREATER:
        while at < length and text[at] != GREATER and text[at] != LESS:
            at += 1
    return name, name_end, at + 1 if text[at] == GREATER else 0


@jit
def _closing_tag(text: Codes, start: int, length: int, table: Table, kind: int) -> tuple[int, int]:
    """The bounds of the next closing tag of a kind, or zeros."""
    for at in range(start, length):
        if text[at] == LESS and text[at + 1] == SLASH:
            name, name_end, tag_end = _tag(text, at, length)
            if tag_end and meaning(table, text, name, name_end, names.TAG) == kind:
                return at, tag_end
    return 0, 0


@jit
def _entity(text: Codes, start: int, table: Table) -> tuple[int, int]:
    """The character that an ampersand begins, and its end."""
    numeric = text[start + 1] == HASH
    end = _word_end(text, start + 2 if numeric else start + 1)
    code = 0
    if numeric and end - start < 12:
        base = 16 if text[start + 2] | 32 == ord("x") else 10
        for at in range(start + 3 if base == 16 else start + 2, end):
            digit = int(text[at]) - 48 if text[at] < 58 else int(text[at] | 32) - 87
            code = code * base + digit if digit < base else NOTHING
    elif not numeric:
        code = meaning(table, text, start + 1, end, names.ENTITY)
    if text[end] != SEMICOLON or code < 9 or code >= NOTHING or 0xD800 <= code < 0xE000:
        return AMPERSAND, start + 1
    return code + LITERAL, end + 1


@jit
def _copy_literally(text: Codes, at: int, end: int, table: Table, marked: Codes, size: int) -> int:
    marked[size] = NOTHING
    size += 1
    while at < end:
        code, at = _entity(text, at, table) if text[at] == AMPERSAND else (int(text[at]), at + 1)
        marked[size] = code | LITERAL
        size += 1
    return size
