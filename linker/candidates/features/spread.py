"""How often, how early and how widely a spot occurs in its block."""

import numpy as np

from linker.candidates.batch import Batch
from linker.core.arrays import Array, owners_of


def spread(batch: Batch) -> Array:
    """For each candidate, its spot's count, first place and reach. The last two are shares of the block."""
    bounds, places = batch.places
    block, edges = owners_of(batch.blocks), batch.reading.token_blocks
    first, last = (batch.occurrences.first[places[rows]] for rows in (bounds[:-1], bounds[1:] - 1))
    length = np.diff(edges)[block]
    rows = np.stack([np.diff(bounds), (first - edges[block]) / length, (last - first) / length], axis=1)
    values: Array = rows[batch.owner]
    return values
