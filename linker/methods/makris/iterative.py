from dataclasses import replace
from typing import Annotated, NamedTuple

import numpy as np

from linker.core.arrays import TIE, Array, PerCandidate
from linker.core.jit import jit
from linker.methods.choosing import edge_starts, linkable, shares, spot_sums
from linker.methods.declare import array_method
from linker.methods.options import Between, Share
from linker.methods.problems import Choices, Problems
from linker.methods.solving.measures import Measure, factors_of

Rounds = Annotated[int, Between(0, 1_000)]

# Relatedness of this size tells as much as commonness does about how sure a sense is.
_FAINT = 0.05


class _Rules(NamedTuple):
    max_rounds: int
    patience: int
    top: int
    epsilon: float
    drop: float
    drop_after: int


class _Terms(NamedTuple):
    """R(p) = own[p] + factor[p] · Σ of_edge · lead[other], over the edges of p."""

    own: PerCandidate
    factor: PerCandidate
    bounds: Array
    other: Array
    of_edge: Array


class _Lists(NamedTuple):
    order: Array  # each spot's candidates, best first
    size: Array  # how many of them each spot has left
    scores: Array
    changed: Array  # the last round in which each spot's head changed, or 0
    lead: Array  # a candidate's factor if it heads its list, else 0


@array_method("edges")
def iterative(
    problems: Problems,
    *,
    measure: Measure = "comrel",
    max_rounds: Rounds = 10,
    patience: Rounds = 1,
    top: Annotated[int, Between(0, 1_000)] = 1,
    epsilon: Annotated[float, Between(0, 1e6)] = 0.0,
    drop: Share = 0.0,
    drop_after: Rounds = 1,
    min_certainty: Share = 0.0,
) -> Choices:
    """Method 3 of Makris and Simos (2014). Sort each spot's candidates by commonness, then in each round by

        R(p) = Σ_{other spots w} srel(p, top_w) · P(p|a) · P(top_w|w)

    where `top_w` heads the list of `w` at that moment. Ties go to the more common. It stops after
    `max_rounds`; when the first `top` of every list (0: all of it) have held for `patience` rounds
    (0: never); or when every score has moved by less than `epsilon`. After round `drop_after`, each list
    loses its lowest share `drop`.

    On the default's scores P is its probability, and R(p) = P(p|a) + λ · that sum.

    A spot's certainty is above 1/2 if its head never changed, and halves with each round that it took to
    settle. Within a round it follows the winner's share of R. Below `min_certainty` a spot is NA.

    >>> from linker.methods.graphs.example import mercury
    >>> iterative(mercury()).labels[0], iterative(mercury(), min_certainty=0.5).labels[0]
    ('Mercury (planet)', None)
    """
    prior, own, coherence = problems.commonness, np.zeros(len(problems.owner)), 1.0
    if "probability" in problems.features:
        prior, own, coherence = (
            problems.features["probability"],
            problems.features["probability"],
            problems.coherence,
        )
    of_edge, of_end = factors_of(replace(problems, commonness=prior), measure)
    spots, edges, candidates = problems.spots, problems.edges, len(problems.owner)
    changed = np.zeros(len(spots) - 1, np.int64)
    lists = _Lists(
        np.lexsort((-own, problems.owner)) if own.any() else np.arange(candidates),
        np.diff(spots),
        np.zeros(candidates),
        changed,
        np.zeros(candidates),
    )
    rules = _Rules(max_rounds, patience, top or candidates, epsilon, drop, drop_after)
    terms = _Terms(own, coherence * of_end, edges.bounds, edges.other, of_edge)
    _iterate(problems.blocks, spots, terms, of_end, rules, lists)

    heads = lists.order[spots[:-1]]
    scores = np.empty(candidates)
    _score_all(terms, lists.lead, scores)
    share = shares(problems, scores + _FAINT * prior, heads)
    share *= spot_sums(problems, prior).clip(0, 1)  # senses too rare to be candidates are rivals too
    certainty = (1 + share) / 2.0 ** (1 + lists.changed)
    chosen = np.where(problems.required | (certainty >= min_certainty), heads, -1)

    def support() -> Array:
        amounts: Array = of_edge * terms.factor[edge_starts(problems)] * lists.lead[edges.other]
        return amounts

    def rule(spot: int) -> str:
        if chosen[spot] < 0:
            return f"Its certainty, {certainty[spot]:.2f}, is below min_certainty."
        if lists.changed[spot]:
            return (
                f"It took the lead in round {lists.changed[spot]}, by its relatedness to the other leaders."
            )
        start = "likeliest" if own.any() else "most common"
        return f"It is the {start} sense, and no rival overtook it by relatedness to the other leaders."

    return Choices(chosen, scores, linkable(problems, certainty), support, rule=rule)


@jit
def _score(candidate: int, terms: _Terms, lead: Array) -> float:
    total = 0.0
    for edge in range(terms.bounds[candidate], terms.bounds[candidate + 1]):
        total += terms.of_edge[edge] * lead[terms.other[edge]]
    return float(terms.own[candidate] + terms.factor[candidate] * total)


@jit
def _score_all(terms: _Terms, lead: Array, scores: Array) -> None:
    for candidate in range(len(scores)):
        scores[candidate] = _score(candidate, terms, lead)


@jit
def _iterate(blocks: Array, spots: Array, terms: _Terms, of_end: Array, rules: _Rules, lists: _Lists) -> None:
    order, sizes, scores, changed, lead = lists
    for block in range(len(blocks) - 1):
        for spot in range(blocks[block], blocks[block + 1]):
            lead[order[spots[spot]]] = of_end[order[spots[spot]]]
        quiet = 0
        for turn in range(1, rules.max_rounds + 1):
            quiet += 1
            moved = 0.0
            for spot in range(blocks[block], blocks[block + 1]):
                if sizes[spot] == 1:
                    continue
                first, head = spots[spot], order[spots[spot]]
                for place in range(first, first + sizes[spot]):
                    candidate = order[place]
                    score = _score(candidate, terms, lead)
                    moved = max(moved, abs(score - scores[candidate]))
                    scores[candidate] = score
                    into = place
                    while into > first and _before(candidate, order[into - 1], scores):
                        order[into] = order[into - 1]
                        into -= 1
                    order[into] = candidate
                    if into < place and into - first < rules.top:
                        quiet = 0
                if order[first] != head:
                    lead[head], lead[order[first]], changed[spot] = 0.0, of_end[order[first]], turn
                if turn == rules.drop_after:
                    sizes[spot] = max(1, sizes[spot] - int(rules.drop * sizes[spot]))
            if 0 < rules.patience <= quiet or moved < rules.epsilon:
                break


@jit
def _before(candidate: int, rival: int, scores: Array) -> bool:
    lead = scores[candidate] - scores[rival]
    return bool(candidate < rival if abs(lead) <= TIE * scores[rival] else lead > 0)
