"""The words around an occurrence that speak for each of its candidates."""

from itertools import pairwise

import numpy as np

from linker.candidates.batch import Batch, once_a_batch
from linker.candidates.features.texts import CONTEXT_TOKENS, TEXTS, surprise_of
from linker.core.arrays import Array, PerOccurrence, Ragged, bounds_of
from linker.core.jit import jit
from linker.text.bags import COUNTS


@once_a_batch
def telling_words(batch: Batch) -> list[list[tuple[int, float]]]:
    """For each option, the tokens of its window that its candidate's texts make likelier, the most first."""
    graph, (windows, counted) = batch.reading.graph, _windows(batch)
    windows, counted = windows[batch.place_of], counted[batch.place_of]
    terms = batch.reading.tokens.term[windows]
    surprise, gains = surprise_of(graph.vocabulary().idf(terms)) * counted, np.zeros(terms.shape)
    articles, bag = np.unique(batch.senses.article[batch.options.values], return_inverse=True)
    for column in TEXTS:
        codes = np.zeros(terms.shape, np.uint8)
        _look_up(graph.bags(column, articles), bag, terms, surprise > 0, codes)
        held = np.nonzero(codes)
        gains[held] += np.log1p(COUNTS[codes[held]] * surprise[held])
    order = np.argsort(-gains, axis=1, kind="stable")
    windows, gains = np.take_along_axis(windows, order, 1), np.take_along_axis(gains, order, 1)
    words = list(zip(windows[gains > 0].tolist(), gains[gains > 0].tolist(), strict=True))
    return [words[start:end] for start, end in pairwise(bounds_of((gains > 0).sum(axis=1)).tolist())]


def _windows(batch: Batch) -> tuple[PerOccurrence, PerOccurrence]:
    """The tokens on both sides, by term, and which count: the first of each term that the phrase lacks."""
    reading, (first, length) = batch.reading, batch.occurrences[:2]
    block, steps = reading.block_of(first), np.arange(CONTEXT_TOKENS)
    windows = np.hstack([(first - CONTEXT_TOKENS)[:, None] + steps, (first + length)[:, None] + steps])
    start, end = reading.token_blocks[block, None], reading.token_blocks[block + 1, None]
    # A place outside the block stands for the phrase itself, and so does not count.
    windows = np.where((start <= windows) & (windows < end), windows, first[:, None])
    windows = np.take_along_axis(windows, np.argsort(reading.tokens.term[windows], axis=1, kind="stable"), 1)
    terms, counted = reading.tokens.term[windows], np.ones(windows.shape, bool)
    counted[:, 1:] = terms[:, 1:] != terms[:, :-1]
    for step in range(length.max(initial=0)):
        counted &= terms != reading.tokens.term[first + np.minimum(step, length - 1), None]
    return windows, counted


@jit
def _look_up(bags: Ragged, bag: Array, terms: Array, wanted: Array, codes: Array) -> None:
    """The code of each wanted term's count in its row's bag."""
    bounds, entries = bags
    for row in range(len(terms)):
        low, end = bounds[bag[row]], bounds[bag[row] + 1]
        for place in range(terms.shape[1]):
            high = end if wanted[row, place] else low
            while low < high:
                middle = (low + high) // 2
                if entries[middle] >> 8 < terms[row, place]:
                    low = middle + 1
                else:
                    high = middle
            if wanted[row, place] and low < end and entries[low] >> 8 == terms[row, place]:
                codes[row, place] = entries[low] & 255
