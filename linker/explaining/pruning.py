"""Cut the candidate graph down to what a person can take in."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from linker.candidates.relatedness import count_shared, edges_of
from linker.core.arrays import bounds_of, grouped
from linker.explaining.records import CandidateGraph, Decision, Edge, Explanation, Node
from linker.graph.interface import Graph

LEADING = 3  # candidates of a decision
_EDGES_OF_WINNER = 3
_EDGES_OF_RIVAL = 1


def pruned_graph(
    graph: Graph, decisions: list[Decision], ids: Mapping[str, int], blocks: Sequence[int]
) -> CandidateGraph:
    """Each leading candidate keeps its edges to the winners that gave it most, or are most related to it."""
    numbers = [
        n for n, d in enumerate(decisions) if d.first == n and d.candidates and d.outcome != "overlapped"
    ]
    leading = [(n, candidate) for n in numbers for candidate in decisions[n].candidates[:LEADING]]
    nodes = [
        Node(node, n, decisions[n].text, c.title, c.score, c.chosen, c.title == decisions[n].title)
        for node, (n, c) in enumerate(leading)
    ]
    if not nodes:
        return CandidateGraph([], [])
    node_of = {(node.decision, node.title): node.id for node in nodes}
    gave = {
        (node, node_of.get((decisions[supporter.decision].first, supporter.title))): supporter.weight
        for node, (_, candidate) in enumerate(leading)
        for supporter in candidate.supporters
    }
    block = np.array([blocks[node.decision] for node in nodes])
    related = edges_of(
        count_shared(graph, block, np.array([ids[node.title] for node in nodes])),
        grouped(np.array([blocks[n] for n in numbers]), max(blocks) + 1),
        bounds_of([len(decisions[n].candidates[:LEADING]) for n in numbers]),
        np.array([candidate.in_degree for _, candidate in leading]),
        graph.info.pages,
    )

    edges = {}
    for node in nodes:
        others, shared, srel, rel = (c[slice(*related.bounds[node.id :][:2])].tolist() for c in related[1:])
        strengths = [
            (gave.get((node.id, other), 0), weight) for other, weight in zip(others, rel, strict=True)
        ]
        rows = [row for row, other in enumerate(others) if nodes[other].chosen and any(strengths[row])]
        rows.sort(key=strengths.__getitem__, reverse=True)
        for row in rows[: _EDGES_OF_WINNER if node.chosen else _EDGES_OF_RIVAL]:
            source, target = sorted((node.id, others[row]))
            support = max(gave.get((source, target), 0.0), gave.get((target, source), 0.0))
            edges[source, target] = Edge(source, target, shared[row], srel[row], rel[row], support)
    return CandidateGraph(nodes, [edges[pair] for pair in sorted(edges)])


def most_telling(explanation: Explanation, limit: int) -> CandidateGraph:
    """The part of the graph that holds at most `limit` decisions, with the same ids.

    It grows from the most contested link along the edges, so that winners come with their supporters.
    """
    graph = explanation.graph
    numbers = [node.decision for node in graph.nodes]
    worth = {number: _worth(explanation.decisions[number]) for number in numbers}
    neighbours: dict[int, list[int]] = {number: [] for number in numbers}
    for edge in graph.edges:
        source, target = graph.nodes[edge.source], graph.nodes[edge.target]
        if source.chosen and target.chosen:
            neighbours[source.decision].append(target.decision)
            neighbours[target.decision].append(source.decision)

    kept: set[int] = set()
    pull: Counter[int] = Counter()
    while worth and len(kept) < limit:
        best = max(worth, key=lambda number: worth[number] + min(pull[number], 2) / 2)
        del worth[best]
        kept.add(best)
        pull.update(neighbours[best])
    nodes = {node.id: node for node in graph.nodes if node.decision in kept}
    edges = [edge for edge in graph.edges if edge.source in nodes and edge.target in nodes]
    return replace(graph, nodes=list(nodes.values()), edges=edges)


def _worth(decision: Decision) -> float:
    """Links come before spots without one, and among either the sure and the ambiguous come first."""
    contested = (len(decision.candidates) > 1) / 2 + 1 - decision.candidates[0].commonness
    return 2 * (decision.outcome == "linked") + decision.confidence + contested
