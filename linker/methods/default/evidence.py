"""What spoke for each candidate of the default method, worked out for a whole batch at once."""

from itertools import pairwise

import numpy as np

from linker.candidates.batch import Batch
from linker.candidates.features import coherence
from linker.candidates.features.rows import Rows
from linker.candidates.features.table import GROUP_OF
from linker.candidates.features.votes import Voters, lifts_in
from linker.candidates.models.network import Network
from linker.core.arrays import Array, grouped, owners_of


def backers_of(batch: Batch) -> list[list[tuple[int, float]]]:
    """For each candidate, the likeliest sense of each voter that it makes likelier, with the weighted lift.

    The two must share an in-link, and a phrase that overlaps the candidate's own has no vote.
    """
    voters, (cells, row, column) = coherence.voters(batch), batch.shared
    likeliest = _likeliest(voters)
    backers: list[list[tuple[int, float]]] = []
    for block, (low, high) in enumerate(pairwise(voters.blocks.tolist())):
        first_spot, last_spot = batch.blocks[block : block + 2]
        candidates = np.arange(batch.spots[first_spot], batch.spots[last_spot])
        lifts = lifts_in(batch, voters, block).T
        lifted, voter = np.nonzero((lifts > 0) & (likeliest[low:high] >= 0))
        weight = voters.weight[low + voter] * lifts[lifted, voter]
        ours, theirs = candidates[lifted], likeliest[low:high][voter]
        overlap = _overlaps(batch, first_spot, last_spot)
        apart = ~overlap[batch.owner[ours] - first_spot, batch.owner[theirs] - first_spot]
        kept = np.flatnonzero(apart & (cells[row[ours] + column[theirs]] > 0))
        kept = kept[np.lexsort((-weight[kept], lifted[kept]))]
        found = list(zip(theirs[kept].tolist(), weight[kept].tolist(), strict=True))
        backers += (found[a:b] for a, b in pairwise(grouped(lifted[kept], len(candidates)).tolist()))
    return backers


def _likeliest(voters: Voters) -> Array:
    """Each voter's likeliest candidate, or -1 if it votes with none."""
    order = np.lexsort((-voters.belief, owners_of(voters.bounds)))
    return np.where(np.diff(voters.bounds), np.append(voters.candidate[order], -1)[voters.bounds[:-1]], -1)


def _overlaps(batch: Batch, first_spot: int, last_spot: int) -> Array:
    """Whether two of these spots have a token in common."""
    places = batch.places.values[batch.places.bounds[first_spot] : batch.places.bounds[last_spot]]
    first, spot = batch.occurrences.first[places], batch.spot_of[places] - first_spot
    after = first + batch.occurrences.length[places]
    one, other = np.nonzero((first[:, None] < after) & (first < after[:, None]))
    overlap = np.zeros((last_spot - first_spot,) * 2, bool)
    overlap[spot[one], spot[other]] = True
    return overlap


def factors_of(rows: Rows, ranker: Network) -> list[dict[str, float]]:
    """What each option's lead over its rivals would lose if a group of features were alike for all."""
    groups = np.array([GROUP_OF[name] for name in rows.names.options])
    names = list(dict.fromkeys(groups.tolist()))
    factors: list[dict[str, float]] = [{} for _ in range(len(rows.options))]
    sizes = np.diff(rows.bounds)
    for size in np.unique(sizes[sizes > 1]).tolist():
        places = np.flatnonzero(sizes == size)
        alike = rows.take(places)
        means = alike.options.reshape(len(places), size, -1).mean(axis=1).repeat(size, axis=0)
        levelled = (np.where(groups == name, means, alike.options) for name in names)
        trials = (alike._replace(options=options) for options in (alike.options, *levelled))
        scores = np.array([ranker.predict(trial.for_ranking(ranker.inputs)) for trial in trials])
        scores = scores.reshape(-1, len(places), size)
        scores -= scores.mean(axis=2, keepdims=True)
        losses = (scores[0] - scores[1:]).reshape(len(names), -1).T
        options = (rows.bounds[places, None] + np.arange(size)).ravel()
        for option, loss in zip(options.tolist(), losses.tolist(), strict=True):
            factors[option] = dict(zip(names, loss, strict=True))
    return factors
