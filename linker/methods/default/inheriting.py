"""A short form means what its full name does, and nothing if the wiki lacks that name."""

import numpy as np

from linker.core.arrays import PerOption, softmax
from linker.methods.default.ranking import EXCLUDED, Beliefs, log_totals
from linker.methods.default.spots import NameBatch

_NEXT_TO_NOTHING = 1e-6


def inherit(batch: NameBatch, beliefs: Beliefs) -> PerOption:
    """Revise the beliefs. Returns the option of the full name that each option inherits from, or -1.

    If it is a short form with probability q, then P(γ) = (1 - q) P(γ by itself) + q P(γ for the name).
    """
    (scores, link_chance), antecedents, inherited = beliefs, batch.antecedents, batch.inherited
    place, short = batch.place_of, np.zeros(len(batch.spot_of))
    short[antecedents.occurrence] = antecedents.probability
    alone = softmax(scores, batch.options.bounds) * link_chance * (scores > EXCLUDED)
    linked = alone * (1 - short[place])
    by_itself = np.bincount(place, linked, len(short)) + _NEXT_TO_NOTHING

    option = batch.option_of(inherited.candidate, antecedents.occurrence[inherited.antecedent])
    source = batch.option_of(inherited.source_candidate, antecedents.source[inherited.antecedent])
    linked[option] += short[place[option]] * alone[source]
    # On the scale of the options that inherit nothing, which keep their scores.
    totals = log_totals(scores, batch)
    unit = np.where(totals > EXCLUDED / 2, totals, 0) - np.log(by_itself)
    scores[option] = unit[place[option]] + np.log(linked[option] + _NEXT_TO_NOTHING**2)
    revised = short[place] > 0
    link_chance[revised] = np.bincount(place, linked, len(short))[place[revised]]

    sources = np.full(len(scores), -1)
    sources[option] = source
    return sources
