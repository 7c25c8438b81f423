"""What the text around an occurrence says for each of its candidates."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from linker.candidates.batch import Batch, once_a_batch
from linker.candidates.features.surroundings import sentences, token_idf
from linker.core.arrays import Array, PerOccurrence, PerOption, PerToken, best_of, owners_of, ranges
from linker.text.bags import TERM_MASK
from linker.text.tokens import TERM_BITS
from linker.text.word_frequencies import phrase_frequencies, token_frequencies

_WINDOW = 40  # tokens on each side
_OTHER_SENTENCE = 0.5
# A word tells nothing at the first of these Zipf frequencies, and all that a word can at the second.
_TOO_COMMON, _RARE_ENOUGH = 6.0, 4.5
# Of a longer text, or of an entity with more neighbours, each word or neighbour says less.
_FEW_WORDS, _FEW_NEIGHBOURS = 20, 8
_BAGS = ("lead", "body", "around")
_MOST_SENSES = 8  # of a phrase, for it to bear witness
_MOST_INLINKS = 10_000
_UNMISTAKABLE = 3.8  # the Zipf frequency below which a name shows what the text is about
_OPTIONS_AT_ONCE = 20_000


class Support(NamedTuple):
    """Each row is a token or a candidate that speaks for an option. They are in order of option."""

    option: Array
    witness: Array
    weight: Array

    @staticmethod
    def of(parts: list["Support"], identity: Array) -> "Support":
        """Witnesses of one `identity` count once, where they are strongest."""
        empty = Support(np.empty(0, np.int64), np.empty(0, np.int64), np.empty(0))
        option, witness, weight = map(np.concatenate, zip(empty, *parts, strict=True))
        if not len(option):
            return empty
        keys = option << 40 | identity[witness]
        order = np.argsort(keys, kind="stable")
        rows = order[best_of(weight[order], np.flatnonzero(np.diff(keys[order], prepend=-1, append=-1)))]
        return Support(option[rows], witness[rows], weight[rows])

    def totals(self, options: int) -> PerOption:
        """With diminishing returns, since witnesses are seldom independent."""
        totals: PerOption = np.log1p(np.bincount(self.option, self.weight, options))
        return totals

    def of_option(self, option: int) -> list[tuple[int, float]]:
        rows = slice(*np.searchsorted(self.option, [option, option + 1]))
        parts = zip(self.witness[rows].tolist(), self.weight[rows].tolist(), strict=True)
        return sorted(parts, key=lambda part: (-part[1], part[0]))


@once_a_batch
def word_zipf(batch: Batch) -> PerToken:
    return token_frequencies(batch.reading.tokens, batch.reading.graph.info.language)


@once_a_batch
def phrase_zipf(batch: Batch) -> PerOccurrence:
    return phrase_frequencies(word_zipf(batch), *batch.occurrences[:2])


@once_a_batch
def shared_words(batch: Batch) -> Support:
    """The tokens nearby that the candidate's own text has, or the text around the links to it."""
    graph, term = batch.reading.graph, batch.reading.tokens.term.astype(np.int64)
    in_language = ((_TOO_COMMON - word_zipf(batch)) / (_TOO_COMMON - _RARE_ENOUGH)).clip(0, 1)
    rarity = in_language * np.minimum(2 * token_idf(batch) / np.log(graph.info.pages + 2), 1)
    in_texts = np.zeros(1 << TERM_BITS, np.bool_)
    in_texts[term[rarity > 0]] = True
    articles, member = np.unique(batch.senses.article, return_inverse=True)
    entries, strengths = [np.array([np.iinfo(np.int64).max])], [np.zeros(1)]
    for name in _BAGS:
        bounds, bags = graph.bags(name, articles)
        rows = np.flatnonzero(in_texts[bags >> 8])
        owner = owners_of(bounds)[rows]
        entries.append(owner << TERM_BITS | bags[rows] >> 8)
        strengths.append(np.sqrt(_FEW_WORDS / np.maximum(np.diff(bounds), _FEW_WORDS))[owner])
    entry, strength = np.concatenate(entries), np.concatenate(strengths)
    order = np.lexsort((-strength, entry))
    entry, strength = entry[order], strength[order]

    telling = np.flatnonzero((rarity > 0) & np.isin(term, entry & TERM_MASK))
    parts = []
    for option, row in _nearby(batch, telling):
        token, place = telling[row], batch.place_of[option]
        wanted = member[batch.options.values[option]] << TERM_BITS | term[token]
        found = np.searchsorted(entry, wanted)
        hit = np.flatnonzero(entry[found] == wanted)
        hit = hit[~_in_own_name(batch, place[hit], token[hit])]
        weight = strength[found[hit]] * rarity[token[hit]] * _nearness(batch, place[hit], token[hit])
        parts.append(Support(option[hit], token[hit], weight))
    return Support.of(parts, term)


