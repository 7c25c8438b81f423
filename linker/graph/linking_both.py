"""The articles that link to both of a pair, from in-link lists held in memory."""

import numpy as np

from linker.core.arrays import Array, Ragged, owners_of
from linker.core.jit import jit
from linker.graph.interface import LinkingBoth


def linking_both(lists: Ragged, pairs: Array, least: int) -> LinkingBoth:
    """As Graph.linking_both, given the articles' in-links."""
    sources, numbered, breadth = np.unique(lists.values, return_inverse=True, return_counts=True)
    numbered = np.sort(owners_of(lists.bounds) << 32 | numbered) & (1 << 32) - 1
    inlinks = np.split(numbered, lists.bounds[1:-1])
    shared, shortlists, room = np.zeros(len(pairs), np.int64), [], np.empty(len(sources), np.int64)
    for number, (one, other) in enumerate(pairs.tolist()):
        shared[number], size = _shortlist(inlinks[one], inlinks[other], breadth, least, room)
        shortlists.append(room[:size].copy())
    bounds, found = Ragged.of(shortlists, np.int64)
    return LinkingBoth(shared, bounds, sources[found], breadth[found])


@jit
def _shortlist(one: Array, other: Array, breadth: Array, least: int, found: Array) -> tuple[int, int]:
    """Put in `found` the `least` broadest values that both sorted arrays have, and those that tie with them.

    Gives how many values the arrays share, and how many are found.
    """
    if len(one) > len(other):
        one, other = other, one
    shared = low = 0
    for source in one:
        high = len(other)
        while low < high:
            middle = (low + high) // 2
            low, high = (middle + 1, high) if other[middle] < source else (low, middle)
        if low < len(other) and other[low] == source:
            found[shared] = source
            shared += 1
    size = 0
    while size < min(least, shared):
        most = 0
        for place in range(size, shared):
            most = max(most, breadth[found[place]])
        for place in range(size, shared):
            if breadth[found[place]] == most:
                found[size], found[place] = found[place], found[size]
                size += 1
    return shared, size
