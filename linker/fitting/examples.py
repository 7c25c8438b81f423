"""Texts with known answers to learn from: excerpts of the wiki's own articles, or a user's gold."""

import zlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple, TypeVar, cast

import numpy as np

from linker.candidates.batch import Batch, Reading, read
from linker.candidates.features.naming import name_probability, types_if_a_name
from linker.candidates.features.precedents import Precedents
from linker.candidates.models import Models
from linker.candidates.occurrences import clear_of, covered, rows_at, spans_in
from linker.core.arrays import Array, PerOccurrence, PerOption, rows_of
from linker.core.records import PERSON, Document, GoldDocument, GoldMention, Span
from linker.core.settings import Settings
from linker.evaluation.answer_key import AnswerKey
from linker.evaluation.gold import UnfinishedDocument, documents_of
from linker.fitting.left_out import LeftOut
from linker.fitting.wiki_mentions import wiki_mentions
from linker.graph.interface import Example, Graph
from linker.methods.engine import Engine
from linker.text.passages import batches_of, parts_of
from linker.text.tokens import BREAK, Tokens

# The tokens in each excerpt that an article gives: a linker meets posts and whole stories alike.
EXCERPTS = (*[32] * 9, 10, 100, 600)
# A run of text with more links than this a token is a list or a table, which users seldom bring.
_DENSEST = 0.3
_SURELY_A_PERSON = 0.8
_SHORT_EXCERPT, _SHORTEST_PARAGRAPH = 50, 12  # tokens

Spots = TypeVar("Spots", bound=Batch)


@dataclass(frozen=True)
class Examples(ABC):
    """Texts with labelled spans, and the view of the graph in which to read them."""

    graph: Graph
    documents: list[Document]
    finished: bool = field(default=True, kw_only=True)  # if not, only the labelled spans are known

    def read(self, models: Models, settings: Settings, *, given: bool) -> Reading:
        spans = [document.spans if given else None for document in self.documents]
        return read(self.graph, models, settings, [document.text for document in self.documents], spans)

    @abstractmethod
    def right_options(self, batch: Batch) -> PerOption: ...

    def settled(self, batch: Batch) -> PerOccurrence:
        """Whether it is known what each phrase means, be that one of its candidates or not."""
        return np.zeros(len(batch.spot_of), np.bool_)


@dataclass(frozen=True)
class GoldExamples(Examples):
    key: AnswerKey

    def right_options(self, batch: Batch) -> PerOption:
        return self.key.right_options(batch, self.documents)


@dataclass(frozen=True)
class WikiExamples(Examples):
    """Excerpts of one article. It links each thing only once, so a later mention is right to link too."""

    mentions: list[list[Span]]  # in each excerpt, those whose meaning is known
    targets: Array  # of each mention, through all the excerpts
    linked: Array  # all that the article links, and itself

    def right_options(self, batch: Batch) -> PerOption:
        target, free = self._targets(batch)
        place, articles = batch.place_of, batch.senses.article[batch.options.values]
        right: PerOption = (articles == target[place]) | (free[place] & np.isin(articles, self.linked))
        return right

    def settled(self, batch: Batch) -> PerOccurrence:
        """Editors link the people who have an article, so a full name left unlinked is a stranger's."""
        target, free = self._targets(batch)
        person = name_probability(batch) * types_if_a_name(batch)[:, PERSON] > _SURELY_A_PERSON
        known: PerOccurrence = (target >= 0) | (free & person & (batch.occurrences.length > 1))
        return known

    def _targets(self, batch: Batch) -> tuple[PerOccurrence, PerOccurrence]:
        """The article of each phrase that is a known mention, or -1; and whether it is clear of them all."""
        tokens, (start, size) = batch.reading.tokens, batch.occurrences[:2]
        first, length = tokens.touching(*spans_in(tokens, self.mentions))
        order = np.lexsort((length, first))
        # A given span may have lost its "the", so it goes by the mention that it lies in.
        around = np.searchsorted(first[order], start, side="right") - 1
        exact = rows_at(first[order], length[order], start, size)
        target = np.append(self.targets[order], -1)[np.where(batch.occurrences.given >= 0, around, exact)]
        return target, clear_of(covered(len(tokens.start), first, length), start, size)


def labelled_batches(
    engine: Engine,
    examples: Iterable[Examples],
    spot: Callable[[Reading], Spots],
    settings: Settings,
    *,
    given: bool,
) -> Iterator[tuple[Spots, PerOption]]:
    """Each batch that has a spot, and its right options: if `given`, only at the labelled spans.

    Without `given`, unfinished texts are left out, since they do not say which phrases have no link.
    """
    for some in examples:
        if not (given or some.finished):
            continue
        batch = spot(some.read(engine.models, settings, given=given))
        if len(batch.spot_of):
            yield batch, some.right_options(batch) & ((batch.occurrences.given >= 0) == given)[batch.place_of]


