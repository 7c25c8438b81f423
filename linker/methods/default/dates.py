"""Tell "8 October" from "Route 66" in any language: a month makes an anchor with every day, and no more."""

from collections.abc import Sequence

import numpy as np

from linker.candidates.batch import Batch
from linker.core.arrays import Array, bounds_of
from linker.graph.interface import Graph
from linker.text.characters import text_of
from linker.text.phrases import Phrases
from linker.text.tokens import NUMBER, tokenise

# Numbers, and the fewest and the most of them with which a month makes an anchor.
_SIGNS_OF_A_MONTH = (
    ((28, 29, 30), 1, 3),  # chromosomes and seasons end sooner
    ((1, 9, 13, 18, 21, 23, 26, 28), 6, 8),
    (range(32, 44), 0, 2),  # routes and psalms go on; "January 32" and "May 35" are the odd joke
)
_CODE_DIGITS = 5


def are_dates(batch: Batch) -> Array:
    """Which occurrences are a month's name with a day, a year or both."""
    tokens, first, length = batch.reading.tokens, batch.occurrences.first, batch.occurrences.length
    numbers = np.append(0, np.cumsum(tokens.shape == NUMBER))
    rows = np.flatnonzero(
        (length > 1) & (length <= 3) & (numbers[first + length] - numbers[first] == length - 1)
    )
    dates = np.zeros(len(first), np.bool_)
    if len(rows):
        word = first[rows] + (tokens.shape[first[rows]] == NUMBER)
        _, heads, same = np.unique(tokens.key[word], return_index=True, return_inverse=True)
        words = [text_of(tokens.chars[tokens.start[token] : tokens.end[token]]) for token in word[heads]]
        dates[rows] = _are_months(batch.reading.graph, words)[same]
    return dates


def are_codes(batch: Batch) -> Array:
    """Which occurrences have too many digits for an everyday number, and are not like 2024-01-31."""
    tokens, first, length = batch.reading.tokens, batch.occurrences.first, batch.occurrences.length
    sizes = np.append(tokens.end - tokens.start, [0, 0])
    digits = bounds_of(sizes[:-2] * (tokens.shape == NUMBER))
    parts = np.sort([sizes[first], sizes[first + 1], sizes[first + 2]], axis=0)
    is_date = (length == 3) & (parts[1] <= 2) & (parts[2] == 4)
    codes: Array = (digits[first + length] - digits[first] >= _CODE_DIGITS) & ~is_date
    return codes


def _are_months(graph: Graph, words: list[str]) -> Array:
    months = np.ones(len(words), np.bool_)
    for numbers, fewest, most in _SIGNS_OF_A_MONTH:
        if len(rows := np.flatnonzero(months)):
            found = _count_anchors(graph, [words[row] for row in rows], numbers)
            months[rows] = (found >= fewest) & (found <= most)
    return months


def _count_anchors(graph: Graph, words: list[str], numbers: Sequence[int]) -> Array:
    """With how many of the numbers each word makes an anchor, in either order."""
    phrases = [phrase for word in words for n in numbers for phrase in (f"{word} {n}", f"{n} {word}")]
    known = graph.find_anchors(Phrases.whole(tokenise(phrases))).anchor >= 0
    counts: Array = known.reshape(len(words), len(numbers), 2).any(axis=2).sum(axis=1)
    return counts
