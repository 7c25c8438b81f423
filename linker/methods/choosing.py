"""Small operations on the candidates of every spot at once, which several methods share."""

import numpy as np

from linker.core.arrays import Array, owners_of
from linker.methods.problems import Choices, Problems

# Few phrases are linked in most of the articles that have them. At about this rate a link is a toss-up.
_EVEN_RATE = 0.15


def spot_sums(problems: Problems, values: Array) -> Array:
    return np.bincount(problems.owner, values, len(problems.spots) - 1).astype(np.float64)


def spot_maxima(problems: Problems, values: Array) -> Array:
    return np.maximum.reduceat(values, problems.spots[:-1])


def chosen_flags(problems: Problems, chosen: Array) -> Array:
    flags = np.zeros(len(problems.owner), np.bool_)
    flags[chosen[chosen >= 0]] = True
    return flags


def edge_starts(problems: Problems) -> Array:
    return owners_of(problems.edges.bounds)


def edge_sums(problems: Problems, values: Array) -> Array:
    """For each candidate, the sum of a value over its edges."""
    return np.bincount(edge_starts(problems), values, len(problems.owner)).astype(np.float64)


def shares(problems: Problems, weights: Array, chosen: Array) -> Array:
    """The chosen candidate's share of its spot's weights. Where all are 0, the candidates share alike."""
    weights = np.maximum(weights, 0) + 1e-300
    return np.where(chosen >= 0, weights[chosen] / spot_sums(problems, weights), 0.0)


def backed_share(problems: Problems, scores: Array, chosen: Array) -> Array:
    """How sure a sense is: its share of commonness, with each candidate weighted by its score."""
    best = spot_maxima(problems, scores)[problems.owner]
    share = shares(problems, problems.commonness * (0.1 + scores / np.where(best > 0, best, 1)), chosen)
    sure: Array = share * spot_sums(problems, problems.commonness).clip(0, 1)
    return sure


def linkable(problems: Problems, certainty: Array) -> Array:
    """Confidence in a link, from the certainty of its sense: the spot must also deserve one."""
    rate = problems.features["linkability"][problems.spots[:-1]]
    return np.where(problems.required, certainty, certainty * rate * (1 + _EVEN_RATE) / (rate + _EVEN_RATE))


def confidence_of(problems: Problems, choices: Choices) -> Array:
    """The method's own measure, or else one from the winner's share of the scores."""
    confidence = choices.confidence
    if confidence is None:
        confidence = linkable(problems, shares(problems, choices.scores, choices.chosen))
    return np.where(choices.chosen >= 0, np.nan_to_num(confidence).clip(0, 1), 0.0)
