"""Entities that turn up together, as a NetworkX graph."""

from collections.abc import Sequence

import networkx as nx
import numpy as np

from linker.collection.records import COLUMNS, CountedEntity
from linker.core.arrays import Array
from linker.core.console import printable


def association(together: Array) -> Array:
    """The cosine of two entities' sets of documents: 1 if neither is ever without the other."""
    documents = together.diagonal()
    cosine: Array = together / np.sqrt(np.outer(documents, documents))
    np.fill_diagonal(cosine, 0)
    return cosine


def network_of(entities: Sequence[CountedEntity], together: Array) -> nx.Graph:
    """It has nothing that GraphML cannot hold: no None, and no character that XML forbids."""
    network, titles = nx.Graph(), [_clean(entity.title) for entity in entities]
    for title, entity in zip(titles, entities, strict=True):
        values = ((name, getattr(entity, name)) for name in COLUMNS)
        fields = {
            name: _clean(one) if isinstance(one, str) else one for name, one in values if one is not None
        }
        network.add_node(title, label=title, **fields)
    pairs = np.nonzero(np.triu(together, 1))
    columns = (*pairs, together[pairs], association(together)[pairs].round(4))
    for one, other, weight, cosine in zip(*(column.tolist() for column in columns), strict=True):
        network.add_edge(titles[one], titles[other], weight=weight, association=cosine)
    return network


def _clean(text: str) -> str:
    return printable(text).translate({0xFFFE: " ", 0xFFFF: " "})
