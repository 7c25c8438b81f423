"""The choice of labels in one block as linear programs, written in PuLP and solved by HiGHS.

A variable `z` in [0, 1] stands for each label of a spot, and they sum to 1. A variable `u` stands for a pair
of candidates of two spots being chosen together.
"""

import math
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from time import monotonic
from typing import Any, Literal, NamedTuple

import highspy
import networkx as nx
import numpy as np
import pulp

from linker.core.arrays import Array, owners_of
from linker.core.errors import LinkerError, UsageError
from linker.methods.solving.climbing import climb
from linker.methods.solving.dead_ends import Alive, every_label, survivors
from linker.methods.solving.objective import Rewards, support_of, totals

Formulation = Literal["tight", "paper", "loose"]

MAX_PAPER_PAIRS = 500_000
_HALF = 0.5 + 1e-6


class Outcome(NamedTuple):
    chosen: Array
    bound: float  # on what any labels are worth
    timed_out: bool


class Residue:
    """What is left to decide among the labels `alive`, once the spots with one label have it."""

    def __init__(self, rewards: Rewards, alive: Alive) -> None:
        self.rewards, self.alive = rewards, alive
        labels = np.bincount(rewards.owner, alive.candidates, len(alive.na)) + alive.na
        self.open = labels > 1
        self.free = alive.candidates & self.open[rewards.owner]
        self.chosen = np.full(len(labels), -1)
        fixed = np.flatnonzero(alive.candidates & ~self.free)
        self.chosen[rewards.owner[fixed]] = fixed
        self.node = rewards.node + support_of(rewards, self.chosen)
        self.settled = float(totals(rewards._replace(na=np.where(self.open, 0, rewards.na)), self.chosen)[0])
        start, end = owners_of(rewards.bounds), rewards.other
        weight = rewards.weight * rewards.scale[rewards.owner[start]]
        kept = np.flatnonzero((start < end) & self.free[start] & self.free[end] & (weight > 0))
        self.pairs = start[kept], end[kept], weight[kept]

    def components(self) -> Iterator[list[int]]:
        """The open spots, in groups that no edge joins, the small ones first."""
        spots = nx.Graph()
        spots.add_nodes_from(np.flatnonzero(self.open).tolist())
        ends = (self.rewards.owner[end].tolist() for end in self.pairs[:2])
        spots.add_edges_from(set(zip(*ends, strict=True)))
        return iter(
            sorted(map(sorted, nx.connected_components(spots)), key=lambda group: (len(group), group))
        )


class Program:
    """The variables and constraints for some open spots. `worth` is what their labels add to the settled."""

    def __init__(self, residue: Residue, spots: list[int], formulation: Formulation = "tight") -> None:
        self.problem = problem = pulp.LpProblem("labels", pulp.LpMaximize)
        self._rewards, self._spots = residue.rewards, spots
        owner = residue.rewards.owner
        self.z: dict[int, Any] = {}
        self._na: dict[int, Any] = {}
        self._u: dict[tuple[int, int], Any] = {}
        terms = []
        for spot in spots:
            first, last = residue.rewards.spots[spot : spot + 2].tolist()
            labels = []
            for candidate in (first + np.flatnonzero(residue.free[first:last])).tolist():
                self.z[candidate] = problem.add_variable(f"z{candidate}", 0, 1, pulp.LpInteger)
                labels.append((self.z[candidate], float(residue.node[candidate])))
            if residue.alive.na[spot]:
                self._na[spot] = problem.add_variable(f"na{spot}", 0, 1, pulp.LpInteger)
                labels.append((self._na[spot], float(residue.rewards.na[spot])))
            problem += pulp.lpSum(variable for variable, _ in labels) == 1
            terms += labels

        inside = np.isin(owner[residue.pairs[0]], spots)
        start, end, weight = (column[inside].tolist() for column in residue.pairs)
        weights = dict(zip(zip(start, end, strict=True), weight, strict=True))
        spot_of = owner.tolist()
        if formulation == "paper":
            weights = {
                (a, b): weights.get((a, b), 0.0) for a in self.z for b in self.z if spot_of[a] < spot_of[b]
            }
        # The paper has u ≤ z for each end. A spot has one label, so the u towards it can be summed.
        capped = defaultdict(list)
        for (a, b), worth in weights.items():
            self._u[a, b] = u = problem.add_variable(f"u{a}_{b}", 0, 1)
            terms.append((u, worth))
            for one, other in ((a, b), (b, a)):
                capped[one, spot_of[other] if formulation == "tight" else other].append((u, 1))
        for (candidate, _), pairs in capped.items():
            problem += pulp.LpConstraint([*pairs, (self.z[candidate], -1)], pulp.LpConstraintLE, rhs=0)
        self.worth = pulp.LpAffineExpression(terms)

    def maximise(
        self, goal: Any, chosen: Array, deadline: float, *, integer: bool = True, warm: bool = True
    ) -> tuple[float, bool]:
        """Write the best labels found into `chosen`, which is also where a warm search starts.

        Gives a bound on the goal, infinite if there is none yet, and whether time ran out.
        """
        if (seconds := deadline - monotonic()) <= 0:
            return math.inf, True
        self.problem.setObjective(goal)
        self.problem.solve(_Highs(self._values(chosen) if integer and warm else {}, integer, seconds))
        status, info = self.problem.solverModel.getModelStatus(), self.problem.solverModel.getInfo()
        timed_out = status == highspy.HighsModelStatus.kTimeLimit
        if not timed_out and status != highspy.HighsModelStatus.kOptimal:
            raise LinkerError(f"HiGHS could not solve a program ({status.name}). Try the method 'hill'.")
        if timed_out and not integer:
            return math.inf, True
        if info.primal_solution_status == highspy.SolutionStatus.kSolutionStatusFeasible.value:
            self._round(chosen)
        # PuLP hands HiGHS the negated goal to minimise.
        return -(info.mip_dual_bound if timed_out else info.objective_function_value), timed_out

    def _values(self, chosen: Array) -> dict[str, float]:
        taken = set(chosen.tolist())
        ones = [z for candidate, z in self.z.items() if candidate in taken]
        ones += [na for spot, na in self._na.items() if chosen[spot] < 0]
        ones += [u for (a, b), u in self._u.items() if a in taken and b in taken]
        return {variable.name: 1.0 for variable in ones}

    def _round(self, chosen: Array) -> None:
        """A spot takes its largest z if that is above one half, or if it must be linked."""
        for spot in self._spots:
            candidates = [c for c in range(*self._rewards.spots[spot : spot + 2]) if c in self.z]
            largest = max(candidates, key=lambda candidate: round(self.z[candidate].varValue, 6))
            linked = self.z[largest].varValue > _HALF or self._rewards.na[spot] == -np.inf
            chosen[spot] = largest if linked else -1


