import numpy as np

from linker.core.arrays import best_of
from linker.methods.declare import array_method
from linker.methods.problems import Choices, Problems
from linker.methods.solving.objective import DEFAULTS, choices_by_gain


@array_method("score", **DEFAULTS)
def local(problems: Problems) -> Choices:
    """Each spot takes the candidate with the highest node score, or NA if that is not above ρ_NA.

    This is LOCAL of Kulkarni et al. (2009): their objective with λ = 0.

    >>> from linker.methods.graphs.example import mercury
    >>> local(mercury(), na=0.55).labels
    {0: None, 1: 'Sun', 2: 'Venus'}
    """
    scores = problems.features["score"]
    best = best_of(scores, problems.spots)
    chosen = np.where(problems.required | (scores[best] > problems.na), best, -1)
    return choices_by_gain(
        problems, chosen, scores, "node score", otherwise="Its node score ties with the highest."
    )
