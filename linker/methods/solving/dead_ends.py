"""Dead-end elimination: drop a label that loses to a rival whatever the other spots choose."""

from typing import NamedTuple

import numpy as np

from linker.core.arrays import Array
from linker.core.jit import jit
from linker.methods.solving.objective import Rewards


class Alive(NamedTuple):
    candidates: Array
    na: Array  # of each spot


def every_label(rewards: Rewards) -> Alive:
    return Alive(np.ones(len(rewards.node), np.bool_), np.isfinite(rewards.na))


def survivors(rewards: Rewards, *, slack: float = 0.0) -> Alive:
    """The labels left in one block. Some optimum uses only those.

    With `slack`, so do the most common labels among those worth within `slack` of the optimum: a label then
    yields only to a more common one that is never worse, or to one that is always better by more than that.
    """
    alive = every_label(rewards)
    _eliminate(rewards, slack, alive.candidates, alive.na, np.zeros(len(rewards.node)))
    return alive


@jit
def _eliminate(rewards: Rewards, slack: float, alive: Array, alive_na: Array, lead: Array) -> None:
    _, spots, _, node, na, scale, bounds, other, weight = rewards
    dropped = True
    while dropped:
        dropped = False
        for spot in range(len(na)):
            # NA is the label before the spot's first candidate. It has no edges.
            none = spots[spot] - 1
            for label in range(spots[spot + 1] - 1, none - 1, -1):
                for rival in range(none, spots[spot + 1]):
                    if not (alive_na[spot] if label == none else alive[label]):
                        break
                    if rival == label or not (alive_na[spot] if rival == none else alive[rival]):
                        continue
                    for one, sign in ((label, 1.0), (rival, -1.0)):
                        if one != none:
                            for edge in range(bounds[one], bounds[one + 1]):
                                lead[other[edge]] += sign * weight[edge]
                    # The most that the label can lead its rival by.
                    most = 0.0
                    for context in range(len(na)):
                        widest = 0.0 if alive_na[context] or context == spot else -np.inf
                        for candidate in range(spots[context], spots[context + 1]):
                            if alive[candidate]:
                                widest = max(widest, lead[candidate])
                            lead[candidate] = 0.0
                        most += widest
                    most *= scale[spot]
                    most += (na[spot] if label == none else node[label]) - (
                        na[spot] if rival == none else node[rival]
                    )
                    if most < -slack or (most <= 0 and rival < label):
                        dropped = True
                        if label == none:
                            alive_na[spot] = False
                        else:
                            alive[label] = False
