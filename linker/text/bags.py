"""Bags of terms, packed: a sorted uint32 array, each entry a 24-bit term and an 8-bit count."""

import numpy as np

from linker.core.arrays import Array, Ragged, grouped, owners_of, ranges
from linker.text.tokens import BREAK, TERM_BITS, Tokens

WINDOW = 10
BESIDE_TERMS = 4
TERM_MASK = (1 << TERM_BITS) - 1
# What each count code stands for: exact below 128, then in steps of 7%.
COUNTS = np.concatenate([np.arange(128), np.round(128 * 1.07 ** np.arange(128))]).astype(np.float64)
_COMMON_SHARE, _NEARLY_ALL = 0.25, 0.85
_RARITY_STEPS = 12


class Vocabulary:
    """How rare each term is. `frequencies` are the numbers of articles, out of `pages`, that hold `terms`."""

    def __init__(self, terms: Array, frequencies: Array, pages: int) -> None:
        steps = np.round(_RARITY_STEPS * np.log(np.maximum(frequencies, 1)))
        self.levels = np.zeros(1 << TERM_BITS, np.uint8)
        self.levels[terms] = np.minimum(steps, 255)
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
    owners: Array, terms: Array, rows: int, *, limit: int, vocabulary: Vocabulary | None = None
) -> Ragged:
    """Count terms into a bag for each of `rows` owners, and keep the `limit` most frequent in each.

    With a vocabulary, common terms are dropped and the rest are ranked by count times IDF.
    """
    if vocabulary is not None:
        telling = vocabulary.idf(terms) > 0
        owners, terms = owners[telling], terms[telling]
    pairs = owners.astype(np.int64) << TERM_BITS | terms
    pairs.sort()
    heads = np.flatnonzero(np.diff(pairs, prepend=-1))
    pairs, counts = pairs[heads], np.diff(heads, append=len(pairs))
    owners, terms = pairs >> TERM_BITS, pairs & TERM_MASK
    bounds = grouped(owners, rows)
    kept = np.ones(len(pairs), np.bool_)
    for row in np.flatnonzero(np.diff(bounds) > limit):
        bag = slice(bounds[row], bounds[row + 1])
        worth = counts[bag] * (1 if vocabulary is None else vocabulary.idf(terms[bag]))
        kept[bag][np.argsort(-worth, kind="stable")[limit:]] = False
    return Ragged(grouped(owners[kept], rows), entries_of(terms[kept], counts[kept]))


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


def bags_of_texts(tokens: Tokens, *, limit: int, vocabulary: Vocabulary) -> Ragged:
    rows = len(tokens.bounds) - 1
    return pack(owners_of(tokens.bounds), tokens.term, rows, limit=limit, vocabulary=vocabulary)
