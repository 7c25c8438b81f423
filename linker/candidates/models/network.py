"""A small feed-forward network that gives each row of features a score."""

import base64
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from linker.core.arrays import Array
from linker.core.jit import jit

# New inputs start from no weight, among many that have theirs. Enlarged, they learn this much faster.
_HEAD_START = 3
_TILE = 160  # rows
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
        some = rows[:: len(rows) // 50_000 + 1] if len(rows) else np.zeros((1, rows.shape[1]), np.float32)
        weights = random_layers((rows.shape[1], *hidden, 1), seed=seed)
        low, high = np.quantile(some, [0.0002, 0.9998], axis=0).astype("f4")
        return Network(
            inputs, low, high, some.mean(axis=0), 1 / (some.std(axis=0) + np.float32(0.05)), weights
        )

    @staticmethod
    def of_json(content: dict[str, Any]) -> "Network":
        ranges = [np.array(content[name], "f4") for name in _RANGES]
        weights = [array_of_json(layer) for layer in content["weights"]]
        if {*map(len, ranges), len(weights[0]) - 1} != {len(content["inputs"])}:
            raise ValueError("the names do not fit the weights")
        return Network._make([tuple(content["inputs"]), *ranges, weights])

    def to_json(self) -> dict[str, Any]:
        weights = [json_of_array(layer) for layer in self.weights]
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
        ranges = np.array([getattr(self, name) for name in _RANGES], np.float32)
        return through_layers(self.weights, rows, ranges)[:, 0].astype(np.float64)


def random_layers(widths: tuple[int, ...], *, seed: int) -> list[Array]:
    random = np.random.default_rng(seed)
    return [
        np.vstack([random.normal(0, np.sqrt(1 / inputs), (inputs, outputs)), np.zeros(outputs)]).astype("f4")
        for inputs, outputs in pairwise(widths)
    ]


def through_layers(weights: list[Array], rows: Array, ranges: Array | None = None) -> Array:
    """`ranges` are those of a Network. BLAS would round a row differently by its place in the batch."""
    if ranges is None:
        ranges = np.repeat(np.array([[-np.inf], [np.inf], [0], [1]], np.float32), rows.shape[1], axis=1)
    buffers = np.empty((2, max(max(layer.shape) for layer in weights) + 1, _TILE), np.float32)
    outputs = np.empty((len(rows), weights[-1].shape[1]), np.float32)
    _forward(tuple(weights), np.ascontiguousarray(rows, np.float32), ranges, buffers, outputs)
    return outputs


def json_of_array(values: Array) -> dict[str, Any]:
    """Little-endian, in base64, under the name of its type. Floats keep 16 bits."""
    stored = values.astype("<f2" if values.dtype.kind == "f" else values.dtype.newbyteorder("<"))
    return {"shape": values.shape, stored.dtype.name: base64.b64encode(stored.tobytes()).decode()}


def array_of_json(content: dict[str, Any]) -> Array:
    (name,) = content.keys() - {"shape"}
    stored = np.frombuffer(base64.b64decode(content[name]), np.dtype(name).newbyteorder("<"))
    return stored.astype("f4" if name == "float16" else name).reshape(content["shape"])


@jit
def _forward(layers: tuple[Array, ...], rows: Array, ranges: Array, buffers: Array, outputs: Array) -> None:
    """A tile of rows at a time, with a line of the buffers for each unit, so the inner loops are long."""
    for start in range(0, len(rows), _TILE):
        size, values, following = min(_TILE, len(rows) - start), buffers[0], buffers[1]
        for feature in range(rows.shape[1]):
            line, (low, high, centre, scale) = values[feature], ranges[:, feature]
            for row in range(size):
                line[row] = rows[np.uint64(start + row), feature]
            for row in range(size):
                line[row] = (min(max(line[row], low), high) - centre) * scale
        for depth in range(len(layers)):
            _apply(layers[depth], values, size, following)
            values, following = following, values
            for unit in range(layers[depth].shape[1] if depth + 1 < len(layers) else 0):
                line = values[unit]
                for row in range(size):
                    line[row] = max(line[row], np.float32(0))
        for unit in range(outputs.shape[1]):
            for row in range(size):
                outputs[start + row, unit] = values[unit, row]


@jit
def _apply(layer: Array, inputs: Array, size: int, outputs: Array) -> None:
    """Two units share each pass over the inputs, and four features each pass over the outputs."""
    features = len(layer) - 1
    for u in range(0, layer.shape[1], 2):
        one, other, v = outputs[u], outputs[u + 1], min(u + 1, layer.shape[1] - 1)
        for row in range(size):
            one[row], other[row] = layer[features, u], layer[features, v]
        for f in range(0, features - 3, 4):
            a0, a1, a2, a3 = layer[f, u], layer[f + 1, u], layer[f + 2, u], layer[f + 3, u]
            b0, b1, b2, b3 = layer[f, v], layer[f + 1, v], layer[f + 2, v], layer[f + 3, v]
            for row in range(size):
                x0, x1, x2, x3 = inputs[f, row], inputs[f + 1, row], inputs[f + 2, row], inputs[f + 3, row]
                one[row] = one[row] + a0 * x0 + a1 * x1 + a2 * x2 + a3 * x3
                other[row] = other[row] + b0 * x0 + b1 * x1 + b2 * x2 + b3 * x3
        for f in range(features - features % 4, features):
            a0, b0 = layer[f, u], layer[f, v]
            for row in range(size):
                one[row] += a0 * inputs[f, row]
                other[row] += b0 * inputs[f, row]
