"""The second pass over wikitext: write its plain text, and note its links and categories.

The prose comes first. Templates, captions, tables and references are noted as asides while it is written,
and written after it, which notes the asides nested in them. So no character is read more than a few times.
"""

import numpy as np
from numpy.typing import NDArray

from linker.core.jit import jit

from . import names
from .cells import table_lines
from .marks import (
    BANG,
    COLON,
    DASH,
    EQUALS,
    LEFT_SQUARE,
    LINE_BREAK,
    LITERAL,
    NEWLINE,
    NOTHING,
    OPEN_LINK,
    OPEN_REFERENCE,
    OPEN_TEMPLATE,
    PIPE,
    RIGHT_SQUARE,
    SLASH,
    SPACE,
    UNDERSCORE,
    Places,
    find,
)
from .names import Codes, Table, meaning

# A note is its kind, its bounds in the marked text and, for a link, its bounds in the plain text and
# the start of its trail.
NOTE_COLUMNS = 6
KIND, FROM, TO, START, END, TRAIL = range(NOTE_COLUMNS)
LINK, CATEGORY, DESCRIPTION, DISAMBIGUATION, NAMESAKES, TEMPLATE, CAPTION, CELLS, REFERENCE, PROSE = range(10)
_LABEL, _HIDDEN = range(10, 12)
# The white space owed before the next character.
_NO_GAP, _WORD_GAP, _LINE_GAP, _PARAGRAPH_GAP = range(4)

_APOSTROPHE, _DOT, _H, _T = map(ord, "'.ht")
_NO_BREAK_SPACE, _SOFT_HYPHEN = 0xA0, 0xAD
_LIST_MARKER = np.isin(np.arange(128), list(b"*#:;"))
_NOT_IN_TITLE = np.isin(np.arange(128), list(b"\n<>[]{}"))
_PLAIN = ~np.isin(np.arange(256), [*range(SPACE + 1), *b"'=[]_h", _NO_BREAK_SPACE, _SOFT_HYPHEN])
_ALPHANUMERIC = np.array([chr(code).isalnum() for code in range(names.UNSPACED_SCRIPTS_START)])
_LONGEST_TARGET = 1024
_LONGEST_SCHEME = 6


@jit
def render(
    marked: Codes,
    length: int,
    ends: Places,
    table: Table,
    trail: NDArray[np.bool_],
    out: Codes,
    notes: Places,
) -> tuple[int, int, int]:
    """Fill `out` and `notes`. Return the lengths of the prose, of all the text, and of the notes.

    Each part of an aside that holds a link becomes a paragraph. Of a reference, only the links are written.
    """
    size = prose = row = 0
    count = _note(notes, row, PROSE, 0, length)
    while row < count:
        kind, at, stop = int(notes[row, KIND]), int(notes[row, FROM]), int(notes[row, TO])
        row += 1
        if kind == TEMPLATE:
            name_end = _part(marked, ends, at, stop, kind)[1]
            role = meaning(table, marked, at, name_end, names.TEMPLATE)
            if role == names.DISAMBIGUATION:
                notes[row - 1, KIND] = DISAMBIGUATION
            elif role == names.NAMESAKES:
                notes[row - 1, KIND] = NAMESAKES
            elif role == names.DESCRIPTION and name_end < stop:
                first, last, nested = _part(marked, ends, name_end + 1, stop, kind)
                if not nested:  # so no two noted stretches overlap, and their copies fit in `out`
                    count = _note(notes, count, DESCRIPTION, first, last)
        while kind >= TEMPLATE and at < stop:
            first, last, nested = (
                (at, stop, True) if kind >= REFERENCE else _part(marked, ends, at, stop, kind)
            )
            if nested:
                written, count, linked = _write(
                    marked, first, last, ends, kind, table, trail, out, size, notes, count
                )
                if linked or kind == PROSE:
                    size = written
            at = last + 1
        if kind == PROSE:
            prose = size
    return prose, size, count


@jit
def copy_noted(marked: Codes, notes: Places, count: int, out: Codes) -> int:
    """Write each link's target, category and description on a line, in the order of the notes."""
    size = 0
    for row in range(count):
        if notes[row, KIND] <= DESCRIPTION:
            for at in range(notes[row, FROM], notes[row, TO]):
                code = marked[at] & (LITERAL - 1)
                if code < NOTHING:
                    out[size] = SPACE if code == NEWLINE else code
                    size += 1
            out[size] = NEWLINE
            size += 1
    return size


@jit
def _note(notes: Places, count: int, kind: int, start: int, end: int) -> int:
    notes[count, KIND], notes[count, FROM], notes[count, TO] = kind, start, end
    return count + 1


