"""Put in the place of an inline template the text and links that it shows."""

import numpy as np
from numpy.typing import NDArray

from linker.core.jit import jit

from . import names
from .marks import (
    COLON,
    DASH,
    EQUALS,
    LITERAL,
    NOTHING,
    OPEN_LINK,
    OPEN_REFERENCE,
    PIPE,
    Places,
    copy,
    stripped,
)
from .names import LONGEST_NAME, Codes, Table, hash_of, meaning
from .patterns import BEGIN_LINK, END_LINK, END_PATTERN, END_TEMPLATE, EXPECT, INSERT, WRITE, Steps

# A row for each parameter: its number or the key of its name, the bounds of its value, and whether that
# holds links, templates or references that have yet to be written.
Parameters = NDArray[np.int64]
_KEY, _START, _END, _OWED = range(4)
_MOST_PARAMETERS = 16
_ZERO = ord("0")


@jit
def find_patterns(marked: Codes, start: int, end: int, table: Table) -> tuple[int, int]:
    """A template's first step, which is 0 if it has no pattern, and the end of its name."""
    at, dash = start, 0
    while at < min(end, start + LONGEST_NAME) and marked[at] != PIPE and marked[at] != COLON:
        if marked[at] == DASH and not dash:
            dash = at
        at += 1
    if at < end and marked[at] == COLON:
        return meaning(table, marked, start, at + 1, names.INLINE_TEMPLATE), at
    step = meaning(table, marked, start, at, names.INLINE_TEMPLATE)
    if dash and not step:
        step = meaning(table, marked, start, dash + 1, names.INLINE_TEMPLATE)
    return step, at


@jit
def expand(marked: Codes, ends: Places, name_end: int, end: int, steps: Steps, step: int) -> int:
    """Write from `end` on what the template that ends there shows. Return where that ends, or 0."""
    rows = np.empty((_MOST_PARAMETERS, 4), np.int64)
    count = _read_parameters(marked, ends, name_end, end, rows)
    if count < 0:
        return 0
    parameters = rows[:count]
    while steps[step, 0] != END_TEMPLATE:
        first, fits = step, True
        while steps[step, 0] != END_PATTERN:
            if fits and steps[step, 0] in (INSERT, EXPECT):
                row = _row_of(parameters, steps[step, 1])
                fits = row >= 0
                if fits and steps[step, 0] == EXPECT:
                    value = hash_of(marked, parameters[row, _START], parameters[row, _END], names.WORD)
                    fits = value == steps[step, 2]
            step += 1
        if fits:
            return _write(marked, ends, end, steps[first:step], parameters)
        step += 1
    return 0


@jit
def _read_parameters(marked: Codes, ends: Places, at: int, stop: int, rows: Parameters) -> int:
    """Fill a row for each parameter that is not empty. Return their number, or -1 if they are too many."""
    count = position = 0
    while at < stop:
        start = at = at + 1
        equals, nested = 0, False
        while at < stop and marked[at] != PIPE:
            if OPEN_LINK <= marked[at] <= OPEN_REFERENCE:
                at, nested = int(ends[at]), True
            elif marked[at] == EQUALS and not equals and not nested:
                equals = at
            at += 1
        if equals:
            first, last = stripped(marked, start, equals)
            numbered = last == first + 1 and _ZERO < marked[first] <= _ZERO + 9
            key = int(marked[first]) - _ZERO if numbered else hash_of(marked, first, last, names.WORD)
        else:
            key = position = position + 1
        first, last = stripped(marked, equals + 1 if equals else start, at)
        if first < last:
            if count == len(rows):
                return -1
            rows[count, _KEY], rows[count, _OWED] = key, nested
            # As in MediaWiki, only a named parameter loses the spaces around it.
            rows[count, _START], rows[count, _END] = (first, last) if equals else (start, at)
            count += 1
    return count


@jit
def _row_of(parameters: Parameters, key: int) -> int:
    row = len(parameters) - 1
    while row >= 0 and parameters[row, _KEY] != key:
        row -= 1
    return row


@jit
def _write(marked: Codes, ends: Places, size: int, pattern: Steps, parameters: Parameters) -> int:
    link, in_target = 0, False
    for step in range(len(pattern)):
        action, argument = pattern[step, 0], pattern[step, 1]
        if action == WRITE:
            marked[size], size = argument, size + 1
            in_target = in_target and argument != PIPE
        elif action == BEGIN_LINK:
            marked[size], link, in_target, size = OPEN_LINK, size, True, size + 1
        elif action == END_LINK:
            marked[size], ends[link], in_target, size = NOTHING, size, False, size + 1
        elif action == INSERT:
            row = _row_of(parameters, argument)
            parameters[row, _OWED] = False
            size = _insert(marked, ends, parameters[row, _START], parameters[row, _END], size, not in_target)
    # The links of a parameter that is not shown still count, as those of a reference do.
    for row in range(len(parameters)):
        if parameters[row, _OWED]:
            end = copy(marked, ends, parameters[row, _START], parameters[row, _END], size + 1)
            marked[size], ends[size], marked[end], size = OPEN_REFERENCE, end, NOTHING, end + 1
    return size


@jit
def _insert(marked: Codes, ends: Places, start: int, end: int, size: int, fenced: bool) -> int:
    """Copy a value. A fence of NOTHING keeps its quotes and list markers from joining those around it."""
    marked[size] = NOTHING
    at, stop = size + fenced, copy(marked, ends, start, end, size + fenced)
    marked[stop] = NOTHING
    while at < stop:
        if marked[at] == EQUALS:  # it must not name a parameter of a template around this one
            marked[at] |= LITERAL
        at = int(ends[at]) if OPEN_LINK <= marked[at] <= OPEN_REFERENCE else at + 1
    return stop + fenced
