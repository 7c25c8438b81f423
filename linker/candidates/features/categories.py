"""The categories that a candidate's article is in."""

import numpy as np

from linker.candidates.batch import Batch
from linker.core.arrays import Array


def categories(batch: Batch) -> Array:
    """For each candidate, a frozenset of titles."""
    articles, member = np.unique(batch.senses.article, return_inverse=True)
    sets = (frozenset(details.categories) for details in batch.reading.graph.details(articles))
    return np.fromiter(sets, object, len(articles))[member]