@jit
def _part(marked: Codes, ends: Places, at: int, stop: int, kind: int) -> tuple[int, int, bool]:
    """The bounds of the next cell, or the next parameter's value, and whether anything is nested in it."""
    start, nested, named = at, False, kind == CELLS
    while at < stop:
        code = marked[at]
        if code == PIPE or (code == BANG and kind == CELLS and (at == start or marked[at + 1] == BANG)):
            break
        if OPEN_LINK <= code <= OPEN_REFERENCE:
            at, nested = int(ends[at]), True
        elif code == EQUALS and not named and not nested:
            start, named = at + 1, True
        at += 1
    return start, at, nested


@jit
def _past_own_prefixes(marked: Codes, start: int, end: int, table: Table) -> int:
    """Where the title starts in `en:Paris`, on the English wiki, or `Special:MyLanguage/Paris`."""
    at = start
    while at < min(end, start + names.LONGEST_NAME) and marked[at] != PIPE:
        if marked[at] == COLON:
            prefix = meaning(table, marked, start, at, names.PREFIX)
            if prefix == names.SPECIAL:
                page, at = at + 1, at + 1 + len("MyLanguage")
                if at >= end or marked[at] != SLASH or not meaning(table, marked, page, at, names.WORD):
                    break
            elif prefix != names.HERE:
                break
            start = at + 1
        at += 1
    return start


@jit
def _link(marked: Codes, ends: Places, start: int, end: int, table: Table) -> tuple[int, int, int, int]:
    """What double brackets hold: its kind, the bounds of its target, and the start of its label."""
    while marked[start] == SPACE:
        start += 1
    title = start + 1 if marked[start] == COLON else start
    title = _past_own_prefixes(marked, title, end, table)
    escaped, start = title > start, title
    at, colon, dot, valid = start, 0, 0, True
    while at < end and marked[at] != PIPE:
        code = marked[at]
        if code == COLON and not colon:
            colon = at
        elif code == _DOT:
            dot = at
        elif NOTHING <= code < LITERAL or (code < 128 and _NOT_IN_TITLE[code]):
            valid = False
            if OPEN_LINK <= code <= OPEN_REFERENCE:
                at = int(ends[at])
        at += 1
    label = at + 1 if at + 1 < end else start
    prefix = meaning(table, marked, start, colon, names.PREFIX) if colon else 0
    if colon and dot and not prefix:
        prefix = meaning(table, marked, dot + 1, at, names.EXTENSION)
    if prefix == names.FILE and not escaped:
        return CAPTION, at, end, label
    if prefix == names.CATEGORY and not escaped:
        return CATEGORY if valid else _HIDDEN, colon + 1, at, label
    if prefix == names.LANGUAGE and not escaped:
        return _HIDDEN, start, at, label
    return LINK if valid and not prefix and at - start < _LONGEST_TARGET else _LABEL, start, at, label


@jit
def _address_end(marked: Codes, at: int, stop: int) -> int:
    while at < stop and SPACE < marked[at] < NOTHING and marked[at] != RIGHT_SQUARE:
        at += 1
    return at