class _Highs(pulp.HiGHS):  # type: ignore[misc]
    """PuLP's driver, with the warm start that it lacks.

    The first solve on a thread fixes how many threads HiGHS uses there, and a solve that asks for another
    number fails. So ours run on a thread of their own, and neither meet the user's number nor set it.
    """

    def __init__(self, start: dict[str, float], integer: bool, seconds: float) -> None:
        super().__init__(mip=integer, msg=False, timeLimit=seconds, gapRel=0, gapAbs=1e-9, threads=1)
        self._start = start

    def callSolver(self, problem: Any) -> None:
        if self._start:
            solution = highspy.HighsSolution()
            solution.col_value = [self._start.get(variable.name, 0.0) for variable in problem.variables()]
            problem.solverModel.setSolution(solution)
        with ThreadPoolExecutor(1) as thread:
            thread.submit(super().callSolver, problem).result()


def optimise(rewards: Rewards, *, integer: bool, formulation: Formulation, time_limit: float) -> Outcome:
    """The best labels of one block, or the rounded relaxation. Out of time, no worse than hill climbing.

    The tight formulation first drops dead ends, then solves each connected group of spots alone.
    """
    deadline, tight = monotonic() + time_limit, formulation == "tight"
    if formulation == "paper" and (pairs := math.comb(len(rewards.node), 2)) > MAX_PAPER_PAIRS:
        raise UsageError(
            f"The paper's formulation takes {MAX_PAPER_PAIRS:,} pairs of candidates, and this text has "
            f"{pairs:,}. Use formulation=loose, or a smaller block_tokens."
        )
    residue = Residue(rewards, survivors(rewards) if tight else every_label(rewards))
    chosen, bound, timed_out = residue.chosen.copy(), residue.settled, False
    if not residue.open.any():
        return Outcome(chosen, bound, timed_out)

    dead_na = np.where(residue.alive.na, rewards.na, -np.inf)
    chosen = climb(
        rewards._replace(node=np.where(residue.alive.candidates, rewards.node, -np.inf), na=dead_na)
    )
    for spots in residue.components() if tight else [np.flatnonzero(residue.open).tolist()]:
        most, late = math.inf, True
        if monotonic() < deadline:
            program = Program(residue, spots, formulation)
            most, late = program.maximise(program.worth, chosen, deadline, integer=integer, warm=tight)
        bound += min(most, _loose_bound(residue, spots)) if late else most
        timed_out |= late
    if timed_out:
        chosen = max(chosen, climb(rewards), key=lambda labels: float(totals(rewards, labels)[0]))
    return Outcome(chosen, bound, timed_out)


def _loose_bound(residue: Residue, spots: list[int]) -> float:
    """As if each spot had its best label, and that label all its edges to later spots."""
    rewards, (start, _, weight) = residue.rewards, residue.pairs
    most = np.where(residue.free, residue.node + np.bincount(start, weight, len(residue.node)), -np.inf)
    return float(np.maximum(np.maximum.reduceat(most, rewards.spots[:-1]), rewards.na)[spots].sum())
