"""Train the tagger on the wiki's own links, with the types of their articles."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple, cast

import numpy as np

from linker.candidates.models import Content, shipped_content
from linker.candidates.models.network import Network
from linker.candidates.names.gazetteer import Gazetteer, consult
from linker.candidates.names.tagger import NAME, Tagger, language_of, tag
from linker.candidates.names.words import short_keys
from linker.candidates.occurrences import are_plausible
from linker.core.arrays import Array, rows_of
from linker.core.console import progress
from linker.core.errors import InputError, UsageError
from linker.core.records import GoldDocument
from linker.fitting.descent import TrainingSet, descend
from linker.fitting.left_out import LeftOut
from linker.fitting.names.antecedents import labelled_pairs
from linker.fitting.names.descent import fitted
from linker.fitting.names.labels import labels_of_wiki
from linker.fitting.names.samples import Samples, samples_of
from linker.fitting.wiki_mentions import WikiMentions, wiki_mentions
from linker.graph.interface import Anchors, Graph
from linker.methods.engine import Engine
from linker.text.matching import Matches, find_matches
from linker.text.tokens import COMMA, LOWER, Tokens, tokenise

_ANTECEDENT_ARTICLES, _ANTECEDENT_LAYERS = 1_500, (16,)
_FEWEST_PAIRS = 2_000
_FEWEST_ARTICLES = 3
# A small wiki is gone through more often.
_TANGLES_TO_SEE, _FEWEST_EPOCHS, _MOST_EPOCHS = 3_000_000, 2, 12
_CASED = np.zeros(1, np.bool_)


class Passage(NamedTuple):
    """One text, as a graph reads it."""

    graph: Graph
    tokens: Tokens
    matches: Matches
    anchors: Anchors

    @staticmethod
    def of(graph: Graph, tokens: Tokens) -> "Passage":
        matches = find_matches(tokens, graph.find_anchors, endings=graph.info.endings)
        anchors = graph.anchors(matches.anchor)
        rows = np.flatnonzero(are_plausible(graph, tokens, matches, anchors))
        return Passage(graph, tokens, matches.take(rows), rows_of(anchors, rows))

    def gazetteer(self) -> Gazetteer:
        return consult(self.graph, self.tokens, _CASED, self.matches, self.anchors)


def train(engine: Engine, gold: Sequence[GoldDocument] | None) -> Content:
    if gold is not None:
        raise UsageError("The tagger learns from the wiki's links alone, since gold files give no types.")
    graph, shipped = engine.graph, Tagger.of_json(shipped_content(NAME))
    # The shipped one has also read news and posts, which no wiki can teach.
    tuning = shipped.knows(graph)
    if tuning and graph.info.catalogue:  # whose few links show little of what a name is
        return shipped.to_json()
    start = (
        shipped if tuning else replace(shipped, language=language_of(graph), ordinary=ordinary_words(graph))
    )
    samples = wiki_samples(graph, start)
    epochs = (
        1 if tuning else int(np.clip(_TANGLES_TO_SEE // len(samples.bounds), _FEWEST_EPOCHS, _MOST_EPOCHS))
    )
    with progress("Fitting the tagger"):
        tagger = fitted(start, samples, epochs=epochs, tuning=tuning)
    return with_antecedents(tagger, graph).to_json()


def ordinary_words(graph: Graph) -> Array:
    """The keys of the words that several articles have in lower case, and fewer with a capital."""
    lower, capital = [np.zeros(0, np.uint32)], [np.zeros(0, np.uint32)]
    for example in graph.examples():
        tokens = tokenise([example.text])
        lower.append(np.unique(short_keys(tokens.plain[tokens.shape == LOWER])))
        capital.append(np.unique(short_keys(tokens.plain[(tokens.shape != LOWER) & (tokens.gap <= COMMA)])))
    keys, articles = np.unique(np.concatenate(lower), return_counts=True)
    others = np.sort(np.concatenate(capital))
    with_capital = np.searchsorted(others, keys, side="right") - np.searchsorted(others, keys)
    return keys[(articles >= _FEWEST_ARTICLES) & (articles > with_capital)]


def wiki_samples(graph: Graph, tagger: Tagger, articles: int | None = None) -> Samples:
    random, parts = np.random.default_rng(0), []
    for passage, mentions in _articles(graph, articles, "Learning names from the wiki's links"):
        labels = labels_of_wiki(passage.tokens, mentions, passage.gazetteer())
        parts.append(samples_of(*passage, labels, tagger, random))
    if not any(part.required.any() for part in parts):
        raise InputError("No link in running text is a name with a capital, so no tagger can be learned.")
    return Samples.joined(parts)


def with_antecedents(tagger: Tagger, graph: Graph) -> Tagger:
    inputs, parts = tagger.antecedent.inputs, []
    for passage, mentions in _articles(graph, _ANTECEDENT_ARTICLES, "Learning short forms"):
        names = tag(tagger, graph, passage.tokens, _CASED, passage.gazetteer())
        parts.append(labelled_pairs(passage.tokens, names, mentions, inputs))
    pairs = TrainingSet.joined(parts)
    if len(pairs.rows) < _FEWEST_PAIRS:
        return tagger
    untrained = Network.untrained(inputs, pairs.rows, _ANTECEDENT_LAYERS, seed=0)
    return replace(tagger, antecedent=descend(untrained, pairs, epochs=10))


def _articles(graph: Graph, limit: int | None, label: str) -> Iterator[tuple[Passage, WikiMentions]]:
    with progress(label) as advance:
        for example in islice((example for example in graph.examples() if example.links), limit):
            view = LeftOut(graph, example)
            yield Passage.of(cast(Graph, view), view.tokens), wiki_mentions(graph, example, view.tokens)
            advance(1)
