"""Saying no: should an occurrence have a link at all?"""

from enum import IntEnum

import numpy as np

from linker.candidates.features.naming import is_tagged, name_cut, name_probability
from linker.candidates.features.rows import Rows
from linker.candidates.models.network import Network
from linker.candidates.occurrences import has_word
from linker.core.arrays import Array, PerOccurrence, PerOption, best_of, sigmoid, softmax
from linker.core.records import CONCEPT
from linker.methods.default.dates import are_codes, are_dates
from linker.methods.default.model import Model
from linker.methods.default.ranking import EXCLUDED
from linker.methods.default.spots import NameBatch

# Editors leave most concepts that have an article unlinked, so their rate of linking counts only to this
# power. A user's labels count in full.
_EDITORS_RATE_POWER = 0.3


class Refusal(IntEnum):
    """Why an occurrence has no link, whatever the threshold."""

    NONE, NO_CANDIDATE, NUMBER_OR_DATE, NO_NAME, OVERLAPPED = range(5)


def link_chance(batch: NameBatch, model: Model, rows: Rows, scores: PerOption) -> PerOccurrence:
    """How likely the phrase is to mean any of the wiki's senses, which share that out among them."""
    probability, winners = softmax(scores, rows.bounds), best_of(scores, rows.bounds)
    found = np.flatnonzero(batch.occurrences.given < 0)

    def ask(network: Network, places: Array | slice) -> Array:
        return sigmoid(network.predict(rows.for_linking(network.inputs, winners, probability)[places]))

    chance = ask(model.checker, slice(None))
    by_editors = np.minimum(ask(model.spotter, found) / probability[winners[found]], 1)
    if model.adapted:
        chance[found] = by_editors
    else:
        # A name is always worth a link, and part of one never is.
        name, cut = name_probability(batch)[found], name_cut(batch)[found]
        proper = is_tagged(batch) & (batch.senses.type[batch.options.values[winners[found]]] != CONCEPT)
        worth = np.minimum(by_editors / chance[found], 1) ** np.where(proper, 1, _EDITORS_RATE_POWER)
        chance[found] *= name + np.maximum(1 - name - cut, 0) * worth
    return np.where(scores[winners] > EXCLUDED, chance, 0)


def refusals(batch: NameBatch, scores: PerOption, winners: PerOccurrence) -> PerOccurrence:
    """A Refusal for each. Only overlaps are left to settle."""
    occurrences, own = batch.occurrences, batch.senses.own[batch.options.values[winners]]
    wordless = ~has_word(batch.reading.tokens, occurrences.first, occurrences.length)
    if batch.reading.graph.info.catalogue:
        wordless &= ~are_codes(batch)
    wordless |= are_dates(batch)
    causes = {
        Refusal.NO_CANDIDATE: scores[winners] <= EXCLUDED,
        Refusal.NUMBER_OR_DATE: wordless & (occurrences.given < 0) & ~own,
    }
    return np.select(list(causes.values()), list(causes), Refusal.NONE)
