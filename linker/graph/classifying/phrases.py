"""The parts of an English noun phrase. Its head says what it is: "1994 American *film* by Tim Burton"."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from linker.core.arrays import Array, Ragged, owners_of, ranges
from linker.text.tokens import BRACKET, COMMA, NUMBER, Tokens, tokenise

_COPULAS = "is was are were refers"
_AFTER_A_HEAD = "of in from by at for on with to about during between that which who whose where v vs"


class NounPhrases(NamedTuple):
    """One in each text. It runs from token `start` to the text's `end`, and its head stands before `rest`."""

    tokens: Tokens
    word: Array  # a key for each token, which is the same for all numbers of one length
    start: Array
    rest: Array
    end: Array

    def word_at(self, positions: Array) -> Array:
        """The word at a place in each text, or 0 if that is outside the text."""
        inside = (self.tokens.bounds[:-1] <= positions) & (positions < self.end)
        words: Array = np.append(self.word, np.uint64(0))[np.where(inside, positions, -1)]
        return words

    def words(self, starts: Array, ends: Array) -> Ragged:
        bounds, positions = ranges(starts, ends)
        return Ragged(bounds, self.word[positions])


def noun_phrases(texts: Sequence[str], *, defining: bool = False) -> NounPhrases:
    """If `defining`, a text may be a sentence such as "Venus is a planet", whose phrase follows the verb."""
    tokens = tokenise(texts)
    start, end = tokens.bounds[:-1], tokens.bounds[1:]
    if defining:
        copula = _first_from(start, end, np.isin(tokens.plain, _keys(_COPULAS)))
        start = np.where(copula < end, copula + 1, start)
    ends_head = np.isin(tokens.plain, _keys(_AFTER_A_HEAD)) | np.isin(tokens.gap, (BRACKET, COMMA))
    word = np.where(tokens.shape == NUMBER, (tokens.end - tokens.start).astype(np.uint64), tokens.plain)
    return NounPhrases(tokens, word, start, _first_from(start + 1, end, ends_head), end)


def endings(tokens: Tokens, letters: int) -> Array:
    """A key for the last letters of each token."""
    keys = np.zeros(len(tokens.end), np.uint64)
    for back in range(1, letters + 1):
        keys = keys * np.uint64(0x110001) + tokens.chars[np.maximum(tokens.end - back, tokens.start)]
    return keys


def in_order(keys: Array, bounds: Array, *, limit: int) -> Array:
    """A key for the sequence of each row's first keys."""
    place = np.arange(len(keys)) - bounds[owners_of(bounds)]
    terms = np.where(place < limit, (keys + np.uint64(1)) * np.uint64(0x100000001B3) ** place.astype("u8"), 0)
    sums = np.append(np.uint64(0), np.cumsum(terms, dtype=np.uint64))
    return np.diff(sums[bounds])


def _first_from(starts: Array, ends: Array, flags: Array) -> Array:
    """The first flagged token of each range, or its end."""
    flagged = np.flatnonzero(flags)
    first: Array = np.minimum(np.append(flagged, len(flags))[np.searchsorted(flagged, starts)], ends)
    return first


@cache
def _keys(words: str) -> Array:
    return tokenise([words]).plain
