"""Whether the words and punctuation beside an occurrence are those beside a candidate's links."""

import numpy as np

from linker.candidates.batch import Batch, once_a_batch
from linker.core.arrays import Array, PerOption, Ragged
from linker.core.jit import jit
from linker.text.bags import BESIDE_TERMS, COUNTS, terms_beside

SIDES = ("word_before", "word_after", "look_before", "look_after")
# Links with this very anchor, and all links to the article.
SOURCES = ("sense", "article")
# The log of how much likelier the neighbour is for this candidate than for its spot's as a whole; and
# the share of the candidate's links that have it.
MEASURES = ("lift", "share")

_PRIOR_LINKS = 4.0


def neighbours(batch: Batch) -> Array:
    """SOURCES × SIDES of `lift` for each candidate, averaged over repeats."""
    return batch.candidate_means(neighbour_matches(batch)[:, :, 0].reshape(-1, len(SOURCES) * len(SIDES)))


@once_a_batch
def neighbour_matches(batch: Batch) -> PerOption:
    """SOURCES × MEASURES × SIDES for each of `batch.options`."""
    graph, (bounds, candidates) = batch.reading.graph, batch.options
    place = batch.place_of
    terms = terms_beside(batch.reading.tokens, batch.occurrences.first, batch.occurrences.length)[place]
    matches = np.zeros((len(place), len(SOURCES), len(MEASURES), BESIDE_TERMS), np.float32)
    linked = np.flatnonzero(batch.senses.links > 0)
    articles, member = np.unique(batch.senses.article, return_inverse=True)
    sense_member = np.full(len(member), -1)
    sense_member[linked] = np.arange(len(linked))
    sources = (
        (graph.sense_bags(batch.senses.id[linked]), sense_member),
        (graph.bags("beside", articles), member),
    )
    for source, (bags, bag_of) in enumerate(sources):
        if not len(place):
            break
        counts, links = look_up(bags, bag_of[candidates], terms)
        pooled = (np.add.reduceat(counts, bounds[:-1]) + 0.5) / (np.add.reduceat(links, bounds[:-1]) + 10)
        expected = pooled[place]
        matches[:, source, 0] = np.log((counts / expected + _PRIOR_LINKS) / (links + _PRIOR_LINKS))
        matches[:, source, 1] = counts / (links + 1)
    return matches


def look_up(bags: Ragged, bag_of: Array, terms: Array) -> tuple[Array, Array]:
    """How often each row's bag, if it is not -1, holds each of its terms; and the bag's total per term."""
    counts = np.zeros(terms.shape)
    _look_up(bags, bag_of, terms, COUNTS, counts)
    sums = np.concatenate([[0], np.cumsum(COUNTS[bags.values & 255])])
    totals = np.append(np.diff(sums[bags.bounds]), 0)
    return counts, totals[bag_of, None] / terms.shape[1]


@jit
def _look_up(bags: Ragged, bag_of: Array, terms: Array, values: Array, counts: Array) -> None:
    bounds, entries = bags
    for row in range(len(bag_of)):
        if bag_of[row] < 0:
            continue
        for side in range(terms.shape[1]):
            low, high = bounds[bag_of[row]], bounds[bag_of[row] + 1]
            end = high
            while low < high:
                middle = (low + high) >> 1
                if entries[middle] >> 8 < terms[row, side]:
                    low = middle + 1
                else:
                    high = middle
            if low < end and entries[low] >> 8 == terms[row, side]:
                counts[row, side] = values[entries[low] & 255]
