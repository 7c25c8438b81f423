"""Punctuation at the edge of a name, as in "Yahoo!" and ".NET", which no token holds and the title shows."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from linker.core.arrays import Array
from linker.core.records import Span
from linker.text.characters import PAD, text_of, visible
from linker.text.tokens import Tokens

_EDGES = re.compile(r"(?P<lead>\W*+)(?P<first>\w++)(?:.*\b(?P<last>\w++))?(?P<tail>\W*+)", re.DOTALL)
QUALIFIER = re.compile(r" \([^()]+\)$")
_STRAIGHT = str.maketrans("“”„«»‘’ʼ", '"""""\'\'\'')
_REACH = 60  # characters of the text that are read at each edge


def with_edges(tokens: Tokens, starts: Array, ends: Array, titles: Sequence[str]) -> tuple[Array, Array]:
    """Spans of `tokens.chars`, widened over the marks that their titles have around the same words."""
    chars, starts, ends = tokens.chars, starts.copy(), ends.copy()
    for row, edges in enumerate(map(_edges_of, titles)):
        if edges is None:
            continue
        (lead, first, last, tail), start, end = edges, starts[row], ends[row]
        text = tokens.char_bounds.searchsorted(start, side="right") - 1
        low, high = tokens.char_bounds[text : text + 2]
        words = re.findall(r"\w+", visible(text_of(chars[start:end])).casefold())
        if lead and words[:1] == [first]:
            # A mark between two names goes to the first.
            low = max(low, start - _REACH, ends[row - 1] if row and ends[row - 1] <= start else 0)
            before = text_of(chars[low:start]).translate(_STRAIGHT)
            starts[row] -= _width(before[::-1], [f"{PAD}*{re.escape(mark)}" for mark in reversed(lead)])
        if tail and words[-1:] == [last] and chars[end - 1] != ord(tail[0]):
            after = text_of(chars[end : min(end + _REACH, high)]).translate(_STRAIGHT)
            ends[row] += _width(after, [f"{re.escape(mark)}{PAD}*" for mark in tail])
    return starts, ends


def without_edges(text: str, start: int, end: int) -> set[Span]:
    """The spans that `with_edges` may have widened to this one.

    >>> sorted(without_edges('"Heroes" and Wham!', 0, 8)), without_edges("Wham", 0, 4)
    ([(0, 7), (1, 7), (1, 8)], set())
    """
    edges = _EDGES.fullmatch(text, start, end)
    if edges is None:
        return set()
    return set(product((start, edges.end("lead")), (edges.start("tail"), end))) - {(start, end)}


def _width(text: str, marks: list[str]) -> int:
    found = re.match("".join(marks), text)
    return found.end() if found else 0


@lru_cache(100_000)
def _edges_of(title: str) -> tuple[str, str, str, str] | None:
    """The marks before a title, its first and last words, and the marks after it, if it has such marks."""
    if title[:1].isalnum() and title[-1:].isalnum():
        return None
    edges = _EDGES.fullmatch(QUALIFIER.sub("", title).translate(_STRAIGHT).casefold())
    if edges is None or not (edges["lead"] or edges["tail"]):
        return None
    return edges["lead"], edges["first"], edges["last"] or edges["first"], edges["tail"].lstrip("+#")
