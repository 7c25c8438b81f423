"""Features laid out as the rows that models read. Every model here ranks, and then says whether to link.

A ranker has a row for each option. It reads features by their names, and as `behind_NAME` how far the
option is behind the best of its rivals. A linking model has a row for each occurrence. It reads the
features of the ranker's winner, and CERTAINTY.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import DTypeLike

from linker.candidates.batch import Batch
from linker.candidates.features.precedents import Precedents
from linker.candidates.features.table import FORMULAS, GROUP_OF, OF_OCCURRENCES
from linker.core.arrays import Array, PerOccurrence, PerOption, bounds_of, ranges
from linker.core.jit import jit

BEHIND = "behind_"
# Ways to put the probability that the ranker gives its winner.
CERTAINTY: Mapping[str, Callable[[Array], Array]] = {
    "certainty": np.asarray,
    "log_certainty": np.log,
    "log_doubt": lambda probability: np.log(1.001 - probability),
}


class FeatureNames(NamedTuple):
    """The names of some features, by what they are of."""

    occurrences: tuple[str, ...]
    options: tuple[str, ...]

    @staticmethod
    @lru_cache(maxsize=64)
    def read_by(*inputs: str) -> "FeatureNames":
        """The features that these inputs read. Raises KeyError for a name that is none."""
        names = dict.fromkeys(name.removeprefix(BEHIND) for name in inputs if name not in CERTAINTY)
        of_occurrences = tuple(name for name in names if GROUP_OF[name] in OF_OCCURRENCES)
        return FeatureNames(of_occurrences, tuple(name for name in names if name not in of_occurrences))

    def ranking_inputs(self) -> tuple[str, ...]:
        return (*self.occurrences, *self.options, *(BEHIND + name for name in self.options))

    def linking_inputs(self) -> tuple[str, ...]:
        return (*self.occurrences, "certainty", "log_doubt", *self.options)


class Rows(NamedTuple):
    """The features of some occurrences. Those of occurrence `i`'s options are rows `bounds[i:i + 2]`."""

    names: FeatureNames
    occurrences: PerOccurrence
    bounds: Array
    options: PerOption

    @staticmethod
    def of(
        batch: Batch, names: FeatureNames, precedents: Precedents, dtype: DTypeLike = np.float32
    ) -> "Rows":
        labelled = precedents.features(batch) if set(names.options) - FORMULAS.keys() else {}

        def matrix(features: Sequence[str], rows: int) -> Array:
            values = np.empty((len(features), rows), dtype)
            for number, name in enumerate(features if rows else ()):
                values[number] = labelled[name] if name in labelled else FORMULAS[name](batch)
            return np.ascontiguousarray(values.T)

        occurrences, options = (
            matrix(names.occurrences, len(batch.spot_of)),
            matrix(names.options, len(batch.place_of)),
        )
        return Rows(names, occurrences, batch.options.bounds, options)

    @staticmethod
    def joined(parts: "Sequence[Rows]") -> "Rows":
        return Rows(
            parts[0].names,
            np.concatenate([part.occurrences for part in parts]),
            bounds_of(np.concatenate([np.diff(part.bounds) for part in parts])),
            np.concatenate([part.options for part in parts]),
        )

    def take(self, places: Array) -> "Rows":
        bounds, rows = ranges(self.bounds[places], self.bounds[places + 1])
        return Rows(self.names, self.occurrences[places], bounds, self.options[rows])

    def by_spot(self, batch: Batch) -> "Rows":
        """With a spot in place of each occurrence, and a candidate of each option: the means of repeats."""
        return Rows(
            self.names, batch.spot_means(self.occurrences), batch.spots, batch.candidate_means(self.options)
        )

    def for_ranking(self, inputs: tuple[str, ...]) -> PerOption:
        laid = np.empty((len(self.options), len(inputs)), self.options.dtype)
        _lay_out(self.occurrences, self.bounds, self.options, _sources(self.names, inputs), laid)
        return laid

    def for_linking(
        self, inputs: tuple[str, ...], winners: PerOccurrence, probability: PerOption
    ) -> PerOccurrence:
        sure = probability[winners].astype(self.options.dtype)
        return Rows(
            self.names._replace(occurrences=(*self.names.occurrences, *CERTAINTY)),
            np.column_stack([self.occurrences, *(form(sure) for form in CERTAINTY.values())]),
            np.arange(len(winners) + 1),
            self.options[winners],
        ).for_ranking(inputs)


@lru_cache(maxsize=64)
def _sources(names: FeatureNames, inputs: tuple[str, ...]) -> Array:
    """For each input, its place among `names.ranking_inputs()`."""
    places = {name: number for number, name in enumerate(names.ranking_inputs())}
    return np.array([places[name] for name in inputs], np.uint32)


@jit
def _lay_out(occurrences: Array, bounds: Array, options: Array, sources: Array, laid: Array) -> None:
    shared, own = occurrences.shape[1], options.shape[1]
    every, best = np.empty(shared + 2 * own, laid.dtype), np.empty(own, laid.dtype)
    for place in range(len(occurrences)):
        for column in range(shared):
            every[column] = occurrences[place, column]
        for column in range(own):
            best[column] = -np.inf
        for option in range(bounds[place], bounds[place + 1]):
            for column in range(own):
                best[column] = max(best[column], options[option, column])
        for option in range(bounds[place], bounds[place + 1]):
            for column in range(own):
                every[shared + column] = options[option, column]
                every[shared + own + column] = options[option, column] - best[column]
            for number in range(len(sources)):
                laid[option, number] = every[sources[number]]
