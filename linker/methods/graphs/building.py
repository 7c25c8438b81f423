"""Candidate graphs as NetworkX objects. `adapter` is the way back to arrays."""

import json
from collections.abc import Sequence
from typing import Any

import networkx as nx
import numpy as np

from linker.candidates.batch import Batch
from linker.core.arrays import Array, owners_of
from linker.methods.problems import Problems


class _Attributes(dict[str, Any]):
    """GraphML holds no lists, sets or maps. NetworkX writes what `items` gives, so there they are JSON."""

    def items(self) -> Any:
        return {name: _as_scalar(value) for name, value in super().items()}.items()

    def __reduce__(self) -> tuple[Any, ...]:
        return _Attributes, (dict(super().items()),)


def _as_scalar(value: Any) -> Any:
    return json.dumps(value, default=sorted) if isinstance(value, list | set | frozenset | dict) else value


class _WritableGraph(nx.Graph):  # type: ignore[misc]
    graph_attr_dict_factory = node_attr_dict_factory = _Attributes


def titles_of(batch: Batch) -> list[str]:
    articles, member = np.unique(batch.senses.article, return_inverse=True)
    titles = batch.reading.graph.titles(articles)
    return [titles[row] for row in member.tolist()]


def graph_of(problems: Problems, titles: Sequence[str], spots: range) -> nx.Graph:
    """The graph of one block's spots, which it numbers from 0. `titles` has one for each candidate."""
    first, last = problems.spots[[spots.start, spots.stop]].tolist()
    owner = problems.owner[first:last]
    nodes = list(zip((owner - spots.start).tolist(), titles[first:last], strict=True))
    columns: dict[str, Array] = {
        "commonness": problems.commonness[first:last],
        "link_probability": problems.link_probability[owner],
        "in_degree": problems.in_degree[first:last],
    } | {name: values[first:last] for name, values in problems.features.items()}
    rows = zip(*(column.tolist() for column in columns.values()), strict=True)

    required = np.flatnonzero(problems.required[spots.start : spots.stop]).tolist()
    graph = _WritableGraph(na=problems.na, coherence=problems.coherence, required=required)
    graph.add_nodes_from(zip(nodes, (dict(zip(columns, row, strict=True)) for row in rows), strict=True))

    bounds = problems.edges.bounds[first : last + 1]
    other, *values = (column[bounds[0] : bounds[-1]] for column in problems.edges[1:])
    ends = owners_of(bounds), other - first
    once = np.flatnonzero(ends[0] < ends[1])
    graph.add_edges_from(
        (nodes[start], nodes[end], {"shared": shared, "srel": srel, "weight": rel})
        for start, end, shared, srel, rel in zip(*(c[once].tolist() for c in (*ends, *values)), strict=True)
    )
    return graph
