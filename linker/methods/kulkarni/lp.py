import networkx as nx

from linker.methods.declare import graph_method
from linker.methods.graphs.adapter import adapt
from linker.methods.graphs.solution import Solution
from linker.methods.options import Seconds
from linker.methods.solving.objective import DEFAULTS, collective_choices, rewards_of
from linker.methods.solving.programs import Formulation, optimise

_ROUNDED = "The relaxed program split this spot between labels, and rounding decided."


@graph_method("score", **DEFAULTS)
def lp(graph: nx.Graph, *, formulation: Formulation = "tight", time_limit: Seconds = 60.0) -> Solution:
    """The program of `ilp` with every variable in [0, 1], rounded: LP1 of Kulkarni et al. (2009).

    A spot takes the candidate with the largest `z` if that is above 1/2, and otherwise NA. The value before
    rounding is the solution's `bound`, which no labels can beat.

    >>> from linker.methods.graphs.example import mercury
    >>> solution = lp(mercury(), formulation="paper")
    >>> solution.labels[0], round(solution.bound, 4)
    ('Mercury (planet)', 1.3333)
    """
    adapted = adapt(graph, ["score"])
    rewards = rewards_of(adapted.problems)
    chosen, bound, timed_out = optimise(
        rewards, integer=False, formulation=formulation, time_limit=time_limit
    )
    choices = collective_choices(adapted.problems, chosen, otherwise=_ROUNDED)
    return adapted.solution(choices, bound=bound / max(len(chosen), 1), timed_out=timed_out)
