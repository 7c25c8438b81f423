"""Tell "8 October" from "Apollo 8" in any language: a month makes an anchor with every day."""

import numpy as np

from linker.candidates.batch import Batch
from linker.core.arrays import Array
from linker.text.characters import text_of
from linker.text.phrases import Phrases
from linker.text.tokens import NUMBER, tokenise

_DAYS = (1, 9, 13, 18, 21, 23, 26, 28)
_ENOUGH_DAYS = 6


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
        phrases = [phrase for w in words for day in _DAYS for phrase in (f"{w} {day}", f"{day} {w}")]
        known = batch.reading.graph.find_anchors(Phrases.whole(tokenise(phrases))).anchor >= 0
        dates[rows] = (known.reshape(len(words), len(_DAYS), 2).any(axis=2).sum(axis=1) >= _ENOUGH_DAYS)[same]
    return dates
