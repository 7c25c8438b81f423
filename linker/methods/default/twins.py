"""Is a user's entity the very thing that a wiki's article of the same name is about?

A thesaurus's "Black holes" is, and a product called "Falcon" is not the bird. The types must agree, and the
article must use the words that the user has given the entity, if there are any.
"""

import numpy as np

from linker.core.arrays import Array
from linker.core.records import CONCEPT, OTHER
from linker.graph.carrying.records import given_title
from linker.graph.interface import Graph, Senses
from linker.graph.tables import REDIRECT
from linker.graph.titles import split_qualifier
from linker.text.tokens import tokenise

# The share of those words, weighted by IDF, that the article or the links to it must have.
_LEAST_SHARED = 0.2


def are_twins(graph: Graph, senses: Senses, ours: Array, theirs: Array) -> Array:
    """For pairs of rows of `senses`. A thesaurus calls even Mars a concept, and `other` may be any name."""
    own_type, wiki_type = senses.type[ours], senses.type[theirs]
    vague = (own_type == CONCEPT) | ((own_type == OTHER) & (wiki_type != CONCEPT))
    twins: Array = (own_type == wiki_type) | (vague & (senses.named[theirs] >= REDIRECT))
    pairs, places = np.unique(senses.article[np.stack([ours, theirs])[:, twins]], axis=1, return_inverse=True)
    twins[twins] = (shared_words(graph, *pairs) >= _LEAST_SHARED)[places.ravel()]
    return twins


def shared_words(graph: Graph, entities: Array, articles: Array) -> Array:
    """An entity's words are its qualifier, its description and its related titles, less its name."""
    vocabulary, related, shares = graph.vocabulary(), graph.inlinks(entities), np.ones(len(entities))
    bags = [graph.bags(column, articles) for column in ("lead", "body", "around")]
    titles = [given_title(title) for title in graph.titles(np.append(entities, related.values))]
    for row, details in enumerate(graph.details(entities)):
        name, qualifier = split_qualifier(titles[row])
        others = titles[slice(*(len(entities) + related.bounds[row : row + 2]))]
        words = tokenise([qualifier, details.description or "", *others]).term
        words = np.setdiff1d(words, tokenise([name]).term)
        weights = vocabulary.idf(words)
        if weights.any():
            used = np.isin(words, np.concatenate([bag.row(row) for bag in bags]) >> 8)
            shares[row] = weights[used].sum() / weights.sum()
    return shares
