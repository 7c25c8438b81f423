"""The node score of Kulkarni et al. (2009), with a term of its spot that lets it compare with ρ_NA.

    score(γ) = w · f(γ)  -  max_δ w · f(δ)  +  link(spot)

`w` ranks a spot's candidates. `link` is the log odds that a link to the best of them is right: linear in the
spot's features, and corrected by a few boosted trees. A model with no `link` scores `w · f` alone, as the
paper does.
"""

from functools import partial
from typing import NamedTuple

import numpy as np

from linker.candidates.batch import Batch
from linker.candidates.features import feature
from linker.candidates.features.precedents import Precedents
from linker.candidates.features.rows import FeatureNames, Rows
from linker.candidates.features.table import GROUP_OF
from linker.candidates.models import Content, Models
from linker.candidates.models.linear import Linear
from linker.candidates.models.trees import Forest
from linker.core.arrays import PerCandidate, best_of, softmax
from linker.graph.interface import Graph

MODEL = "node-score"


class NodeScore(NamedTuple):
    ranker: Linear
    link: Linear
    trees: Forest | None
    precedents: Precedents

    @staticmethod
    def of_json(content: Content, graph: Graph) -> "NodeScore":
        model = NodeScore(
            Linear.of_json(content["weights"]),
            Linear.of_json(content.get("link", {})),
            Forest.of_json(content["trees"]) if content.get("trees") else None,
            Precedents(content.get("precedents", []), graph),
        )
        model.names()  # which checks the names
        return model

    def to_json(self) -> Content:
        return {
            "weights": self.ranker.to_json(),
            "link": self.link.to_json(),
            "trees": self.trees and self.trees.to_json(),
            "precedents": self.precedents.rows,
        }

    def names(self) -> FeatureNames:
        return FeatureNames.read_by(
            *self.ranker.inputs, *self.link.inputs, *(self.trees.inputs if self.trees else ())
        )

    def rows(self, batch: Batch) -> Rows:
        """A spot has one score for all its occurrences, so it has the means of their features."""
        return Rows.of(batch, self.names(), self.precedents, np.float64).by_spot(batch)

    def rank(self, rows: Rows) -> PerCandidate:
        return self.ranker.predict(rows.for_ranking(self.ranker.inputs))


def node_score_in(models: Models) -> NodeScore:
    return models.get(MODEL, partial(NodeScore.of_json, graph=models.graph))


def score(batch: Batch) -> PerCandidate:
    model = node_score_in(batch.reading.models)
    rows = model.rows(batch)
    ranks = model.rank(rows)
    if not model.link.weights.any() and not model.link.bias:
        return ranks
    best, probability = best_of(ranks, batch.spots), softmax(ranks, batch.spots)
    parts = (model.link, model.trees) if model.trees else (model.link,)
    odds = np.sum([part.predict(rows.for_linking(part.inputs, best, probability)) for part in parts], axis=0)
    scores: PerCandidate = ranks - ranks[best][batch.owner] + odds[batch.owner]
    return scores


def parts_of_score(batch: Batch) -> dict[str, PerCandidate]:
    """What each group of features gives a candidate over its spot's mean, and the rest of the score."""
    model = node_score_in(batch.reading.models)
    weighted = model.rows(batch).for_ranking(model.ranker.inputs) * model.ranker.weights
    groups, parts = np.array([GROUP_OF[name] for name in model.ranker.inputs]), {}
    for group in dict.fromkeys(groups.tolist()):
        if (part := weighted[:, groups == group].sum(axis=1)).any():
            parts[group] = part - (np.bincount(batch.owner, part) / np.diff(batch.spots))[batch.owner]
    return parts | {"how much the phrase deserves a link": feature(batch, "score") - sum(parts.values())}
