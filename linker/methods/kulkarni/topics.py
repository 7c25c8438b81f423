from dataclasses import replace

import numpy as np

from linker.core.arrays import PerSpot
from linker.methods.declare import array_method
from linker.methods.problems import Choices, Problems
from linker.methods.solving.climbing import climb
from linker.methods.solving.objective import DEFAULTS, Rewards, choices_by_gain, one_block, rewards_of
from linker.methods.solving.partition import RISE, Partition, objective, settled

_ROUNDS = 3


@array_method("edges", "score", **DEFAULTS)
def topics(problems: Problems, *, seed: int = 0) -> Choices:
    """The multi-topic model of Kulkarni et al. (2009). The linked spots fall into topics Γ_1 … Γ_K, and

        objective = (Σ_{NA} ρ_NA + Σ_{linked} score(y_s)) / n  +  λ · mean_k (mean rel over the pairs in Γ_k)

    where a topic of one counts as 0. From the answer of `hill`, it alternates two steps while this rises:
    the topics become the Louvain communities of the chosen entities; then one spot at a time changes its
    label, and joins the topic that the label is most related to.

    >>> from linker.methods.graphs.example import mercury
    >>> solution = topics(mercury())
    >>> solution.labels[0], solution.topics
    ('Mercury (planet)', [{0, 1, 2}])
    """
    rewards = rewards_of(problems)
    chosen, topic = climb(rewards), np.full(len(rewards.na), -1)
    coherence, objectives = np.zeros(len(rewards.node)), np.zeros(len(problems.blocks) - 1)
    for block in np.flatnonzero(np.diff(problems.blocks)).tolist():
        spots = slice(*problems.blocks[block : block + 2])
        first, last = problems.spots[[spots.start, spots.stop]]
        alone = one_block(rewards, block)
        best = _best_partition(alone, np.maximum(chosen[spots] - first, -1), problems.coherence, seed)
        chosen[spots], topic[spots] = np.where(best.chosen >= 0, best.chosen + first, -1), best.topic
        coherence[first:last], objectives[block] = best.gain, objective(alone, best)

    choices = choices_by_gain(
        problems,
        chosen,
        problems.features["score"] + coherence,
        "node score plus gain in the topics' coherence",
        otherwise="The search stopped with this label in its present topic.",
    )
    parts = {**choices.parts, "gain in the topics' coherence": coherence}
    return replace(choices, parts=parts, topics=topic, objectives=objectives)


def _best_partition(rewards: Rewards, chosen: PerSpot, coherence: float, seed: int) -> Partition:
    best = settled(rewards, chosen, coherence, seed=seed)
    for _ in range(_ROUNDS - 1):
        rival = settled(rewards, best.chosen, coherence, seed=seed)
        if objective(rewards, rival) <= objective(rewards, best) + RISE:
            break
        best = rival
    return best
