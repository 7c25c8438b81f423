from typing import Annotated

from linker.methods.declare import array_method
from linker.methods.options import Between
from linker.methods.problems import Choices, Problems
from linker.methods.solving.climbing import climb
from linker.methods.solving.objective import DEFAULTS, collective_choices, rewards_of


@array_method("edges", "score", **DEFAULTS)
def hill(problems: Problems, *, spots_a_move: Annotated[int, Between(1, 8)] = 3) -> Choices:
    """Change the labels of up to `spots_a_move` spots at a time, while the objective rises:

        (Σ_{NA} ρ_NA + Σ_{linked} score(y_s)) / n  +  λ · Σ_{linked pairs} rel(y_s, y_t) / C(n, 2)

    This is the hill climbing of Kulkarni et al. (2009), and with `spots_a_move=1` their HILL1. No change of
    one spot, or from 2 on of two, can improve the answer. Larger sets are built greedily.

    >>> from linker.methods.graphs.example import mercury
    >>> hill(mercury()).labels
    {0: 'Mercury (planet)', 1: 'Sun', 2: 'Venus'}
    """
    chosen = climb(rewards_of(problems), spots_a_move=spots_a_move)
    return collective_choices(problems, chosen, otherwise="The climb stopped here.")
