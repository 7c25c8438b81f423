"""From beliefs to links: follow full names, say no, settle overlaps."""

from dataclasses import dataclass

import numpy as np

from linker.core.arrays import PerOccurrence, PerOption, best_of, softmax
from linker.methods.default import abstaining, overlaps, own_entities
from linker.methods.default.abstaining import Refusal
from linker.methods.default.inheriting import inherit
from linker.methods.default.ranking import Beliefs
from linker.methods.default.spots import NameBatch
from linker.methods.selection import stand_for_names


@dataclass(frozen=True)
class Decision:
    batch: NameBatch
    beliefs: Beliefs
    source: PerOption  # the option of the full name that it inherits from, or -1
    probability: PerOption
    winners: PerOccurrence  # its best option
    confidence: PerOccurrence
    refusals: PerOccurrence


def decide(batch: NameBatch, beliefs: Beliefs, *, threshold: float, names: bool) -> Decision:
    """Overlaps are settled for links of at least this `threshold`, and with `names` among names only."""
    if batch.reading.only_own:
        own_entities.replace_twins(batch, beliefs)
    source, scores, bounds = inherit(batch, beliefs), beliefs.score, batch.options.bounds
    probability, winners = softmax(scores, bounds), best_of(scores, bounds)
    confidence = (probability * beliefs.link_chance)[winners]
    refusals = abstaining.refusals(batch, scores, winners)
    if names:
        refusals[~stand_for_names(batch, batch.options.values[winners])] = Refusal.NO_NAME
    contending = (refusals == Refusal.NONE) & (batch.occurrences.given < 0)
    if batch.reading.only_own:
        contending &= own_entities.may_hide_own(batch, winners)
    rivals = np.flatnonzero(contending)
    refusals[overlaps.losers(batch, rivals, confidence, threshold)] = Refusal.OVERLAPPED
    return Decision(batch, beliefs, source, probability, winners, confidence, refusals)
