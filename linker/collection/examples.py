"""The sentence around a mention. A passage is cheap to keep, and is cut to its sentence only if it stays."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from linker.collection.records import Example
from linker.core.arrays import PerToken
from linker.core.console import printable
from linker.core.records import Mention
from linker.text.tokens import BREAK, STOP, Tokens, tokenise

REACH = 200  # characters on each side of a mention

_SHORTEST_PROSE = 90  # a shorter line without a full stop is taken for a heading
_LONGEST_ABBREVIATION = 3
_LINE_END = re.compile("[\n\u2029]")  # blanked markup ends its blocks with the second
_SPACES = re.compile(r"\s+")
_CLOSING = re.compile(r"\S*")
_OPENING = re.compile(r"\s(\S*)$")


class Passage(NamedTuple):
    merit: float
    before: str
    mention: str
    after: str
    document: Any


def passage_of(text: str, mentions: Sequence[Mention], salience: float, document: Any) -> Passage:
    """Around the first of the mentions that is not in a heading. Its merit is at most `salience`."""
    mention = next((one for one in mentions if _is_in_prose(text, one)), None)
    merit = salience if mention else salience - 1
    start, end = (mention := mention or mentions[0]).start, mention.end
    before, after = text[max(start - REACH, 0) : start], text[end : end + REACH]
    return Passage(merit, before, text[start:end][:REACH], after, document)


def _is_in_prose(text: str, mention: Mention) -> bool:
    before = _LINE_END.split(text[max(mention.start - _SHORTEST_PROSE, 0) : mention.start])[-1]
    after = _LINE_END.split(text[mention.end : mention.end + _SHORTEST_PROSE])[0]
    return len(before) + len(after) >= _SHORTEST_PROSE or after.rstrip().endswith(".")


def examples_of(passages: Sequence[Passage]) -> list[Example]:
    """An ellipsis stands where a sentence runs on past its passage."""
    texts = [one.before + one.mention + one.after for one in passages]
    tokens, examples = tokenise(texts), []
    opens = _sentence_starts(tokens)
    for number, (text, (_, before, mention, after, document)) in enumerate(zip(texts, passages, strict=True)):
        words = slice(tokens.bounds[number] + 1, tokens.bounds[number + 1])
        firsts = words.start + np.flatnonzero(opens[words])
        offset, start, end = tokens.char_bounds[number], len(before), len(before) + len(mention)
        # Where the words of one sentence end, and where those of the next start.
        ends, starts = tokens.end[firsts - 1] - offset, tokens.start[firsts] - offset
        if len(earlier := starts[starts <= start]):
            opening = _OPENING.search(text, ends[len(earlier) - 1], earlier[-1])
            before = text[opening.start(1) if opening else earlier[-1] : start]
        elif len(before) == REACH:
            before = "… " + before.split(" ", 1)[-1]
        if len(later := ends[starts >= end]):
            closing = _CLOSING.match(text, later[0], starts[-len(later)])
            after = text[end : closing.end() if closing else later[0]]
        elif len(after) == REACH:
            after = after.rsplit(" ", 1)[0] + " …"
        examples.append(Example(_tidy(before).lstrip(), _tidy(mention), _tidy(after).rstrip(), document))
    return examples


def _sentence_starts(tokens: Tokens) -> PerToken:
    """A full stop after a short word with a capital, as in "Mr. Li" and "U.S.", ends none. Nor does "3.5"."""
    is_dot = tokens.chars.take(tokens.end, mode="clip") == ord(".")
    is_short = tokens.capitalised() & (tokens.end - tokens.start <= _LONGEST_ABBREVIATION)
    runs_on = np.roll(is_dot & (is_short | (np.roll(tokens.start, -1) == tokens.end + 1)), 1)
    starts: PerToken = (tokens.gap == BREAK) | ((tokens.gap >= STOP) & ~runs_on)
    return starts


def _tidy(text: str) -> str:
    return _SPACES.sub(" ", printable(text))
