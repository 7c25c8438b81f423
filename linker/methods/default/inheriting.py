"""A short form takes its full name's sense, and is as worth a link as that name."""

import numpy as np

from linker.core.arrays import PerOption, softmax
from linker.methods.default.ranking import EXCLUDED, Beliefs, log_totals
from linker.methods.default.short_forms import ACRONYM, FIRST_WORD, LAST_WORD
from linker.methods.default.spots import NameBatch

# The log odds that a short form means its full name, against all the senses of its own anchor.
_INHERITED_ODDS = {FIRST_WORD: 1.5, LAST_WORD: 2.5, ACRONYM: 4.0}
# A sense that the anchor has anyway keeps its context's say: after "Freddie Mercury", "Mercury" may still be
# the planet. It starts from its own score and a bonus, but no lower than this far behind all the senses.
_OWN_SENSE_BONUS = 1
_FURTHEST_BEHIND = 3
# A full name that is this likely to have a link passes on its sense in full.
_SURE_ENOUGH = 0.5


def inherit(batch: NameBatch, beliefs: Beliefs) -> PerOption:
    """Revise the beliefs. Returns the option of the full name that each option inherits from, or -1."""
    (scores, link_chance), inherited = beliefs, batch.inherited
    option = batch.option_of(inherited.candidate, inherited.occurrence)
    source = batch.option_of(inherited.source_candidate, inherited.source)
    passed_on = softmax(scores, batch.options.bounds)[source] * np.minimum(
        1, link_chance[source] / _SURE_ENOUGH
    )
    odds = np.array([_INHERITED_ODDS[kind] for kind in sorted(_INHERITED_ODDS)])[inherited.kind]

    totals = log_totals(scores, batch)[inherited.occurrence]
    as_own_sense = np.logaddexp(scores[option] + _OWN_SENSE_BONUS, totals - _FURTHEST_BEHIND)
    as_new_sense = np.where(totals < EXCLUDED / 2, 0, totals)
    start = np.where((scores[option] > EXCLUDED) & (inherited.kind != ACRONYM), as_own_sense, as_new_sense)

    scores[option] = np.maximum(start + odds + np.log(passed_on + 1e-9), scores[option])
    link_chance[option] = np.maximum(link_chance[option], link_chance[source])
    sources = np.full(len(scores), -1)
    sources[option] = source
    return sources
