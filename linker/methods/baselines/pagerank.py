from typing import Annotated, Literal

import networkx as nx
import numpy as np

from linker.core.arrays import best_of
from linker.methods.choosing import edge_starts, edge_sums
from linker.methods.declare import graph_method
from linker.methods.graphs.adapter import adapt
from linker.methods.graphs.solution import Solution
from linker.methods.options import Between
from linker.methods.problems import Choices

_MAX_STEPS = 1_000


@graph_method()
def pagerank(
    graph: nx.Graph,
    *,
    damping: Annotated[float, Between(0, 0.95)] = 0.5,
    measure: Literal["srel", "rel"] = "srel",
) -> Solution:
    """Personalised PageRank (Page, Brin, Motwani and Winograd 1999) over the candidate graph:

        rank(p) = damping · Σ_q rank(q) · w(q, p) / Σ_r w(q, r)  +  (what restarts) · P(p|a) / Σ P

    A walk follows an edge in proportion to `measure`, or restarts at a candidate in proportion to its
    commonness. Each spot takes its candidate of the highest rank.

    >>> from linker.methods.graphs.example import mercury
    >>> pagerank(mercury()).labels[0], pagerank(mercury(), damping=0).labels[0]
    ('Mercury (planet)', 'Mercury (element)')
    """
    adapted = adapt(graph)
    problems, edges = adapted.problems, adapted.problems.edges
    restarts = problems.commonness if problems.commonness.any() else np.ones(len(adapted.nodes))
    # The walk takes the graph as every method reads it: with defaults filled in, and no edge inside a spot.
    weights = edges.srel if measure == "srel" else edges.rel
    walk = nx.empty_graph(len(restarts))
    starts = edge_starts(problems)
    once = starts < edges.other
    walk.add_weighted_edges_from(
        zip(*(c[once].tolist() for c in (starts, edges.other, weights)), strict=True)
    )
    by_node = nx.pagerank(walk, damping, dict(enumerate(restarts.tolist())), _MAX_STEPS, tol=1e-12)
    ranks = np.array(list(by_node.values()), np.float64)

    leaving = edge_sums(problems, weights)
    inflow = damping * weights * (ranks / np.where(leaving > 0, leaving, 1))[edges.other]
    choices = Choices(
        best_of(ranks, problems.spots),
        ranks,
        support=lambda: inflow,
        parts={"restarts, by commonness": ranks - edge_sums(problems, inflow)},
        rule=lambda _: "It has the highest PageRank among its rivals.",
    )
    return adapted.solution(choices)
