"""What the other spots of a block say about each candidate, through the in-links that they share."""

import math
from typing import NamedTuple

import numpy as np

from linker.candidates.batch import Batch
from linker.candidates.relatedness import SMALL_LOGS, SharedInlinks, rel_of_logs, srel
from linker.core.arrays import Array, grouped
from linker.core.jit import jit

# A voter's view of a candidate: `rel`, `srel`, the share of the candidate's in-links that it has and of its
# own that the candidate has, and the log of how much likelier the candidate makes it than chance does.
MEASURES = ("rel", "srel", "given_candidate", "given_voter", "lift")
VOTES = (
    *(f"block_{measure}" for measure in MEASURES),
    *(f"near_{measure}" for measure in MEASURES),
    "best_rel",
    "related_share",
    "nearest_lift",
    "block_weight",
    "near_weight",
)
NEAR_TOKENS = 20

_LIFT = MEASURES.index("lift")
_PRIOR_INLINKS = 8.0
_LEAST_BELIEF = 0.1


class Voters(NamedTuple):
    """The spots that are context. Each votes with its likely candidates, by how likely they are."""

    blocks: Array  # bounds, in voters
    spot: Array
    weight: Array
    bounds: Array  # in `candidate` and `belief`
    candidate: Array
    belief: Array
    voter_of: Array  # for each occurrence, or -1 if it is no context


def voters_of(batch: Batch, context: Array, weight: Array, belief: Array) -> Voters:
    """`context` and `weight` are of each occurrence, and `belief` of each candidate."""
    spots = len(batch.spots) - 1
    spot_weight = np.zeros(spots)
    np.maximum.at(spot_weight, batch.spot_of[context], weight[context])
    spot = np.flatnonzero(spot_weight)
    number = np.full(spots, -1)
    number[spot] = np.arange(len(spot))
    candidate = np.flatnonzero((belief >= _LEAST_BELIEF) & (number[batch.owner] >= 0))
    bounds = grouped(number[batch.owner[candidate]], len(spot))
    voter_of = np.where(context, number[batch.spot_of], -1)
    blocks = np.searchsorted(spot, batch.blocks)
    return Voters(blocks, spot, spot_weight[spot], bounds, candidate, belief[candidate], voter_of)


def votes(batch: Batch, voters: Voters) -> Array:
    """VOTES for each of `batch.options`."""
    found = np.zeros((len(batch.options.values), len(VOTES)), np.float32)
    first, length = batch.occurrences.first, batch.occurrences.length
    layout = _Places(batch.blocks, batch.spots, *batch.places, batch.options.bounds, first, first + length)
    views = np.zeros((np.diff(voters.blocks).max(initial=0), len(MEASURES)))
    _vote(layout, voters, _counts(batch), views, found)
    return found


def supporters(batch: Batch, voters: Voters, candidate: int) -> list[tuple[int, float]]:
    """The likeliest candidate of each voter that this one makes likelier, and its weighted lift."""
    spot = batch.owner[candidate]
    block = np.searchsorted(batch.blocks, spot, side="right") - 1
    low, high = voters.blocks[block : block + 2]
    views = np.zeros((high - low, len(MEASURES)))
    _view(candidate, low, high, voters, _counts(batch), views)
    found = []
    for voter in (low + np.flatnonzero(views[:, _LIFT] > 0)).tolist():
        if voters.spot[voter] != spot:
            rows = slice(voters.bounds[voter], voters.bounds[voter + 1])
            likeliest = int(voters.candidate[rows][voters.belief[rows].argmax()])
            found.append((likeliest, float(voters.weight[voter] * views[voter - low, _LIFT])))
    return sorted(found, key=lambda supporter: -supporter[1])


class _Places(NamedTuple):
    blocks: Array
    spots: Array
    place_bounds: Array
    places: Array
    option_bounds: Array
    first: Array
    after: Array


class _Counts(NamedTuple):
    shared: SharedInlinks
    degree: Array
    log_degree: Array
    logs: Array
    pages: float


def _counts(batch: Batch) -> _Counts:
    degree = batch.senses.in_degree
    pages = float(max(batch.reading.graph.info.pages, 1))
    return _Counts(batch.shared, degree, np.log(np.maximum(degree, 1)), SMALL_LOGS, pages)


