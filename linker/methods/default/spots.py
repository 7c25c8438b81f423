"""The default method's spots: every phrase that might name something, overlapping ones too."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from linker.candidates.batch import Batch, Reading, assemble, commonness, group_spots, keep_senses
from linker.candidates.casing import case_aware_link_probability
from linker.candidates.occurrences import Occurrences
from linker.core.arrays import (
    Array,
    PerCandidate,
    PerOccurrence,
    Ragged,
    bounds_of,
    grouped,
    owners_of,
    rows_of,
)
from linker.graph.interface import Anchors, Senses
from linker.graph.tables import REDIRECT
from linker.methods.default.short_forms import ShortForms, find_short_forms

# A phrase inside one that is linked this often is not looked at.
_DOMINANT = 0.4
# Labels may link everyday words, so for a model adapted to them the bar on link probability is lower.
_ADAPTED_BAR = 0.07
# The senses of a full name that its short forms may have.
_LEAST_INHERITED = 0.2


class Inheritance(NamedTuple):
    """An occurrence is a short form of another, and so may mean what that one's candidate does."""

    occurrence: Array
    candidate: Array
    source: Array  # the occurrence of the full name
    source_candidate: Array
    kind: Array  # see short_forms


@dataclass(kw_only=True)
class NameBatch(Batch):
    inherited: Inheritance
    borrowed: PerCandidate  # from a full name: it is no sense of its spot's anchor
    foreign: PerOccurrence  # the text defines it as something unknown


def all_spots(reading: Reading, *, adapted: bool) -> NameBatch:
    matches, tokens = reading.matches, reading.tokens
    chance = case_aware_link_probability(tokens, reading.caseless, matches.first, reading.anchors)
    kept = reading.fits & (chance >= reading.settings.min_link_probability * (_ADAPTED_BAR if adapted else 1))
    kept &= ~_inside(
        matches.first, matches.length, kept & (chance >= _DOMINANT) & (reading.anchors.linked > 1)
    )
    occurrences = Occurrences.merged(reading.given, Occurrences.found(matches.take(np.flatnonzero(kept))))
    occurrences, forms = find_short_forms(reading, occurrences)

    spot_of, heads = group_spots(reading, occurrences)
    anchors, senses = _look_up(reading, occurrences.anchor[heads], spot_of[occurrences.given >= 0])
    senses, borrowed, inherited = _inherit(senses, spot_of, forms)
    batch = assemble(reading, occurrences, spot_of, anchors, senses)
    survives = np.diff(senses.bounds)[spot_of] > 0
    renumbered = bounds_of(survives)
    inherited = inherited._replace(
        occurrence=renumbered[inherited.occurrence], source=renumbered[inherited.source]
    )
    foreign = np.zeros(len(spot_of), np.bool_)
    foreign[forms.occurrence[forms.source < 0]] = True
    return NameBatch(**vars(batch), inherited=inherited, borrowed=borrowed, foreign=foreign[survives])


def _inside(first: Array, length: Array, outer: Array) -> Array:
    """Which of these phrases, ordered by first token and length, lie within a longer `outer` one."""
    order = np.lexsort((-length, first))
    ends = (first + length)[order]
    reach = np.maximum.accumulate(np.append(0, ends * outer[order]))[:-1]
    inside = np.empty(len(first), np.bool_)
    inside[order] = reach >= ends
    return inside


def _look_up(reading: Reading, ids: Array, given_spots: Array) -> tuple[Anchors, Senses]:
    """The counts and candidates of each spot. One that is no anchor has none."""
    settings, known = reading.settings, np.flatnonzero(ids >= 0)

    def spread(values: Array) -> Array:
        filled = np.zeros(len(ids), values.dtype)
        filled[known] = values
        return filled

    senses = reading.graph.senses(ids[known], settings.max_candidates)
    senses = senses._replace(bounds=bounds_of(spread(np.diff(senses.bounds))), total=spread(senses.total))
    # A span that the user gave is worth a look at its rarest senses.
    least = np.full(len(ids), settings.min_commonness)
    least[given_spots] /= 4
    spot = owners_of(senses.bounds)
    kept = (commonness(senses) >= least[spot]) & (
        (senses.links >= settings.min_count) | (senses.total[spot] == 0)
    )
    kept |= (senses.named >= REDIRECT) | (np.arange(len(spot)) == senses.bounds[spot])
    return Anchors(*map(spread, reading.graph.anchors(ids[known]))), keep_senses(senses, kept)


def _inherit(senses: Senses, spot_of: Array, forms: ShortForms) -> tuple[Senses, Array, Inheritance]:
    """Add to each short form's spot the main senses of its full name."""
    forms = rows_of(forms, forms.source >= 0)
    main = np.flatnonzero((commonness(senses) >= _LEAST_INHERITED) | senses.own)
    owner, spots = owners_of(senses.bounds), len(senses.total)
    bounds, source = Ragged(grouped(owner[main], spots), main).take(spot_of[forms.source])
    form = owners_of(bounds)
    spot = spot_of[forms.occurrence[form]]

    rows = np.concatenate([np.arange(len(owner)), source])
    owner = np.concatenate([owner, spot])
    _, heads, same = np.unique(owner << 40 | senses.article[rows], return_index=True, return_inverse=True)
    kept = np.sort(heads)
    kept = kept[np.argsort(owner[kept], kind="stable")]
    position = np.empty(len(rows), np.int64)
    position[kept] = np.arange(len(kept))
    borrowed = kept >= len(senses.id)
    merged = Senses(grouped(owner[kept], spots), senses.total, *(column[rows[kept]] for column in senses[2:]))
    for counts in (merged.links, merged.lower, merged.upper, merged.named):
        counts[borrowed] = 0
    candidate = position[heads[same[len(senses.id) :]]]
    inherited = Inheritance(
        forms.occurrence[form], candidate, forms.source[form], position[source], forms.kind[form]
    )
    return merged, borrowed, inherited
