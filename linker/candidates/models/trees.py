"""A forest that LightGBM trained, kept as JSON and evaluated without LightGBM."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from linker.core.arrays import Array
from linker.core.jit import jit

_ROWS_AT_ONCE = 16


class _Nodes(NamedTuple):
    """A row goes from a node to `child[node]`, or to the node after that if its feature is above `threshold`.

    A leaf is its own child, so all rows take `depth` steps down a tree, with no branch to mispredict.
    """

    root: Array
    depth: Array
    feature: Array
    threshold: Array
    child: Array
    value: Array


class Forest(NamedTuple):
    inputs: tuple[str, ...]
    nodes: _Nodes

    @staticmethod
    def of_booster(booster: Any) -> "Forest":
        """From a lightgbm.Booster with numeric features and no missing values. Bagged trees are averaged."""
        model = booster.dump_model()
        scale = 1 / len(model["tree_info"]) if model["average_output"] else 1
        roots, depths = [], []
        nodes: list[tuple[int, float, int, float]] = []
        for tree in model["tree_info"]:
            roots.append(len(nodes))
            depths.append(0)
            for depth, node, child in _breadth_first(tree["tree_structure"], len(nodes)):
                depths[-1] = depth
                if "leaf_value" in node:
                    nodes.append((0, _NEVER, len(nodes), node["leaf_value"] * scale))
                else:
                    nodes.append((node["split_feature"], min(node["threshold"], _NEVER), child, 0.0))
        columns = zip(_Nodes._fields, (roots, depths, *zip(*nodes, strict=True)), strict=True)
        return Forest.of_json({"inputs": model["feature_names"], **dict(columns)})

    @staticmethod
    def of_json(content: dict[str, Any]) -> "Forest":
        kinds = ("u4", "u4", "u4", "f4", "u4", "f4")
        nodes = _Nodes(
            *(np.array(content[name], kind) for name, kind in zip(_Nodes._fields, kinds, strict=True))
        )
        # The compiled loop trusts these.
        if nodes.feature.max(initial=0) >= len(content["inputs"]) or nodes.child.max(initial=0) >= len(
            nodes.child
        ):
            raise ValueError("a node leads nowhere")
        return Forest(tuple(content["inputs"]), nodes)

    def to_json(self) -> dict[str, Any]:
        return {"inputs": self.inputs, **self.nodes._asdict()}

    def predict(self, rows: Array) -> Array:
        """The raw score of each row of `inputs`, before any sigmoid."""
        scores = np.zeros(len(rows))
        _predict(
            self.nodes, np.ascontiguousarray(rows, np.float32).reshape(len(rows), len(self.inputs)), scores
        )
        return scores


_NEVER = 3e38


def _breadth_first(root: dict[str, Any], start: int) -> Iterator[tuple[int, dict[str, Any], int]]:
    queue = [(0, root)]
    for depth, node in queue:
        yield depth, node, start + len(queue)
        if "leaf_value" not in node:
            queue += [(depth + 1, node["left_child"]), (depth + 1, node["right_child"])]


@jit
def _predict(forest: _Nodes, rows: Array, scores: Array) -> None:
    roots, depths, features, thresholds, children, values = forest
    at = np.zeros(_ROWS_AT_ONCE, np.uint32)
    for first in range(0, len(rows), _ROWS_AT_ONCE):
        some = rows[first : first + _ROWS_AT_ONCE]
        for tree in range(len(roots)):
            for row in range(len(some)):
                at[row] = roots[tree]
            for _ in range(depths[tree]):
                for row in range(len(some)):
                    node = at[row]
                    at[row] = children[node] + np.uint32(some[row, features[node]] > thresholds[node])
            for row in range(len(some)):
                scores[first + row] += values[at[row]]
