"""The Louvain method of Blondel et al. (2008), on arrays."""

from random import Random

import numpy as np

from linker.core.arrays import Array, grouped, numbered_by_first
from linker.core.jit import jit

_LEAST_RISE = 1e-7  # in modularity, for which another level is worth it
_MAX_SWEEPS = 1_000


def communities(nodes: int, start: Array, end: Array, weight: Array, *, seed: int) -> Array:
    """Each node's community, numbered as they come. Edges are given from both ends, sorted by `start`.

    Nodes move to the neighbouring community that raises modularity most, until none can. Then each community
    becomes a node, and so on. A seed visits the nodes in the order in which NetworkX does.

    >>> start, end = np.array([0, 1, 2, 3]), np.array([2, 3, 0, 1])
    >>> communities(5, start, end, np.ones(4), seed=0).tolist()
    [0, 1, 0, 1, 2]
    """
    random, membership = Random(seed), np.arange(nodes)
    while len(weight):
        order, community = list(range(nodes)), np.arange(nodes)
        random.shuffle(order)
        degree = np.bincount(start, weight, nodes)
        graph = grouped(start, nodes), end, weight, degree
        rise = _move_nodes(graph, np.array(order), community, degree.copy(), np.zeros(nodes))
        left, community = np.unique(community, return_inverse=True)
        nodes, membership = len(left), community[membership]
        if rise <= _LEAST_RISE:
            break
        pairs, merged = np.unique(community[start] * nodes + community[end], return_inverse=True)
        start, end, weight = pairs // nodes, pairs % nodes, np.bincount(merged, weight)
    return numbered_by_first(membership)[0]


@jit
def _move_nodes(
    graph: tuple[Array, ...], order: Array, community: Array, volume: Array, pull: Array
) -> float:
    """Gives the rise in modularity. `volume` is each community's sum of degrees, and `pull` working space."""
    bounds, end, weight, degree = graph
    total = rise = 0.0
    for node in range(len(degree)):
        total += degree[node] / 2
    for _ in range(_MAX_SWEEPS):
        moved = False
        for node in order:
            for edge in range(bounds[node], bounds[node + 1]):
                if end[edge] != node:
                    pull[community[end[edge]]] += weight[edge]
            home = best = community[node]
            volume[home] -= degree[node]
            leaving, most = volume[home] * degree[node] / (2 * total**2) - pull[home] / total, 0.0
            for edge in range(bounds[node], bounds[node + 1]):
                other = community[end[edge]]
                if pull[other]:
                    gain = leaving + pull[other] / total - volume[other] * degree[node] / (2 * total**2)
                    if gain > most:
                        best, most = other, gain
                    pull[other] = 0
            volume[best] += degree[node]
            if best != home:
                community[node], moved = best, True
                rise += most
        if not moved:
            break
    return rise
