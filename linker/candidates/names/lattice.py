"""The probability of each span, when names cannot overlap: a semi-Markov CRF (Sarawagi and Cohen, 2004).

A reading of a text is a set of spans that do not overlap, and its weight is exp(the sum of their scores).
"""

import numpy as np

from linker.core.arrays import Array
from linker.core.jit import jit


def tangles(first: Array, end: Array) -> Array:
    """The bounds of the runs of spans that overlap no other run. Spans are ordered by their first token."""
    reach = np.maximum.accumulate(np.append(0, end))[:-1]
    return np.append(np.flatnonzero(first >= reach), len(first))


def marginals(bounds: Array, first: Array, end: Array, scores: Array) -> Array:
    """The share of the readings' weight that has each span. `bounds` are those of `tangles`.

    >>> first, end = np.array([0, 0, 1]), np.array([1, 2, 2])
    >>> marginals(tangles(first, end), first, end, np.zeros(3)).round(2).tolist()
    [0.4, 0.2, 0.4]
    """
    found = np.empty(len(first))
    room = int((end - first).sum()) + 1
    _forward_backward(bounds, first, end, scores.astype(np.float64), np.empty(room), np.empty(room), found)
    return found


@jit
def _forward_backward(
    bounds: Array, first: Array, end: Array, scores: Array, before: Array, after: Array, found: Array
) -> None:
    """`before` and `after` hold the log weight of all readings of the tokens on each side of a place."""
    for tangle in range(len(bounds) - 1):
        low, high = bounds[tangle], bounds[tangle + 1]
        start, size = first[low], 0
        for span in range(low, high):
            size = max(size, end[span] - start)
        for place in range(size + 1):
            before[place] = -np.inf
        before[0] = after[size] = 0.0

        span = low
        for place in range(size):
            before[place + 1] = np.logaddexp(before[place + 1], before[place])
            while span < high and first[span] - start == place:
                to = end[span] - start
                before[to] = np.logaddexp(before[to], before[place] + scores[span])
                span += 1
        for place in range(size - 1, -1, -1):
            after[place] = after[place + 1]
            while span > low and first[span - 1] - start == place:
                span -= 1
                onward = scores[span] + after[end[span] - start]
                after[place] = np.logaddexp(after[place], onward)
                found[span] = np.exp(before[place] + onward - before[size])
