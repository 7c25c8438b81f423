"""How related two articles are, from the articles that link to both."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from linker.core.arrays import Array, Ragged, grouped
from linker.core.jit import jit
from linker.graph.interface import Graph
from linker.text.passages import BATCH_LENGTH


@jit
def srel(shared: float, degree: float, other_degree: float) -> float:
    """Makris and Simos (2014): |in(p) ∩ in(q)| / max(|in(p)|, |in(q)|)."""
    return shared / max(degree, other_degree) if shared else 0.0


@jit
def rel_of_logs(shared: float, degree: float, other_degree: float, pages: float) -> float:
    """`rel` for articles that share an in-link, from the logarithms of its four counts."""
    distance = max(degree, other_degree) - shared
    return max(0.0, 1 - distance / max(pages - min(degree, other_degree), 1e-12))


def rel(shared: int, degree: int, other_degree: int, pages: int) -> float:
    """Milne and Witten (2008): 1 - (log max - log shared) / (log W - log min), clipped to [0, 1].

    >>> round(rel(10, 100, 20, 20_000), 3), rel(0, 100, 20, 20_000)
    (0.667, 0.0)
    """
    return rel_of_logs(*map(math.log, (shared, degree, other_degree, max(pages, 1)))) if shared else 0.0


def suited_to(graph: Graph, texts: Sequence[str]) -> Graph:
    """The graph in bulk, unless this is one text and shorter than the parts of a book."""
    return graph.in_bulk() if len(texts) > 1 or sum(map(len, texts)) >= BATCH_LENGTH // 2 else graph


class SharedInlinks(NamedTuple):
    """Candidates `c` and `d` of one block share `cells[row[c] + column[d]]` in-links."""

    cells: Array
    row: Array
    column: Array


def count_shared(graph: Graph, block: Array, article: Array) -> SharedInlinks:
    """One look-up for all candidates, given each one's block, in order, and article."""
    blocks = int(block[-1]) + 1 if len(block) else 0
    distinct, member = np.unique(block << 40 | article, return_inverse=True)
    bounds = grouped(distinct >> 40, blocks)
    matrices = graph.shared_inlinks(Ragged(bounds, distinct & (1 << 40) - 1))
    column = member - bounds[block]
    return SharedInlinks(matrices.values, matrices.bounds[block] + column * np.diff(bounds)[block], column)


class Edges(NamedTuple):
    """Candidate `c` is related to `other[bounds[c]:bounds[c + 1]]`: rising, and all of other spots.

    Every edge is there from both its ends. Two candidates with one article have `srel` and `rel` 1.
    """

    bounds: Array
    other: Array
    shared: Array
    srel: Array
    rel: Array


def edges_of(shared: SharedInlinks, blocks: Array, spots: Array, degree: Array, pages: int) -> Edges:
    """`blocks` are bounds in spots, and `spots` are bounds in candidates."""
    bounds = np.zeros(len(degree) + 1, np.int64)
    room = int((np.diff(spots[blocks]) ** 2).sum()) + 1
    other = np.empty(room, np.int32)
    _find_edges(shared, blocks, spots, bounds, other)
    size = bounds[-1]
    edges = Edges(bounds, other[:size], np.empty(size, np.int32), np.empty(size), np.empty(size))
    _weigh_edges(shared, degree, np.log(np.maximum(degree, 1)), SMALL_LOGS, math.log(max(pages, 1)), edges)
    return edges


SMALL_LOGS = np.log(np.maximum(np.arange(1024), 1))


@jit
def _find_edges(shared: SharedInlinks, blocks: Array, spots: Array, bounds: Array, other: Array) -> None:
    cells, rows, columns = shared
    size = 0
    for block in range(len(blocks) - 1):
        first, last = spots[blocks[block]], spots[blocks[block + 1]]
        for spot in range(blocks[block], blocks[block + 1]):
            for candidate in range(spots[spot], spots[spot + 1]):
                row, column = rows[candidate], columns[candidate]
                for start, end in ((first, spots[spot]), (spots[spot + 1], last)):
                    for rival in range(start, end):
                        other[size] = rival
                        size += (cells[row + columns[rival]] > 0) | (columns[rival] == column)
                bounds[candidate + 1] = size


@jit
def _weigh_edges(
    shared: SharedInlinks, degree: Array, log_degree: Array, logs: Array, log_pages: float, edges: Edges
) -> None:
    cells, rows, columns = shared
    bounds, others, counts, srels, rels = edges
    for candidate in range(len(degree)):
        for edge in range(bounds[candidate], bounds[candidate + 1]):
            other = others[edge]
            count = counts[edge] = cells[rows[candidate] + columns[other]]
            if columns[other] == columns[candidate]:
                srels[edge] = rels[edge] = 1.0
            else:
                log_count = logs[count] if count < len(logs) else math.log(count)
                srels[edge] = srel(count, degree[candidate], degree[other])
                rels[edge] = rel_of_logs(log_count, log_degree[candidate], log_degree[other], log_pages)
