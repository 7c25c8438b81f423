"""How well the words around an occurrence match the four texts of each candidate.

The texts are those of Kulkarni et al. (2009): the article's first paragraph, its whole text, the
anchors that link to it, and the words around those anchors.
"""

import math
from typing import NamedTuple

import numpy as np

from linker.candidates.batch import Batch, once_a_batch
from linker.candidates.features.surroundings import sentences, token_idf
from linker.core.arrays import Array, PerOption, Ragged
from linker.core.jit import jit
from linker.text.bags import COUNTS
from linker.text.index import first_equal
from linker.text.tokens import TERM_BITS

TEXTS = ("lead", "body", "names", "around")
# The paper's three measures against the window; then how much likelier the text makes the window's words
# (a Dirichlet-smoothed language model), that and the cosine against the whole block, the text's size, and
# the likelihood of the window's words in the occurrence's own sentence.
MEASURES = (
    *("dot", "cosine", "jaccard"),
    *("likelihood", "block_likelihood", "block_cosine", "size", "sentence_likelihood"),
)
PAPER_MEASURES = 3
CONTEXT_TOKENS = 15  # on each side

_SMOOTHING = 600.0  # in terms
_TERMS_AN_ARTICLE = 400.0
_SLOTS = 1 << 14  # above MAX_BLOCK_TOKENS


def texts(batch: Batch) -> Array:
    """The paper's twelve features of each candidate: TEXTS × (dot, cosine, Jaccard), the mean of repeats."""
    return batch.candidate_means(text_matches(batch)[:, :, :PAPER_MEASURES].reshape(-1, 12))


@once_a_batch
def text_matches(batch: Batch) -> PerOption:
    """TEXTS × MEASURES for each of `batch.options`."""
    graph, tokens = batch.reading.graph, batch.reading.tokens
    vocabulary = graph.vocabulary()
    articles, member = np.unique(batch.senses.article, return_inverse=True)
    layout = _Layout(
        batch.reading.token_blocks, batch.blocks, batch.spots, *batch.places, batch.options.bounds
    )
    context = _context(batch, tokens.term, token_idf(batch))
    matches = np.zeros((len(TEXTS), len(batch.options.values), len(MEASURES)), np.float32)
    for text, column in enumerate(TEXTS):
        bags = graph.bags(column, articles)
        sizes = np.zeros((len(articles), 2))
        _measure(bags, COUNTS, vocabulary.levels, vocabulary.weights, sizes)
        _match(layout, context, bags, member, sizes, COUNTS, matches[text])
    return matches.transpose(1, 0, 2)


class _Layout(NamedTuple):
    token_blocks: Array
    blocks: Array
    spots: Array
    place_bounds: Array
    places: Array
    option_bounds: Array


class _Context(NamedTuple):
    """A block's distinct terms are its words. A word is known by the first token that has it."""

    term: Array
    idf: Array
    surprise: Array
    word: Array  # of each token
    repeats: Array  # of each word in its block
    window_bounds: Array  # each occurrence's window, as distinct words with their counts
    window_words: Array
    window_counts: Array
    window_close: Array  # whether the word is in the occurrence's sentence


def surprise_of(idf: Array) -> Array:
    """One over the count that smoothing lends a term, or 0 for a common one."""
    return np.where(idf > 0, np.exp(idf) * _TERMS_AN_ARTICLE / _SMOOTHING, 0)


def _context(batch: Batch, terms: Array, idf: Array) -> _Context:
    first, length, blocks = batch.occurrences.first, batch.occurrences.length, batch.reading.token_blocks
    block_of_token = np.repeat(np.arange(len(blocks) - 1), np.diff(blocks))
    word = first_equal(terms.astype(np.uint64) << np.uint64(64 - TERM_BITS), block_of_token)
    room = 2 * CONTEXT_TOKENS * len(first)
    windows = np.zeros(len(first) + 1, np.int64), np.empty(room, np.int64), np.empty(room), np.zeros(room)
    context = _Context(terms, idf, surprise_of(idf), word, np.bincount(word, minlength=len(word)), *windows)
    block = block_of_token[first]
    _fill_windows(
        first,
        first + length,
        blocks[block],
        blocks[block + 1],
        sentences(batch),
        np.full(len(word), -1),
        context,
    )
    return context


