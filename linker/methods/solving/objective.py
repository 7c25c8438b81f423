"""The objective of Kulkarni et al. (2009), which `local`, `hill`, `lp` and `ilp` share.

For `n` spots, of which those in `A` are linked:

    (Σ_{s∉A} ρ_NA + Σ_{s∈A} score(y_s)) / n  +  λ · Σ_{{s,t}⊆A} rel(y_s, y_t) / C(n, 2)

The solvers work on `n` times this, in which a related pair is worth 2λ·rel / (n - 1).
"""

from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from linker.core.arrays import Array, owners_of
from linker.core.jit import jit
from linker.methods.choosing import shares, spot_maxima
from linker.methods.links import NODE_SCORE
from linker.methods.problems import Choices, Problems

# The node score says which spots to link, so its methods look at rarely linked phrases too.
DEFAULTS: dict[str, Any] = {"min_link_probability": 0.003, "threshold": 0.12}


class Rewards(NamedTuple):
    """What labels are worth: a sum over spots, and over the edges between chosen candidates."""

    blocks: Array
    spots: Array
    owner: Array
    node: Array  # of each candidate
    na: Array  # of each spot; minus infinity where NA is no choice
    scale: Array  # of each spot: what its block multiplies `weight` by
    bounds: Array
    other: Array
    weight: Array  # never negative


def rewards_of(problems: Problems) -> Rewards:
    sizes = np.diff(problems.blocks)
    return Rewards(
        problems.blocks,
        problems.spots,
        problems.owner,
        problems.features["score"],
        np.where(problems.required, -np.inf, problems.na),
        np.repeat(2 * problems.coherence / np.maximum(sizes - 1, 1), sizes),
        problems.edges.bounds,
        problems.edges.other,
        problems.edges.rel,
    )


def one_block(rewards: Rewards, block: int) -> Rewards:
    """A block alone, with its spots and candidates numbered from 0."""
    start, end = rewards.blocks[block : block + 2].tolist()
    first, last = rewards.spots[[start, end]].tolist()
    edges = slice(rewards.bounds[first], rewards.bounds[last])
    return Rewards(
        np.array([0, end - start]),
        rewards.spots[start : end + 1] - first,
        rewards.owner[first:last] - start,
        rewards.node[first:last],
        rewards.na[start:end],
        rewards.scale[start:end],
        rewards.bounds[first : last + 1] - edges.start,
        rewards.other[edges] - first,
        rewards.weight[edges],
    )


def support_of(rewards: Rewards, chosen: Array) -> Array:
    """What each candidate would get from its edges to the chosen candidates of the other spots."""
    support = np.zeros(len(rewards.node))
    _add_support(rewards.bounds, rewards.other, rewards.weight, chosen, support)
    scaled: Array = support * rewards.scale[rewards.owner]
    return scaled


@jit
def _add_support(bounds: Array, other: Array, weight: Array, chosen: Array, support: Array) -> None:
    for candidate in chosen:
        if candidate >= 0:
            for edge in range(bounds[candidate], bounds[candidate + 1]):
                support[other[edge]] += weight[edge]


def totals(rewards: Rewards, chosen: Array) -> Array:
    """What the chosen labels are worth in each block."""
    worth = np.where(chosen >= 0, (rewards.node + support_of(rewards, chosen) / 2)[chosen], rewards.na)
    return np.bincount(owners_of(rewards.blocks), worth, len(rewards.blocks) - 1).astype(np.float64)


def objectives(problems: Problems, chosen: Array) -> Array:
    """The objective of each block. It is 0 for one with no spots."""
    values: Array = totals(rewards_of(problems), chosen) / np.maximum(np.diff(problems.blocks), 1)
    return values


def collective_choices(problems: Problems, chosen: Array, *, otherwise: str) -> Choices:
    """Score each candidate by what it would add to the objective, given the other spots' labels."""
    rewards = rewards_of(problems)

    def support() -> Array:
        end = rewards.owner[rewards.other]
        amounts: Array = (chosen[end] == rewards.other) * rewards.weight * rewards.scale[end]
        return amounts

    gains = rewards.node + support_of(rewards, chosen)
    what = "node score plus relatedness to the other links"
    return replace(choices_by_gain(problems, chosen, gains, what, otherwise=otherwise), support=support)


def choices_by_gain(problems: Problems, chosen: Array, gains: Array, what: str, *, otherwise: str) -> Choices:
    """Confidence reads the gains as log odds: of the sense against its rivals, and of a link against none.

    `what` names the gains. `otherwise` is the reason for a label that does not have its spot's highest gain.
    """
    best = spot_maxima(problems, gains)
    odds = np.exp(gains - best[problems.owner])
    no_link = np.exp(np.minimum(-best, 100))
    confidence = shares(problems, odds, chosen) / np.where(problems.required, 1, 1 + no_link)

    def rule(spot: int) -> str:
        reward = f"the reward for no link, {problems.na:.3g}"
        if chosen[spot] < 0:
            return f"No candidate's {what} is above {reward}." if best[spot] <= problems.na else otherwise
        gain = gains[chosen[spot]]
        if gain < best[spot] - 1e-9 or (gain < problems.na and not problems.required[spot]):
            return otherwise
        return f"It has the highest {what}" + ("." if problems.required[spot] else f", above {reward}.")

    parts = {NODE_SCORE: problems.features["score"]}
    return Choices(chosen, gains, confidence, parts=parts, rule=rule)
