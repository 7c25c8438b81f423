"""A weighted sum of named inputs."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from linker.core.arrays import Array


class Linear(NamedTuple):
    inputs: tuple[str, ...]
    weights: Array
    bias: float = 0.0

    @staticmethod
    def of_json(content: Mapping[str, float]) -> "Linear":
        inputs = tuple(name for name in content if name != "bias")
        return Linear(
            inputs, np.array([content[name] for name in inputs], np.float64), float(content.get("bias", 0))
        )

    def to_json(self) -> dict[str, float]:
        weights = dict(zip(self.inputs, self.weights.round(5).tolist(), strict=True))
        return weights | {"bias": round(self.bias, 5)} if self.bias else weights

    def predict(self, rows: Array) -> Array:
        # BLAS rounds a row differently by where it is in the matrix, and a score may not depend on its batch.
        sums: Array = (rows * self.weights).sum(axis=1) + self.bias
        return sums
