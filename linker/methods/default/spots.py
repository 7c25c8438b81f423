"""The default method's spots: every phrase that might name something, overlapping ones too."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from linker.candidates.batch import Batch, Reading, assemble, commonness, group_spots, keep_senses
from linker.candidates.casing import case_aware_link_probability, restore_case
from linker.candidates.occurrences import Occurrences, rows_at
from linker.core.arrays import (
    Array,
    PerCandidate,
    Ragged,
    bounds_of,
    grouped,
    owners_of,
    rows_of,
)
from linker.graph.interface import Anchors, Graph, Senses
from linker.graph.tables import LISTED, REDIRECT
from linker.methods.default.antecedents import Antecedents, with_antecedents
from linker.methods.default.catalogue.spots import names_and_likely_links
from linker.text.matching import Matches

# A phrase inside one that is linked this often is not looked at.
_DOMINANT = 0.4
# Nor is one that is this likely to start or end inside a name, unless it is the user's own.
_SURELY_CUT = 0.7
_NEARLY_NEVER = 0.1
# Labels may link everyday words, so for a model adapted to them the bar on link probability is lower.
_ADAPTED_BAR = 0.07
# The senses of a full name that its short forms may have.
_LEAST_INHERITED = 0.2


class Inheritance(NamedTuple):
    """A short form may mean what a candidate of its full name does."""

    antecedent: Array  # the row of the two
    candidate: Array
    source_candidate: Array


@dataclass(kw_only=True)
class NameBatch(Batch):
    antecedents: Antecedents
    inherited: Inheritance
    borrowed: PerCandidate  # from a full name: it is no sense of its spot's anchor


def all_spots(reading: Reading, *, adapted: bool) -> NameBatch:
    occurrences = Occurrences.merged(
        reading.given, Occurrences.found(_worth_a_look(reading, adapted=adapted))
    )
    occurrences, antecedents = with_antecedents(reading, occurrences)

    spot_of, heads = group_spots(reading, occurrences)
    anchors, senses = _look_up(reading, occurrences.anchor[heads], spot_of[occurrences.given >= 0])
    senses, borrowed, inherited = _inherit(senses, spot_of, antecedents)
    batch = assemble(reading, occurrences, spot_of, anchors, senses)

    survives = np.diff(senses.bounds)[spot_of] > 0
    renumbered = np.append(np.where(survives, bounds_of(survives)[:-1], -1), -1)
    kept = survives[antecedents.occurrence]
    antecedents = antecedents._replace(
        occurrence=renumbered[antecedents.occurrence], source=renumbered[antecedents.source]
    )
    inherited = inherited._replace(antecedent=bounds_of(kept)[inherited.antecedent])
    return NameBatch(
        **vars(batch), antecedents=rows_of(antecedents, kept), inherited=inherited, borrowed=borrowed
    )


def _worth_a_look(reading: Reading, *, adapted: bool) -> Matches:
    """The names that are anchors, and the other phrases that the wiki links often enough."""
    matches, names = reading.matches, reading.names
    if names.trusted:
        # A word that the wiki nearly always capitalises keeps its capital, whatever the tagger makes of it.
        lower_share = names.gazetteer.lower_share
        restore_case(reading.tokens, names.in_a_name() | ((lower_share >= 0) & (lower_share < _NEARLY_NEVER)))
    if reading.graph.info.catalogue:
        return matches.take(np.flatnonzero(reading.fits & (adapted or names_and_likely_links(reading))))
    chance = case_aware_link_probability(reading.tokens, reading.caseless, matches.first, reading.anchors)
    kept = reading.fits & (chance >= reading.settings.min_link_probability * (_ADAPTED_BAR if adapted else 1))
    if names.trusted and not adapted:
        cut = np.flatnonzero(kept & (names.cut_by(matches.first, matches.length) >= _SURELY_CUT))
        kept[cut] = _name_own_entities(reading.graph, matches.anchor[cut])
    kept &= ~_inside(
        matches.first, matches.length, kept & (chance >= _DOMINANT) & (reading.anchors.linked > 1)
    )
    if names.trusted:
        named = rows_at(matches.first, matches.length, *rows_of(names.spans, names.found)[:2])
        kept[named[named >= 0]] = reading.fits[named[named >= 0]]
    if reading.only_own:  # whatever the wiki's editors make of the phrase
        passed_over = np.flatnonzero(reading.fits & ~kept)
        kept[passed_over] = _name_own_entities(reading.graph, matches.anchor[passed_over])
    return matches.take(np.flatnonzero(kept))


def _name_own_entities(graph: Graph, anchors: Array) -> Array:
    distinct, member = np.unique(anchors, return_inverse=True)
    senses = graph.senses(distinct, 1)
    return np.diff(bounds_of(senses.own)[senses.bounds])[member] > 0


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
    least[given_spots] /= 8
    spot = owners_of(senses.bounds)
    kept = (commonness(senses) >= least[spot]) & (
        (senses.links >= settings.min_count) | (senses.total[spot] == 0)
    )
    always_kept = LISTED if reading.graph.info.catalogue else REDIRECT
    kept |= (senses.named >= always_kept) | (np.arange(len(spot)) == senses.bounds[spot])
    return Anchors(*map(spread, reading.graph.anchors(ids[known]))), keep_senses(senses, kept)


def _inherit(senses: Senses, spot_of: Array, antecedents: Antecedents) -> tuple[Senses, Array, Inheritance]:
    """Add to each short form's spot the main senses of its full name."""
    known = np.flatnonzero(antecedents.source >= 0)
    main = np.flatnonzero((commonness(senses) >= _LEAST_INHERITED) | senses.own)
    owner, spots = owners_of(senses.bounds), len(senses.total)
    bounds, source = Ragged(grouped(owner[main], spots), main).take(spot_of[antecedents.source[known]])
    antecedent = known[owners_of(bounds)]
    spot = spot_of[antecedents.occurrence[antecedent]]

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
    return merged, borrowed, Inheritance(antecedent, candidate, position[source])
