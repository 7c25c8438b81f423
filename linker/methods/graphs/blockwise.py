"""Run a method that is written on NetworkX over the blocks of a batch."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache

import networkx as nx
import numpy as np

from linker.core.arrays import Array, owners_of
from linker.core.errors import LinkerError
from linker.methods.choosing import linkable, shares
from linker.methods.graphs.building import graph_of
from linker.methods.graphs.solution import Node, Solution
from linker.methods.problems import Choices, Problems


def choose_by_block(
    problems: Problems, titles: Sequence[str], solve: Callable[[nx.Graph], Solution]
) -> Choices:
    block_of = owners_of(problems.blocks)
    blocks = np.flatnonzero(np.diff(problems.blocks)).tolist()
    # A solution may hold its whole graph. Reasons are seldom wanted, so a block is solved again for them,
    # unless that could give another answer.
    timed_out: dict[int, Solution] = {}

    @lru_cache(maxsize=1)
    def solved(block: int) -> tuple[Solution, dict[Node, int]]:
        spots = range(*problems.blocks[block : block + 2])
        graph = graph_of(problems, titles, spots)
        rows = {node: row for row, node in enumerate(graph, problems.spots[spots.start])}
        return timed_out.get(block) or solve(graph), rows

    chosen, confidence = np.full(len(block_of), -1), np.full(len(block_of), np.nan)
    scores = problems.commonness.copy()
    parts: dict[str, Array] = {}
    bounds: dict[int, float] = {}
    explained = supported = True
    for block in blocks:
        (solution, rows), first = solved(block), problems.blocks[block]
        for spot, title in solution.labels.items():
            chosen[first + spot] = -1 if title is None else rows[spot, title]
        for spot, sure in solution.confidence.items():
            confidence[first + spot] = sure
        for name, values in {"": solution.scores, **solution.parts}.items():
            column = scores if not name else parts.get(name)
            if column is None:
                column = parts[name] = np.zeros(len(scores))
            column[[rows[node] for node in values]] = list(values.values())
        explained, supported = explained and bool(solution.rule), supported and bool(solution.support)
        if solution.bound is not None:
            bounds[block] = solution.bound
        if solution.timed_out:
            timed_out[block] = solution

    def support() -> Array:
        starts, others = problems.edges[:2]
        amounts = np.zeros(len(others))
        for solution, rows in map(solved, blocks):
            for node, row in rows.items():
                given = solution.support(node) if solution.support else {}
                near = others[starts[row] : starts[row + 1]]
                amounts[starts[row] + np.searchsorted(near, [rows[n] for n in given])] = list(given.values())
        return amounts

    def rule(spot: int) -> str:
        solution, _ = solved(int(block_of[spot]))
        return solution.rule(spot - int(problems.blocks[block_of[spot]])) if solution.rule else ""

    confidence = np.where(
        np.isnan(confidence), linkable(problems, shares(problems, scores, chosen)), confidence
    )
    warnings = {block: _warning(solution) for block, solution in timed_out.items()}
    return Choices(
        chosen,
        scores,
        confidence,
        support if supported else None,
        warnings,
        parts,
        rule if explained else None,
        bounds=bounds,
    )


def completed(name: str, graph: nx.Graph, answer: object) -> Solution:
    """A method's answer as a Solution that labels every spot, and links every required one."""
    solution = Solution(answer) if isinstance(answer, dict) else answer
    if not isinstance(solution, Solution):
        raise LinkerError(f"{name} must return {{spot: title}} or a Solution, not {type(answer).__name__}.")
    labels: dict[int, str | None] = dict.fromkeys(sorted({spot for spot, _ in graph}))
    for spot, title in solution.labels.items():
        if spot not in labels or (title is not None and (spot, title) not in graph):
            raise LinkerError(
                f"{name} gave spot {spot!r} the label {title!r}, which is no node of the graph."
            )
    labels |= solution.labels
    if unlinked := {spot for spot in graph.graph.get("required", ()) if labels.get(spot, "") is None}:
        commonness = dict(graph.nodes(data="commonness", default=0))
        for spot, title in sorted(graph, key=lambda node: (-commonness[node], node)):
            if spot in unlinked and labels[spot] is None:
                labels[spot] = title
    return replace(solution, labels=labels)


def _warning(solution: Solution) -> str:
    gap = (
        ""
        if solution.gap is None
        else f" Its objective is {solution.objective:.6g}, with a gap of {solution.gap:.3g}."
    )
    return f"The solver ran out of time, so its answer may not be the best.{gap} Raise time_limit."
