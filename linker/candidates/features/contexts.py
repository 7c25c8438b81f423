"""Cucerzan's contexts: phrases that name what an article's title, lead and mutual links lead to."""

import numpy as np

from linker.candidates.batch import Batch
from linker.core.arrays import Array, owners_of
from linker.text.bags import phrase_terms
from linker.text.tokens import TERM_BITS


def contexts(batch: Batch) -> Array:
    """For each candidate, how many times its block has one of its contexts."""
    reading = batch.reading
    found = np.sort(reading.block_of(reading.matches.first) << TERM_BITS | phrase_terms(reading.matches.key))
    articles, member = np.unique(batch.senses.article, return_inverse=True)
    bags = reading.graph.bags("contexts", articles).take(member)
    candidate = owners_of(bags.bounds)
    wanted = owners_of(batch.blocks)[batch.owner[candidate]] << TERM_BITS | bags.values >> 8
    counts = np.searchsorted(found, wanted, side="right") - np.searchsorted(found, wanted)
    return np.bincount(candidate, counts, len(member)).astype(np.float64)
