"""Bags of terms, packed: a sorted uint32 array, each entry a 24-bit term and an 8-bit count."""

from typing import NamedTuple

import numpy as np

from linker.core.arrays import Array, Ragged, grouped, order_by, owners_of, ranges
from linker.core.jit import jit
from linker.text.tokens import BREAK, TERM_BITS, Tokens

WINDOW = 10
BESIDE_TERMS = 4
TERM_MASK = (1 << TERM_BITS) - 1
# What each count code stands for: exact below 128, then in steps of 7%.
COUNTS = np.concatenate([np.arange(128), np.round(128 * 1.07 ** np.arange(128))]).astype(np.float64)
# Stands for the terms that thinning has dropped. It tells and matches nothing, but keeps the bag's size.
REST = 0
_COMMON_SHARE, _NEARLY_ALL = 0.25, 0.85
_RARITY_STEPS = 12


class Limits(NamedTuple):
    """How much of a bag is kept."""

    terms: int
    # If set, a term that the bag has only once is kept only while the bag is shorter than this. But a bag
    # with twice as many uses as `terms` is not thinned: few have that many, and they are most often read.
    thinned_to: int = 0
    rest_share: float = 1.0  # of the uses of dropped terms, that a thinned bag counts as REST


# By column. Most terms around an article's links stand there once, and fill most of a graph to no gain. A
# dropped word is also a match that is missed, so `around` holds only half of them against the article.
LIMITS = {
    "lead": Limits(64),
    "body": Limits(80),
    "names": Limits(32),
    "around": Limits(1024, thinned_to=48, rest_share=0.5),
    "beside": Limits(256, thinned_to=24),
    "contexts": Limits(256),
}
SENSE_LIMITS = Limits(256, thinned_to=12)


class Vocabulary:
    """How rare each term is. `frequencies` are the numbers of articles, out of `pages`, that hold `terms`."""

    def __init__(self, terms: Array, frequencies: Array, pages: int) -> None:
        steps = np.round(_RARITY_STEPS * np.log(np.maximum(frequencies, 1)))
        self.levels = np.zeros(1 << TERM_BITS, np.uint8)
        self.levels[terms] = np.minimum(steps, 255)
        self.levels[REST] = 255
        self._nearly_all = _RARITY_STEPS * np.log(max(_NEARLY_ALL * pages, 2))
        # `weights[levels[term]]` is the term's IDF, or 0 for one too common to tell anything.
        idf = np.log(pages + 1) - np.arange(256) / _RARITY_STEPS
        self.weights = np.where(idf > min(-np.log(_COMMON_SHARE), idf[0] / 2), idf, 0.0)

    def idf(self, terms: Array) -> Array:
        weights: Array = self.weights[self.levels[terms]]
        return weights

    def everywhere(self, terms: Array) -> Array:
        """Whether nearly every article has each, as it has "the"."""
        flags: Array = self.levels[terms] >= self._nearly_all
        return flags

    def frequencies(self, terms: Array) -> Array:
        """About how many articles hold each term. One counts as none."""
        levels = self.levels[terms]
        return np.where(levels > 0, np.exp(levels / _RARITY_STEPS), 0.0)


def pack(
    owners: Array, terms: Ragged, rows: int, limits: Limits, vocabulary: Vocabulary | None = None
) -> Ragged:
    """Count each list of terms into the bag of its owner, and keep the most frequent terms of each bag.

    With a vocabulary, common terms are dropped and the rest are ranked by count times IDF. In a bag that is
    thinned, the IDF only breaks ties, and the terms that no other article has go first.
    """
    lists = Ragged(grouped(owners, rows), order_by(owners))
    terms = Ragged(
        np.require(terms.bounds, np.int64, ["C", "W"]), np.require(terms.values, np.int32, ["C", "W"])
    )
    sizes = np.bincount(owners, np.diff(terms.bounds), rows).astype(np.int64)
    levels, idf = (
        (np.zeros(1, np.uint8), np.ones(1)) if vocabulary is None else (vocabulary.levels, vocabulary.weights)
    )
    bounds, counted = (
        np.zeros(rows + 1, np.int64),
        np.empty(np.minimum(sizes, limits.terms + 1).sum(), np.int64),
    )
    _count(lists, terms, sizes, levels, idf, limits, bounds, counted)
    entries = entries_of(counted[: bounds[-1]] >> 32, counted[: bounds[-1]] & 0xFFFFFFFF)
    return Ragged(bounds, np.sort(owners_of(bounds) << 32 | entries).astype(np.uint32))


