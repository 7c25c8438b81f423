"""Which of two overlapping phrases keeps its link?"""

import numpy as np

from linker.candidates.batch import Batch
from linker.candidates.features.surroundings import token_idf
from linker.candidates.occurrences import overlapped
from linker.core.arrays import Array, PerOccurrence
from linker.methods.problems import rounded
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


def losers(batch: Batch, rivals: Array, confidence: PerOccurrence, threshold: float) -> Array:
    """Those that give way to more merit. None below the threshold takes down one that reaches it."""
    order = np.lexsort((-merit(batch, confidence)[rivals], rounded(confidence[rivals]) < threshold))
    lost: Array = rivals[overlapped(batch.occurrences.first[rivals], batch.occurrences.length[rivals], order)]
    return lost
