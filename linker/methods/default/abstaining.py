"""Saying no: should an occurrence have a link at all?"""

from enum import IntEnum

import numpy as np

from linker.candidates.features.rows import Rows
from linker.candidates.features.surroundings import led, rivals
from linker.candidates.models.network import Network
from linker.candidates.occurrences import has_word
from linker.core.arrays import Array, PerOccurrence, PerOption, best_of, sigmoid, softmax
from linker.methods.default.dates import are_dates
from linker.methods.default.model import Model
from linker.methods.default.ranking import EXCLUDED
from linker.methods.default.spots import NameBatch
from linker.text.tokens import CAPITAL

# Editors leave most things that have an article unlinked, so their rate of linking counts only to this
# power. It counts for more where the word may be part of a stranger's name. A user's labels count in full.
_EDITORS_RATE_POWER = 0.3
_EDITORS_RATE_POWER_IN_NAMES = 0.7


class Refusal(IntEnum):
    """Why an occurrence has no link, whatever the threshold."""

    NONE, NO_CANDIDATE, NUMBER_OR_DATE, DEFINED_OTHERWISE, OVERLAPPED = range(5)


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
        power = np.where(_maybe_part_of_a_name(batch), _EDITORS_RATE_POWER_IN_NAMES, _EDITORS_RATE_POWER)
        chance[found] *= np.minimum(by_editors / chance[found], 1) ** power[found]
    return np.where(scores[winners] > EXCLUDED, chance, 0)


def refusals(batch: NameBatch, scores: PerOption, winners: PerOccurrence) -> PerOccurrence:
    """A Refusal for each. Only overlaps are left to settle."""
    occurrences, own = batch.occurrences, batch.senses.own[batch.options.values[winners]]
    wordless = ~has_word(batch.reading.tokens, occurrences.first, occurrences.length) | are_dates(batch)
    causes = {
        Refusal.NO_CANDIDATE: scores[winners] <= EXCLUDED,
        Refusal.NUMBER_OR_DATE: wordless & (occurrences.given < 0) & ~own,
        Refusal.DEFINED_OTHERWISE: batch.foreign & ~own,
    }
    return np.select(list(causes.values()), list(causes), Refusal.NONE)


def _maybe_part_of_a_name(batch: NameBatch) -> PerOccurrence:
    """One capitalised word that somewhere in its block follows another, as a stranger's surname would."""
    follows = batch.spot_means(led(batch) & (rivals(batch).outer == 0)) > 0
    capital = batch.reading.tokens.shape[batch.occurrences.first] == CAPITAL
    flags: PerOccurrence = follows[batch.spot_of] & (batch.occurrences.length == 1) & capital
    return flags
