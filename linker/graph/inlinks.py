"""Count shared in-links from in-link lists held in memory.

Each list is read once a group and its entries are gathered by linking article, so the cost follows
the links, not the pairs. A hub's list is too long to read for every text: it becomes a bitmap, which
the linking articles of the others are tested against. All counts are exact.
"""

import threading

import numpy as np

from linker.core.arrays import Array, Ragged, bounds_of, ranges
from linker.core.forking import ProcessLock
from linker.core.jit import jit

_HUB_DEGREE = 5_000
_BITMAP_BYTES = 1 << 30
_MAX_HUBS = 2_048


class InLinks:
    """`lists.row(i)` are the distinct articles, numbered below `sources`, that link to article `i`.

    `newer` is some articles, sorted, and the lists that they have instead. They may lie beyond `lists`.
    """

    def __init__(
        self,
        lists: Ragged,
        sources: int,
        *,
        newer: tuple[Array, Ragged] | None = None,
        hub_degree: int = _HUB_DEGREE,
    ) -> None:
        self._renewed, newer_lists = newer or (np.empty(0, np.int64), Ragged.of([], lists.values.dtype))
        # The newer lists are addressed as if they came after the others.
        self._bounds, self._newer_bounds = lists.bounds, newer_lists.bounds + len(lists.values)
        self._sources = _frozen(lists.values), _frozen(newer_lists.values)
        self._source_count = sources
        self._hub_degree = hub_degree
        self._lock = ProcessLock()
        self._scratch = threading.local()
        self._hubs: dict[int, int] = {}
        words = sources // 64 + 1
        room = max(1, min(_MAX_HUBS, _BITMAP_BYTES // (8 * words), len(lists.values) // hub_degree))
        self._bitmaps = np.zeros((room, words), np.uint64)
        self._between_hubs = np.zeros((room, room), np.int32)  # the count plus one, once it is known

    def shared(self, groups: Ragged) -> Ragged:
        """As Graph.shared_inlinks."""
        starts, ends = self._places(groups.values)
        hubs = np.full(len(starts), -1)
        large = np.flatnonzero(ends - starts >= self._hub_degree)
        hubs[large] = [self._hub(article) for article in groups.values[large].tolist()]
        read = bounds_of((ends - starts) * (hubs < 0))[groups.bounds]
        if not hasattr(self._scratch, "latest"):
            self._scratch.latest = np.zeros(self._source_count, np.uint32)
        entries = np.empty((2, np.diff(read).max(initial=0) + 1), np.uint32)
        bounds = bounds_of(np.diff(groups.bounds) ** 2)
        cells = np.zeros(bounds[-1], np.int32)
        _count(groups.bounds, starts, ends, hubs, self._sources, self._scratch.latest, entries, bounds, cells)
        _count_hubs(
            groups.bounds, starts, ends, hubs, self._sources, self._bitmaps, self._between_hubs, bounds, cells
        )
        return Ragged(bounds, cells)

    def degrees(self, articles: Array) -> Array:
        starts, ends = self._places(articles)
        degrees: Array = ends - starts
        return degrees

    def lists(self, articles: Array) -> Ragged:
        (older, newer), (bounds, places) = self._sources, ranges(*self._places(articles))
        sources, late = np.empty(len(places), np.int64), places >= len(older)
        sources[~late], sources[late] = older[places[~late]], newer[places[late] - len(older)]
        return Ragged(bounds, sources)

    def _places(self, articles: Array) -> tuple[Array, Array]:
        starts, ends = self._bounds.take(articles, mode="clip"), self._bounds.take(articles + 1, mode="clip")
        if len(self._renewed):
            rows = np.searchsorted(self._renewed, articles)
            renewed = np.flatnonzero(self._renewed.take(rows, mode="clip") == articles)
            starts[renewed] = self._newer_bounds[rows[renewed]]
            ends[renewed] = self._newer_bounds[rows[renewed] + 1]
        return starts, ends

    def _hub(self, article: int) -> int:
        """The row of the article's bitmap, or -1 when there is no more room."""
        if article not in self._hubs:
            with self._lock:
                row = len(self._hubs)
                if article not in self._hubs and row < len(self._bitmaps):
                    linking = np.zeros(64 * self._bitmaps.shape[1], np.bool_)
                    linking[self.lists(np.array([article])).values] = True
                    self._bitmaps[row] = np.packbits(linking, bitorder="little").view(np.uint64)
                    self._hubs[article] = row
        return self._hubs.get(article, -1)


def _frozen(array: Array) -> Array:
    view = array.view()
    view.flags.writeable = False
    return view


@jit
def _list(sources: tuple[Array, Array], start: int, end: int) -> Array:
    older, newer = sources
    return older[start:end] if start < len(older) else newer[start - len(older) : end - len(older)]


@jit
def _count(
    groups: Array,
    starts: Array,
    ends: Array,
    hubs: Array,
    sources: tuple[Array, Array],
    latest: Array,
    entries: Array,
    bounds: Array,
    cells: Array,
) -> None:
    # Unsigned indexes spare each access a test for a negative one.
    members, earlier = entries[0], entries[1]
    for group in range(len(groups) - 1):
        first, size = groups[group], groups[group + 1] - groups[group]
        matrix = cells[bounds[group] : bounds[group + 1]].reshape(size, size)
        # `latest[source]` heads a chain, through `earlier`, of the members that the source links to.
        used = np.uint64(1)
        for member in range(size):
            row, linking = matrix[member], _list(sources, starts[first + member], ends[first + member])
            row[member] = len(linking)
            if hubs[first + member] >= 0:
                continue
            # Two passes, so that the first has no branch and can wait for many cache misses at once.
            begin = used
            for source in linking:
                members[used], earlier[used] = member, latest[np.uint64(source)]
                latest[np.uint64(source)] = used
                used += np.uint64(1)
            for entry in earlier[begin:used]:
                while entry:
                    row[members[entry]] += 1
                    entry = earlier[entry]
        for member in range(size):
            for other in range(member):
                matrix[np.uint64(other), member] = matrix[member, np.uint64(other)]
            if hubs[first + member] < 0:
                for source in _list(sources, starts[first + member], ends[first + member]):
                    latest[np.uint64(source)] = 0


@jit
def _count_hubs(
    groups: Array,
    starts: Array,
    ends: Array,
    hubs: Array,
    sources: tuple[Array, Array],
    bitmaps: Array,
    between: Array,
    bounds: Array,
    cells: Array,
) -> None:
    for group in range(len(groups) - 1):
        first, size, corner = groups[group], groups[group + 1] - groups[group], bounds[group]
        for member in range(size):
            hub = hubs[first + member]
            if hub < 0:
                continue
            bitmap = bitmaps[hub]
            for other in range(size):
                rival = hubs[first + other]
                shared = np.int64(0)
                if rival < 0:
                    for linking in _list(sources, starts[first + other], ends[first + other]):
                        source = np.uint64(linking)
                        shared += np.int64(bitmap[source >> np.uint64(6)] >> (source & np.uint64(63))) & 1
                elif other < member:
                    if between[hub, rival] == 0:
                        for word in range(len(bitmap)):
                            shared += _bits_in(bitmap[word] & bitmaps[rival, word])
                        between[hub, rival] = between[rival, hub] = shared + 1
                    shared = between[hub, rival] - 1
                else:
                    continue
                cells[corner + member * size + other] = cells[corner + other * size + member] = shared


@jit
def _bits_in(word: np.uint64) -> int:
    count = 0
    while word:  # LLVM makes one instruction of this
        word &= word - np.uint64(1)
        count += 1
    return count
