"""Candidate graphs as arrays: all that a method sees, and what it answers."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from linker.candidates.batch import Batch
from linker.candidates.features import feature
from linker.candidates.relatedness import Edges
from linker.core.arrays import Array, PerCandidate


@dataclass(frozen=True)
class Problems:
    """Independent candidate graphs, one a block. Spots and candidates are numbered through all of them.

    A spot has at least one candidate, and its candidates are in order of commonness.
    """

    blocks: Array  # bounds, in spots
    spots: Array  # bounds, in candidates
    owner: Array  # each candidate's spot
    link_probability: Array  # of each spot
    required: Array  # of each spot: the user gave it, so NA is no choice
    commonness: Array
    in_degree: Array
    edges: Edges  # none unless the method needs "edges"
    na: float
    coherence: float
    # "linkability"; those that the method needs, such as "score"; and on the default's scores, "probability"
    features: Mapping[str, PerCandidate]


def problems_of(batch: Batch, needs: Collection[str], *, na: float, coherence: float) -> Problems:
    indexes, weights = np.empty(0, np.int32), np.empty(0)
    no_edges = Edges(np.zeros(len(batch.owner) + 1, np.int64), indexes, indexes, weights, weights)
    learned = ["probability"] if "probability" in batch.features else []
    return Problems(
        batch.blocks,
        batch.spots,
        batch.owner,
        batch.link_probability,
        batch.required,
        batch.commonness,
        batch.senses.in_degree,
        batch.edges if "edges" in needs else no_edges,
        na,
        coherence,
        {name: feature(batch, name) for name in ("linkability", *needs, *learned) if name != "edges"},
    )


class Wins(NamedTuple):
    """Each `candidate` is chosen for every τ from its `low` up to, but not including, its `high`."""

    candidate: Array
    low: Array
    high: Array


@dataclass(frozen=True)
class Choices:
    """A method's answer to Problems. The functions in it are called only when someone asks."""

    chosen: Array  # each spot's candidate, or -1 for NA
    scores: Array  # what the method ranked each spot's candidates by
    confidence: Array | None = None  # of each spot, if the method has a measure of its own
    # For each edge, what its other end added to the score of the candidate that it starts from.
    support: Callable[[], Array] | None = None
    warnings: Mapping[int, str] = field(default_factory=dict)  # by block
    parts: Mapping[str, Array] = field(default_factory=dict)  # the rest of each score, by a readable name
    rule: Callable[[int], str] | None = None  # a sentence on what decided a spot
    wins: Callable[[], Wins] | None = None  # what `linker fit` needs to fit an option `tau`
    bounds: Mapping[int, float] = field(default_factory=dict)  # on the objective, by block
    objectives: Array | None = None  # of each block, if the method has an objective of its own
    topics: Array | None = None  # each spot's topic in its block, or -1, if the method finds any


@dataclass(frozen=True)
class Evidence:
    """Why a method gave one candidate its score, in the method's own terms. The largest parts come first."""

    score: float
    factors: dict[str, float]  # the parts of the score, by a name that a user can read
    supporters: list[tuple[int, float]]  # candidates of other spots, and what each gave
    words: list[tuple[int, float]]  # tokens of the text, and what each gave


@dataclass(frozen=True)
class Reasons:
    """What decided one occurrence."""

    rule: str  # a sentence: why the winner won, or why there is no link
    evidence: list[Evidence]  # for each candidate of its spot


@dataclass(frozen=True)
class Links:
    """What becomes of each occurrence in a batch."""

    candidate: Array  # or -1 for no link
    confidence: Array
    reasons: Callable[[int], Reasons] | None = None  # worked out only when asked for
    warnings: Mapping[int, str] = field(default_factory=dict)  # by block
    choices: Choices | None = None  # by spot, from a method that answers with them


def rounded(confidence: Array) -> Array:
    """As it is shown, which is what a threshold is compared with."""
    return confidence.round(4)
