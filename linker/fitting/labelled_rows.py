"""The features of labelled occurrences, as a training set for each of the default's networks."""

from typing import NamedTuple

import numpy as np

from linker.candidates.features.rows import Rows
from linker.candidates.models.network import Network
from linker.core.arrays import Array, PerOccurrence, PerOption, Ragged, best_of, bounds_of, softmax
from linker.fitting.descent import TrainingSet
from linker.methods.default.ranking import rank


class LabelledRows(NamedTuple):
    rows: Rows
    right: PerOption

    @staticmethod
    def joined(parts: "list[LabelledRows]") -> "LabelledRows":
        return LabelledRows(
            Rows.joined([part.rows for part in parts]), np.concatenate([part.right for part in parts])
        )

    def take(self, places: Array) -> "LabelledRows":
        return LabelledRows(self.rows.take(places), Ragged(self.rows.bounds, self.right).take(places).values)

    def answerable(self) -> PerOccurrence:
        """Whether it has a right candidate."""
        return np.diff(bounds_of(self.right)[self.rows.bounds]) > 0

    def for_ranker(self) -> TrainingSet:
        rows, right = self.take(np.flatnonzero((np.diff(self.rows.bounds) > 1) & self.answerable()))
        return TrainingSet(rows.for_ranking(rows.names.ranking_inputs()), rows.bounds, right)

    def for_spotter(self, ranker: Network) -> TrainingSet:
        """Is the ranker's choice a right link?"""
        scores, bounds = rank(ranker, self.rows), self.rows.bounds
        winners = best_of(scores, bounds)
        rows = self.rows.for_linking(self.rows.names.linking_inputs(), winners, softmax(scores, bounds))
        return TrainingSet(rows, np.arange(len(rows) + 1), self.right[winners])

    def for_checker(self, ranker: Network) -> TrainingSet:
        """Is any candidate right?"""
        return self.for_spotter(ranker)._replace(right=self.answerable())