@jit
def _write(
    marked: Codes,
    at: int,
    stop: int,
    ends: Places,
    kind: int,
    table: Table,
    trail: NDArray[np.bool_],
    out: Codes,
    size: int,
    notes: Places,
    count: int,
) -> tuple[int, int, bool]:
    """Write a stretch of marked text. Return the lengths of `out` and `notes`, and whether it had a link."""
    line_start, line_gap, gap = at, _WORD_GAP, _PARAGRAPH_GAP
    target = target_end = 0
    label_start = label_end = -1
    tables = 0
    unknown = -1  # the length of `out` when the last unknown template was met
    whole_label = linked = external = heading = line_written = False
    while at < stop:
        if at == line_start:
            code = marked[at]
            if kind == PROSE:
                start, end, tables = table_lines(marked, ends, at, stop, tables)
                if start == end and code == COLON and size == 0:  # a hatnote
                    end = find(marked, ends, at, stop, NEWLINE)
                if start < end:
                    count = _note(notes, count, CELLS, start, end)
                    at, gap = end, _PARAGRAPH_GAP
                    continue
            while at < stop and marked[at] < 128 and _LIST_MARKER[marked[at]]:
                at, line_gap = at + 1, _PARAGRAPH_GAP
            heading = code == EQUALS
            if heading or (code == DASH and marked[at + 1] == DASH):
                while at < stop and marked[at] == code:
                    at, line_gap = at + 1, _PARAGRAPH_GAP
            if line_gap > _WORD_GAP:
                gap, line_start = max(gap, line_gap), -1
                continue

        code = marked[at]
        at += 1
        if code < 256 and _PLAIN[code]:
            pass
        elif code == NEWLINE:
            gap = max(gap, line_gap if line_written or kind != PROSE else _PARAGRAPH_GAP)
            line_start, line_gap, line_written, external = at, _WORD_GAP, False, False
            continue
        elif code == OPEN_LINK:
            end = int(ends[at - 1])
            found, start, finish, label = _link(marked, ends, at, end, table)
            if found in (LINK, _LABEL):
                # Of two links, one inside the other, the inner one counts.
                target, target_end, label_start, whole_label = start, finish, -1, True
                at, label_end = label, end + 1 if found == LINK else -1
                if kind == REFERENCE:
                    gap = _PARAGRAPH_GAP
            else:
                if found != _HIDDEN:
                    count = _note(notes, count, found, start, finish)
                at = end
            continue
        elif code in (OPEN_TEMPLATE, OPEN_REFERENCE):
            end = int(ends[at - 1])
            count = _note(notes, count, TEMPLATE if code == OPEN_TEMPLATE else REFERENCE, at, end)
            if code == OPEN_TEMPLATE:
                unknown, whole_label = size, False
            at = end
            continue
        elif code == NOTHING:
            if at == label_end:
                if not whole_label:
                    notes[count, START] = notes[count, END] = notes[count, TRAIL] = size
                    count, linked = _note(notes, count, LINK, target, target_end), True
                elif label_start >= 0:
                    notes[count, TRAIL] = size
                    while at < stop and not gap and marked[at] < len(trail) and trail[marked[at]]:
                        out[size] = marked[at]
                        size, at = size + 1, at + 1
                    notes[count, START], notes[count, END] = label_start, size
                    count, linked = _note(notes, count, LINK, target, target_end), True
                label_end = -1
            continue
        elif code == LINE_BREAK:
            gap = max(gap, _WORD_GAP if at < label_end else _LINE_GAP)
            continue
        elif code == _APOSTROPHE and marked[at] == code:
            run = at - 1
            while marked[at] == code:
                at += 1
            if at - run != 4:  # bold, after an apostrophe
                continue
        elif code == EQUALS and heading:
            continue
        elif code == _H and label_end < 0 and marked[at] == _T and _has_scheme(marked, at):
            at = _address_end(marked, at, stop)
            continue
        elif code == LEFT_SQUARE and _has_scheme(marked, at):
            at, external = _address_end(marked, at, stop), True
            continue
        elif code == RIGHT_SQUARE and external:
            external = False
            continue
        elif code == UNDERSCORE and _switch_end(marked, at):
            end = _switch_end(marked, at)
            if meaning(table, marked, at, end, names.TEMPLATE) == names.DISAMBIGUATION:
                count = _note(notes, count, DISAMBIGUATION, at, end)
            at = end
            continue
        else:
            code &= LITERAL - 1
            if code <= SPACE or code == _NO_BREAK_SPACE:
                gap = max(gap, _WORD_GAP)
                continue
            if code == _SOFT_HYPHEN:
                continue

        if kind == REFERENCE and label_end < 0:
            continue
        if size == unknown and size and _is_in_word(code) and _is_in_word(out[size - 1]):
            gap = max(gap, _WORD_GAP)
        if gap and size:
            out[size] = SPACE if gap == _WORD_GAP else NEWLINE
            out[size + 1] = NEWLINE
            size += 2 if gap == _PARAGRAPH_GAP else 1
        if label_start < 0:
            label_start = size
        out[size] = code
        at, size = _copy_words(marked, at, stop, out, size + 1)
        gap, line_written = _NO_GAP, True
    return size, count, linked


@jit
def _copy_words(marked: Codes, at: int, stop: int, out: Codes, size: int) -> tuple[int, int]:
    """Copy plain characters, and single spaces between them: most of any page. Return where that stopped."""
    source, copied, one = np.uint64(at), np.uint64(size), np.uint64(1)
    while source < np.uint64(stop):
        code, following = marked[source], marked[source + one]
        is_plain = _PLAIN[min(code, np.uint32(255))] & (code < NOTHING)
        is_single_space = (code == SPACE) & (following != SPACE)
        if not (is_plain | is_single_space | ((code == _H) & (following != _T))):
            break
        out[copied] = code
        source, copied = source + one, copied + one
    # Whether a space at the end is written depends on what follows.
    back = int(out[copied - one] == SPACE)
    return int(np.int64(source)) - back, int(np.int64(copied)) - back


@jit
def _is_in_word(code: int) -> bool:
    return code < len(_ALPHANUMERIC) and bool(_ALPHANUMERIC[code])


@jit
def _has_scheme(marked: Codes, start: int) -> bool:
    """Whether the likes of `https://` or `//` start here."""
    at = start
    while at < start + _LONGEST_SCHEME and ord("a") <= marked[at] | 32 <= ord("z"):
        at += 1
    if marked[at] == COLON:
        at += 1
    elif at > start:
        return False
    return bool(marked[at] == SLASH and marked[at + 1] == SLASH)


@jit
def _switch_end(marked: Codes, start: int) -> int:
    """The end of a switch such as `__NOTOC__`, read from its second underscore, or 0."""
    at = start + 1
    while ord("A") <= marked[at] <= ord("Z"):
        at += 1
    closed = marked[start] == UNDERSCORE and marked[at] == UNDERSCORE and marked[at + 1] == UNDERSCORE
    return at + 2 if closed and at > start + 1 else 0
