"""What the other spots of a block say about each candidate, through the in-links that they share."""

import math
from typing import NamedTuple

import numpy as np

from linker.candidates.batch import Batch, once_a_batch
from linker.candidates.features.surroundings import sentences
from linker.candidates.relatedness import SharedInlinks
from linker.core.arrays import Array, PerCandidate, grouped, take_logs
from linker.core.jit import jit
from linker.text.phrases import MAX_PHRASE_TOKENS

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
    "sentence_lift",
    "sentence_weight",
)
NEAR_TOKENS = 20

_LIFT = MEASURES.index("lift")
_BEST_REL, _RELATED_SHARE, _NEAREST_LIFT, _BLOCK_WEIGHT, _NEAR_WEIGHT, _SENTENCE_LIFT, _SENTENCE_WEIGHT = (
    range(2 * len(MEASURES), len(VOTES))
)
_LINES = len(MEASURES) + 3  # of working space, each with a place for every candidate of a block
# In 32 bits, so that the processor works on eight candidates at once.
_ZERO, _TINY, _ONE, _PRIOR_INLINKS = np.array([0, 1e-12, 1, 8], np.float32)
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


def votes(batch: Batch, voters: Voters, *, lifts_only: bool = False) -> Array:
    """VOTES for each of `batch.options`. With `lifts_only`, the other MEASURES are left at 0."""
    found = np.zeros((len(batch.options.values), len(VOTES)), np.float32)
    first, length = batch.occurrences.first, batch.occurrences.length
    layout = _Places(
        batch.blocks, batch.spots, batch.spot_of, *batch.places, batch.options.bounds, first, first + length
    )
    room = np.diff(batch.spots[batch.blocks]).max(initial=0)
    lines, sums = np.zeros((2, _LINES, room), np.float32)
    _vote(layout, sentences(batch)[first], voters, _counts(batch), lifts_only, lines, sums, found)
    return found


def lifts_in(batch: Batch, voters: Voters, block: int) -> Array:
    """The lift that each voter of a block, in the rows, gives each of its candidates."""
    low, high = voters.blocks[block : block + 2]
    first, last = batch.spots[batch.blocks[block : block + 2]]
    lifts = np.zeros((high - low, last - first))
    _lifts(first, low, voters, _counts(batch), np.zeros((_LINES, last - first), np.float32), lifts)
    return lifts


class _Places(NamedTuple):
    blocks: Array
    spots: Array
    spot_of: Array
    place_bounds: Array
    places: Array
    option_bounds: Array
    first: Array
    after: Array


class _Counts(NamedTuple):
    shared: SharedInlinks
    degree: PerCandidate
    log_degree: PerCandidate
    pages: np.float32


@once_a_batch
def _counts(batch: Batch) -> _Counts:
    degree, pages = batch.senses.in_degree.astype(np.float32), max(batch.reading.graph.info.pages, 1)
    return _Counts(batch.shared, degree, np.log(np.maximum(degree, 1)), np.float32(pages))


@jit
def _view(
    voter: int, start: int, size: int, voters: Voters, counts: _Counts, lifts_only: bool, lines: Array
) -> None:
    """Fill the first lines with MEASURES of `size` candidates from `start`. The loops have no branch."""
    (cells, rows, all_columns), all_degrees, all_logs, pages = counts
    columns, degrees, logs = all_columns[start:], all_degrees[start:], all_logs[start:]
    rels, srels, of_candidate, of_voter, lifts = lines[0], lines[1], lines[2], lines[3], lines[4]
    shared, log_shared, same = lines[5], lines[6], lines[7]
    log_pages = np.float32(math.log(pages))
    for n in range(size):
        rels[n] = srels[n] = of_candidate[n] = of_voter[n] = lifts[n] = same[n] = _ZERO
    for member in range(voters.bounds[voter], voters.bounds[voter + 1]):
        other, belief = voters.candidate[member], np.float32(voters.belief[member])
        row, column, degree, log_degree = (
            cells[rows[other] :],
            all_columns[other],
            all_degrees[other],
            all_logs[other],
        )
        for n in range(size):
            shared[n] = row[np.uint64(columns[n])]
        for n in range(size):
            same[n] = _ONE if columns[n] == column else same[n]
            shared[n] = _ZERO if columns[n] == column else shared[n]
        per_link, chance = belief / (degree + _ONE), belief * pages / max(degree, _ONE)
        for n in range(size):
            log_shared[n] = shared[n]
            lifts[n] += chance * shared[n]
        if lifts_only:
            continue
        take_logs(log_shared, size)
        for n in range(size):
            room = max(log_pages - min(logs[n], log_degree), _TINY)
            rel = max(_ONE - (max(logs[n], log_degree) - log_shared[n]) / room, _ZERO)
            rels[n] += belief * rel * min(shared[n], _ONE)
        for n in range(size):
            srels[n] += belief * shared[n] / max(max(degrees[n], degree), _ONE)
            of_candidate[n] += belief * shared[n] / (degrees[n] + _ONE)
            of_voter[n] += per_link * shared[n]
    for n in range(size):
        lifts[n] = (lifts[n] + _PRIOR_INLINKS) / (degrees[n] + _PRIOR_INLINKS)
    take_logs(lifts, size)
    for n in range(size):
        lifts[n] = max(lifts[n], _ZERO) if same[n] else lifts[n]


