"""From a method's choice for each spot to a link, a confidence and the reasons for each occurrence."""

from collections.abc import Mapping
from functools import cached_property

import numpy as np

from linker.candidates.batch import Batch
from linker.candidates.features.linkability import place_factors
from linker.candidates.features.score import parts_of_score
from linker.candidates.features.telling_words import telling_words
from linker.core.arrays import Array
from linker.methods.choosing import confidence_of
from linker.methods.problems import Choices, Evidence, Links, Problems, Reasons

# The part of a score that reasons break down further, into the features behind it.
NODE_SCORE = "node score"
SUPPORT = "support from other mentions"


def links_of(batch: Batch, problems: Problems, choices: Choices) -> Links:
    chosen = choices.chosen[batch.spot_of]
    confidence = confidence_of(problems, choices)[batch.spot_of]
    if "probability" not in problems.features:  # else the default has read each occurrence already
        confidence *= place_factors(batch, chosen)
    return Links(chosen, confidence, _Reasoner(batch, problems, choices), choices.warnings, choices)


class _Reasoner:
    def __init__(self, batch: Batch, problems: Problems, choices: Choices) -> None:
        self._batch, self._problems, self._choices = batch, problems, choices
        self._by_spot: dict[int, Reasons] = {}

    def __call__(self, occurrence: int) -> Reasons:
        spot = int(self._batch.spot_of[occurrence])
        if spot not in self._by_spot:
            candidates = range(*self._problems.spots[spot : spot + 2])
            self._by_spot[spot] = Reasons(self._rule(spot, candidates), [*map(self._evidence, candidates)])
        return self._by_spot[spot]

    @cached_property
    def _support(self) -> Array | None:
        return self._choices.support() if self._choices.support else None

    @cached_property
    def _parts(self) -> Mapping[str, Array]:
        parts = dict(self._choices.parts)
        if NODE_SCORE in parts and "probability" not in self._problems.features:
            del parts[NODE_SCORE]
            parts |= parts_of_score(self._batch)
        return parts

    @cached_property
    def _first_options(self) -> Array:
        batch = self._batch
        return batch.option_of(np.arange(len(batch.owner)), batch.heads[batch.owner])

    def _rule(self, spot: int, candidates: range) -> str:
        choices = self._choices
        if choices.rule:
            return choices.rule(spot)
        if choices.chosen[spot] < 0:
            return "The method left it without a link."
        if len(candidates) == 1:
            return "It is the only candidate."
        highest = choices.scores[choices.chosen[spot]] == choices.scores[candidates].max()
        return "It has the highest score." if highest else "The method chose it."

    def _evidence(self, candidate: int) -> Evidence:
        factors = {name: float(values[candidate]) for name, values in self._parts.items()}
        supporters, words = [], []
        if self._support is not None:
            edges = np.arange(*self._problems.edges.bounds[candidate : candidate + 2])
            edges = edges[self._support[edges] != 0]
            edges = edges[np.argsort(-self._support[edges], kind="stable")]
            amounts = self._support[edges]
            supporters = list(zip(self._problems.edges.other[edges].tolist(), amounts.tolist(), strict=True))
            factors[SUPPORT] = float(amounts.sum())
        if NODE_SCORE in self._choices.parts:
            words = telling_words(self._batch)[self._first_options[candidate]]
        ranked = dict(sorted(factors.items(), key=lambda factor: -abs(factor[1])))
        return Evidence(float(self._choices.scores[candidate]), ranked, supporters, words)
