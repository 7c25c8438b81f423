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
    network: Network,
    data: TrainingSet,
    *,
    epochs: float,
    step: float = 4e-3,
    tuning: bool = False,
    decay: float = _DECAY,
) -> Network:
    """A copy of the network, fitted further. The loss is the log of the right answers' probability."""
    if len(data.bounds) == 1:
        return network
    random, count = np.random.default_rng(0), len(data.bounds) - 1
    order = np.concatenate([random.permutation(count) for _ in range(int(epochs) + 1)])[: int(epochs * count)]
    steps = -(-len(order) // min(max(count // 20, _FEWEST_A_STEP), _MOST_A_STEP))
    descent = Descent(network.weights, steps=steps, step=step, tuning=tuning, decay=decay)
    for groups in np.array_split(order, steps):
        bounds, rows = ranges(data.bounds[groups], data.bounds[groups + 1])
        scores = descent.forward(network.standardised(data.rows[rows]))[:, 0]
        descent.backward(_slope(scores, bounds, data.right[rows])[:, None] / np.float32(len(groups)))
    return network._replace(weights=descent.weights)


class Descent:
    """A copy of some layers, which each `forward` and `backward` move one of `steps` steps."""

    def __init__(
        self, weights: list[Array], *, steps: int, step: float, tuning: bool, decay: float = _DECAY
    ) -> None:
        self.weights = [layer.copy() for layer in weights]
        # Weights decay to 0 in a new network, and to where they were in one that is only being tuned.
        self._rest = [layer * tuning for layer in weights]
        self._momenta, self._squares = ([np.zeros_like(layer) for layer in weights] for _ in range(2))
        self._steps, self._step, self._decay, self._done = steps, step, decay, 0
        self._inputs: list[Array] = []

    @property
    def pace(self) -> float:
        """The share of the full step that the next one takes: it rises quickly, and then falls to 0."""
        return min((self._done + 1) / min(50, self._steps / 5), 1) * (1 - self._done / self._steps)

    def forward(self, rows: Array) -> Array:
        self._inputs = []
        for layer in self.weights:
            self._inputs.append(rows)
            rows = rows @ layer[:-1] + layer[-1]
            if layer is not self.weights[-1]:
                np.maximum(rows, 0, out=rows)
        return rows

    def backward(self, slope: Array) -> Array:
        """From the loss's slope at the last outputs. Returns that at the first layer's outputs."""
        rate, self._done = self._step * self.pace, self._done + 1
        for depth in reversed(range(len(self.weights))):
            layer, inputs, momentum = self.weights[depth], self._inputs[depth], self._momenta[depth]
            gradient = np.vstack([inputs.T @ slope, slope.sum(axis=0)])
            if depth:
                slope = (slope @ layer[:-1].T) * (inputs > 0)
            momentum += 0.1 * (gradient - momentum)
            self._squares[depth] += 0.01 * (gradient**2 - self._squares[depth])
            spread = np.sqrt(self._squares[depth] / (1 - 0.99**self._done)) + 1e-7
            layer -= rate * (momentum / spread + self._decay * (layer - self._rest[depth]))
        return slope


def _slope(scores: Array, bounds: Array, right: Array) -> Array:
    if len(scores) == len(bounds) - 1:
        slope: Array = sigmoid(scores) - right
        return slope
    shares = softmax(scores, bounds)
    wanted = shares * right
    missed: Array = shares - wanted / np.add.reduceat(wanted, bounds[:-1])[owners_of(bounds)]
    return missed