@once_a_batch
def named_neighbours(batch: Batch) -> Support:
    """The entities that are named nearby and link to the candidate, or that it links to."""
    senses, sizes = batch.senses, np.diff(batch.options.bounds)[batch.place_of]
    articles, heads, member = np.unique(senses.article, return_index=True, return_inverse=True)
    asked = np.flatnonzero(senses.in_degree[heads] <= _MOST_INLINKS)
    bounds, sources = batch.reading.graph.inlinks(articles[asked])
    present = np.isin(sources, articles)
    target, source = asked[owners_of(bounds)][present], np.searchsorted(articles, sources[present])
    pairs = np.union1d(target << 32 | source, source << 32 | target)
    # A page that lists everything is a neighbour of all, and its many words show that where in-links do not.
    breadth = np.maximum(
        senses.in_degree[heads], np.diff(batch.reading.graph.bags("body", articles).bounds) / 4
    )
    strength = np.sqrt(_FEW_NEIGHBOURS / np.maximum(breadth, _FEW_NEIGHBOURS))

    linked = np.isin(member, pairs >> 32)[batch.options.values]
    is_name = senses.named[batch.options.values] > 0
    witnesses = np.flatnonzero(linked & is_name & (sizes <= _MOST_SENSES))
    parts = []
    for option, row in _nearby(batch, batch.occurrences.first[batch.place_of[witnesses]]):
        other = witnesses[row]
        ours, theirs = member[batch.options.values[option]], member[batch.options.values[other]]
        place, there, wanted = batch.place_of[option], batch.place_of[other], ours << 32 | theirs
        hit = np.flatnonzero(pairs.take(np.searchsorted(pairs, wanted), mode="clip") == wanted)
        hit = hit[_apart(batch, place[hit], there[hit])]
        weight = strength[ours[hit]] * np.sqrt(strength[theirs[hit]]) / sizes[other[hit]]
        weight *= _nearness(batch, place[hit], batch.occurrences.first[there[hit]])
        parts.append(Support(option[hit], batch.options.values[other[hit]], weight))
    return Support.of(parts, batch.owner)


@once_a_batch
def on_topic(batch: Batch) -> PerOption:
    """The nearness of the nearest other phrase that can hardly be anything but a name of the catalogue's."""
    named = batch.senses.named[batch.options.values]
    is_name = named[best_of(named.astype(np.float64), batch.options.bounds)] > 0
    witnesses = np.flatnonzero(is_name & (phrase_zipf(batch) < _UNMISTAKABLE))
    nearest = np.zeros(len(named))
    for option, row in _nearby(batch, batch.occurrences.first[witnesses]):
        place, there = batch.place_of[option], witnesses[row]
        nearness = _nearness(batch, place, batch.occurrences.first[there]) * _apart(batch, place, there)
        np.maximum.at(nearest, option, nearness)
    return nearest


def _nearby(batch: Batch, tokens: Array) -> Iterator[tuple[Array, Array]]:
    """Pairs of an option and a row of `tokens`, which are in order, for those in its window and its block."""
    reading, first = batch.reading, batch.occurrences.first
    block = reading.block_of(first)
    low = np.searchsorted(tokens, np.maximum(first - _WINDOW, reading.token_blocks[block]))
    high = np.searchsorted(tokens, np.minimum(first + _WINDOW, reading.token_blocks[block + 1]))
    for start in range(0, len(batch.place_of), _OPTIONS_AT_ONCE):
        places = batch.place_of[start : start + _OPTIONS_AT_ONCE]
        bounds, rows = ranges(low[places], high[places])
        yield start + owners_of(bounds), rows


def _nearness(batch: Batch, places: Array, tokens: Array) -> Array:
    sentence = sentences(batch)
    return np.where(sentence[tokens] == sentence[batch.occurrences.first[places]], 1, _OTHER_SENTENCE)


def _apart(batch: Batch, places: Array, others: Array) -> Array:
    """Whether two occurrences are of different phrases, and do not overlap."""
    first, end = batch.occurrences.first, batch.occurrences.first + batch.occurrences.length
    flags: Array = (end[places] <= first[others]) | (end[others] <= first[places])
    flags &= batch.spot_of[places] != batch.spot_of[others]
    return flags


def _in_own_name(batch: Batch, places: Array, tokens: Array) -> Array:
    """Whether each token is a word of the occurrence's phrase, there or elsewhere."""
    term, (first, length) = batch.reading.tokens.term, batch.occurrences.take(places)[:2]
    flags = np.zeros(len(tokens), np.bool_)
    for step in range(length.max(initial=0)):
        flags |= term[first + np.minimum(step, length - 1)] == term[tokens]
    return flags