@jit
def _lifts(first: int, low: int, voters: Voters, counts: _Counts, lines: Array, lifts: Array) -> None:
    for number in range(len(lifts)):
        _view(low + number, first, lifts.shape[1], voters, counts, True, lines)
        for n in range(lifts.shape[1]):
            lifts[number, n] = lines[_LIFT, n]


@jit
def _vote(
    layout: _Places,
    sentence: Array,
    voters: Voters,
    counts: _Counts,
    lifts_only: bool,
    lines: Array,
    sums: Array,
    found: Array,
) -> None:
    blocks, spots, spot_of, place_bounds, places, option_bounds, first, after = layout
    size, voter_of = len(MEASURES), voters.voter_of
    weights, best, related, total = lines[size], sums[size], sums[size + 1], sums[size + 2]
    barred_by, nearest = np.full(len(spots), -1), np.full(len(first), (NEAR_TOKENS + 1) * len(first))
    for block in range(len(blocks) - 1):
        earliest, latest = place_bounds[blocks[block]], place_bounds[blocks[block + 1]]
        start, count = spots[blocks[block]], spots[blocks[block + 1]] - spots[blocks[block]]
        for line in range(_LINES):
            for n in range(count):
                sums[line, n] = _ZERO
        for voter in range(voters.blocks[block], voters.blocks[block + 1]):
            _view(voter, start, count, voters, counts, lifts_only, lines)
            weight, own = np.float32(voters.weight[voter]), voters.spot[voter]
            for n in range(count):
                weights[n] = weight
            # First, bar the spots that the voter overlaps: "York" is no witness for "New York".
            for counting in (False, True):
                for position in range(place_bounds[own], place_bounds[own + 1]):
                    other = place = places[position]
                    if voter_of[other] < 0:
                        continue
                    while (
                        place > earliest
                        and first[place - 1] >= first[other] - NEAR_TOKENS - MAX_PHRASE_TOKENS
                    ):
                        place -= 1
                    for near in range(place, latest):
                        spot, gap = spot_of[near], max(first[other] - after[near], first[near] - after[other])
                        if first[near] > first[other] + NEAR_TOKENS:
                            break
                        if not counting and gap < 0:
                            barred_by[spot] = voter
                            for candidate in range(spots[spot], spots[spot + 1]):
                                weights[candidate - start] = _ZERO
                        elif counting and gap <= NEAR_TOKENS and barred_by[spot] != voter:
                            nearness = weight * np.float32(6 / (6 + gap))
                            close = weight if sentence[other] == sentence[near] else _ZERO
                            rank = gap * len(first) + other
                            for row in range(option_bounds[near], option_bounds[near + 1]):
                                n = spots[spot] - start + row - option_bounds[near]
                                for measure in range(_LIFT * lifts_only, size):
                                    found[row, size + measure] += nearness * lines[measure, n]
                                found[row, _NEAR_WEIGHT] += nearness
                                found[row, _SENTENCE_LIFT] += close * lines[_LIFT, n]
                                found[row, _SENTENCE_WEIGHT] += close
                                if rank < nearest[near]:
                                    found[row, _NEAREST_LIFT] = nearness * lines[_LIFT, n]
                            nearest[near] = min(nearest[near], rank)
            for measure in range(_LIFT * lifts_only, size):
                view, running = lines[measure], sums[measure]
                for n in range(count):
                    running[n] += weights[n] * view[n]
            for n in range(count):
                best[n] = max(best[n], weights[n] * lines[0, n])
                related[n] += weights[n] if lines[1, n] > 0 else _ZERO
                total[n] += weights[n]
        for place in range(earliest, latest):
            for row in range(option_bounds[place], option_bounds[place + 1]):
                n = spots[spot_of[place]] - start + row - option_bounds[place]
                for measure in range(size):
                    found[row, measure] = sums[measure, n] / (total[n] + 1)
                    found[row, size + measure] /= found[row, _NEAR_WEIGHT] + 0.5
                found[row, _BEST_REL], found[row, _RELATED_SHARE] = best[n], related[n] / (total[n] + 1)
                found[row, _BLOCK_WEIGHT] = math.log(1 + total[n])
                found[row, _SENTENCE_LIFT] /= found[row, _SENTENCE_WEIGHT] + 0.5
