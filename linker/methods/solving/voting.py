"""The voting scheme of TAGME, which Method 1 of Makris and Simos (2014) shares."""

import numpy as np

from linker.core.arrays import TIE, Array, first_where
from linker.core.jit import jit
from linker.methods.choosing import backed_share, edge_starts, linkable, spot_maxima
from linker.methods.problems import Choices, Problems, Wins
from linker.methods.solving.measures import Measure, factors_of


def elect(problems: Problems, measure: Measure, tau: float, window: int) -> Choices:
    """Among a spot's candidates within `tau` of the most votes, the most common.

    The `window` spots on each side vote, each with a total weight of 1 / its number of candidates.
    """
    of_edge, of_end = factors_of(problems, measure)
    owner, edges = problems.owner, problems.edges
    voice = problems.commonness / np.diff(problems.spots)[owner]
    votes = of_end * sums_within(problems, of_edge, voice, window)
    best = spot_maxima(problems, votes)[owner]
    shortfall = np.divide(best - votes, best, out=np.zeros(len(votes)), where=best > 0)
    chosen = first_where(shortfall <= tau + TIE, problems.spots)

    def support() -> Array:
        start = edge_starts(problems)
        near = abs(owner[start] - owner[edges.other]) <= window
        amounts: Array = near * of_edge * of_end[start] * voice[edges.other]
        return amounts

    def rule(spot: int) -> str:
        if best[chosen[spot]] == 0:
            return "No other mention voted for any candidate, so the most common sense won."
        if shortfall[chosen[spot]] <= TIE:
            return f"It has the most votes, and no more common sense is within τ = {tau:g} of it."
        return f"It is the most common of the senses within τ = {tau:g} of the most votes."

    def wins() -> Wins:
        # A candidate wins from its own shortfall until a more common one comes within τ too.
        least = np.minimum.accumulate(shortfall - 2 * owner) + 2 * owner
        high = np.roll(least, 1)
        high[problems.spots[:-1]] = np.inf
        rows = np.flatnonzero(shortfall < high - TIE)
        return Wins(rows, shortfall[rows], high[rows])

    confidence = linkable(problems, backed_share(problems, votes, chosen))
    return Choices(chosen, votes, confidence, support, rule=rule, wins=wins)


def sums_within(problems: Problems, of_edge: Array, voice: Array, window: int) -> Array:
    """For each candidate, Σ of_edge · voice over its edges to the `window` spots on each side."""
    sums, edges = np.empty(len(voice)), problems.edges
    _sum_within(problems.spots, edges.bounds, edges.other, of_edge, voice, window, sums)
    return sums


@jit
def _sum_within(
    spots: Array, bounds: Array, other: Array, of_edge: Array, voice: Array, window: int, sums: Array
) -> None:
    for spot in range(len(spots) - 1):
        low, high = spots[max(spot - window, 0)], spots[min(spot + window + 1, len(spots) - 1)]
        for candidate in range(spots[spot], spots[spot + 1]):
            total = 0.0
            for edge in range(bounds[candidate], bounds[candidate + 1]):
                if low <= other[edge] < high:
                    total += of_edge[edge] * voice[other[edge]]
            sums[candidate] = total
