"""In-link lists that a bulk run fetches once, and intersects with the code that snapshots use."""

from collections.abc import Callable

import numpy as np

from linker.core.arrays import Array, Ragged
from linker.core.forking import ProcessLock
from linker.core.memory import usable_memory
from linker.graph.inlinks import InLinks
from linker.graph.neo4j.cache import RowCache, concatenated

_HELD_LISTS = 1 << 20
_LINKS_A_REQUEST = 1_000_000  # on their way each takes some 40 bytes, at both ends


class HeldLinks:
    """It takes up to an eighth of the memory. `sizes` are at least those of the articles' lists."""

    def __init__(self, fetch_inlinks: Callable[[Array], Ragged]) -> None:
        self._fetch_inlinks = fetch_inlinks
        self._lists = RowCache(np.int32, rows=_HELD_LISTS, values=usable_memory() // 8 // 2 // 4)
        self._lock = ProcessLock()
        self._sources = 0  # above every id that was fetched
        self._counting: tuple[Ragged, int, InLinks] | None = None

    def degrees(self, articles: Array, sizes: Array) -> Array:
        with self._lock:
            held, rows = self._hold(articles, sizes)
        degrees: Array = held.bounds[rows + 1] - held.bounds[rows]
        return degrees

    def shared(self, groups: Ragged, sizes: Array) -> Ragged:
        """As Graph.shared_inlinks."""
        with self._lock:  # a thread that waits here most likely wants the same hubs
            held, rows = self._hold(groups.values, sizes)
            if not self._counting or self._counting[0] is not held or self._counting[1] < self._sources:
                room = self._sources + self._sources // 8
                self._counting = held, room, InLinks(held, room)
            counter = self._counting[2]
        return counter.shared(Ragged(groups.bounds, rows))

    def _hold(self, articles: Array, sizes: Array) -> tuple[Ragged, Array]:
        def fetch(places: Array) -> Ragged:
            cuts = np.flatnonzero(np.diff(np.cumsum(sizes[places]) // _LINKS_A_REQUEST)) + 1
            lists = concatenated(list(map(self._fetch_inlinks, np.split(articles[places], cuts))))
            self._sources = max(self._sources, int(lists.values.max(initial=0)) + 1)
            return Ragged(lists.bounds, lists.values.astype(np.int32 if self._sources < 2**31 else np.int64))

        return self._lists.hold(articles, fetch)
