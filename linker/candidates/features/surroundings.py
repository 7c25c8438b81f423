"""What stands beside an occurrence, and which other phrases overlap it."""

from typing import NamedTuple

import numpy as np

from linker.candidates.batch import Batch, once_a_batch
from linker.candidates.features.linkability import link_chances
from linker.core.arrays import PerOccurrence, PerToken
from linker.text.tokens import BREAK, COMMA, LOWER, SPACE, STOP


class Rivals(NamedTuple):
    """The highest link probability among the phrases around, inside and across an occurrence."""

    outer: PerOccurrence
    inner: PerOccurrence
    across: PerOccurrence


@once_a_batch
def rivals(batch: Batch) -> Rivals:
    first, chance = batch.occurrences.first, link_chances(batch)
    end = first + batch.occurrences.length
    found = Rivals(*np.zeros((3, len(first))))
    left = np.arange(len(first))
    # Occurrences are in text order, so each step pairs those that overlap with a later one.
    for step in range(1, len(first)):
        left = left[left + step < len(first)]
        left = left[first[left + step] < end[left]]
        if not len(left):
            break
        for one, other in ((left, left + step), (left + step, left)):
            inside = (first[other] <= first[one]) & (end[one] <= end[other])
            around = (first[one] <= first[other]) & (end[other] <= end[one])
            kinds = Rivals(outer=inside & ~around, inner=around & ~inside, across=~inside & ~around)
            for strongest, is_kind in zip(found, kinds, strict=True):
                strongest[one] = np.maximum(strongest[one], chance[other] * is_kind)
    return found


class Side(NamedTuple):
    """One side of each occurrence. Past the end of the batch stands a BREAK, and no word."""

    gap: PerOccurrence
    capital: PerOccurrence  # whether the word beyond the gap has one
    lower: PerOccurrence
    idf: PerOccurrence  # of that word


@once_a_batch
def capitalised(batch: Batch) -> PerToken:
    return batch.reading.tokens.capitalised()


@once_a_batch
def token_idf(batch: Batch) -> PerToken:
    return batch.reading.graph.vocabulary().idf(batch.reading.tokens.term)


@once_a_batch
def sentences(batch: Batch) -> PerToken:
    """A number for the token's sentence."""
    return np.cumsum(batch.reading.tokens.gap >= STOP)


@once_a_batch
def before(batch: Batch) -> Side:
    return _side(batch, batch.occurrences.first, batch.occurrences.first - 1)


@once_a_batch
def after(batch: Batch) -> Side:
    following = batch.occurrences.first + batch.occurrences.length
    return _side(batch, following, following)


def led(batch: Batch) -> PerOccurrence:
    """Whether a word that is capitalised inside its sentence stands right before it."""
    inside_sentence = batch.reading.tokens.gap[batch.occurrences.first - 1] <= COMMA
    flags: PerOccurrence = (before(batch).gap <= SPACE) & before(batch).capital & inside_sentence
    return flags


def followed(batch: Batch) -> PerOccurrence:
    """Whether a capitalised word stands right after it."""
    flags: PerOccurrence = (after(batch).gap <= SPACE) & after(batch).capital
    return flags


def _side(batch: Batch, gap_of: PerOccurrence, word: PerOccurrence) -> Side:
    tokens = batch.reading.tokens
    return Side(
        gap=np.append(tokens.gap, BREAK)[gap_of],
        capital=np.append(capitalised(batch), False)[word],
        lower=np.append(tokens.shape == LOWER, False)[word],
        idf=np.append(token_idf(batch), 0)[word],
    )
