"""The places in a batch of texts that may be linked: those that the user gave, and those found."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from linker.candidates.casing import hide_acronyms
from linker.core.arrays import Array, PerToken, bounds_of, ranges
from linker.core.jit import jit
from linker.core.records import Span
from linker.graph.interface import Anchors, Graph
from linker.text.matching import Matches, find_matches
from linker.text.pauses import crosses_boundary
from linker.text.phrases import MAX_PHRASE_TOKENS
from linker.text.tokens import NUMBER, STOP, Tokens, tokenise


class Occurrences(NamedTuple):
    first: Array  # token
    length: Array
    anchor: Array  # -1 if the phrase is none
    key: Array  # of the phrase
    loose: Array
    given: Array  # the number of the user's span in the batch, or -1

    def take(self, rows: Array) -> "Occurrences":
        return Occurrences(*(column[rows] for column in self))

    @staticmethod
    def found(matches: Matches) -> "Occurrences":
        return Occurrences._make([*matches, np.full(len(matches.first), -1)])

    @staticmethod
    def merged(*parts: "Occurrences") -> "Occurrences":
        joined = Occurrences(*map(np.concatenate, zip(*parts, strict=True)))
        return joined.take(np.argsort(joined.first * (MAX_PHRASE_TOKENS + 1) + joined.length, kind="stable"))


def anchors_of(graph: Graph, phrases: Sequence[str]) -> Matches:
    """The phrases that are anchors, each read as a whole. `first` is the phrase's number."""
    tokens = tokenise(phrases)
    tokens.gap[:] = np.minimum(tokens.gap, STOP)
    tokens.gap[tokens.bounds[:-1][np.diff(tokens.bounds) > 0]] = STOP + 1
    matches = find_matches(tokens, graph.find_anchors, endings=graph.info.endings)
    phrase = tokens.text_number(matches.first)
    return matches._replace(first=phrase).take(matches.length == np.diff(tokens.bounds)[phrase])


def spans_in(tokens: Tokens, spans: Sequence[Sequence[Span] | None]) -> tuple[Array, Array]:
    """Where the spans of each text start and end in `tokens.chars`."""
    counts = [len(of_text or ()) for of_text in spans]
    places = np.array([span for of_text in spans for span in of_text or ()], np.int64).reshape(-1, 2)
    starts, ends = (places + np.repeat(tokens.char_bounds[:-1], counts)[:, None]).T
    return starts, ends


def are_plausible(graph: Graph, tokens: Tokens, matches: Matches, anchors: Anchors) -> Array:
    """Which matches are written as their anchors may be, in punctuation and in capitals."""
    flags: Array = ~crosses_boundary(graph, tokens, matches, anchors.punctuated) & ~hide_acronyms(
        graph, tokens, matches
    )
    return flags


def fits_text(tokens: Tokens, blocks: Array, matches: Matches, given: Occurrences) -> Array:
    """Which matches stay in their block, and off the given spans."""
    after = matches.first + matches.length
    taken = covered(len(tokens.start), given.first, given.length)
    block = np.repeat(blocks[1:], np.diff(blocks))
    fits: Array = (after <= block[matches.first]) & clear_of(taken, matches.first, matches.length)
    return fits


def has_word(tokens: Tokens, first: Array, length: Array) -> Array:
    """Whether each phrase is more than numbers or one Latin, Greek or Cyrillic small letter."""
    letter = (tokens.end - tokens.start == 1) & (tokens.shape == 0)
    words = bounds_of((tokens.shape != NUMBER) & ~letter)
    found: Array = words[first + length] > words[first]
    return found


def longest(matches: Matches) -> Matches:
    """From left to right, the longest match at each place that no earlier one covers."""
    kept = np.zeros(len(matches.first), np.bool_)
    _keep_longest(matches.first, matches.length, kept)
    return matches.take(np.flatnonzero(kept))


@jit
def _keep_longest(first: Array, length: Array, kept: Array) -> None:
    free = 0
    for row in range(len(first)):
        if first[row] >= free and (row + 1 == len(first) or first[row + 1] != first[row]):
            kept[row] = True
            free = first[row] + length[row]


def places_of(tokens: Tokens, first: Array, length: Array) -> tuple[Array, Array]:
    """Where phrases start and end in `tokens.chars`, with the stop of "U.S." or the bracket of "A (b)"."""
    last = first + length - 1
    starts, ends = tokens.start[first], tokens.end[last]
    inner = tokens.chars[np.maximum(tokens.start[last] - 1, 0)]
    following = tokens.chars[np.minimum(ends, len(tokens.chars) - 1)]
    initial = (inner == ord(".")) & (following == ord(".")) & (ends - tokens.start[last] == 1)
    opened = np.zeros(len(first), np.bool_)
    for row in np.flatnonzero(following == ord(")")).tolist():
        opened[row] = ord("(") in tokens.chars[starts[row] : ends[row]].tolist()
    inside = ends < tokens.char_bounds[tokens.text_number(first) + 1]
    return starts, ends + ((length > 1) & inside & (initial | opened))


def overlapped(first: Array, length: Array, order: Array) -> Array:
    """Which phrases find one of their tokens taken, when they claim them in this order.

    >>> overlapped(np.array([0, 1, 2]), np.array([2, 2, 1]), np.array([0, 1, 2])).tolist()
    [False, True, False]
    """
    lost, taken = np.zeros(len(first), np.bool_), np.zeros((first + length).max(initial=0), np.bool_)
    _claim_tokens(order, first, length, taken, lost)
    return lost


@jit
def _claim_tokens(order: Array, first: Array, length: Array, taken: Array, lost: Array) -> None:
    for phrase in order:
        tokens = range(first[phrase], first[phrase] + length[phrase])
        for token in tokens:
            lost[phrase] |= taken[token]
        for token in tokens:
            taken[token] |= not lost[phrase]


def rows_at(first: Array, length: Array, wanted_first: Array, wanted_length: Array) -> Array:
    """The row of each wanted phrase among phrases ordered by first token and length, or -1."""
    places = np.append(first << 32 | length, -1)
    wanted = wanted_first << 32 | wanted_length
    rows = np.searchsorted(places[:-1], wanted)
    return np.where(places[rows] == wanted, rows, -1)


def covered(tokens: int, first: Array, length: Array) -> PerToken:
    """Which of so many tokens lie in one of these phrases."""
    flags = np.zeros(tokens, np.bool_)
    flags[ranges(first, first + length).values] = True
    return flags


def clear_of(flags: PerToken, first: Array, length: Array) -> Array:
    """Which phrases hold no flagged token."""
    flagged = bounds_of(flags)
    clear: Array = flagged[first + length] == flagged[first]
    return clear
