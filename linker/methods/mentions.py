"""From a method's links, which are arrays, to each document's mentions."""

from collections.abc import Sequence
from itertools import chain, pairwise
from operator import attrgetter

import numpy as np

from linker.candidates.batch import Batch, places_in_texts
from linker.candidates.names.tagger import tagger_in
from linker.core.arrays import Array, grouped
from linker.core.records import Annotation, DescribedMention, Document, Mention
from linker.graph.interface import Article, Graph
from linker.methods.problems import Links, rounded
from linker.methods.registry import Method
from linker.methods.selection import Selection, names_of_concepts, stand_for_names
from linker.methods.unlinked import unknown_names, unlinked_spans
from linker.text.passages import paged

_PLACE = attrgetter("start", "end")
_CACHED_ARTICLES = 200_000


class ArticleCache:
    """Articles by id, for one version of a graph. Decoding a title costs more than choosing it."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._known: dict[int, Article] = {}
        self._ids: dict[str | None, int] = {None: -1}

    def get(self, articles: Array) -> list[Article]:
        if len(self._known) > _CACHED_ARTICLES:
            self._known, self._ids = {}, {None: -1}
        known, wanted = self._known, articles.tolist()
        if missing := list(set(wanted).difference(known)):
            known.update(zip(missing, self._graph.articles(np.array(missing)), strict=True))
            self._ids.update({known[article].title: article for article in missing})
        return [known[article] for article in wanted]

    def ids(self, titles: Sequence[str | None]) -> Array:
        """The article with each title, or -1. Those that `get` gave cost no look-up."""
        if len(self._ids) > 2 * _CACHED_ARTICLES:
            self._known, self._ids = {}, {None: -1}
        ids = self._ids
        if missing := [title for title in set(titles) if title is not None and title not in ids]:
            ids.update(zip(missing, self._graph.resolve(missing).tolist(), strict=True))
        return np.array([ids[title] for title in titles], np.int64)


def annotations_of(
    documents: Sequence[Document],
    batch: Batch,
    links: Links,
    method: Method,
    articles: ArticleCache,
    selection: Selection,
) -> list[Annotation]:
    """`batch` holds the documents' texts and spans, in this order."""
    reading, given, confidence = batch.reading, batch.occurrences.given, rounded(links.confidence)
    by_default = np.where(given >= 0, method.given_threshold, method.threshold)
    least = 0 if selection.unsure else by_default if selection.threshold is None else selection.threshold
    has_spans = np.array([document.spans is not None for document in documents])
    wanted = ((given >= 0) | ~has_spans[batch.text_of]) & (links.candidate >= 0) & (confidence >= least)
    if selection.names:
        wanted &= stand_for_names(batch, links.candidate)
    if selection.own and not reading.graph.info.catalogue:  # where every entity is the user's
        wanted[wanted] = batch.senses.own[links.candidate[wanted]]
    rows = np.flatnonzero(wanted)

    chosen = batch.senses.article[links.candidate[rows]]
    linked = articles.get(chosen)
    text, starts, ends = places_in_texts(batch, documents, rows, [article.title for article in linked])
    texts = [document.text for document in documents]
    columns = (text.tolist(), starts.tolist(), ends.tolist(), linked, confidence[rows].tolist())
    mentions = [
        Mention(start, end, texts[row][start:end], title, url, page_id, wikidata, sure, kind, title, kb_id)
        for row, start, end, (title, page_id, wikidata, url, _, kind, kb_id), sure in zip(
            *columns, strict=True
        )
    ]
    if selection.names:
        for number, kind in names_of_concepts(batch, rows, links.candidate[rows]):
            mentions[number].type = kind
    if selection.describe:
        details = reading.graph.details(chosen)
        mentions = [
            DescribedMention(**vars(m), **d._asdict()) for m, d in zip(mentions, details, strict=True)
        ]

    bounds = pairwise(grouped(text, len(documents)).tolist())
    annotations = [Annotation(d, mentions[a:b]) for d, (a, b) in zip(documents, bounds, strict=True)]
    with_unknown = selection.with_unknown and tagger_in(reading.models).knows(reading.graph)
    unlinked = chain(
        unlinked_spans(reading, documents, given[rows]) if has_spans.any() else (),
        unknown_names(reading, documents, batch.occurrences.take(rows)) if with_unknown else (),
    )
    for number, mention in unlinked:
        annotations[number].mentions.append(
            DescribedMention(**vars(mention)) if selection.describe else mention
        )
    if with_unknown or selection.names or selection.types or has_spans.any():
        for annotation in annotations:
            annotation.mentions = sorted(
                (one for one in annotation.mentions if selection.admits_type(one.type)), key=_PLACE
            )
    for block, warning in links.warnings.items():
        annotations[reading.tokens.text_number(reading.token_blocks[block])].warnings += (warning,)
    return list(map(paged, annotations))
