"""What tells how much a text is about each of its entities: the inputs of the model of salience.

An entity's values depend on its own text and mentions alone, never on the batch or on the order of ids.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from linker.core.arrays import Array, Ragged, bounds_of, owners_of, ranges
from linker.core.records import TYPES, Annotation, Mention
from linker.graph.interface import Graph
from linker.text.index import first_equal
from linker.text.passages import prose_of
from linker.text.tokens import BREAK, NUMBER, STOP, Tokens, tokenise

Columns = dict[str, Array]  # each with a row for each entity

# Entities are related to this many of their text's leading ones, this many at a time, so cost is linear.
_LEADERS, _AT_ONCE = 8, 40


class Entities(NamedTuple):
    """The entities of a batch, by text and then by first mention, and their mentions in text order."""

    bounds: Array  # of each text's entities
    heads: list[Mention]  # each entity's first mention
    mentions: list[Mention]
    owner: Array  # each mention's entity

    @staticmethod
    def of(annotations: Sequence[Annotation]) -> "Entities":
        mentions: list[Mention] = []
        owner: list[int] = []
        bounds = [0]
        for annotation in annotations:
            named = [mention for mention in annotation.mentions if mention.entity is not None]
            numbers: dict[str | None, int] = {}
            owner += [numbers.setdefault(mention.entity, bounds[-1] + len(numbers)) for mention in named]
            mentions += named
            bounds.append(bounds[-1] + len(numbers))
        heads = [mentions[row] for row in np.unique(owner, return_index=True)[1].tolist()]
        return Entities(np.array(bounds), heads, mentions, np.array(owner, np.int64))

    @property
    def counts(self) -> Array:
        return np.bincount(self.owner, minlength=len(self.heads))

    @property
    def text(self) -> Array:
        return owners_of(self.bounds)

    def sums(self, values: Array) -> Array:
        """Of each entity's mentions."""
        return np.bincount(self.owner, values, len(self.heads))

    def maxima(self, values: Array) -> Array:
        most = np.full(len(self.heads), -np.inf)
        np.maximum.at(most, self.owner, values.astype(np.float64))
        return most

    def ranks(self, values: Array) -> Array:
        """Each entity's place in its text, by falling value and then by first mention."""
        ranks = np.empty(len(values), np.int64)
        ranks[np.lexsort((-values, self.text))] = np.arange(len(values)) - self.bounds[self.text]
        return ranks

    def shares(self, values: Array) -> Array:
        """Each entity's value, as a share of the largest in its text."""
        most = np.full(len(self.bounds) - 1, 1e-9)
        np.maximum.at(most, self.text, values.astype(np.float64))
        shares: Array = values / most[self.text]
        return shares


def prominence(
    graph: Graph, annotations: Sequence[Annotation], entities: Entities, articles: Array
) -> Columns:
    """`articles` has each entity's id, or -1."""
    tokens = tokenise([prose_of(annotation.document) for annotation in annotations])
    offsets = tokens.char_bounds[entities.text[entities.owner]]
    first, length = tokens.touching(
        offsets + np.array([mention.start for mention in entities.mentions]),
        offsets + np.array([mention.end for mention in entities.mentions]),
    )
    columns = _places(entities, tokens, first) | _forms(entities, tokens, first, length)
    columns |= _title_words(graph, entities, tokens)
    columns |= _links(graph, entities, articles, columns["early_mentions"])
    for name in ("mentions", "early_mentions", "word_repeats", "relatedness", "in_degree"):
        columns[f"{name}_rank"] = entities.ranks(columns[name])
        columns[f"{name}_share"] = entities.shares(columns[name])
    return columns


def _places(entities: Entities, tokens: Tokens, first: Array) -> Columns:
    """Where and how often each is mentioned."""
    text = entities.text[entities.owner]
    start, words = tokens.bounds[text], np.diff(tokens.bounds)[entities.text]
    last = np.minimum(first + 1, tokens.bounds[text + 1])
    sentences, paragraphs = bounds_of(tokens.gap >= STOP), bounds_of(tokens.gap == BREAK)
    word, sentence = first - start, sentences[last] - sentences[start]
    paragraph = paragraphs[last] - paragraphs[start]
    in_sentence = first - np.searchsorted(sentences, sentences[last]) + 1
    earliest, latest = -entities.maxima(-word), entities.maxima(word)
    return {
        "mentions": entities.counts,
        "early_mentions": entities.sums(1 / np.sqrt(1 + word / 10)),
        "first_word": earliest,
        "first_sentence": -entities.maxima(-sentence),
        "first_paragraph": -entities.maxima(-paragraph),
        "first_share": earliest / np.maximum(words, 1),
        "spread": (latest - earliest) / np.maximum(words, 1),
        "order": np.arange(len(words)) - entities.bounds[entities.text],
        "in_two_sentences": entities.sums(sentence <= 2),
        "in_sentence": -entities.maxima(-in_sentence),
        "words": words,
        "entities": np.diff(entities.bounds)[entities.text],
    }


