"""The name inside each span that the user gave.

Recognisers and labellers often take in an article or a possessive, as in "the Northern Alliance's", which
wikis leave outside their links. But "The Who" and "McDonald's" are names as they stand. So a span is looked
up with and without them. It is read as the longest that is a title, or else as the likeliest to be linked.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from linker.candidates.casing import BIG, case_aware_link_probability, told_case
from linker.candidates.occurrences import Occurrences, anchors_of, spans_in
from linker.core.arrays import Array, owners_of, rows_of
from linker.core.records import Span
from linker.graph.interface import Graph
from linker.graph.tables import REDIRECT
from linker.text import characters as ch
from linker.text.phrases import MAX_PHRASE_TOKENS
from linker.text.tokens import APOSTROPHE, BRACKET, Tokens, tokenise

_LONGEST_SPAN = 100 * MAX_PHRASE_TOKENS
_DETERMINERS = {
    "de": "der die das des dem den",
    "en": "the a an",
    "es": "el la los las",
    "fr": "le la les l",
    "it": "il lo la i gli le l",
    "nl": "de het",
    "pt": "o a os as",
}


class _Names(NamedTuple):
    """Parts of given spans, as places in `tokens.chars`."""

    span: Array
    start: Array
    end: Array


def given_occurrences(
    graph: Graph, tokens: Tokens, caseless: Array, spans: Sequence[Sequence[Span] | None]
) -> Occurrences:
    """The user's spans that touch a token. A span may end inside a word, so its own text is looked up."""
    starts, ends = spans_in(tokens, spans)
    _, length = tokens.touching(starts, ends)
    usable = np.flatnonzero((length > 0) & (length <= MAX_PHRASE_TOKENS) & (ends - starts <= _LONGEST_SPAN))
    if not len(usable):
        return Occurrences(usable, usable, usable, np.zeros(0, np.uint64), np.zeros(0, np.bool_), usable)
    determiners = tokenise([_DETERMINERS.get(graph.info.language.lower().partition("-")[0], "")]).key
    names = _possible_names(tokens, caseless, _Names(usable, starts[usable], ends[usable]), determiners)
    first, length = tokens.touching(names.start, names.end)
    known = anchors_of(graph, tokens.texts(names.start, names.end))

    def spread(values: Array, missing: int = 0) -> Array:
        filled = np.full(len(first), missing, values.dtype)
        filled[known.first] = values
        return filled

    chance = case_aware_link_probability(tokens, caseless, first[known.first], graph.anchors(known.anchor))
    titled = np.zeros(len(first), np.bool_)
    # A span's last name is its barest. That "Times" is a title says nothing against "the Times".
    longer = known.take(np.append(names.span[1:] == names.span[:-1], False)[known.first])
    head = first[longer.first]
    doubted = np.isin(tokens.key[head], determiners) & (told_case(tokens, caseless, head) != BIG)
    titled[longer.first] = _is_title(graph, longer.anchor, doubted)
    # Of names that are no anchors the barest is kept, since it may be short for another: "Arafat's".
    order = np.lexsort((length, -spread(chance), -length * titled, names.span))
    best = order[np.diff(names.span[order], prepend=-1) > 0]
    return Occurrences(
        first, length, spread(known.anchor, -1), spread(known.key), spread(known.loose), names.span
    ).take(best)


def _possible_names(tokens: Tokens, caseless: Array, whole: _Names, determiners: Array) -> _Names:
    """Each span as it is, without its possessive, without its determiner, and without both."""
    names = _joined(whole, _without_possessive(tokens, whole))
    names = _joined(names, _without_determiner(tokens, caseless, names, determiners))
    return rows_of(names, np.argsort(names.span, kind="stable"))


def _without_possessive(tokens: Tokens, names: _Names) -> _Names:
    first, length = tokens.touching(names.start, names.end)
    last = first + length - 1
    rows = (length > 1) & _is_possessive(tokens, last)
    return rows_of(names._replace(end=tokens.end[last - (length > 1)]), rows)


def _without_determiner(tokens: Tokens, caseless: Array, names: _Names, determiners: Array) -> _Names:
    first, length = tokens.touching(names.start, names.end)
    second = first + (length > 1)
    rows = (length > 1) & np.isin(tokens.key[first], determiners) & ~_is_possessive(tokens, second)
    rows &= (tokens.gap[second] >= APOSTROPHE) & (tokens.gap[second] <= BRACKET)  # not "A-Team" or "A. Smith"
    # Inside a sentence, "The Doors" are not doors, even to a wiki that has never heard of them.
    rows &= (length > 2) | (told_case(tokens, caseless, first) != BIG)
    return rows_of(names._replace(start=tokens.start[second]), rows)


def _is_title(graph: Graph, anchors: Array, doubted: Array) -> Array:
    """Whether each anchor is a title, a redirect or the name of an own entity.

    Where it is `doubted`, only the last counts: "the Sun" need not be the newspaper "The Sun".
    """
    senses = graph.senses(anchors, 1)
    owner = owners_of(senses.bounds)
    titles = (senses.named >= REDIRECT) & (senses.own | ~doubted[owner])
    return np.bincount(owner[titles], minlength=len(anchors)) > 0


def _is_possessive(tokens: Tokens, token: Array) -> Array:
    before = tokens.chars[tokens.start[token] - 1]
    marked = (ch.KINDS[before] == ch.APOSTROPHE) | (tokens.gap[token] == APOSTROPHE)  # as in "&#39;s"
    found: Array = (tokens.key[token] == tokenise(["s"]).key) & marked
    return found


def _joined(*parts: _Names) -> _Names:
    return _Names(*map(np.concatenate, zip(*parts, strict=True)))
