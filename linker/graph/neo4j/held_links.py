"""In-link lists that a bulk run fetches once, and intersects with the code that snapshots use."""

from collections.abc import Callable
from operator import itemgetter

import numpy as np

from linker.core.arrays import Array, Ragged, bounds_of
from linker.core.forking import ProcessLock
from linker.core.memory import usable_memory
from linker.core.sizes import batched_by_size
from linker.graph.inlinks import InLinks

_SHARE_OF_MEMORY = 1 / 8
_HELD_LISTS = 1 << 21
_LINKS_A_REQUEST = 1_000_000  # on their way each takes some 40 bytes, at both ends


class HeldLinks:
    """When there is no room for more lists, it starts afresh. `sizes` are at least those of the lists."""

    def __init__(self, fetch_inlinks: Callable[[Array], Ragged]) -> None:
        self._fetch_inlinks = fetch_inlinks
        self._held = _Lists(sources=1, links=0, lists=0)
        self._lock = ProcessLock()

    def degrees(self, articles: Array, sizes: Array) -> Array:
        held, rows = self._holding(articles, sizes)
        degrees: Array = held.bounds[rows + 1] - held.bounds[rows]
        return degrees

    def shared(self, groups: Ragged, sizes: Array) -> Ragged:
        """As Graph.shared_inlinks."""
        held, rows = self._holding(groups.values, sizes)
        return held.counter.shared(Ragged(groups.bounds, rows))

    def _holding(self, wanted: Array, sizes: Array) -> tuple["_Lists", Array]:
        articles, firsts, places = np.unique(wanted, return_index=True, return_inverse=True)
        held, sizes = self._held, sizes[firsts]
        if ((rows := held.rows_of(articles)) < 0).any():
            with self._lock:  # a thread that waits here most likely wants the same hubs
                held = self._held
                missing = held.rows_of(articles) < 0
                lists = self._fetch(articles[missing], sizes[missing])
                if not held.has_room(lists):
                    if not missing.all():
                        missing[:], lists = True, self._fetch(articles, sizes)
                    held = self._held = _Lists(
                        sources=2 * int(lists.values.max(initial=0)) + 1,
                        links=max(int(usable_memory() * _SHARE_OF_MEMORY) // 4, len(lists.values)),
                        lists=max(_HELD_LISTS, len(articles)),
                    )
                held.add(articles[missing], lists)
            rows = held.rows_of(articles)
        return held, rows[places]

    def _fetch(self, articles: Array, sizes: Array) -> Ragged:
        rows = zip(articles.tolist(), sizes.tolist(), strict=True)
        parts = [
            self._fetch_inlinks(np.array([article for article, _ in request], np.int64))
            for request in batched_by_size(rows, itemgetter(1), _LINKS_A_REQUEST)
        ]
        lengths = Ragged.of([np.diff(part.bounds) for part in parts], np.int64).values
        return Ragged(bounds_of(lengths), Ragged.of([part.values for part in parts], np.int64).values)


class _Lists:
    """In-link lists in arrays of a fixed size. They are only appended to, so reading needs no lock."""

    def __init__(self, *, sources: int, links: int, lists: int) -> None:
        self._sources = sources
        self.bounds = np.zeros(lists + 1, np.int64)
        self._values = np.empty(links, np.int32 if sources < 2**31 else np.int64)
        self._rows: dict[int, int] = {}
        self.counter = InLinks(Ragged(self.bounds, self._values), sources)

    def rows_of(self, articles: Array) -> Array:
        return np.array([self._rows.get(article, -1) for article in articles.tolist()], np.int64)

    def has_room(self, lists: Ragged) -> bool:
        return bool(
            len(self._rows) + len(lists.bounds) <= len(self.bounds)
            and self.bounds[len(self._rows)] + len(lists.values) <= len(self._values)
            and lists.values.max(initial=0) < self._sources
        )

    def add(self, articles: Array, lists: Ragged) -> None:
        row, start = len(self._rows), self.bounds[len(self._rows)]
        self._values[start : start + len(lists.values)] = lists.values
        self.bounds[row : row + len(lists.bounds)] = start + lists.bounds
        self._rows.update(zip(articles.tolist(), range(row, row + len(articles)), strict=True))
