"""Acronyms that a text defines, as in "World Health Organization (WHO)"."""

from collections.abc import Iterator

import numpy as np

from linker.candidates.batch import Reading
from linker.candidates.occurrences import Occurrences
from linker.core.arrays import Array, PerToken, owners_of
from linker.text.characters import text_of
from linker.text.tokens import BRACKET, UPPER, Tokens

_LONGEST_ACRONYM = 8


def defined_acronyms(reading: Reading, occurrences: Occurrences) -> tuple[Array, Array, Array]:
    """Each token that is such an acronym, and the first token and the length of what it stands for.

    The nearest definition before it counts, or else the first.
    """
    tokens = reading.tokens
    text = owners_of(tokens.bounds)
    possible = (tokens.shape == UPPER) | reading.caseless[text]
    defining, first, length = (
        np.array([*_definitions(tokens, occurrences, possible)], np.int64).reshape(-1, 3).T
    )
    if not len(defining):
        return defining, first, length
    word = tokens.key + text.astype(np.uint64)
    distinct, group = np.unique(word[defining], return_inverse=True)
    token = np.flatnonzero(possible & np.isin(word, distinct))
    token_group, order = np.searchsorted(distinct, word[token]), np.argsort(group, kind="stable")
    places = (group * len(word) + defining)[order]
    before = np.searchsorted(places, token_group * len(word) + token, side="right") - 1
    definition = order[np.maximum(before, np.searchsorted(group[order], token_group))]
    return token, first[definition], length[definition]


def _definitions(
    tokens: Tokens, occurrences: Occurrences, possible: PerToken
) -> Iterator[tuple[int, int, int]]:
    size = tokens.end - tokens.start
    rows = np.flatnonzero(possible & (size > 1) & (size <= _LONGEST_ACRONYM) & (tokens.gap == BRACKET))
    rows = rows[tokens.end[rows] < len(tokens.chars)]
    enclosed = (tokens.chars[tokens.start[rows] - 1] == ord("(")) & (
        tokens.chars[tokens.end[rows]] == ord(")")
    )
    for token in rows[enclosed].tolist():
        letters = text_of(tokens.chars[tokens.start[token] : tokens.end[token]]).casefold()
        start = _spelled_from(tokens, token, letters)
        if start is None:
            continue
        words = token - start
        lengths = occurrences.length[slice(*np.searchsorted(occurrences.first, [start, start + 1]))].tolist()
        # The name may leave out a last word, as "Advanced Micro Devices" does "Inc".
        shorter = words not in lengths and words - 1 in lengths and words > len(letters)
        yield token, start, words - shorter


def _spelled_from(tokens: Tokens, token: int, letters: str) -> int | None:
    """The nearest word before `token` whose run up to it spells the letters, starting with its initial."""
    words: list[str] = []
    text_start = tokens.bounds[tokens.text_number(np.array([token]))[0]]
    fallback = None
    for start in range(token - 1, max(text_start, token - 2 * len(letters) - 1) - 1, -1):
        words.insert(0, text_of(tokens.chars[tokens.start[start] : tokens.end[start]]).casefold())
        if words[0].startswith(letters[0]):
            initials, everything = iter(word[:1] for word in words), iter("".join(words))
            if all(letter in initials for letter in letters):
                return start
            if (
                fallback is None
                and len(words) <= len(letters)
                and all(letter in everything for letter in letters)
            ):
                fallback = start
    return fallback
