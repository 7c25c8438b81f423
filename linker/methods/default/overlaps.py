"""Which of two overlapping phrases keeps its link?"""

import numpy as np

from linker.candidates.batch import Batch
from linker.candidates.features.surroundings import token_idf
from linker.core.arrays import Array, PerOccurrence
from linker.core.jit import jit
from linker.text.tokens import APOSTROPHE

_SMALL_WORD = 3  # letters, as in "the"
# "The" before a name, or "'s" after it, counts for a little less than no word, so that the bare name wins.
_PADDING_PENALTY = 1.2


def merit(batch: Batch, confidence: PerOccurrence) -> PerOccurrence:
    """Of two likely links a reader expects the longer."""
    tokens, first, length = batch.reading.tokens, batch.occurrences.first, batch.occurrences.length
    opens_small = (tokens.end[first] - tokens.start[first] <= _SMALL_WORD) & (token_idf(batch)[first] == 0)
    padded = (length > 1) & (opens_small | (tokens.gap[first + length - 1] == APOSTROPHE))
    merits: PerOccurrence = confidence * np.sqrt(length - _PADDING_PENALTY * padded)
    return merits


def overlapped(first: Array, length: Array, merits: Array, sure: Array) -> Array:
    """Which phrases give way to one of more merit. One that is not `sure` never takes down one that is.

    >>> first, length = np.array([0, 1, 2]), np.array([2, 2, 1])
    >>> overlapped(first, length, np.array([0.6, 0.9, 0.5]), np.array([True, False, True])).tolist()
    [False, True, False]
    """
    lost, taken = np.zeros(len(first), np.bool_), np.zeros((first + length).max(initial=0), np.bool_)
    _claim_tokens(np.lexsort((-merits, ~sure)), first, length, taken, lost)
    return lost


@jit
def _claim_tokens(order: Array, first: Array, length: Array, taken: Array, lost: Array) -> None:
    for phrase in order:
        tokens = range(first[phrase], first[phrase] + length[phrase])
        for token in tokens:
            lost[phrase] |= taken[token]
        for token in tokens:
            taken[token] |= not lost[phrase]
