"""The default method's steps in order: rank, say no, apply the rules, settle overlaps."""

from dataclasses import dataclass

import numpy as np

from linker.candidates.features.rows import Rows
from linker.core.arrays import PerOccurrence, PerOption, best_of, softmax
from linker.methods.default import abstaining, overlaps, own_entities, ranking
from linker.methods.default.abstaining import Refusal
from linker.methods.default.inheriting import inherit
from linker.methods.default.model import Model
from linker.methods.default.ranking import Beliefs
from linker.methods.default.spots import NameBatch
from linker.methods.selection import stand_for_names


@dataclass(frozen=True)
class Prediction:
    """The answer, and what `reasons` needs to explain it."""

    batch: NameBatch
    rows: Rows
    ranked: PerOption  # the ranker's own scores
    beliefs: Beliefs
    source: PerOption  # the option of the full name that it inherits from, or -1
    fits: dict[int, own_entities.Fit]  # by option, where an own entity stands
    probability: PerOption
    winners: PerOccurrence  # its best option
    confidence: PerOccurrence
    refusals: PerOccurrence


def predict(batch: NameBatch, model: Model, *, threshold: float, names: bool = False) -> Prediction:
    """Overlaps are settled for links of at least this `threshold`, and with `names` among names only."""
    rows = Rows.of(batch, model.names(), model.precedents)
    ranked = ranking.rank(model.ranker, rows)
    scores = np.where(ranking.without_counts(batch), ranking.EXCLUDED, ranked)
    wiki_winners = best_of(scores, rows.bounds)
    beliefs = Beliefs(scores, abstaining.link_chance(batch, model, rows, scores)[batch.place_of])

    if not model.adapted:
        scores += ranking.redirect_bonus(batch)
    fits = own_entities.weigh(batch, beliefs, wiki_winners)
    if batch.reading.only_own:
        own_entities.replace_twins(batch, beliefs)
    source = inherit(batch, beliefs)

    probability, winners = softmax(scores, rows.bounds), best_of(scores, rows.bounds)
    confidence = (probability * beliefs.link_chance)[winners]
    refusals = abstaining.refusals(batch, scores, winners)
    if names:
        refusals[~stand_for_names(batch, batch.options.values[winners])] = Refusal.NO_NAME
    contending = (refusals == Refusal.NONE) & (batch.occurrences.given < 0)
    if batch.reading.only_own:
        contending &= own_entities.may_hide_own(batch, winners)
    rivals = np.flatnonzero(contending)
    refusals[overlaps.losers(batch, rivals, confidence, threshold)] = Refusal.OVERLAPPED
    return Prediction(batch, rows, ranked, beliefs, source, fits, probability, winners, confidence, refusals)
