"""Which of its candidates does an occurrence mean?"""

from typing import NamedTuple

import numpy as np

from linker.candidates.features.rows import Rows
from linker.candidates.features.table import FORMULAS
from linker.candidates.models.network import Network
from linker.core.arrays import PerOccurrence, PerOption, ranges
from linker.core.records import TYPES
from linker.graph.tables import REDIRECT, TITLE
from linker.methods.default.spots import NameBatch

# The score of an option that has no evidence for it.
EXCLUDED = -50.0
_RANKED_AT_ONCE = 256  # occurrences, whose rows then stay in the processor's cache
# Editors link to redirects, where readers want the article's own title. In log odds.
_REDIRECT_DOUBT = 1.5
_GIVEN_REDIRECT_DOUBT = 0.3  # less, since given spans are often a wiki's own links


class Beliefs(NamedTuple):
    """What is believed of each option. The rules for own entities and short forms revise it in place."""

    score: PerOption  # log odds against its rivals
    link_chance: PerOption  # that the occurrence should have a link at all, if this option wins


def rank(ranker: Network, rows: Rows) -> PerOption:
    """Log odds. An option with no rival needs none."""
    scores = np.zeros(len(rows.options))
    contested = np.flatnonzero(np.diff(rows.bounds) > 1)
    for start in range(0, len(contested), _RANKED_AT_ONCE):
        places = contested[start : start + _RANKED_AT_ONCE]
        options = ranges(rows.bounds[places], rows.bounds[places + 1]).values
        scores[options] = ranker.predict(rows.take(places).for_ranking(ranker.inputs))
    return scores


def without_counts(batch: NameBatch) -> PerOption:
    """Own entities, and senses borrowed from a full name. The ranker has learned nothing of them."""
    flags: PerOption = (batch.borrowed | batch.senses.own)[batch.options.values]
    return flags


def redirect_bonus(batch: NameBatch) -> PerOption:
    """Log odds for the options that a rival may redirect to: one with the phrase for its title, but no page.

    In part of a wiki many such titles are redirects, though seldom to the same title with a qualifier.
    """
    named, place = batch.senses.named[batch.options.values], batch.place_of
    if batch.reading.graph.info.whole:
        return np.zeros(len(place))
    # A redirect has its article's type.
    kind = place * len(TYPES) + batch.senses.type[batch.options.values]
    doubted = np.bincount(kind, (named == TITLE) & ~FORMULAS["has_text"](batch))[kind] > 0
    bonus = np.where(batch.occurrences.given < 0, _REDIRECT_DOUBT, _GIVEN_REDIRECT_DOUBT)
    return np.where(doubted & np.isin(named, (0, REDIRECT)) & ~without_counts(batch), bonus[place], 0)


def log_totals(scores: PerOption, batch: NameBatch) -> PerOccurrence:
    """The score of all its options together."""
    totals: PerOccurrence = np.logaddexp.reduceat(scores, batch.options.bounds[:-1])
    return totals
