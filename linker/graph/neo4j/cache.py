"""Bounded memories of look-ups, safe to share between threads.

Each has two generations. When the young one is full, the old one goes, so what is in use stays.
"""

from collections.abc import Callable, Hashable, Sequence
from itertools import repeat
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import DTypeLike

from linker.core.arrays import Array, Ragged, bounds_of
from linker.core.forking import ProcessLock

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")


class Cache(Generic[Key, Value]):
    def __init__(self, room: int) -> None:
        self._room = room
        self._young: dict[Key, Value] = {}
        self._old: dict[Key, Value] = {}

    def get(self, keys: Sequence[Key], fetch: Callable[[list[Key]], Sequence[Value]]) -> list[Value]:
        """The value of each key. `fetch` is called at most once, with the distinct keys that are missing."""
        young, old = self._young, self._old
        absent = [key for key in dict.fromkeys(keys) if key not in young]
        found = {key: old[key] for key in absent if key in old} if old else {}
        missing = [key for key in absent if key not in found] if found else absent
        if missing:
            found.update(zip(missing, fetch(missing), strict=True))
        young.update(found)
        if len(young) > self._room:
            self._young, self._old = {}, young
        return list(map(young.__getitem__, keys))


class RowCache:
    """A row of numbers for each integer key. A generation has room for so many `rows` and `values`."""

    def __init__(self, dtype: DTypeLike, *, rows: int, values: int) -> None:
        self._rows, self._values = rows, values
        self._young = self._old = _Generation(0, 0, dtype)
        self._lock = ProcessLock()

    def get(self, keys: Array, fetch: Callable[[Array], Ragged]) -> Ragged:
        """The row of each key. `fetch` is called at most once, with a place of each key that is missing."""
        held, rows = self.hold(keys, fetch)
        return held.take(rows)

    def hold(self, keys: Array, fetch: Callable[[Array], Ragged]) -> tuple[Ragged, Array]:
        """As `get`, with no copy: a generation's rows, which never change, and which of them each key has."""
        distinct, firsts, places = np.unique(keys, return_index=True, return_inverse=True)
        young, old = self._young, self._old
        rows = young.rows_of(distinct)
        if len(absent := np.flatnonzero(rows < 0)):
            aged = old.rows_of(distinct[absent])
            missing = absent[aged < 0]
            new = old.held.take(aged[aged >= 0])
            if len(missing):
                new = concatenated([new, fetch(firsts[missing])])
            order = np.concatenate([absent[aged >= 0], missing])
            with self._lock:
                if not young.has_room(new):
                    kept = np.flatnonzero(rows >= 0)
                    new, order = concatenated([new, young.held.take(rows[kept])]), np.append(order, kept)
                    room = max(self._rows, len(order)), max(self._values, len(new.values))
                    self._old, self._young = self._young, _Generation(*room, new.values.dtype)
                    young = self._young
                rows[order] = young.add(distinct[order], new)
        return young.held, rows[places]


class _Generation:
    """Arrays of a fixed size, which take memory as they fill. Only appending needs a lock."""

    def __init__(self, rows: int, values: int, dtype: DTypeLike) -> None:
        self.held = Ragged(np.zeros(rows + 1, np.int64), np.empty(values, dtype))
        self._rows: dict[int, int] = {}
        self._size = 0

    def rows_of(self, keys: Array) -> Array:
        return np.fromiter(map(self._rows.get, keys.tolist(), repeat(-1)), np.int64, len(keys))

    def has_room(self, new: Ragged) -> bool:
        bounds, values = self.held
        return bool(
            self._size + len(new.bounds) <= len(bounds)
            and bounds[self._size] + len(new.values) <= len(values)
            and np.can_cast(new.values.dtype, values.dtype)
        )

    def add(self, keys: Array, new: Ragged) -> Array:
        (bounds, values), first = self.held, self._size
        values[bounds[first] : bounds[first] + len(new.values)] = new.values
        bounds[first : first + len(new.bounds)] = bounds[first] + new.bounds
        self._size += len(keys)
        self._rows.update(zip(keys.tolist(), range(first, self._size), strict=True))
        return np.arange(first, self._size)


def concatenated(parts: Sequence[Ragged]) -> Ragged:
    """The rows of the parts, one after another."""
    lengths = np.concatenate([np.diff(part.bounds) for part in parts])
    return Ragged(bounds_of(lengths), np.concatenate([part.values for part in parts]))
