from linker.methods.declare import array_method
from linker.methods.options import Share
from linker.methods.problems import Choices, Problems
from linker.methods.solving.measures import Measure
from linker.methods.solving.voting import elect


@array_method("edges", min_commonness=0.1)
def vote(problems: Problems, *, measure: Measure = "srel", tau: Share = 0.7) -> Choices:
    """Method 1 of Makris and Simos (2014). Every other spot `c` gives candidate `p` the vote

        Σ_q srel(p, q) · P(q|c) / |candidates(c)|

    Of the candidates with at least (1 - τ) times the best total, the most common wins. With `comrel`, a
    vote is also multiplied by the commonness of `p`.

    >>> from linker.methods.graphs.example import mercury
    >>> vote(mercury()).labels[0], vote(mercury(), tau=1).labels[0]
    ('Mercury (planet)', 'Mercury (element)')
    """
    return elect(problems, measure, tau, window=len(problems.spots))
