"""One block's labels, divided into topics, and the moves that raise the multi-topic objective."""

from typing import NamedTuple

import numpy as np

from linker.core.arrays import Array, PerCandidate, PerSpot, owners_of, ranges
from linker.core.jit import jit
from linker.methods.solving.communities import communities
from linker.methods.solving.objective import Rewards

RISE = 1e-9  # less than this is rounding
_MAX_SWEEPS = 10


class Partition(NamedTuple):
    """There is room for one more topic than spots, so some topic is always empty."""

    chosen: PerSpot
    topic: PerSpot  # -1 for NA
    sizes: Array  # of each topic
    inside: Array  # each topic's total relatedness over its pairs
    coherence: float  # λ
    # Working space: a candidate's relatedness to each topic, and what `_offer` finds for each candidate.
    ties: Array
    gain: PerCandidate
    home: PerCandidate


def settled(rewards: Rewards, chosen: PerSpot, coherence: float, *, seed: int) -> Partition:
    """Group the `chosen` labels into communities, then change one label at a time while that pays."""
    linked = np.flatnonzero(chosen >= 0)
    bounds, edges = ranges(rewards.bounds[chosen[linked]], rewards.bounds[chosen[linked] + 1])
    start, end, weight = linked[owners_of(bounds)], rewards.owner[rewards.other[edges]], rewards.weight[edges]
    between_labels = (chosen[end] == rewards.other[edges]) & (weight > 0)
    start, end, weight = start[between_labels], end[between_labels], weight[between_labels]

    number = np.cumsum(chosen >= 0) - 1
    topic, room = np.full(len(chosen), -1), len(chosen) + 1
    topic[linked] = communities(len(linked), number[start], number[end], weight, seed=seed)
    partition = Partition(
        chosen=chosen.copy(),
        topic=topic,
        sizes=np.bincount(topic[linked], minlength=room),
        inside=np.bincount(topic[start], weight * (topic[start] == topic[end]), room) / 2,
        coherence=float(coherence),
        ties=np.zeros(room),
        gain=np.zeros(len(rewards.node)),
        home=np.zeros(len(rewards.node), np.int64),
    )
    _settle(rewards, partition)
    return partition


@jit
def objective(rewards: Rewards, partition: Partition) -> float:
    worth = 0.0
    for spot, label in enumerate(partition.chosen):
        worth += rewards.node[label] if label >= 0 else rewards.na[spot]
    means, topics, _ = _summary(partition)
    return worth / max(len(partition.chosen), 1) + partition.coherence * means / max(topics, 1)


@jit
def _settle(rewards: Rewards, partition: Partition) -> None:
    """It leaves in `gain` the offers to the labels that it ends with."""
    value = objective(rewards, partition)
    for _ in range(_MAX_SWEEPS):
        before = value
        for spot in range(len(partition.chosen)):
            _offer(rewards, partition, spot)
            label, home, most = -1, -1, rewards.na[spot]
            for candidate in range(rewards.spots[spot], rewards.spots[spot + 1]):
                worth = rewards.node[candidate] + partition.gain[candidate]
                if worth > most:
                    label, home, most = candidate, partition.home[candidate], worth
            old_label, old_home = partition.chosen[spot], partition.topic[spot]
            if label != old_label:
                _relabel(rewards, partition, spot, label, home)
                changed = objective(rewards, partition)
                if changed > value + RISE:
                    value = changed
                else:
                    _relabel(rewards, partition, spot, old_label, old_home)
        if value == before:
            return
    for spot in range(len(partition.chosen)):
        _offer(rewards, partition, spot)


@jit
def _offer(rewards: Rewards, partition: Partition, spot: int) -> None:
    """What each of the spot's candidates adds to `n` times the pair term, and in which topic.

    The present label stays in its topic. Another joins the one that it is most related to, or an empty one.
    """
    chosen, topic, sizes, inside, coherence, ties, gain, homes = partition
    label, own = chosen[spot], topic[spot]
    size, held = sizes[own], inside[own]
    if label >= 0:
        sizes[own] -= 1
        inside[own] -= _tie(rewards, partition, label, own)
    means, topics, width = _summary(partition)
    empty = 0
    while sizes[empty]:
        empty += 1
    for candidate in range(rewards.spots[spot], rewards.spots[spot + 1]):
        for edge in range(rewards.bounds[candidate], rewards.bounds[candidate + 1]):
            other = rewards.owner[rewards.other[edge]]
            if chosen[other] == rewards.other[edge]:
                ties[topic[other]] += rewards.weight[edge]
        home, closest = empty, 0.0
        for rival in range(width):
            if sizes[rival] and ties[rival] / sizes[rival] > closest:
                home, closest = rival, ties[rival] / sizes[rival]
        if candidate == label:
            home = own
        joined = _mean(inside[home] + ties[home], sizes[home] + 1)
        with_it = (means - _mean(inside[home], sizes[home]) + joined) / (topics + (sizes[home] == 0))
        gain[candidate] = len(chosen) * coherence * (with_it - means / max(topics, 1))
        homes[candidate] = home
        for rival in range(width):
            ties[rival] = 0
    sizes[own], inside[own] = size, held


@jit
def _relabel(rewards: Rewards, partition: Partition, spot: int, label: int, topic: int) -> None:
    for candidate, home, sign in ((partition.chosen[spot], partition.topic[spot], -1), (label, topic, 1)):
        if candidate >= 0:
            partition.sizes[home] += sign
            partition.inside[home] += sign * _tie(rewards, partition, candidate, home)
    partition.chosen[spot], partition.topic[spot] = label, topic


@jit
def _tie(rewards: Rewards, partition: Partition, candidate: int, topic: int) -> float:
    """The candidate's total relatedness to the other spots' labels in a topic."""
    total = 0.0
    for edge in range(rewards.bounds[candidate], rewards.bounds[candidate + 1]):
        spot = rewards.owner[rewards.other[edge]]
        if partition.chosen[spot] == rewards.other[edge] and partition.topic[spot] == topic:
            total += rewards.weight[edge]
    return total


@jit
def _summary(partition: Partition) -> tuple[float, int, int]:
    """The sum of the topics' mean relatedness, their number, and from where on all are empty."""
    means, topics, width = 0.0, 0, 0
    for topic in range(len(partition.sizes)):
        if partition.sizes[topic]:
            means += _mean(partition.inside[topic], partition.sizes[topic])
            topics, width = topics + 1, topic + 1
    return means, topics, width


@jit
def _mean(inside: float, size: int) -> float:
    return inside / (size * (size - 1) / 2) if size > 1 else 0.0
