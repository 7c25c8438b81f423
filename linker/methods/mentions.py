"""From a method's links, which are arrays, to each document's mentions."""

from collections.abc import Sequence
from itertools import chain, pairwise
from operator import attrgetter

import numpy as np

from linker.candidates.batch import Batch, places_in_texts
from linker.core.arrays import Array, grouped
from linker.core.records import Annotation, DescribedMention, Document, Mention
from linker.graph.interface import Article, Graph
from linker.methods.problems import Links, rounded
from linker.methods.registry import Method
from linker.methods.selection import Selection, names_of_concepts, stand_for_names
from linker.methods.unlinked import unknown_names, unlinked_spans

_PLACE = attrgetter("start", "end")
_CACHED_ARTICLES = 200_000


class ArticleCache:
    """Articles by id, for one version of a graph. Decoding a title costs more than choosing it."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._known: dict[int, Article] = {}

    def get(self, articles: Array) -> list[Article]:
        if len(self._known) > _CACHED_ARTICLES:
            self._known = {}
        known, wanted = self._known, articles.tolist()
        if missing := list(set(wanted).difference(known)):
            known.update(zip(missing, self._graph.articles(np.array(missing)), strict=True))
        return [known[article] for article in wanted]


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
    if selection.own:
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
    unlinked = chain(
        unlinked_spans(reading, documents, given[rows]) if has_spans.any() else (),
        unknown_names(reading, documents, batch.occurrences.take(rows))
        if selection.names and not selection.own
        else (),
    )
    for number, mention in unlinked:
        annotations[number].mentions.append(
            DescribedMention(**vars(mention)) if selection.describe else mention
        )
    if selection.names or selection.types or has_spans.any():
        for annotation in annotations:
            annotation.mentions = sorted(
                (one for one in annotation.mentions if selection.admits_type(one.type)), key=_PLACE
            )
    for block, warning in links.warnings.items():
        annotations[reading.tokens.text_number(reading.token_blocks[block])].warnings += (warning,)
    return annotations
