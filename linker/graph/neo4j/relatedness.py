"""Shared in-links on Neo4j.

Cypher counts them, in one query for a batch. But expanding a hub for every text is too slow, so a group
that has one is counted here, just as exactly, from in-link lists that are fetched once.
"""

from collections.abc import Callable

import numpy as np

from linker.core.arrays import Array, Ragged, bounds_of, owners_of, ranges
from linker.core.forking import ProcessLock
from linker.graph.inlinks import InLinks
from linker.graph.neo4j.connection import Connection

HUB_DEGREE = 10_000
_HELD_LINKS = 1 << 26
_HELD_LISTS = 1 << 21


class InLinkCounter:
    def __init__(self, connection: Connection, fetch_inlinks: Callable[[Array], Ragged]) -> None:
        self._connection, self._fetch_inlinks = connection, fetch_inlinks
        self._held = _HeldLists(sources=1, links=0, lists=0)
        self._lock = ProcessLock()

    def shared(self, groups: Ragged, degrees: Array) -> Ragged:
        """As Graph.shared_inlinks, given the in-degree of each member."""
        sizes, owners = np.diff(groups.bounds), owners_of(groups.bounds)
        bounds = bounds_of(sizes**2)
        cells = np.zeros(bounds[-1], np.int32)
        has_hub = np.zeros(len(sizes), np.bool_)
        has_hub[owners[degrees >= HUB_DEGREE]] = True
        if len(rows := np.flatnonzero(has_hub & (sizes > 1))):
            cells[ranges(bounds[rows], bounds[rows + 1]).values] = self._from_lists(groups.take(rows))
        if len(rows := np.flatnonzero(~has_hub & (sizes > 1))):
            members = [groups.row(row).tolist() for row in rows.tolist()]
            answers = self._connection.read("lookup/shared_inlinks", groups=members)
            for row, (pairs, counts) in zip(rows, answers, strict=True):
                matrix = cells[bounds[row] : bounds[row + 1]].reshape(sizes[row], sizes[row])
                matrix.put(pairs, counts)
                matrix += matrix.T
        places = np.arange(len(owners)) - groups.bounds[owners]
        cells[bounds[owners] + places * (sizes[owners] + 1)] = degrees
        return Ragged(bounds, cells)

    def _from_lists(self, groups: Ragged) -> Array:
        articles, places = np.unique(groups.values, return_inverse=True)
        with self._lock:  # a thread that waits here most likely wants the same hubs
            missing = articles[[article not in self._held.rows for article in articles.tolist()]]
            lists = self._fetch_inlinks(missing)
            if not self._held.has_room(lists):
                if len(missing) < len(articles):
                    missing, lists = articles, self._fetch_inlinks(articles)
                self._held = _HeldLists(
                    sources=2 * int(lists.values.max(initial=0)) + 1,
                    links=max(_HELD_LINKS, len(lists.values)),
                    lists=max(_HELD_LISTS, len(missing)),
                )
            held = self._held
            held.add(missing, lists)
        rows = np.array([held.rows[article] for article in articles.tolist()], np.int64)
        return held.counter.shared(Ragged(groups.bounds, rows[places])).values


class _HeldLists:
    """In-link lists in arrays of a fixed size. They are only appended to, so counting needs no lock."""

    def __init__(self, *, sources: int, links: int, lists: int) -> None:
        self._sources = sources
        dtype = np.int32 if sources < 2**31 else np.int64
        self._lists = Ragged(np.zeros(lists + 1, np.int64), np.empty(links, dtype))
        self.rows: dict[int, int] = {}
        self.counter = InLinks(self._lists, sources)

    def has_room(self, lists: Ragged) -> bool:
        bounds, values = self._lists
        return bool(
            len(self.rows) + len(lists.bounds) <= len(bounds)
            and bounds[len(self.rows)] + len(lists.values) <= len(values)
            and lists.values.max(initial=0) < self._sources
        )

    def add(self, articles: Array, lists: Ragged) -> None:
        bounds, values = self._lists
        row, start = len(self.rows), bounds[len(self.rows)]
        values[start : start + len(lists.values)] = lists.values
        bounds[row : row + len(lists.bounds)] = start + lists.bounds
        self.rows.update(zip(articles.tolist(), range(row, row + len(articles)), strict=True))
