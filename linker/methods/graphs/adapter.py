"""From a NetworkX candidate graph, which a user may have built or edited, to the arrays of one block."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from numbers import Integral
from typing import Any

import networkx as nx
import numpy as np

from linker.candidates.relatedness import Edges
from linker.core.arrays import Array, bounds_of, grouped
from linker.core.errors import InputError
from linker.core.settings import Settings
from linker.methods.choosing import confidence_of
from linker.methods.graphs.solution import Node, Solution
from linker.methods.problems import Choices, Problems
from linker.methods.solving.objective import objectives

_ALWAYS_THERE = ("commonness", "score", "link_probability", "linkability", "in_degree")
_IF_THERE = ("score", "probability")


@dataclass
class Adapted:
    """A graph's `problems`, with the node of each candidate and the graph's number for each spot."""

    problems: Problems
    nodes: list[Node]
    spots: list[int]

    @cached_property
    def rows(self) -> dict[Node, int]:
        return {node: row for row, node in enumerate(self.nodes)}

    def solution(self, choices: Choices, **more: Any) -> Solution:
        """`more` are further fields of the Solution."""
        chosen, rule = choices.chosen.tolist(), choices.rule
        fields: dict[str, Any] = {
            "labels": {
                s: self.nodes[c][1] if c >= 0 else None for s, c in zip(self.spots, chosen, strict=True)
            },
            "objective": self.objective(choices.chosen),
            "timed_out": bool(choices.warnings),
            "confidence": dict(zip(self.spots, confidence_of(self.problems, choices).tolist(), strict=True)),
            "scores": self._by_node(choices.scores),
            "parts": {name: self._by_node(values) for name, values in choices.parts.items()},
            "support": choices.support and self._support(choices.support),
            "rule": rule and (lambda spot: rule(self.spots.index(spot))),
        }
        if choices.objectives is not None:
            fields["objective"] = float(choices.objectives[0])
        if choices.topics is not None:
            fields["topics"] = self._spots_by_topic(choices.topics)
        return Solution(**fields | more)

    def objective(self, chosen: Array) -> float | None:
        return float(objectives(self.problems, chosen)[0]) if "score" in self.problems.features else None

    def _spots_by_topic(self, topics: Array) -> list[set[int]]:
        groups: dict[int, set[int]] = {}
        for spot, topic in zip(self.spots, topics.tolist(), strict=True):
            if topic >= 0:
                groups.setdefault(topic, set()).add(spot)
        return list(groups.values())

    def _by_node(self, values: Array) -> dict[Node, float]:
        return dict(zip(self.nodes, values.tolist(), strict=True))

    def _support(self, of_edges: Callable[[], Array]) -> Callable[[Node], dict[Node, float]]:
        known: list[Array] = []

        def support(node: Node) -> dict[Node, float]:
            if not known:
                known.append(of_edges())
            edges = slice(*self.problems.edges.bounds[self.rows[node] :][:2])
            given = zip(self.problems.edges.other[edges].tolist(), known[0][edges].tolist(), strict=True)
            return {self.nodes[other]: amount for other, amount in given if amount}

        return support


def adapt(graph: nx.Graph, needs: Collection[str] = (), *, method: str = "...") -> Adapted:
    """Nodes must have the features in `needs`, and `commonness` unless one of those is `score`.

    `link_probability` and `weight` default to 1, and `srel` to `weight`. Edges inside a spot are ignored,
    since its candidates are never chosen together.
    """
    _check_nodes(graph)
    needed = {name for name in needs if name != "edges"} | ({"commonness"} if "score" not in needs else set())
    data = dict(graph.nodes(data=True))
    for name in sorted(needed):
        if (lacking := next((node for node in data if name not in data[node]), None)) is not None:
            remedy = (
                "" if name in _ALWAYS_THERE else f", or use Linker.candidate_graph(text, method='{method}')"
            )
            raise InputError(f"The node {lacking} has no '{name}'. Set it on every node{remedy}.")

    nodes = sorted(data)

    def column(name: str, default: Callable[[Mapping[str, Any]], Any] = lambda _: 0.0) -> Array:
        values = [data[node][name] if name in data[node] else default(data[node]) for node in nodes]
        return _numbers(values, name, nodes, signed=name not in _ALWAYS_THERE or name == "score")

    spots, owner = np.unique(np.array([spot for spot, _ in nodes], np.int64), return_inverse=True)
    nodes = [nodes[row] for row in np.lexsort((-column("commonness"), owner))]
    bounds = grouped(owner, len(spots))
    features = {"linkability": column("linkability", lambda node: node.get("link_probability", 1.0))}
    for name in needed - {"commonness"} | {name for name in _IF_THERE if all(name in data[n] for n in nodes)}:
        values = [data[node][name] for node in nodes]
        of_sets = all(isinstance(value, frozenset | set) for value in values) and len(values) > 0
        features[name] = np.fromiter(values, object, len(values)) if of_sets else column(name)
    given = {name: graph.graph[name] for name in ("na", "coherence") if name in graph.graph}
    settings = Settings(
        **{name: _numbers([value], name, ["the graph"]).item() for name, value in given.items()}
    )
    problems = Problems(
        bounds_of([len(spots)]),
        bounds,
        owner,
        column("link_probability", lambda _: 1.0)[bounds[:-1]],
        np.isin(spots, list(graph.graph.get("required", ()))),
        column("commonness"),
        column("in_degree").astype(np.int64),
        _edges(graph, nodes, owner),
        settings.na,
        settings.coherence,
        features,
    )
    return Adapted(problems, nodes, spots.tolist())


def _check_nodes(graph: nx.Graph) -> None:
    if not isinstance(graph, nx.Graph) or graph.is_directed() or graph.is_multigraph():
        raise InputError(
            f"A candidate graph is an undirected networkx.Graph, not a {type(graph).__name__}. "
            "Linker.candidate_graph(text) makes one."
        )
    for node in graph:
        pair = isinstance(node, tuple) and len(node) == 2
        if not (pair and isinstance(node[0], Integral) and isinstance(node[1], str)):
            raise InputError(f"A candidate is a node (spot, title), such as (0, 'Venus'), not {node!r:.80}.")


def _edges(graph: nx.Graph, nodes: list[Node], owner: Array) -> Edges:
    rows = {node: row for row, node in enumerate(nodes)}
    edges = list(graph.edges(data=True))
    start, end = (np.array([rows[edge[side]] for edge in edges], np.int64) for side in (0, 1))
    weights = [data.get("weight", 1.0) for *_, data in edges]
    columns = {
        "shared": [data.get("shared", 0) for *_, data in edges],
        "weight": weights,
        "srel": [edge[2].get("srel", weight) for edge, weight in zip(edges, weights, strict=True)],
    }
    shared, rel, srel = (_numbers(values, name, edges, signed=False) for name, values in columns.items())
    apart = np.flatnonzero(owner[start] != owner[end])
    start, end, edge = np.r_[start[apart], end[apart]], np.r_[end[apart], start[apart]], np.r_[apart, apart]
    order = np.argsort(start * len(nodes) + end)
    edge = edge[order]
    return Edges(
        grouped(start, len(nodes)),
        end[order].astype(np.int32),
        shared[edge].astype(np.int32),
        srel[edge],
        rel[edge],
    )


def _numbers(values: list[Any], name: str, holders: Sequence[Any], *, signed: bool = True) -> Array:
    def converted(some: list[Any]) -> Array | None:
        try:
            numbers = np.array(some, np.float64)
        except (TypeError, ValueError):
            return None
        return numbers if np.isfinite(numbers).all() and (signed or (numbers >= 0).all()) else None

    if (numbers := converted(values)) is not None:
        return numbers
    row = next((row for row, value in enumerate(values) if converted([values[0], value]) is None), 0)
    holder = holders[row][:2] if isinstance(holders[row], tuple) else holders[row]
    wanted = "a finite number" if signed else "a finite number, 0 or more"
    raise InputError(f"The '{name}' of {holder} must be {wanted}, not {values[row]!r:.60}.")
