from collections.abc import Iterator
from time import monotonic

import numpy as np
import pulp

from linker.core.arrays import TIE, Array
from linker.methods.choosing import backed_share, chosen_flags, edge_starts, linkable
from linker.methods.declare import array_method
from linker.methods.options import Seconds, Share
from linker.methods.problems import Choices, Problems, Wins
from linker.methods.solving.dead_ends import survivors
from linker.methods.solving.frontier import frontier
from linker.methods.solving.measures import Measure, factors_of
from linker.methods.solving.objective import Rewards, one_block, support_of, totals
from linker.methods.solving.programs import Program, Residue, optimise

# Where a block has too many assignments to find every τ at which the answer changes, these stand for all.
_SOME_TAUS = (0.0, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.35, 0.5, 0.75, 1.0)
_LATE = "The solver ran out of time, so its answer may not be the best. Raise time_limit."


@array_method("edges")
def combination(
    problems: Problems, *, measure: Measure = "comrel", tau: Share = 0.0, time_limit: Seconds = 60.0
) -> Choices:
    """Method 2 of Makris and Simos (2014). An assignment of a candidate to every spot has

        Gscore = Σ_{i<j} Bscore(p_i, p_j)
        Bscore = rel, srel, or comrel = srel · P(p_i|a_i) · P(p_j|a_j)

    Of the assignments with at least (1 - τ) times the best Gscore, that with the greatest total commonness
    wins. The paper enumerates them all. This gives the same answer by branch and bound, or for a large block
    by two integer programs: one for the best Gscore, and one for commonness above the cut.

    >>> from linker.methods.graphs.example import mercury
    >>> combination(mercury()).labels[0], combination(mercury(), tau=0.9).labels[0]
    ('Mercury (planet)', 'Mercury (element)')
    """
    of_edge, of_end = factors_of(problems, measure)
    edges, spots = problems.edges, len(problems.spots) - 1
    bscore = of_edge * of_end[edge_starts(problems)] * of_end[edges.other]
    nodes, no_na = np.zeros(len(of_end)), np.full(spots, -np.inf)
    rewards = Rewards(
        problems.blocks, problems.spots, problems.owner, nodes, no_na, np.ones(spots), *edges[:2], bscore
    )

    def blocks() -> Iterator[tuple[int, int, Rewards, Array]]:
        for block in np.flatnonzero(np.diff(problems.blocks)).tolist():
            first, last = problems.spots[problems.blocks[block : block + 2]].tolist()
            part = one_block(rewards, block)
            # Solvers' tolerances are absolute, and comrel can be tiny.
            part = part._replace(weight=part.weight / (part.weight.max(initial=0) or 1))
            yield block, first, part, problems.commonness[first:last]

    chosen, warnings = problems.spots[:-1].copy(), {}
    for block, first, part, commonness in blocks():
        labels, timed_out = _solve(part, commonness, tau, time_limit)
        chosen[problems.blocks[block] : problems.blocks[block + 1]] = first + labels
        if timed_out:
            warnings[block] = _LATE

    def wins() -> Wins:
        rows = [Wins(np.empty(0, np.int64), np.empty(0), np.empty(0))]
        for _, first, part, commonness in blocks():
            lows, labels = _answers_by_tau(part, commonness, time_limit)
            highs = np.append(lows[1:], np.inf)
            rows.append(
                Wins((first + labels).ravel(), *(np.repeat(n, labels.shape[1]) for n in (lows, highs)))
            )
        return Wins(*map(np.concatenate, zip(*rows, strict=True)))

    scores = support_of(rewards, chosen)
    return Choices(
        chosen,
        scores,
        linkable(problems, backed_share(problems, scores, chosen)),
        lambda: bscore * chosen_flags(problems, chosen)[edges.other],
        warnings,
        rule=lambda _: (
            f"It is in the most common of the assignments within τ = {tau:g} of the best total {measure}."
        ),
        wins=wins,
    )


def _solve(rewards: Rewards, commonness: Array, tau: float, time_limit: float) -> tuple[Array, bool]:
    """One block's labels, and whether time ran out."""
    if found := frontier(Residue(rewards, survivors(rewards, slack=np.inf)), commonness, tau):
        return found.chosen[-1], False
    deadline = monotonic() + time_limit
    best, _, late = optimise(rewards, integer=True, formulation="tight", time_limit=time_limit)
    most = float(totals(rewards, best)[0])
    floor = (1 - tau - TIE) * most
    if totals(rewards, rewards.spots[:-1])[0] >= floor:
        return rewards.spots[:-1], late

    residue = Residue(rewards, survivors(rewards, slack=most - floor))
    chosen = np.where(residue.open, best, residue.chosen)
    if residue.open.any():
        program = Program(residue, np.flatnonzero(residue.open).tolist())
        program.problem += program.worth >= floor - residue.settled
        goal = pulp.LpAffineExpression([(z, float(commonness[c])) for c, z in program.z.items()])
        late |= program.maximise(goal, chosen, deadline)[1]
    return (best if late and totals(rewards, chosen)[0] < floor else chosen), late


def _answers_by_tau(rewards: Rewards, commonness: Array, time_limit: float) -> tuple[Array, Array]:
    """The values of τ from which each answer holds, rising, and a row of labels for each."""
    if found := frontier(Residue(rewards, survivors(rewards, slack=np.inf)), commonness, 1.0):
        return (found.worth[0] - found.worth) / (found.worth[0] or 1), found.chosen
    return np.array(_SOME_TAUS), np.stack([_solve(rewards, commonness, t, time_limit)[0] for t in _SOME_TAUS])
