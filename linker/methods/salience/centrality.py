"""Each article's place in the graph of its text's articles, whose edges are their shared in-links.

An article is compared only with its text's few leading ones, so the cost is linear in the entities.
"""

import math
from typing import NamedTuple

import numpy as np

from linker.candidates.relatedness import rel_of_logs
from linker.core.arrays import Array, Ragged, owners_of, ranges
from linker.core.jit import jit
from linker.graph.interface import Graph
from linker.methods.salience.entities import Columns, Entities, PerEntity

LEADERS = 8
_AT_ONCE = 24  # a look-up counts all the pairs in a group, so groups are kept small


class _Pairs(NamedTuple):
    """Each entity that has an article, with each leader of its text. A leader is paired with itself too."""

    entity: Array
    leader: Array
    shared: Array
    degree: Array
    leader_degree: Array


def centrality(graph: Graph, entities: Entities, articles: PerEntity, weight: PerEntity) -> Columns:
    """`articles` are ids, or -1. The leaders are those of most `weight`, and count by it in each mean."""
    size, log_pages = len(articles), math.log(max(graph.info.pages, 2))
    pairs = _pairs(graph, entities, articles, weight)
    votes = weight[pairs.leader] * (pairs.entity != pairs.leader)
    totals = np.bincount(pairs.entity, votes, size) + 1e-9
    rel, degree = np.zeros(len(votes)), np.zeros(size)
    _fill_rel(pairs.shared, pairs.degree, pairs.leader_degree, log_pages, rel)
    degree[pairs.entity] = pairs.degree
    return {
        "in_degree": np.log1p(degree) / log_pages,
        "relatedness": np.bincount(pairs.entity, votes * rel, size) / totals,
        # The chance that an article which links to a leader links to this one too.
        "implied": np.bincount(pairs.entity, votes * pairs.shared / np.maximum(pairs.leader_degree, 1), size)
        / totals,
    }


def _pairs(graph: Graph, entities: Entities, articles: PerEntity, weight: PerEntity) -> _Pairs:
    # Two titles in a stored output may since have become one article, and a group may hold it only once.
    firsts = np.unique(
        entities.text << 40 | np.maximum(articles, 0) << 1 | (articles < 0), return_index=True
    )[1]
    known = firsts[articles[firsts] >= 0]
    if not len(known):
        return _Pairs._make([known] * len(_Pairs._fields))
    known = known[np.lexsort((known, -weight[known], entities.text[known]))]
    text = entities.text[known]
    first_leader, leaders = np.searchsorted(text, text), np.minimum(np.bincount(text), LEADERS)[text]
    rank = np.arange(len(known)) - first_leader

    # A text's first group starts with its leaders. They are put before each of its further groups.
    starts, group = np.flatnonzero(rank % _AT_ONCE == 0), np.cumsum(rank % _AT_ONCE == 0) - 1
    added = np.where(rank >= _AT_ONCE, leaders, 0)
    members = ranges(
        np.column_stack([first_leader[starts], starts]).ravel(),
        np.column_stack([(first_leader + added)[starts], np.append(starts[1:], len(known))]).ravel(),
    )
    bounds = members.bounds[::2].copy()
    matrices = graph.shared_inlinks(Ragged(bounds, articles[known[members.values]]))

    paired = ranges(np.zeros_like(leaders), leaders)
    row, leader = owners_of(paired.bounds), paired.values
    corner, width = matrices.bounds[group[row]], np.diff(bounds)[group[row]]
    place = (added + rank % _AT_ONCE)[row]
    cells = (place, leader), (place, place), (leader, leader)
    counts = (matrices.values[corner + one * width + other].astype(np.int64) for one, other in cells)
    return _Pairs(known[row], known[first_leader[row] + leader], *counts)


@jit
def _fill_rel(shared: Array, degree: Array, other_degree: Array, log_pages: float, rel: Array) -> None:
    for pair in range(len(rel)):
        if shared[pair]:
            rel[pair] = rel_of_logs(
                math.log(shared[pair]), math.log(degree[pair]), math.log(other_degree[pair]), log_pages
            )