@jit
def _count(
    lists: Ragged,
    terms: Ragged,
    sizes: Array,
    levels: Array,
    idf: Array,
    limits: Limits,
    bounds: Array,
    counted: Array,
) -> None:
    """Fill `counted` with each bag's terms that are kept, above their counts, in no order."""
    most = 0
    for size in sizes:
        most = max(most, min(size, TERM_MASK))
    slots, ranks = np.zeros(4 * most + 1, np.int32), np.empty(most, np.int64)
    found, counts = np.empty(most + 1, np.int32), np.empty(most + 1, np.int64)
    has_levels, filled = len(levels) > 1, 0
    for bag in range(len(sizes)):
        mask, distinct = 0, 0
        while mask < min(2 * sizes[bag], 2 * most):
            mask = 2 * mask + 1
        for row in lists.values[lists.bounds[bag] : lists.bounds[bag + 1]]:
            for term in terms.values[terms.bounds[row] : terms.bounds[row + 1]]:
                slot = term & mask
                while slots[slot] and found[slots[slot] - 1] != term:
                    slot = (slot + 1) & mask
                if not slots[slot]:
                    found[distinct], counts[distinct] = term, 0
                    distinct += 1
                    slots[slot] = distinct
                counts[slots[slot] - 1] += 1
        slots[: mask + 1] = 0

        telling = repeated = uses = 0
        for place in range(distinct):
            term, count = found[place], counts[place]
            level = levels[term] if has_levels else 0
            if idf[level] > 0 and term != REST:
                worth = (
                    count * 256 + (256 - level) % 256 if limits.thinned_to else int(256 * count * idf[level])
                )
                found[telling], counts[telling] = term, count
                ranks[telling] = worth << TERM_BITS | TERM_MASK - term
                telling += 1
                repeated += count > 1
                uses += count
        is_thinned = limits.thinned_to and uses < 2 * limits.terms
        kept = min(limits.terms, max(limits.thinned_to, repeated)) if is_thinned else limits.terms
        least = _nth_largest(ranks[:telling].copy(), kept) if telling > kept else 0
        dropped = 0
        for place in range(telling):
            if ranks[place] >= least:
                counted[filled] = np.int64(found[place]) << 32 | counts[place]
                filled += 1
            else:
                dropped += counts[place]
        if limits.thinned_to and dropped * limits.rest_share >= 1:
            counted[filled] = REST << 32 | int(dropped * limits.rest_share)
            filled += 1
        bounds[bag + 1] = filled


@jit
def _nth_largest(values: Array, rank: int) -> int:
    """Of distinct values, which it reorders. Numba's `np.partition` takes seconds to compile."""
    low, high = 0, len(values)
    while True:
        pivot, larger = values[(low + high) >> 1], low
        values[(low + high) >> 1] = values[high - 1]
        for place in range(low, high - 1):
            value = values[place]
            values[place], values[larger] = values[larger], value
            larger += value > pivot
        if larger == rank - 1:
            return int(pivot)
        values[high - 1] = values[larger]
        low, high = (low, larger) if larger >= rank else (larger + 1, high)


def thinning_ranks(terms: Array, vocabulary: Vocabulary | None) -> Array:
    """Of terms with the same count, `pack` keeps those that rank highest."""
    levels = 0 if vocabulary is None else vocabulary.levels[terms].astype(np.int64)
    ranks: Array = (256 - levels) % 256 << TERM_BITS | TERM_MASK - terms.astype(np.int64)
    return ranks


def entries_of(terms: Array, counts: Array) -> Array:
    codes = counts.astype(np.uint32)
    large = counts >= 128
    codes[large] = np.searchsorted(COUNTS, counts[large], side="right") - 1
    return terms.astype(np.uint32) << 8 | codes


def terms_around(tokens: Tokens, first: Array, length: Array) -> Ragged:
    """The terms of the WINDOW tokens on each side of each phrase, inside its text."""
    text = tokens.text_number(first)
    after = first + length
    starts = np.stack([np.maximum(first - WINDOW, tokens.bounds[text]), after], axis=1)
    ends = np.stack([first, np.minimum(after + WINDOW, tokens.bounds[text + 1])], axis=1)
    bounds, positions = ranges(starts.ravel(), ends.ravel())
    return Ragged(bounds[::2].copy(), tokens.term[positions])


def terms_beside(tokens: Tokens, first: Array, length: Array) -> Array:
    """BESIDE_TERMS terms a phrase: the word before and the word after, then only the look of each."""
    last = len(tokens.start) - 1
    after = first + length
    gap_after = np.where(after <= last, tokens.gap[np.minimum(after, last)], BREAK)
    sides = ((np.maximum(first - 1, 0), tokens.gap[first]), (np.minimum(after, last), gap_after))
    terms = np.empty((len(first), BESIDE_TERMS), np.int32)
    for side, (neighbour, gap) in enumerate(sides):
        place = (2 * gap.astype(np.int64) + side + 1) * 0x9E3779
        terms[:, side] = (place + (gap != BREAK) * (tokens.term[neighbour] + 8)) & TERM_MASK
        terms[:, side + 2] = (place + 1 + (gap != BREAK) * tokens.shape[neighbour]) & TERM_MASK
    return terms


def phrase_terms(keys: Array) -> Array:
    """A term for each whole phrase, from its key."""
    return (keys >> np.uint64(64 - TERM_BITS)).astype(np.int32)


def bags_of_texts(tokens: Tokens, limits: Limits, vocabulary: Vocabulary) -> Ragged:
    rows = len(tokens.bounds) - 1
    return pack(np.arange(rows), Ragged(tokens.bounds, tokens.term), rows, limits, vocabulary)
