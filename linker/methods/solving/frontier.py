"""Branch and bound over whole assignments, for those that no other beats in both worth and commonness."""

from typing import NamedTuple

import numpy as np

from linker.core.arrays import TIE, Array, grouped
from linker.core.jit import jit
from linker.methods.solving.programs import Residue

_MAX_CANDIDATES = 300
_MAX_POINTS = 500
_MAX_STEPS = 100_000


class Frontier(NamedTuple):
    """Assignments by falling worth, and so by rising commonness."""

    worth: Array
    chosen: Array  # a row for each, with a column for each spot


def frontier(residue: Residue, commonness: Array, tau: float) -> Frontier | None:
    """Those within `tau` of the best worth, or None if the search is too large. No spot may allow NA."""
    free, spots = np.flatnonzero(residue.free), np.flatnonzero(residue.open)
    if not len(free):
        return Frontier(np.array([residue.settled]), residue.chosen[None])
    if len(free) > _MAX_CANDIDATES:
        return None
    depth = np.searchsorted(spots, residue.rewards.owner[free])
    bounds = grouped(depth, len(spots))
    # pairs[c, d] is set only where d is of a later spot than c.
    pairs = np.zeros((len(free), len(free)))
    pairs[np.searchsorted(free, residue.pairs[0]), np.searchsorted(free, residue.pairs[1])] = residue.pairs[2]
    ahead = np.maximum.reduceat(pairs, bounds[:-1], axis=1).sum(axis=1)
    gains, sums = np.zeros((len(spots) + 1, len(free))), np.zeros((len(spots) + 1, 2))
    gains[0], sums[0, 0] = residue.node[free], residue.settled
    points, paths = np.empty((_MAX_POINTS, 2)), np.empty((_MAX_POINTS + 1, len(spots)), np.int64)
    found = _search(bounds, pairs, ahead, commonness[free], tau, gains, sums, points, paths)
    if found < 0:
        return None
    order = np.argsort(-points[:found, 0], kind="stable")
    order = order[points[order, 0] >= (1 - tau - TIE) * points[order[0], 0]]
    chosen = np.tile(residue.chosen, (len(order), 1))
    chosen[:, spots] = free[paths[order]]
    return Frontier(points[order, 0], chosen)


@jit
def _search(
    bounds: Array,
    pairs: Array,
    ahead: Array,
    commonness: Array,
    tau: float,
    gains: Array,
    sums: Array,
    points: Array,
    paths: Array,
) -> int:
    """Depth first. `gains[d]` and `sums[d]` (worth, commonness) follow from the labels above depth `d`."""
    spots, path = len(bounds) - 1, paths[-1]
    found, best, depth = 0, 0.0, 0
    path[0] = -1
    for _ in range(_MAX_STEPS):
        path[depth] += 1
        label = path[depth]
        if label == bounds[depth + 1]:
            if depth == 0:
                return found
            depth -= 1
            continue
        worth = sums[depth + 1, 0] = sums[depth, 0] + gains[depth, label]
        common = sums[depth + 1, 1] = sums[depth, 1] + commonness[label]
        for later in range(depth + 1, spots):
            most = 0.0
            for candidate in range(bounds[later], bounds[later + 1]):
                gains[depth + 1, candidate] = gains[depth, candidate] + pairs[label, candidate]
                most = max(most, gains[depth + 1, candidate] + ahead[candidate])
            worth += most
            common += commonness[bounds[later]]
        hopeless = worth < (1 - tau - TIE) * best
        for point in range(found):
            hopeless |= points[point, 0] >= worth * (1 - TIE) and points[point, 1] >= common - TIE
        if hopeless:
            continue
        if depth + 1 < spots:
            depth += 1
            path[depth] = bounds[depth] - 1
            continue
        best, kept = max(best, worth), 0
        for point in range(found):
            if points[point, 0] > worth or points[point, 1] > common + TIE:
                points[kept, 0], points[kept, 1] = points[point, 0], points[point, 1]
                for spot in range(spots):
                    paths[kept, spot] = paths[point, spot]
                kept += 1
        if kept == len(points):
            break
        points[kept, 0], points[kept, 1], found = worth, common, kept + 1
        for spot in range(spots):
            paths[kept, spot] = path[spot]
    return -1
