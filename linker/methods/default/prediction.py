"""The default method's steps in order: rank, give the chance of a link, apply the rules, decide."""

from dataclasses import dataclass

import numpy as np

from linker.candidates.features.rows import Rows
from linker.core.arrays import PerOption, best_of
from linker.methods.default import abstaining, own_entities, ranking
from linker.methods.default.catalogue.scoring import beliefs_in
from linker.methods.default.decision import Decision, decide
from linker.methods.default.model import Model
from linker.methods.default.ranking import Beliefs
from linker.methods.default.spots import NameBatch


@dataclass(frozen=True)
class Prediction(Decision):
    """The answer on a wiki, and what `reasons` needs to explain it."""

    rows: Rows
    ranked: PerOption  # the ranker's own scores
    fits: dict[int, own_entities.Fit]  # by option, where an own entity stands


def predict(batch: NameBatch, model: Model, *, threshold: float, names: bool = False) -> Decision:
    if batch.reading.graph.info.catalogue:
        return decide(batch, beliefs_in(batch, model), threshold=threshold, names=names)
    rows = Rows.of(batch, model.names(), model.precedents)
    ranked = ranking.rank(model.ranker, rows)
    scores = np.where(ranking.without_counts(batch), ranking.EXCLUDED, ranked)
    wiki_winners = best_of(scores, rows.bounds)
    beliefs = Beliefs(scores, abstaining.link_chance(batch, model, rows, scores)[batch.place_of])

    if not model.adapted:
        scores += ranking.redirect_bonus(batch)
    fits = own_entities.weigh(batch, beliefs, wiki_winners)
    decision = decide(batch, beliefs, threshold=threshold, names=names)
    return Prediction(**vars(decision), rows=rows, ranked=ranked, fits=fits)
