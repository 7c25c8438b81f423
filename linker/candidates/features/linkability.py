"""Whether a phrase deserves a link, from how often it is linked when written as it is here.

Raw link probability misleads twice: it is 1 for a phrase seen once, and it is the same for "US" and "us".
"""

import numpy as np

from linker.candidates.batch import Batch, once_a_batch
from linker.candidates.casing import BIG, SMALL, case_aware_link_probability, told_case
from linker.core.arrays import Array, PerCandidate, PerOccurrence, PerOption, rows_of
from linker.graph.interface import Anchors
from linker.text.tokens import UPPER

# Sightings without a link that every phrase starts with. A rare name is more often worth a link than a
# rare run of common words.
_DOUBT_OF_NAMES = 1.0
_DOUBT_OF_WORDS = 6.0
# A sense with this share of its links written like an occurrence suits it fully.
_SUITING_SHARE = 0.25


def linkability(batch: Batch) -> PerCandidate:
    """For each candidate, the link rate of its spot's most linkable occurrence. A given spot has 1."""
    best = batch.required.astype(np.float64)
    np.maximum.at(best, batch.spot_of, link_rates(batch))
    values: Array = best[batch.owner]
    return values


@once_a_batch
def anchor_counts(batch: Batch) -> Anchors:
    """Of each occurrence."""
    return rows_of(batch.anchors, batch.spot_of)


@once_a_batch
def cases(batch: Batch) -> PerOccurrence:
    """What its case tells: UNTOLD, SMALL or BIG."""
    return told_case(batch.reading.tokens, batch.reading.caseless, batch.occurrences.first)


@once_a_batch
def link_chances(batch: Batch) -> PerOccurrence:
    """Its link probability as it is written here. A phrase that is no anchor has none."""
    reading, first = batch.reading, batch.occurrences.first
    chances = case_aware_link_probability(reading.tokens, reading.caseless, first, anchor_counts(batch))
    return np.where(batch.occurrences.anchor >= 0, chances, 0)


@once_a_batch
def link_rates(batch: Batch) -> PerOccurrence:
    """`link_chances`, discounted for a phrase that is seldom seen."""
    anchors, told = anchor_counts(batch), cases(batch)
    wordy = (told == SMALL) | ((told != BIG) & (2 * anchors.linked_lower > anchors.linked))
    trust = anchors.seen / (anchors.seen + np.where(wordy, _DOUBT_OF_WORDS, _DOUBT_OF_NAMES))
    rates: PerOccurrence = (trust * link_chances(batch)).clip(0, 1)
    return rates


@once_a_batch
def links_alike(batch: Batch) -> PerOption:
    """The candidate's links that are written in the case of the occurrence."""
    place, candidate, senses = batch.place_of, batch.options.values, batch.senses
    links, lower, upper = senses.links[candidate], senses.lower[candidate], senses.upper[candidate]
    in_capitals = (batch.reading.tokens.shape[batch.occurrences.first] == UPPER)[place]
    big = np.where(in_capitals, upper, np.maximum(links - lower - upper, 0))
    alike: PerOption = np.choose(cases(batch)[place], [links, lower, big])
    return alike


def case_shares(batch: Batch) -> PerOption:
    """`links_alike`, as a smoothed share of the candidate's links."""
    shares: PerOption = (links_alike(batch) + 0.5) / (batch.senses.links[batch.options.values] + 1)
    return shares


def place_factors(batch: Batch, chosen: PerOccurrence) -> PerOccurrence:
    """What each occurrence keeps of its spot's confidence, given the candidate `chosen` for it.

    It is less where a repeat is far more linkable, or where the occurrence's case does not suit the sense.
    """
    of_spot = batch.features["linkability"][batch.spots[batch.spot_of]]
    as_linkable = np.minimum(1, 2 * (link_rates(batch) + 1e-9) / (of_spot + 1e-9))
    suits = np.minimum(
        1,
        case_shares(batch)[batch.option_of(np.maximum(chosen, batch.spots[batch.spot_of]))] / _SUITING_SHARE,
    )
    return np.where(batch.occurrences.given >= 0, 1.0, as_linkable * suits)
