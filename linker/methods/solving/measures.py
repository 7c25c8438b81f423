"""The measures of relatedness that Makris and Simos (2014) try."""

from typing import Literal

import numpy as np

from linker.core.arrays import Array
from linker.methods.problems import Problems

Measure = Literal["srel", "rel", "comrel"]


def factors_of(problems: Problems, measure: Measure) -> tuple[Array, Array]:
    """The measure between candidates `p` and `q` is `of_edge[p, q] * of_end[p] * of_end[q]`."""
    of_edge = problems.edges.rel if measure == "rel" else problems.edges.srel
    return of_edge, problems.commonness if measure == "comrel" else np.ones(len(problems.owner))
