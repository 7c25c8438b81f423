import networkx as nx

from linker.methods.declare import graph_method
from linker.methods.graphs.adapter import adapt
from linker.methods.graphs.solution import Solution
from linker.methods.options import Seconds
from linker.methods.solving.objective import DEFAULTS, collective_choices, rewards_of
from linker.methods.solving.programs import Formulation, optimise


@graph_method("score", **DEFAULTS)
def ilp(graph: nx.Graph, *, formulation: Formulation = "tight", time_limit: Seconds = 60.0) -> Solution:
    """The labels with the highest objective, by the integer program of Kulkarni et al. (2009):

        max  (Σ_s ρ_NA · z_{s,NA} + Σ_{s,γ} score(s,γ) · z_{sγ}) / n  +  λ · Σ rel(γ,δ) · u_{sγ,tδ} / C(n, 2)

    Each spot has one binary `z` at 1. The `paper` formulation has u ≤ z_{sγ} and u ≤ z_{tδ} for every pair of
    candidates, and `loose` is that for related pairs only. The `tight` one has the same optimum:
    Σ_δ u_{sγ,tδ} ≤ z_{sγ}, after dead-end elimination, one connected component at a time. Past `time_limit`
    seconds the best labels so far come back, with `timed_out` and a `gap`.

    >>> from linker.methods.graphs.example import mercury
    >>> solution = ilp(mercury())
    >>> solution.labels[0], round(solution.objective, 4), solution.gap
    ('Mercury (planet)', 1.3333, 0.0)
    """
    adapted = adapt(graph, ["score"])
    rewards = rewards_of(adapted.problems)
    chosen, bound, timed_out = optimise(rewards, integer=True, formulation=formulation, time_limit=time_limit)
    choices = collective_choices(adapted.problems, chosen, otherwise="The solver stopped here.")
    proved = adapted.objective(chosen)
    return adapted.solution(choices, bound=bound / len(chosen) if timed_out else proved, timed_out=timed_out)