def _forms(entities: Entities, tokens: Tokens, first: Array, length: Array) -> Columns:
    """What kind of thing each is, and how it is written."""
    capitals = bounds_of(tokens.capitalised())
    confidence = np.array([mention.confidence for mention in entities.mentions])
    types = np.array([head.type or "" for head in entities.heads])
    return {
        "unknown": np.array([head.title is None for head in entities.heads]),
        "confidence": entities.maxima(confidence),
        "mean_confidence": entities.sums(confidence) / entities.counts,
        "length": entities.maxima(length),
        "capitals": entities.sums((capitals[first + length] - capitals[first]) / np.maximum(length, 1))
        / entities.counts,
        **{name: types == name for name in TYPES},
    }


def _title_words(graph: Graph, entities: Entities, tokens: Tokens) -> Columns:
    """How the text uses the words of each title, linked or not."""
    titles = tokenise([head.title or head.text for head in entities.heads])
    entity, size = owners_of(titles.bounds), len(tokens.term)
    text = np.concatenate([owners_of(tokens.bounds), entities.text[entity]])
    heads = first_equal(
        np.concatenate([tokens.term, titles.term]).astype(np.uint64) * np.uint64(0x9E3779B97F4A7C15), text
    )
    repeats = np.bincount(heads[:size], minlength=len(heads))[heads[size:]]
    word = heads[size:] - tokens.bounds[text[size:]]
    idf = graph.vocabulary().idf(titles.term) + 0.1
    total = np.bincount(entity, idf, len(entities.heads)) + 1e-9

    def mean(values: Array) -> Array:
        means: Array = np.bincount(entity, idf * values, len(total)) / total
        return means

    return {
        "words_present": mean(repeats > 0),
        "word_repeats": mean(np.sqrt(repeats)),
        "words_early": mean((repeats > 0) / np.sqrt(1 + word / 10)),
        "title_length": np.diff(titles.bounds),
        "title_number": mean(titles.shape == NUMBER),
    }


def _links(graph: Graph, entities: Entities, articles: Array, weight: Array) -> Columns:
    """Each article's place in the graph of its text's articles."""
    size, text = len(articles), entities.text
    rank = entities.ranks(np.where(articles >= 0, weight, -1))
    known = np.flatnonzero(articles >= 0)
    known = known[np.lexsort((rank[known], text[known]))]
    degree, sums = np.zeros(size), np.zeros((5, size))
    if len(known):
        rows, others, shared, degrees, other_degrees = _pairs(
            graph, known, text[known], rank[known], articles
        )
        degree[rows] = degrees
        pages = max(graph.info.pages, 2)
        large, small = (np.log(np.maximum(f(degrees, other_degrees), 1)) for f in (np.maximum, np.minimum))
        rel = (shared > 0) * np.maximum(
            0, 1 - (large - np.log(np.maximum(shared, 1))) / np.maximum(np.log(pages) - small, 1e-12)
        )
        w = weight[others] * (rows != others)
        for row, values in enumerate(
            (1, rel, shared / np.maximum(degrees, 1), shared / np.maximum(other_degrees, 1), shared > 0)
        ):
            sums[row] = np.bincount(rows, w * values, size)
    means = sums[1:] / (sums[0] + 1e-9)
    return {
        "in_degree": np.log1p(degree) / np.log(max(graph.info.pages, 2)),
        **dict(zip(("relatedness", "implies", "implied", "connected"), means, strict=True)),
    }


def _pairs(graph: Graph, known: Array, text: Array, rank: Array, articles: Array) -> tuple[Array, ...]:
    starts = np.flatnonzero(rank % _AT_ONCE == 0)
    ends = np.append(starts[1:], len(known))
    base = starts - rank[starts]
    leaders = np.minimum(np.bincount(text)[text[starts]], _LEADERS)
    extra = np.where(rank[starts] > 0, leaders, 0)
    parts = ranges(np.column_stack([base, starts]).ravel(), np.column_stack([base + extra, ends]).ravel())
    members, bounds = known[parts.values], parts.bounds[::2]
    cells = graph.shared_inlinks(Ragged(np.ascontiguousarray(bounds), articles[members]))
    group = np.repeat(np.arange(len(starts)), ends - starts)
    place = np.arange(len(known)) - starts[group] + extra[group]
    pairs = ranges(np.zeros(len(known), np.int64), leaders[group])
    row, leader = owners_of(pairs.bounds), pairs.values
    corner, width, own = cells.bounds[group[row]], np.diff(bounds)[group[row]], place[row]

    def at(one: Array, other: Array) -> Array:
        counts: Array = cells.values[corner + one * width + other]
        return counts

    return known[row], known[base[group[row]] + leader], at(own, leader), at(own, own), at(leader, leader)
