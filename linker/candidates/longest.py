"""The spots of the methods from the papers, which do not overlap."""

import numpy as np

from linker.candidates.batch import Batch, Reading, assemble, commonness, group_spots, keep_senses
from linker.candidates.casing import case_aware_link_probability
from linker.candidates.occurrences import Occurrences, has_word, longest
from linker.core.arrays import owners_of
from linker.graph.interface import Anchors

# A phrase of several words hides those inside it, so a low bar on its link probability is raised.
_RAISE, _RAISED_AT_MOST = 50, 0.05


def longest_spots(reading: Reading) -> Batch:
    """The papers' spots: the given spans, and between them the longest phrases linked often enough."""
    matches, settings = reading.matches, reading.settings
    # By case, so that "the Sun" does not hide the star behind a newspaper that is only linked as "The Sun".
    is_catalogue = bool(reading.graph.info.catalogue)
    counts = _linked_once(reading.anchors) if is_catalogue else reading.anchors
    chance = case_aware_link_probability(reading.tokens, reading.caseless, matches.first, counts)
    least = settings.min_link_probability
    needed = np.where(matches.length > 1, max(least, min(_RAISE * least, _RAISED_AT_MOST)), least)
    rows = np.flatnonzero(reading.fits & (chance >= needed))
    rows = rows[has_word(reading.tokens, matches.first[rows], matches.length[rows])]
    occurrences = Occurrences.merged(reading.given, Occurrences.found(longest(matches.take(rows))))
    occurrences = occurrences.take(occurrences.anchor >= 0)
    spot_of, heads = group_spots(reading, occurrences)
    senses = reading.graph.senses(occurrences.anchor[heads], settings.max_candidates)
    anchors, spot = reading.graph.anchors(occurrences.anchor[heads]), owners_of(senses.bounds)
    if is_catalogue:
        total = senses.total + np.bincount(spot[senses.links == 0], minlength=len(heads))
        anchors, senses = (
            _linked_once(anchors),
            senses._replace(links=np.maximum(senses.links, 1), total=total),
        )
    rank = np.arange(len(spot)) - senses.bounds[spot]
    kept = (senses.links >= settings.min_count) & (commonness(senses) >= settings.min_commonness)
    given = np.bincount(spot_of[occurrences.given >= 0], minlength=len(heads)) > 0
    senses = keep_senses(senses, (kept & (rank < settings.max_candidates)) | ((rank == 0) & given[spot]))
    return assemble(reading, occurrences, spot_of, anchors, senses)


def _linked_once(anchors: Anchors) -> Anchors:
    """In a catalogue a name that no link uses counts as one link, in small letters or not."""
    unlinked = anchors.linked == 0
    return anchors._replace(
        linked=anchors.linked + unlinked,
        linked_lower=anchors.linked_lower + (unlinked & (anchors.seen_lower > 0)),
        seen=np.maximum(anchors.seen, 1),
    )
