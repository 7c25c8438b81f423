"""Hill climbing on Rewards, with one vector of gains that each move updates by a row of edges."""

import numpy as np

from linker.core.arrays import Array
from linker.core.jit import jit
from linker.methods.solving.objective import Rewards

_RISE = 1e-10  # less than this is rounding
_MAX_SWEEPS = 1_000


def climb(rewards: Rewards, *, spots_a_move: int = 3) -> Array:
    """Each spot's candidate, or -1, at the better of two summits of its block.

    One climb starts from each spot's own best label. The other starts with every spot linked, since a group
    of links can pay for itself where no single one does.
    """
    spots = len(rewards.na)
    chosen, best = np.full(spots, -1), np.full(spots, -1)
    _climb(
        rewards,
        spots_a_move,
        chosen,
        best,
        np.zeros(len(rewards.node)),
        np.empty((spots_a_move, 2), np.int64),
    )
    return best


@jit
def _climb(rewards: Rewards, size: int, chosen: Array, best: Array, gains: Array, trail: Array) -> None:
    blocks, spots, _, node, na, scale, bounds, other, weight = rewards
    for block in range(len(blocks) - 1):
        first, last = blocks[block], blocks[block + 1]
        heaviest, record = 0.0, -np.inf
        for edge in range(bounds[spots[first]], bounds[spots[last]]):
            heaviest = max(heaviest, weight[edge])
        for start in range(2):
            for spot in range(first, last):
                chosen[spot] = -1
                for candidate in range(spots[spot], spots[spot + 1]):
                    gains[candidate] = node[candidate]
            for spot in range(first, last):
                label = _best_label(spots[spot], spots[spot + 1], node, -np.inf if start else na[spot])
                _relabel(spot, label, scale[spot], chosen, gains, bounds, other, weight)

            for _ in range(_MAX_SWEEPS):
                moved = False
                for spot in range(first, last):
                    label = _best_label(spots[spot], spots[spot + 1], gains, na[spot])
                    if _worth(label, gains, na[spot]) > _worth(chosen[spot], gains, na[spot]) + _RISE:
                        _relabel(spot, label, scale[spot], chosen, gains, bounds, other, weight)
                        moved = True
                if not moved and not (
                    size > 1 and _move_sets(rewards, block, heaviest, chosen, gains, trail)
                ):
                    break

            total = 0.0
            for spot in range(first, last):
                total += _worth(chosen[spot], gains, na[spot]) + _worth(chosen[spot], node, na[spot])
            if total > record + _RISE:
                record = total
                for spot in range(first, last):
                    best[spot] = chosen[spot]


@jit
def _move_sets(
    rewards: Rewards, block: int, heaviest: float, chosen: Array, gains: Array, trail: Array
) -> bool:
    """Change one label at a loss, and let the best changes of other spots follow until they repay it."""
    blocks, spots, _, _, na, scale, bounds, other, weight = rewards
    size, moved = len(trail), False
    for leader in range(blocks[block], blocks[block + 1]):
        # The most that the changes of two spots can add to each other.
        synergy = 2 * heaviest * scale[leader]
        for option in range(spots[leader], spots[leader + 1] + 1):
            spot, label = leader, option if option < spots[leader + 1] else -1
            if label == chosen[leader]:
                continue
            rise = _worth(label, gains, na[spot]) - _worth(chosen[spot], gains, na[spot])
            steps = 0
            while rise + synergy * (size * (size - 1) - steps * (steps + 1)) / 2 > _RISE:
                trail[steps, 0], trail[steps, 1] = spot, chosen[spot]
                _relabel(spot, label, scale[spot], chosen, gains, bounds, other, weight)
                steps += 1
                if rise > _RISE:
                    moved, steps = True, 0
                    break
                step = -np.inf
                for follower in range(blocks[block], blocks[block + 1]):
                    held = False
                    for earlier in range(steps):
                        held |= trail[earlier, 0] == follower
                    if held:
                        continue
                    now = _worth(chosen[follower], gains, na[follower])
                    for rival in range(spots[follower], spots[follower + 1] + 1):
                        change = rival if rival < spots[follower + 1] else -1
                        if change != chosen[follower] and _worth(change, gains, na[follower]) - now > step:
                            spot, label, step = follower, change, _worth(change, gains, na[follower]) - now
                rise += step
            for undone in range(steps):
                spot = trail[undone, 0]
                _relabel(spot, trail[undone, 1], scale[spot], chosen, gains, bounds, other, weight)
    return moved


@jit
def _worth(label: int, gains: Array, na: float) -> float:
    return gains[label] if label >= 0 else na


@jit
def _best_label(first: int, last: int, gains: Array, na: float) -> int:
    label, most = -1, na
    for candidate in range(first, last):
        if gains[candidate] > most:
            label, most = candidate, gains[candidate]
    return label


@jit
def _relabel(
    spot: int,
    label: int,
    scale: float,
    chosen: Array,
    gains: Array,
    bounds: Array,
    other: Array,
    weight: Array,
) -> None:
    for candidate, factor in ((chosen[spot], -scale), (label, scale)):
        if candidate >= 0:
            for edge in range(bounds[candidate], bounds[candidate + 1]):
                gains[other[edge]] += factor * weight[edge]
    chosen[spot] = label