def precedents_of(
    engine: Engine, examples: Sequence[Examples], spot: Callable[[Reading], Batch], settings: Settings
) -> Precedents:
    """Of every phrase in the finished texts, and of the labelled ones in the others."""
    graph, unfinished = engine.graph, [some for some in examples if not some.finished]
    rows = list(
        Precedents.of_labels(labelled_batches(engine, examples, spot, settings, given=False), graph).rows
    )
    for batch, right in labelled_batches(engine, unfinished, spot, settings, given=True):
        unchecked = (batch.spot_means(batch.occurrences.given >= 0) == 0)[batch.spot_of[batch.place_of]]
        rows += (row for row in Precedents.of_labels([(batch, right)], graph).rows if row[2])
        rows += (row for row in Precedents.of_labels([(batch, right | unchecked)], graph).rows if not row[2])
    return Precedents(rows, graph)


def completed(engine: Engine, gold: Sequence[GoldDocument], method: str) -> list[GoldDocument]:
    """The gold, with the method's own links wherever nobody has checked: there, nothing is to change."""
    key, whole = AnswerKey(gold, engine.graph), list(gold)
    numbers = [number for number, document in enumerate(gold) if isinstance(document, UnfinishedDocument)]
    for number, annotation in zip(
        numbers, engine.annotate_many((gold[n].text for n in numbers), method), strict=True
    ):
        links = [
            GoldMention(link.start, link.end, frozenset([link.title]))
            for link in annotation.mentions
            if link.title and not key.is_checked((number, link.start, link.end))
        ]
        mentions = sorted([*gold[number].mentions, *links], key=lambda one: (one.start, one.end))
        whole[number] = GoldDocument(gold[number].id, gold[number].text, mentions)
    return whole


def examples_of(
    graph: Graph, gold: Sequence[GoldDocument] | None, *, articles: int | None = None
) -> Iterator[Examples]:
    """From the gold, or without it from `articles` of those that the graph keeps for training."""
    if gold is None:
        return filter(None, (wiki_examples(graph, example) for example in islice(graph.examples(), articles)))
    key = AnswerKey(gold, graph)
    documents = documents_of(gold, given_spans=True)
    finished = [not isinstance(document, UnfinishedDocument) for document in gold]
    return (
        GoldExamples(graph, parts, key, finished=kind)
        for kind in (True, False)
        for parts in batches_of(parts_of(pair for pair in enumerate(documents) if finished[pair[0]] == kind))
    )


def wiki_examples(graph: Graph, example: Example) -> WikiExamples | None:
    if not example.links:
        return None
    view = LeftOut(graph, example)
    tokens = view.tokens
    starts, ends = np.array([link[:2] for link in example.links]).T
    known = _KnownSpans.of(graph, example, tokens)
    link_tokens, _ = tokens.touching(starts, ends)
    paragraphs = np.append(np.flatnonzero(tokens.gap == BREAK), len(tokens.gap))
    paragraph = np.searchsorted(paragraphs, link_tokens, side="right").clip(1, len(paragraphs) - 1)
    low, high = paragraphs[paragraph - 1], paragraphs[paragraph]
    in_prose = np.flatnonzero(
        (high - low >= _SHORTEST_PARAGRAPH) & (np.bincount(paragraph)[paragraph] <= _DENSEST * (high - low))
    )
    random = np.random.default_rng(zlib.crc32(example.title.encode()))
    unused = random.permutation(in_prose).tolist()
    excerpts, answers = [], []
    for size in EXCERPTS:
        if not (unused := unused if size < _SHORT_EXCERPT else in_prose.tolist()):
            continue
        link = unused[0] if size < _SHORT_EXCERPT else random.choice(unused)
        # A short excerpt stays in its paragraph, as a quotation would.
        least, most = (low[link], high[link]) if size < _SHORT_EXCERPT else (0, len(tokens.start))
        first = max(least, min(link_tokens[link] - random.integers(size), most - size))
        start, end = tokens.start[first], tokens.end[min(first + size, most) - 1]
        cut = (starts < end) & (ends > start)
        start, end = starts[cut].min(initial=start), ends[cut].max(initial=end)
        spans = list(zip((starts[cut] - start).tolist(), (ends[cut] - start).tolist(), strict=True))
        excerpts.append(Document(example.text[start:end], spans=spans))
        answers.append(known.within(start, end))
        unused = [link for link in unused if not cut[link]]
    linked = np.append(view.targets, view.article)
    if not excerpts:
        return None
    mentions, targets = zip(*answers, strict=True)
    return WikiExamples(cast(Graph, view), excerpts, list(mentions), np.concatenate(targets), linked)


class _KnownSpans(NamedTuple):
    """An article's links, and the repeats of its names, by their characters."""

    start: Array
    end: Array
    target: Array

    @staticmethod
    def of(graph: Graph, example: Example, tokens: Tokens) -> "_KnownSpans":
        first, length, article, *_ = wiki_mentions(graph, example, tokens)
        return _KnownSpans(tokens.start[first], tokens.end[first + length - 1], article)

    def within(self, start: int, end: int) -> tuple[list[Span], Array]:
        inside = rows_of(self, (self.start >= start) & (self.end <= end))
        return list(
            zip((inside.start - start).tolist(), (inside.end - start).tolist(), strict=True)
        ), inside.target
