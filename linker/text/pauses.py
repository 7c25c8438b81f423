"""May a phrase run on across a full stop, a semicolon or a line end?

A graph stores only that an anchor is written with some pause. Which one, and where, its titles show.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from linker.core.arrays import Array, owners_of, ranges
from linker.text.characters import text_of, visible
from linker.text.lexicon import Lexicon
from linker.text.matching import Matches
from linker.text.phrases import writing_of
from linker.text.tokens import Tokens, tokenise

# The strongest in a gap stands for it. A comma comes before a line end, which may fall after any word.
_MARKS = ".!?…。！？।؟;；|\t,、，،:：—/\n-–•"
_COMMAS = ",、，،"
# Names are written with these in many ways, so only a title with a comma in their place rules them out.
_LOOSE = ":：—/\n-–"
# In letters: a sure abbreviation ("St."), a likely one ("Mrs."), and one if no title has it ("Prof.").
_INITIALS, _ABBREVIATION, _LONG_ABBREVIATION = 2, 3, 5
_HYPHENS = ("-", "–")
_TELLING_SENSES = 3


class _Doubt(NamedTuple):
    row: int
    word: str
    mark: str  # after the word
    runs_on: bool  # no sentence starts after it


def crosses_boundary(lexicon: Lexicon, tokens: Tokens, matches: Matches, punctuated: Array) -> Array:
    """Which matches hold a mark that their anchor is not written with. `punctuated` is of their anchors."""
    crosses: Array = ~punctuated & writing_of(tokens, matches.first, matches.length).punctuated
    doubts = list(_doubts(tokens, matches, np.flatnonzero(punctuated)))
    if doubts:
        senses = lexicon.senses(matches.anchor[[doubt.row for doubt in doubts]], _TELLING_SENSES)
        titles, own = lexicon.titles(senses.article), senses.own.tolist()
        for (row, word, mark, runs_on), (a, b) in zip(doubts, pairwise(senses.bounds.tolist()), strict=True):
            crosses[row] |= not may_cross(word, mark, titles[a:b], runs_on=runs_on, own=any(own[a:b]))
    return crosses


def _doubts(tokens: Tokens, matches: Matches, rows: Array) -> Iterator[_Doubt]:
    bounds, later = ranges(matches.first[rows] + 1, (matches.first + matches.length)[rows])
    start, end = tokens.end[later - 1], tokens.start[later]
    marked = end - start > (tokens.chars[start] == ord(" "))
    for row, token in zip(rows[owners_of(bounds)[marked]].tolist(), later[marked].tolist(), strict=True):
        word, gap, following = _around(tokens, token)
        mark = _mark_of(gap)
        if mark and mark not in _COMMAS and gap not in _HYPHENS and not _is_initial(word, gap):
            yield _Doubt(row, word, mark, runs_on=following.islower() or following.isdigit() or gap == mark)


def may_cross(
    word: str, mark: str, titles: Sequence[str], *, runs_on: bool = False, own: bool = False
) -> bool:
    """Whether a name for these titles may have `mark` after `word`. An `own` entity's alias is trusted.

    >>> may_cross("London", ".", ["London, Ontario"]), may_cross("Bros", ".", ["Warner Bros. Records"])
    (False, True)
    """
    key = word.casefold()
    written = {after for title in titles for before, after in _marks_in(title) if before == key}
    if mark in written:
        return True
    if written.intersection(_COMMAS):
        return False
    if own:
        return True
    if mark == ".":
        longest = _LONG_ABBREVIATION if not written else _ABBREVIATION if " " in written else 0
        return runs_on or len(word) <= longest
    return mark in _LOOSE


def _is_initial(word: str, gap: str) -> bool:
    """ "UK." ends a sentence, where "U.K." and "St." need not."""
    short = len(word) == 1 or (len(word) <= _INITIALS and not word.isupper())
    return short and gap.startswith(".")


@lru_cache(10_000)
def _marks_in(title: str) -> list[tuple[str, str]]:
    """Each word with the mark after it: a space if there is none, and nothing at the end."""
    tokens = tokenise([title])
    pairs = []
    for token in range(1, len(tokens.start) + 1):
        word, gap, following = _around(tokens, token)
        pairs.append((word.casefold(), _mark_of(gap) or " " * bool(following)))
    return pairs


def _around(tokens: Tokens, token: int) -> tuple[str, str, str]:
    """The word before a token, the gap between them, and its first letter. `token` may be past the last."""
    start, end = tokens.start[token - 1], tokens.end[token - 1]
    following = tokens.start[token] if token < len(tokens.start) else len(tokens.chars)
    text = text_of(tokens.chars[start : following + 1])
    return (
        visible(text[: end - start]),
        visible(text[end - start : following - start]),
        text[following - start :],
    )


def _mark_of(gap: str) -> str:
    return next((mark for mark in _MARKS if mark in gap), "")