@jit
def _fill_windows(
    first: Array, after: Array, start: Array, end: Array, sentence: Array, seen_at: Array, context: _Context
) -> None:
    bounds, words, counts, close = context[5:]
    size = 0
    for place in range(len(first)):
        low, high = first[place] - CONTEXT_TOKENS, after[place] + CONTEXT_TOKENS
        for token in range(max(start[place], low), min(end[place], high)):
            if context.idf[token] > 0 and not first[place] <= token < after[place]:
                word = context.word[token]
                if seen_at[word] < bounds[place]:
                    seen_at[word], words[size], counts[size] = size, word, 0
                    size += 1
                counts[seen_at[word]] += 1
                if sentence[first[place]] <= sentence[token] <= sentence[after[place] - 1]:
                    close[seen_at[word]] = 1
        bounds[place + 1] = size


@jit
def _measure(bags: Ragged, counts: Array, levels: Array, weights: Array, sizes: Array) -> None:
    bounds, entries = bags
    for bag in range(len(sizes)):
        total = square = 0.0
        for entry in range(bounds[bag], bounds[bag + 1]):
            count = counts[entries[entry] & 255]
            total += count
            square += (count * weights[levels[entries[entry] >> 8]]) ** 2
        sizes[bag, 0], sizes[bag, 1] = total, math.sqrt(square)


@jit
def _match(
    layout: _Layout,
    context: _Context,
    bags: Ragged,
    member: Array,
    sizes: Array,
    counts: Array,
    matches: Array,
) -> None:
    token_blocks, blocks, spots, place_bounds, places, option_bounds = layout
    terms, idf, surprise, words, repeats, window_bounds, window_words, window_counts, close = context
    bounds, entries = bags
    slot_term, slot_word = np.full(_SLOTS, -1, np.int32), np.zeros(_SLOTS, np.int32)
    # What the candidate in hand has of each word, valid where `holder` names that candidate.
    holder, held, gain = np.full(len(words), -1), np.zeros(len(words)), np.zeros(len(words))
    for block in range(len(blocks) - 1):
        tokens = range(token_blocks[block], token_blocks[block + 1])
        block_words = block_square = 0.0
        for token in tokens:
            if words[token] == token and idf[token] > 0:
                slot = terms[token] & (_SLOTS - 1)
                while slot_term[slot] >= 0:
                    slot = (slot + 1) & (_SLOTS - 1)
                slot_term[slot], slot_word[slot] = terms[token], token
                block_words += 1
                block_square += (repeats[token] * idf[token]) ** 2
        for spot in range(blocks[block], blocks[block + 1]):
            for candidate in range(spots[spot], spots[spot + 1]):
                bag = member[candidate]
                total, norm = sizes[bag, 0], sizes[bag, 1]
                if total == 0:
                    continue
                dilution = math.log(_SMOOTHING / (total + _SMOOTHING))
                block_gain = block_product = 0.0
                for entry in range(bounds[bag], bounds[bag + 1]):
                    term = np.int32(entries[entry] >> 8)
                    slot = term & (_SLOTS - 1)
                    while slot_term[slot] >= 0 and slot_term[slot] != term:
                        slot = (slot + 1) & (_SLOTS - 1)
                    if slot_term[slot] == term:
                        word, count = slot_word[slot], counts[entries[entry] & 255]
                        holder[word], held[word] = candidate, count
                        gain[word] = math.log(1 + count * surprise[word])
                        block_gain += gain[word]
                        block_product += count * repeats[word] * idf[word] ** 2
                for position in range(place_bounds[spot], place_bounds[spot + 1]):
                    place = places[position]
                    dot = product = square = common = likelihood = close_words = close_gain = 0.0
                    for entry in range(window_bounds[place], window_bounds[place + 1]):
                        word, count = window_words[entry], window_counts[entry]
                        square += (count * idf[word]) ** 2
                        close_words += close[entry]
                        if holder[word] == candidate:
                            dot += count * held[word]
                            product += count * held[word] * idf[word] ** 2
                            common += 1
                            likelihood += gain[word]
                            close_gain += close[entry] * gain[word]
                    width = window_bounds[place + 1] - window_bounds[place]
                    row = option_bounds[place] + candidate - spots[spot]
                    matches[row, 0] = dot
                    matches[row, 1] = product / max(norm * math.sqrt(square), 1e-9)
                    matches[row, 2] = common / (width + bounds[bag + 1] - bounds[bag] - common)
                    matches[row, 3] = likelihood + width * dilution
                    matches[row, 4] = (block_gain + block_words * dilution) / math.sqrt(block_words + 1)
                    matches[row, 5] = block_product / max(norm * math.sqrt(block_square), 1e-9)
                    matches[row, 6] = math.log(1 + total)
                    matches[row, 7] = close_gain + close_words * dilution
        for token in tokens:
            slot = terms[token] & (_SLOTS - 1)
            while slot_term[slot] >= 0:
                slot_term[slot] = -1
                slot = (slot + 1) & (_SLOTS - 1)