@jit
def _view(candidate: int, low: int, high: int, voters: Voters, counts: _Counts, views: Array) -> None:
    """MEASURES of the candidate for each of the voters from `low` to `high`."""
    (cells, rows, columns), degrees, log_degrees, logs, pages = counts
    bounds, candidates, beliefs = voters.bounds, voters.candidate, voters.belief
    row, column, degree = rows[candidate], columns[candidate], degrees[candidate]
    log_pages, unrelated = math.log(pages), math.log(_PRIOR_INLINKS / (degree + _PRIOR_INLINKS))
    for voter in range(low, high):
        rel = srels = given_candidate = given_voter = expected = 0.0
        same = False
        for member in range(bounds[voter], bounds[voter + 1]):
            other, belief = candidates[member], beliefs[member]
            shared = cells[row + columns[other]]
            if columns[other] == column:
                same = True
            elif shared:
                log_shared = logs[shared] if shared < len(logs) else math.log(shared)
                rel += belief * rel_of_logs(log_shared, log_degrees[candidate], log_degrees[other], log_pages)
                srels += belief * srel(shared, degree, degrees[other])
                given_candidate += belief * shared / (degree + 1)
                given_voter += belief * shared / (degrees[other] + 1)
                expected += belief * shared * pages / degrees[other]
        view = voter - low
        views[view, 0], views[view, 1] = rel, srels
        views[view, 2], views[view, 3] = given_candidate, given_voter
        lift = unrelated + math.log(1 + expected / _PRIOR_INLINKS) if expected else unrelated
        views[view, 4] = max(lift, 0.0) if same else lift


@jit
def _vote(layout: _Places, voters: Voters, counts: _Counts, views: Array, found: Array) -> None:
    blocks, spots, place_bounds, places, option_bounds, first, after = layout
    voter_of, weights, voter_spots = voters.voter_of, voters.weight, voters.spot
    size = len(MEASURES)
    sums = np.zeros(size)
    # A phrase that overlaps the spot, as "York" does "New York", is no witness for it.
    barred_by = np.full(len(weights), -1)
    near_low, near_high = np.zeros(len(first), np.int64), np.zeros(len(first), np.int64)
    for block in range(len(blocks) - 1):
        low, high = voters.blocks[block], voters.blocks[block + 1]
        earliest, latest = place_bounds[blocks[block]], place_bounds[blocks[block + 1]]
        for spot in range(blocks[block], blocks[block + 1]):
            for position in range(place_bounds[spot], place_bounds[spot + 1]):
                place = start = end = places[position]
                while start > earliest and first[start - 1] >= first[place] - NEAR_TOKENS:
                    start -= 1
                while end < latest and first[end] <= after[place] + NEAR_TOKENS:
                    end += 1
                near_low[place], near_high[place] = start, end
                for other in range(start, end):
                    if voter_of[other] >= 0 and first[other] < after[place] and first[place] < after[other]:
                        barred_by[voter_of[other]] = spot
            for candidate in range(spots[spot], spots[spot + 1]):
                _view(candidate, low, high, voters, counts, views)
                total = best = related = 0.0
                for measure in range(size):
                    sums[measure] = 0
                for voter in range(low, high):
                    if barred_by[voter] != spot and voter_spots[voter] != spot:
                        weight = weights[voter]
                        total += weight
                        best = max(best, weight * views[voter - low, 0])
                        related += weight * (views[voter - low, 1] > 0)
                        for measure in range(size):
                            sums[measure] += weight * views[voter - low, measure]
                for position in range(place_bounds[spot], place_bounds[spot + 1]):
                    place = places[position]
                    row = option_bounds[place] + candidate - spots[spot]
                    near, least_gap = 0.0, NEAR_TOKENS + 1
                    for other in range(near_low[place], near_high[place]):
                        voter = voter_of[other]
                        if voter >= 0 and barred_by[voter] != spot and voter_spots[voter] != spot:
                            gap = max(first[other] - after[place], first[place] - after[other])
                            weight = weights[voter] * 6 / (6 + gap)
                            near += weight
                            for measure in range(size):
                                found[row, size + measure] += weight * views[voter - low, measure]
                            if gap < least_gap:
                                least_gap = gap
                                found[row, 2 * size + 2] = weight * views[voter - low, _LIFT]
                    for measure in range(size):
                        found[row, measure] = sums[measure] / (total + 1)
                        found[row, size + measure] /= near + 0.5
                    found[row, 2 * size], found[row, 2 * size + 1] = best, related / (total + 1)
                    found[row, 2 * size + 3], found[row, 2 * size + 4] = math.log(1 + total), near
