"""The layout of a small network: what belongs together is close, and no label hides another."""

from collections.abc import Sequence

import networkx as nx
import numpy as np

from linker.core.arrays import Array

_STRONGEST = 2
_STEPS = 400
_PADDING = np.array([16, 8])  # between boxes


def backbone(strength: Array) -> list[tuple[int, int]]:
    """Each node's strongest edges, and the strongest that hold the network together."""
    best = np.argsort(-strength, axis=1, kind="stable")[:, :_STRONGEST].tolist()
    edges = [(node, other) for node, others in enumerate(best) for other in others if strength[node, other]]
    edges += nx.maximum_spanning_tree(nx.from_numpy_array(strength)).edges
    return sorted({(min(edge), max(edge)) for edge in edges})


def positions(boxes: Array, edges: Sequence[tuple[int, int]], strength: Array, canvas: Array) -> Array:
    """The centre of each box, given its width and height, on a canvas of that width and height."""
    network = nx.empty_graph(len(boxes))
    network.add_weighted_edges_from((*edge, 1.5 - strength[edge] / strength.max()) for edge in edges)
    distance = nx.floyd_warshall_numpy(network)
    distance[np.isinf(distance)] = distance[np.isfinite(distance)].max() * 0.8 + 1
    places = _on_main_axes(_with_least_stress(distance))
    places = (places - places.min(axis=0)) / np.maximum(np.ptp(places, axis=0), 1e-9)
    margin = boxes.mean(axis=0) / 2
    return _apart(margin + places * (canvas - 2 * margin), boxes + _PADDING, canvas)


def _with_least_stress(distance: Array) -> Array:
    """Stress majorisation (Gansner et al., 2004), from the best of a few starts."""
    weight = np.divide(1, distance**2, out=np.zeros_like(distance), where=distance > 0)
    inverse = np.linalg.pinv(np.diag(weight.sum(axis=1)) - weight)
    results = []
    for places in np.random.default_rng(0).normal(size=(6, len(distance), 2)):
        for _ in range(_STEPS // 4):
            apart = np.linalg.norm(places[:, None] - places, axis=2)
            pull = weight * distance / np.maximum(apart, 1e-9)
            places = inverse @ (pull.sum(axis=1)[:, None] * places - pull @ places)
        results.append(((weight * (apart - distance) ** 2).sum(), places))
    best: Array = min(results, key=lambda result: result[0])[1]
    return best


def _on_main_axes(places: Array) -> Array:
    centred = places - places.mean(axis=0)
    turned: Array = centred @ np.linalg.svd(centred, full_matrices=False)[2].T
    return turned


def _apart(places: Array, boxes: Array, canvas: Array) -> Array:
    """Push each two boxes that overlap apart, along the axis on which they overlap less."""
    order = np.sign(np.subtract.outer(np.arange(len(places)), np.arange(len(places))))[:, :, None]
    for _ in range(_STEPS):
        places = np.clip(places, boxes / 2, canvas - boxes / 2)
        offset = places[:, None] - places + 1e-6 * order
        overlap = (boxes[:, None] + boxes) / 2 - abs(offset)
        colliding = (overlap > 0).all(axis=2, keepdims=True) & (order != 0)
        if not colliding.any():
            break
        lesser = overlap == overlap.min(axis=2, keepdims=True)
        places = places + (colliding * lesser * np.sign(offset) * (overlap / 2 + 0.5)).sum(axis=1)
    return places
