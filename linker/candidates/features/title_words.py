"""How a candidate's title differs from the phrase, and whether the text has the words that it adds."""

import math

import numpy as np

from linker.candidates.batch import Batch, once_a_batch
from linker.core.arrays import Array, PerOption, bounds_of, owners_of
from linker.core.jit import jit
from linker.text.tokens import BRACKET, CAPITAL, COMMA, UNCASED, UPPER, tokenise

SHAPES = ("qualified", "placed", "capitals", "acronym")
# Within this many tokens of the phrase: the share, by IDF, of the added words that are there, and their IDF.
REACHES = {"before": (1, 0), "after": (0, 1), "near": (5, 5), "far": (60, 60)}
COMPARISONS = (
    "phrase_covered",
    "added_words",
    "starts_alike",
    "added_rarity",
    *(f"added_{reach}{measure}" for reach in REACHES for measure in ("_share", "")),
    # Past its first word, the phrase has a capital that the title lacks, or the other way round.
    "capital_added",
    "capital_dropped",
)
_REACHES = np.array(list(REACHES.values()))


@once_a_batch
def title_matches(batch: Batch) -> PerOption:
    """SHAPES and COMPARISONS for each of `batch.options`."""
    reading, (first, length) = batch.reading, batch.occurrences[:2]
    articles, member = np.unique(batch.senses.article, return_inverse=True)
    titles, title = tokenise(reading.graph.titles(articles)), member[batch.options.values]
    later = np.arange(len(titles.gap)) > titles.bounds[owners_of(titles.bounds)]
    marks = (
        titles.gap == BRACKET,
        titles.gap == COMMA,
        later & (titles.shape == CAPITAL),
        titles.shape == UPPER,
    )
    shapes = np.stack([np.diff(bounds_of(mark)[titles.bounds]) > 0 for mark in marks], axis=1)

    block = reading.block_of(first)
    places = np.stack(
        [reading.token_blocks[block], first, first + length, reading.token_blocks[block + 1]], axis=1
    )
    idf = reading.graph.vocabulary().idf(titles.term)
    # A qualifier is in lower case whatever the name is.
    brackets = bounds_of(later & (titles.chars[titles.start - 1] == ord("(")))
    in_qualifier = brackets[1:] > brackets[titles.bounds[owners_of(titles.bounds)]]
    caseless = np.repeat(reading.caseless, np.diff(reading.tokens.bounds))
    found = np.zeros((len(title), len(COMPARISONS)), np.float32)
    _compare(
        reading.tokens.term,
        np.where(caseless, np.uint8(UNCASED), reading.tokens.shape),
        np.where(in_qualifier, np.uint8(UNCASED), titles.shape),
        places,
        batch.options.bounds,
        title,
        titles.bounds,
        titles.term,
        idf,
        _REACHES,
        found,
    )
    return np.hstack([shapes[title], found], dtype=np.float32)


@jit
def _compare(
    terms: Array,
    shapes: Array,
    title_shapes: Array,
    places: Array,
    options: Array,
    title: Array,
    title_bounds: Array,
    title_terms: Array,
    idf: Array,
    reaches: Array,
    found: Array,
) -> None:
    for place in range(len(places)):
        start, first, after, end = places[place, 0], places[place, 1], places[place, 2], places[place, 3]
        low, high = max(start, first - reaches[-1, 0]), min(end, after + reaches[-1, 1])
        for row in range(options[place], options[place + 1]):
            rarity = 0.0
            for word in range(title_bounds[title[row]], title_bounds[title[row] + 1]):
                term, repeats = title_terms[word], 0
                for token in range(first, after):
                    repeats += terms[token] == term
                    if terms[token] == term and word > title_bounds[title[row]] and token > first:
                        ours, theirs = shapes[token], title_shapes[word]
                        if max(ours, theirs) <= UPPER and ours != theirs:
                            found[row, -1 if ours < theirs else -2] = 1
                if repeats:
                    found[row, 0] = min(1, found[row, 0] + 1 / (after - first))
                    found[row, 2] += word == title_bounds[title[row]]
                    continue
                found[row, 1] += 1
                rarity += idf[word]
                behind = ahead = len(terms) + reaches[-1, 0] + reaches[-1, 1]
                for token in range(low, first):
                    behind = min(behind, first - token if terms[token] == term else behind)
                for token in range(after, high):
                    ahead = min(ahead, token - after + 1 if terms[token] == term else ahead)
                for reach in range(len(reaches)):
                    if behind <= reaches[reach, 0] or ahead <= reaches[reach, 1]:
                        found[row, 5 + 2 * reach] += idf[word]
            found[row, 3] = rarity
            for reach in range(len(reaches)):
                found[row, 4 + 2 * reach] = found[row, 5 + 2 * reach] / (rarity + 0.1)
                found[row, 5 + 2 * reach] = math.sqrt(found[row, 5 + 2 * reach])
