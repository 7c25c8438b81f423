from dataclasses import replace
from typing import Annotated

import numpy as np

from linker.core.arrays import owners_of
from linker.core.settings import MAX_BLOCK_TOKENS
from linker.methods.choosing import chosen_flags
from linker.methods.declare import array_method
from linker.methods.options import Between, Share
from linker.methods.problems import Choices, Problems
from linker.methods.solving.voting import elect, sums_within


@array_method("edges", threshold=0.15, min_commonness=0.1)
def tagme(
    problems: Problems, *, tau: Share = 0.3, window: Annotated[int, Between(1, MAX_BLOCK_TOKENS)] = 10
) -> Choices:
    """TAGME (Ferragina and Scaiella 2010). Each of the `window` spots on either side gives `p` the vote

        Σ_q rel(p, q) · P(q|c) / |candidates(c)|

    Of the candidates with at least (1 - τ) times the best total, the most common wins; τ is the paper's ε.
    The confidence is rho = (lp + mean rel to the senses chosen in the window) / 2, where `lp` is the spot's
    linkability: its link probability as written here, and 1 for a given span.

    >>> from linker.methods.graphs.example import mercury
    >>> solution = tagme(mercury())
    >>> solution.labels[0], round(solution.confidence[0], 2)
    ('Mercury (planet)', 0.6)
    """
    choices = elect(problems, "rel", tau, window)
    chosen, spot, block = choices.chosen, np.arange(len(choices.chosen)), owners_of(problems.blocks)
    related = sums_within(problems, problems.edges.rel, chosen_flags(problems, chosen) * 1.0, window)[chosen]
    before, after = spot - problems.blocks[block], problems.blocks[block + 1] - 1 - spot
    neighbours = np.minimum(before, window) + np.minimum(after, window)
    lp = np.where(problems.required, 1.0, problems.features["linkability"][chosen])
    return replace(choices, confidence=(lp + related / np.maximum(neighbours, 1)) / 2)
