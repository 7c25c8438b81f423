"""Salience, which boosted trees predict from an entity's prominence in its text and its centrality.

It depends on that text and its mentions alone: never on the batch, or on the order of ids.
"""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from linker.candidates.models import Models
from linker.candidates.models.trees import Forest
from linker.candidates.relatedness import suited_to
from linker.core.arrays import Array, sigmoid
from linker.core.records import Annotation, SalientEntity
from linker.methods.mentions import ArticleCache
from linker.methods.problems import rounded
from linker.methods.salience.centrality import centrality
from linker.methods.salience.entities import Columns, Entities, name_of
from linker.methods.salience.prominence import prominence

MODEL = "salience"
# These are also read against the other entities of the text.
_RANKED = ("early_mentions", "early_confidence", "confidence", "relatedness")
_SCALED = ("mentions", "early_mentions", "relatedness", "in_degree")


def salient_entities(
    models: Models,
    articles: ArticleCache,
    annotations: Sequence[Annotation],
    context: Sequence[Annotation] | None = None,
) -> list[list[SalientEntity]]:
    """Each annotation's entities, the most salient first, and among equals the first mentioned.

    If the annotations hold only some of their texts' mentions, `context` has them all.
    """
    entities = Entities.of(annotations)
    if not entities.heads:
        return [[] for _ in annotations]
    if context is None:
        scores = _scores(models, articles, annotations, entities)
    else:
        whole = Entities.of(context)
        known = dict(zip(_keys(whole), _scores(models, articles, context, whole).tolist(), strict=True))
        scores = np.array([known.get(key, 0.0) for key in _keys(entities)])
    records = [
        SalientEntity(
            name_of(head),
            head.type,
            count,
            salience,
            head.entity or "",
            head.url,
            head.kb_id,
        )
        for head, count, salience in zip(
            entities.heads, entities.counts.tolist(), scores.tolist(), strict=True
        )
    ]
    records = [records[row] for row in np.lexsort((-scores, entities.text)).tolist()]
    return [records[start:end] for start, end in pairwise(entities.bounds.tolist())]


def inputs_of(
    models: Models, articles: ArticleCache, annotations: Sequence[Annotation], entities: Entities
) -> Columns:
    ids = articles.ids([head.title for head in entities.heads])
    graph = suited_to(models.graph, [annotation.document.text for annotation in annotations])
    columns = prominence(graph, annotations, entities)
    columns |= centrality(graph, entities, ids, columns["early_mentions"])
    ranks = {f"{name}_rank": entities.ranks(columns[name]) for name in _RANKED}
    return columns | ranks | {f"{name}_share": entities.shares(columns[name]) for name in _SCALED}


def _scores(
    models: Models, articles: ArticleCache, annotations: Sequence[Annotation], entities: Entities
) -> Array:
    if not entities.heads:
        return np.empty(0)
    forest, columns = models.get(MODEL, Forest.of_json), inputs_of(models, articles, annotations, entities)
    return rounded(sigmoid(forest.predict(np.column_stack([columns[name] for name in forest.inputs]))))


def _keys(entities: Entities) -> list[tuple[int, str | None]]:
    return list(zip(entities.text.tolist(), (head.entity for head in entities.heads), strict=True))
