"""A small feed-forward network that gives each row of features a score."""

import base64
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from linker.core.arrays import Array
from linker.core.jit import jit

# New inputs start from no weight, among many that have theirs. Enlarged, they learn this much faster.
_HEAD_START = 3
_RANGES = ("low", "high", "centre", "scale")


class Network(NamedTuple):
    """Inputs are clipped to the range met in training, so a far larger wiki cannot push scores off scale."""

    inputs: tuple[str, ...]
    low: Array
    high: Array
    centre: Array
    scale: Array
    weights: list[Array]  # each layer's; the last row is its bias. All but the last layer are rectified

    @staticmethod
    def untrained(inputs: tuple[str, ...], rows: Array, hidden: tuple[int, ...], *, seed: int) -> "Network":
        random = np.random.default_rng(seed)
        some = rows[:: len(rows) // 50_000 + 1] if len(rows) else np.zeros((1, rows.shape[1]), np.float32)
        weights = [
            np.vstack([random.normal(0, np.sqrt(1 / width), (width, outputs)), np.zeros(outputs)]).astype(
                "f4"
            )
            for width, outputs in pairwise((rows.shape[1], *hidden, 1))
        ]
        low, high = np.quantile(some, [0.0002, 0.9998], axis=0).astype("f4")
        return Network(
            inputs, low, high, some.mean(axis=0), 1 / (some.std(axis=0) + np.float32(0.05)), weights
        )

    @staticmethod
    def of_json(content: dict[str, Any]) -> "Network":
        ranges = [np.array(content[name], "f4") for name in _RANGES]
        weights = [
            np.frombuffer(base64.b64decode(layer["float16"]), "<f2").astype("f4").reshape(layer["shape"])
            for layer in content["weights"]
        ]
        if {*map(len, ranges), len(weights[0]) - 1} != {len(content["inputs"])}:
            raise ValueError("the names do not fit the weights")
        return Network._make([tuple(content["inputs"]), *ranges, weights])

    def to_json(self) -> dict[str, Any]:
        weights = [
            {"shape": layer.shape, "float16": base64.b64encode(layer.astype("<f2").tobytes()).decode()}
            for layer in self.weights
        ]
        ranges = {name: getattr(self, name).tolist() for name in _RANGES}
        return {"inputs": self.inputs, **ranges, "weights": weights}

    def widened(self, inputs: tuple[str, ...], rows: Array) -> "Network":
        """The same function of `inputs`, which include its own. `rows` show the range of the new ones."""
        wide, old = Network.untrained(inputs, rows, (), seed=0), [inputs.index(name) for name in self.inputs]
        wide.scale[:] *= _HEAD_START
        for name in _RANGES:
            getattr(wide, name)[old] = getattr(self, name)
        first = np.zeros((len(inputs) + 1, self.weights[0].shape[1]), np.float32)
        first[[*old, -1]] = self.weights[0]
        return wide._replace(weights=[first, *self.weights[1:]])

    def standardised(self, rows: Array) -> Array:
        standard: Array = np.clip(rows, self.low, self.high, dtype=np.float32, order="C")
        standard -= self.centre
        standard *= self.scale
        return standard

    def predict(self, rows: Array) -> Array:
        """BLAS would round a row differently by its place in the batch, and so change answers."""
        values = np.zeros((-(-len(rows) // 4) * 4, rows.shape[1]), np.float32)
        values[: len(rows)] = self.standardised(rows)
        for layer in self.weights:
            outputs = np.empty((len(values), layer.shape[1]), np.float32)
            _apply(layer, values, outputs)
            values = outputs if layer is self.weights[-1] else np.maximum(outputs, 0, out=outputs)
        return values[: len(rows), 0].astype(np.float64)


@jit
def _apply(layer: Array, inputs: Array, outputs: Array) -> None:
    width, bias = layer.shape[1], layer[-1]
    for row in range(0, len(inputs), 4):
        # Four rows share each pass over the weights.
        first, second, third, fourth = outputs[row], outputs[row + 1], outputs[row + 2], outputs[row + 3]
        for unit in range(width):
            first[unit] = second[unit] = third[unit] = fourth[unit] = bias[unit]
        for feature in range(inputs.shape[1]):
            a, b, c, d = (
                inputs[row, feature],
                inputs[row + 1, feature],
                inputs[row + 2, feature],
                inputs[row + 3, feature],
            )
            for unit in range(width):
                weight = layer[feature, unit]
                first[unit] += a * weight
                second[unit] += b * weight
                third[unit] += c * weight
                fourth[unit] += d * weight
