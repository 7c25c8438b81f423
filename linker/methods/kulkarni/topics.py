from dataclasses import replace

import networkx as nx
import numpy as np

from linker.core.arrays import Array
from linker.methods.declare import graph_method
from linker.methods.graphs.adapter import adapt
from linker.methods.graphs.solution import Solution
from linker.methods.problems import Problems
from linker.methods.solving.climbing import climb
from linker.methods.solving.objective import DEFAULTS, choices_by_gain, rewards_of

_ROUNDS = 3
_SWEEPS = 10
_RISE = 1e-9


@graph_method("score", **DEFAULTS)
def topics(graph: nx.Graph, *, seed: int = 0) -> Solution:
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
    adapted = adapt(graph, ["score"])
    problems = adapted.problems
    best = _Partition(problems, climb(rewards_of(problems)), seed)
    best.settle()
    for _ in range(_ROUNDS - 1):
        rival = _Partition(problems, best.chosen.copy(), seed)
        rival.settle()
        if rival.objective() <= best.objective() + _RISE:
            break
        best = rival

    coherence = np.concatenate([np.empty(0), *(best.offers(spot)[0] for spot in range(len(best.chosen)))])
    choices = choices_by_gain(
        problems,
        best.chosen,
        problems.features["score"] + coherence,
        "node score plus gain in the topics' coherence",
        otherwise="The search stopped with this label in its present topic.",
    )
    choices = replace(choices, parts={**choices.parts, "gain in the topics' coherence": coherence})
    members = (np.flatnonzero(best.topic == topic).tolist() for topic in np.flatnonzero(best.sizes))
    groups = sorted(({adapted.spots[spot] for spot in group} for group in members), key=min)
    return adapted.solution(choices, objective=best.objective(), topics=groups)


class _Partition:
    """Labels and their topics, with each topic's size and its total relatedness."""

    def __init__(self, problems: Problems, chosen: Array, seed: int) -> None:
        self._problems, self._rewards = problems, rewards_of(problems)
        self.chosen, self.topic = np.full(len(chosen), -1), np.full(len(chosen), -1)
        self.sizes, self._inside = np.zeros(len(chosen) + 1), np.zeros(len(chosen) + 1)
        for topic, spots in enumerate(self._communities(chosen, seed)):
            for spot in spots:
                self._set(spot, chosen[spot], topic)

    def objective(self) -> float:
        worth = np.where(self.chosen >= 0, self._rewards.node[self.chosen], self._rewards.na)
        coherence = _means(self._inside, self.sizes).sum() / max(np.count_nonzero(self.sizes), 1)
        return float(worth.sum() / max(len(worth), 1) + self._problems.coherence * coherence)

    def settle(self) -> None:
        rewards = self._rewards
        for _ in range(_SWEEPS):
            start = value = self.objective()
            for spot, first in enumerate(rewards.spots[:-1].tolist()):
                coherence, homes = self.offers(spot)
                gains = rewards.node[first : first + len(homes)] + coherence
                row, before = int(gains.argmax()), (self.chosen[spot], self.topic[spot])
                label, home = (first + row, homes[row]) if gains[row] > rewards.na[spot] else (-1, -1)
                if label != before[0]:
                    self._set(spot, label, home)
                    if (changed := self.objective()) > value + _RISE:
                        value = changed
                    else:
                        self._set(spot, *before)
            if value == start:
                break

    def offers(self, spot: int) -> tuple[Array, Array]:
        """What each of the spot's candidates adds to `n` times the pair term, and in which topic."""
        sizes, inside, label, own = (
            self.sizes.copy(),
            self._inside.copy(),
            self.chosen[spot],
            self.topic[spot],
        )
        first, last = self._problems.spots[spot : spot + 2]
        ties = np.stack([self._ties(candidate) for candidate in range(first, last)])
        if label >= 0:
            sizes[own] -= 1
            inside[own] -= ties[label - first, own]
        homes = np.where(ties.any(axis=1), (ties / np.maximum(sizes, 1)).argmax(axis=1), sizes.argmin())
        if label >= 0:
            homes[label - first] = own
        means, count = _means(inside, sizes), np.count_nonzero(sizes)
        joined = _means(inside[homes] + ties[np.arange(len(homes)), homes], sizes[homes] + 1)
        with_it = (means.sum() - means[homes] + joined) / (count + (sizes[homes] == 0))
        return len(self.chosen) * self._problems.coherence * (with_it - means.sum() / max(count, 1)), homes

    def _neighbours(self, candidate: int, chosen: Array) -> tuple[Array, Array]:
        """The spots whose label is related to the candidate, and by how much."""
        edges = self._problems.edges
        rows = slice(edges.bounds[candidate], edges.bounds[candidate + 1])
        spots = self._problems.owner[edges.other[rows]]
        linked = chosen[spots] == edges.other[rows]
        return spots[linked], edges.rel[rows][linked]

    def _ties(self, candidate: int) -> Array:
        """The candidate's total relatedness to each topic."""
        spots, rel = self._neighbours(candidate, self.chosen)
        return np.bincount(self.topic[spots], rel, len(self.sizes))

    def _set(self, spot: int, label: int, topic: int) -> None:
        for candidate, home, sign in ((self.chosen[spot], self.topic[spot], -1), (label, topic, 1)):
            if candidate >= 0:
                self.sizes[home] += sign
                self._inside[home] += sign * self._ties(candidate)[home]
        self.chosen[spot], self.topic[spot] = label, topic

    def _communities(self, chosen: Array, seed: int) -> list[list[int]]:
        linked = nx.empty_graph(np.flatnonzero(chosen >= 0).tolist())
        for spot in list(linked):
            others, rel = (column.tolist() for column in self._neighbours(chosen[spot], chosen))
            linked.add_weighted_edges_from(
                (spot, o, w) for o, w in zip(others, rel, strict=True) if o > spot and w
            )
        return sorted(map(sorted, nx.community.louvain_communities(linked, seed=seed)))


def _means(inside: Array, sizes: Array) -> Array:
    return np.where(sizes > 1, inside / np.maximum(sizes * (sizes - 1) / 2, 1), 0.0)
