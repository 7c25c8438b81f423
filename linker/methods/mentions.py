"""From a method's links, which are arrays, to each document's mentions."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from linker.candidates.batch import Batch, places_in_texts
from linker.core.arrays import Array, bounds_of, grouped
from linker.core.records import Annotation, DescribedMention, Document, Mention
from linker.graph.interface import Article, Graph
from linker.methods.problems import Links
from linker.methods.registry import Method

_CONFIDENCE_DIGITS = 4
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
    *,
    threshold: float | None = None,
    describe: bool = False,
) -> list[Annotation]:
    """`batch` holds the documents' texts and spans, in this order."""
    tokens, given = batch.reading.tokens, batch.occurrences.given
    confidence = links.confidence.round(_CONFIDENCE_DIGITS)
    least = np.where(given >= 0, method.given_threshold, method.threshold) if threshold is None else threshold
    has_spans = np.array([document.spans is not None for document in documents])
    wanted = (given >= 0) | ~np.repeat(has_spans, np.diff(tokens.bounds))[batch.occurrences.first]
    rows = np.flatnonzero(wanted & (links.candidate >= 0) & (confidence >= least))

    chosen = batch.senses.article[links.candidate[rows]]
    linked = articles.get(chosen)
    text, starts, ends = places_in_texts(batch, documents, rows, [article.title for article in linked])
    texts = [document.text for document in documents]
    columns = (text.tolist(), starts.tolist(), ends.tolist(), linked, confidence[rows].tolist())
    mentions = [
        Mention(start, end, texts[number][start:end], title, url, page_id, wikidata, sure)
        for number, start, end, (title, page_id, wikidata, url, _, _), sure in zip(*columns, strict=True)
    ]
    if describe:
        details = batch.reading.graph.details(chosen)
        mentions = [
            DescribedMention(**vars(m), **d._asdict()) for m, d in zip(mentions, details, strict=True)
        ]

    bounds = pairwise(grouped(text, len(documents)).tolist())
    annotations = [Annotation(d, mentions[a:b]) for d, (a, b) in zip(documents, bounds, strict=True)]
    if has_spans.any():
        _fill_spans(annotations, dict(zip(given[rows].tolist(), mentions, strict=True)), describe=describe)
    for block, warning in links.warnings.items():
        number = tokens.text_number(batch.reading.token_blocks[block])
        annotations[number].warnings += (warning,)
    return annotations


def _fill_spans(annotations: list[Annotation], linked: dict[int, Mention], *, describe: bool) -> None:
    """Give each document exactly its own spans, linked or not."""
    firsts = bounds_of([len(annotation.document.spans or ()) for annotation in annotations]).tolist()
    for annotation, first in zip(annotations, firsts, strict=False):
        if annotation.document.spans is None:
            continue
        annotation.mentions = []
        for number, (start, end) in enumerate(annotation.document.spans, first):
            if (mention := linked.get(number)) is None:
                mention = Mention(start, end, annotation.text[start:end], None, None, None, None, 0.0)
                if describe:
                    mention = DescribedMention(**vars(mention), description=None, categories=[])
            annotation.mentions.append(mention)
        annotation.mentions.sort(key=lambda mention: (mention.start, mention.end))
