"""Words that stand for a longer name in the same text: a surname, a first word, an acronym.

Wikis link a name once and leave its short forms bare, so these are found by rule, not learned.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from linker.candidates.batch import Reading
from linker.candidates.occurrences import Occurrences
from linker.core.arrays import Array, bounds_of, ranges
from linker.text.characters import text_of
from linker.text.matching import Matches
from linker.text.phrases import Phrases
from linker.text.tokens import BRACKET, CAPITAL, COMMA, LOWER, NUMBER, SPACE, UPPER, Tokens

FIRST_WORD, LAST_WORD, ACRONYM = range(3)

_LONGEST_NAME = 4
_LONGEST_ACRONYM = 8
# The link probability of a full name, and of a word that is a name by itself: "France", but not "Smith".
_NAME_CHANCE = 0.2
_ESTABLISHED_CHANCE = 0.06
# Above this share of uses in lower case a word is an ordinary one, such as "university".
_ORDINARY = 0.5
_FORENAME_LOWER = 0.05


class ShortForms(NamedTuple):
    occurrence: Array
    source: Array  # the occurrence of the full name; -1 for an acronym of something that the wiki lacks
    kind: Array


class _Words(NamedTuple):
    """What the wiki knows of each token as an anchor of its own."""

    anchor: Array
    ordinary: Array
    established: Array
    forename: Array  # a capitalised word that is often seen and seldom linked


def find_short_forms(reading: Reading, occurrences: Occurrences) -> tuple[Occurrences, ShortForms]:
    """The occurrences, with the short forms that were not among them, and what each stands for."""
    tokens, words = reading.tokens, _words(reading)
    flat = reading.caseless[tokens.text_number(np.arange(len(tokens.start)))]
    names = _names(reading, occurrences, flat)
    first, last = occurrences.first[names], (occurrences.first + occurrences.length - 1)[names]
    # "Vichy France" does not shorten to "France", though "George Washington" does to "Washington".
    surname = ~words.ordinary[last] & (~words.established[last] | words.forename[first])
    opening = ~words.ordinary[first] & ~words.established[first]
    acronyms = np.array(list(_acronyms(tokens, occurrences, flat)), np.int64).reshape(-1, 2)
    defining = np.concatenate([first[opening], last[surname], acronyms[:, 0]])
    source = np.concatenate([names[opening], names[surname], acronyms[:, 1]])
    kind = np.repeat([FIRST_WORD, LAST_WORD, ACRONYM], [opening.sum(), surname.sum(), len(acronyms)])

    token, definition = _uses(tokens, defining, kind)
    shape, source, kind = tokens.shape[token], source[definition], kind[definition]
    stands = flat[token] | (shape == UPPER) | ((shape == CAPITAL) & (kind != ACRONYM))
    stands &= _alone(reading, occurrences, names, words, token) | (kind == ACRONYM)
    stands &= ~_within(reading.given.take(reading.given.length > 1), len(flat))[token]
    token, source, kind = token[stands], source[stands], kind[stands]

    single = np.flatnonzero(occurrences.length == 1)
    new = np.setdiff1d(token, occurrences.first[single])
    length = np.ones_like(new)
    added = Occurrences.found(
        Matches(
            new,
            length,
            words.anchor[new],
            Phrases.of(tokens, new, length).key,
            loose=np.zeros(len(new), np.bool_),
        )
    )
    merged = Occurrences.merged(occurrences, added)
    moved = np.arange(len(occurrences.first)) + np.searchsorted(new, occurrences.first, side="right")
    single = np.flatnonzero(merged.length == 1)
    bounds, rows = ranges(*(np.searchsorted(merged.first[single], token, side) for side in ("left", "right")))
    repeats = np.diff(bounds)
    return merged, ShortForms(
        single[rows], np.repeat(np.append(moved, -1)[source], repeats), np.repeat(kind, repeats)
    )


def _words(reading: Reading) -> _Words:
    tokens, matches = reading.tokens, reading.matches
    rows = np.flatnonzero((matches.length == 1) & ~matches.loose)
    anchor = np.full(len(tokens.start), -1)
    linked, seen, seen_lower = np.zeros((3, len(anchor)))
    for of_tokens, of_matches in zip(
        (anchor, linked, seen, seen_lower), (matches.anchor, *reading.anchors[:3]), strict=True
    ):
        of_tokens[matches.first[rows]] = of_matches[rows]
    ordinary = (
        (seen_lower > _ORDINARY * (seen + 1)) | (tokens.shape == NUMBER) | (tokens.end - tokens.start < 2)
    )
    ordinary |= reading.graph.vocabulary().idf(tokens.term) == 0
    # What counts as often grows with the wiki, but more slowly: 30 articles of 33,000, 440 of 7 million.
    often, named = np.sqrt(reading.graph.info.pages) / 6, linked > _ESTABLISHED_CHANCE * seen
    forename = (seen_lower < _FORENAME_LOWER * seen) & ~ordinary & ~named & (seen >= often)
    return _Words(anchor, ordinary, named & (linked >= often), forename)


def _names(reading: Reading, occurrences: Occurrences, flat: Array) -> Array:
    """The occurrences of several words that are written, here or in the wiki, as a name is."""
    tokens = reading.tokens
    rows = np.flatnonzero(
        (occurrences.length > 1) & (occurrences.length <= _LONGEST_NAME) & (occurrences.anchor >= 0)
    )
    first, after = occurrences.first[rows], (occurrences.first + occurrences.length)[rows]
    counts = reading.graph.anchors(occurrences.anchor[rows])
    small = bounds_of((tokens.shape == LOWER) | (tokens.shape == NUMBER))
    commas = bounds_of((tokens.gap == COMMA) | (tokens.gap == BRACKET))
    named = np.where(flat[first], 4 * counts.seen_lower <= counts.seen, small[after] == small[first])
    named &= (counts.linked + 1 >= _NAME_CHANCE * counts.seen) & (commas[after] == commas[first + 1])
    return rows[named]


def _uses(tokens: Tokens, defining: Array, kind: Array) -> tuple[Array, Array]:
    """The tokens that repeat a defining one in its text, each with the nearest definition before it.

    A use ahead of all definitions, as in a headline, takes the first. A definition counts as a use.
    """
    word = tokens.key + tokens.text_number(np.arange(len(tokens.key))).astype(np.uint64)
    distinct, group = np.unique(word[defining], return_inverse=True)
    token = np.flatnonzero(np.isin(word, distinct))
    token_group = np.searchsorted(distinct, word[token])
    places = group * len(word) + defining
    order = np.lexsort((kind, places))
    before = np.searchsorted(places[order], token_group * len(word) + token, side="right") - 1
    return token, order[np.maximum(before, np.searchsorted(group[order], token_group))]


def _alone(reading: Reading, occurrences: Occurrences, names: Array, words: _Words, token: Array) -> Array:
    """Whether each token is no part of a longer name. An ordinary word may lead it, as "President" does."""
    tokens = reading.tokens
    big = np.append((tokens.shape == CAPITAL) | (tokens.shape == UPPER), False)
    joined = np.append(tokens.gap <= SPACE, False)
    title = words.ordinary[token - 1] | (tokens.end[token - 1] - tokens.start[token - 1] <= 3)
    led, followed = joined[token] & big[token - 1] & ~title, joined[token + 1] & big[token + 1]
    alone: Array = ~led & ~followed & ~_within(occurrences.take(names), len(tokens.start))[token]
    return alone | np.isin(token, reading.given.first[reading.given.length == 1])


def _within(phrases: Occurrences, tokens: int) -> Array:
    within = np.zeros(tokens, np.bool_)
    within[ranges(phrases.first, phrases.first + phrases.length).values] = True
    return within


def _acronyms(tokens: Tokens, occurrences: Occurrences, flat: Array) -> Iterator[tuple[int, int]]:
    """Each token that the text defines, as in "World Health Organization (WHO)", and the name's place."""
    size = tokens.end - tokens.start
    possible = np.flatnonzero(((tokens.shape == UPPER) | flat) & (size > 1) & (size <= _LONGEST_ACRONYM))
    possible = possible[(tokens.gap[possible] == BRACKET) & (tokens.end[possible] < len(tokens.chars))]
    closed = tokens.chars[tokens.end[possible]] == ord(")")
    for token in possible[closed & (tokens.chars[tokens.start[possible] - 1] == ord("("))].tolist():
        letters = text_of(tokens.chars[tokens.start[token] : tokens.end[token]]).casefold()
        start = _spelled_from(tokens, token, letters)
        if start is None:
            continue
        rows = np.arange(*np.searchsorted(occurrences.first, [start, start + 1]))
        # The name may leave out a last word, as "Advanced Micro Devices" does "Inc".
        rows = rows[
            (occurrences.anchor[rows] >= 0) & np.isin(token - start - occurrences.length[rows], (0, 1))
        ]
        whole = len(rows) and occurrences.length[rows[-1]] >= min(token - start, len(letters))
        yield token, int(rows[-1]) if whole else -1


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
