"""Fit a Network by gradient descent (AdamW with a falling step)."""

from typing import NamedTuple

import numpy as np

from linker.candidates.models.network import Network
from linker.core.arrays import Array, owners_of, ranges, sigmoid, softmax

_FEWEST_A_STEP, _MOST_A_STEP = 16, 256  # groups
_DECAY = 0.4


class TrainingSet(NamedTuple):
    """Rows in groups, in each of which the `right` ones should win. A lone row is a yes or a no."""

    rows: Array
    bounds: Array
    right: Array

    @staticmethod
    def joined(parts: "list[TrainingSet]") -> "TrainingSet":
        sizes = np.concatenate([[0], *(np.diff(part.bounds) for part in parts)])
        rows, right = (np.concatenate([part[column] for part in parts]) for column in (0, 2))
        return TrainingSet(rows, np.cumsum(sizes), right)


def descend(
    network: Network, data: TrainingSet, *, epochs: float, step: float = 4e-3, tuning: bool = False
) -> Network:
    """A copy of the network, fitted further. The loss is the log of the right answers' probability."""
    if len(data.bounds) == 1:
        return network
    weights = [layer.copy() for layer in network.weights]
    # Weights decay to 0 in a new network, and to where they were in one that is only being tuned.
    start = [layer * tuning for layer in network.weights]
    momenta, squares = ([np.zeros_like(layer) for layer in weights] for _ in range(2))
    random, count = np.random.default_rng(0), len(data.bounds) - 1
    order = np.concatenate([random.permutation(count) for _ in range(int(epochs) + 1)])[: int(epochs * count)]
    steps = -(-len(order) // min(max(count // 20, _FEWEST_A_STEP), _MOST_A_STEP))
    for number, groups in enumerate(np.array_split(order, steps), 1):
        bounds, rows = ranges(data.bounds[groups], data.bounds[groups + 1])
        values = [network.standardised(data.rows[rows])]
        for layer in weights:
            outputs = values[-1] @ layer[:-1] + layer[-1]
            values.append(outputs if layer is weights[-1] else np.maximum(outputs, 0, out=outputs))
        slope = _slope(values.pop()[:, 0], bounds, data.right[rows])[:, None] / np.float32(len(groups))
        rate = step * min(number / min(50, steps / 5), 1) * (1 - (number - 1) / steps)
        for depth in reversed(range(len(weights))):
            layer, inputs = weights[depth], values[depth]
            gradient = np.vstack([inputs.T @ slope, slope.sum(axis=0)])
            if depth:
                slope = (slope @ layer[:-1].T) * (inputs > 0)
            momenta[depth] += 0.1 * (gradient - momenta[depth])
            squares[depth] += 0.01 * (gradient**2 - squares[depth])
            spread = np.sqrt(squares[depth] / (1 - 0.99**number)) + 1e-7
            layer -= rate * (momenta[depth] / spread + _DECAY * (layer - start[depth]))
    return network._replace(weights=weights)


def _slope(scores: Array, bounds: Array, right: Array) -> Array:
    if len(scores) == len(bounds) - 1:
        slope: Array = sigmoid(scores) - right
        return slope
    shares = softmax(scores, bounds)
    wanted = shares * right
    missed: Array = shares - wanted / np.add.reduceat(wanted, bounds[:-1])[owners_of(bounds)]
    return missed
