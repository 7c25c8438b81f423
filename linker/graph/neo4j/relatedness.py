"""Intersect in-neighbourhoods in Cypher. Only counts, and a few ids, leave the server.

Nothing is stored for hubs, so no edit can outdate it. The time follows the members' in-links, hubs' too.
"""

from collections import defaultdict
from math import ceil

import numpy as np

from linker.core.arrays import Array, Ragged, bounds_of, owners_of
from linker.graph.interface import LinkingBoth
from linker.graph.neo4j.connection import Connection

# The server holds some 400 bytes for each linking article. More of them are counted in several passes.
_SOURCES_A_PASS = 500_000


def _passes(degrees: Array, pages: int) -> int:
    return max(1, ceil(min(int(degrees.sum()), pages) / _SOURCES_A_PASS))


def count_shared(connection: Connection, groups: Ragged, degrees: Array, pages: int) -> Ragged:
    """As Graph.shared_inlinks, given the in-degree of each member."""
    sizes, owners = np.diff(groups.bounds), owners_of(groups.bounds)
    shared = Ragged(bounds := bounds_of(sizes**2), np.zeros(bounds[-1], np.int32))
    rows, tasks = [], []
    for row in np.flatnonzero(sizes > 1).tolist():
        members, parts = groups.row(row).tolist(), _passes(Ragged(groups.bounds, degrees).row(row), pages)
        rows += [row] * parts
        tasks += [{"members": members, "part": part, "parts": parts} for part in range(parts)]
    answers = connection.read("lookup/shared_inlinks", tasks=tasks) if tasks else []
    for row, (pairs, counts) in zip(rows, answers, strict=True):
        first, second = np.divmod(np.array(pairs, np.int64), sizes[row])
        for cells in (first * sizes[row] + second, second * sizes[row] + first):
            shared.row(row)[cells] += np.array(counts, np.int32)
    places = np.arange(len(owners)) - groups.bounds[owners]
    shared.values[bounds[owners] + places * (sizes[owners] + 1)] = degrees
    return shared


def find_linking_both(
    connection: Connection, articles: Array, pairs: Array, least: int, degrees: Array, pages: int
) -> LinkingBoth:
    """As Graph.linking_both, given the in-degree of each article."""
    partners: list[list[tuple[int, int]]] = [[] for _ in articles]
    for number, pair in enumerate(pairs.tolist()):
        smaller, larger = sorted(pair, key=degrees.item)
        partners[smaller].append((larger, number))
    counts = np.zeros(len(pairs), np.int64)
    tiers: list[dict[int, list[int]]] = [defaultdict(list) for _ in pairs]
    parts = _passes(degrees, pages) if len(pairs) else 0
    for part in range(parts):
        (answer,) = connection.read(
            "lookup/linking_both",
            members=articles.tolist(),
            partners=partners,
            least=least,
            part=part,
            parts=parts,
        )
        for number, shared, found in answer["pairs"]:
            counts[number] += shared
            for breadth, sources in found:
                tiers[number][breadth] += sources
    broadest = [_broadest(of_pair, least) for of_pair in tiers]
    sources, breadths = np.array([row for rows in broadest for row in rows], np.int64).reshape(-1, 2).T
    return LinkingBoth(counts, bounds_of(list(map(len, broadest))), sources, breadths)


def _broadest(tiers: dict[int, list[int]], least: int) -> list[tuple[int, int]]:
    found: list[tuple[int, int]] = []
    for breadth in sorted(tiers, reverse=True):
        if len(found) < least:
            found += [(source, breadth) for source in tiers[breadth]]
    return found
