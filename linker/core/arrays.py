"""Array types and the few operations on them that every stage uses."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias, TypeVar

import numpy as np
from numpy.typing import DTypeLike, NDArray

from linker.core.jit import jit

Array = NDArray[Any]
Parallel = TypeVar("Parallel", bound=tuple[Array, ...])
# An array with a row for each of these things in a batch. An occurrence is one place of a spot in the text,
# and an option is one of the spot's candidates at that place.
PerToken: TypeAlias = Array
PerOccurrence: TypeAlias = Array
PerOption: TypeAlias = Array
PerSpot: TypeAlias = Array
PerCandidate: TypeAlias = Array

# Sums of the same terms in another order differ by about this share. Such scores count as a tie.
TIE = 1e-9


class Ragged(NamedTuple):
    """Rows of different lengths: row `i` is `values[bounds[i]:bounds[i + 1]]`. Bounds are int64."""

    bounds: Array
    values: Array

    @staticmethod
    def of(rows: Sequence[Any], dtype: DTypeLike) -> "Ragged":
        values = np.concatenate([np.empty(0, dtype), *(np.asarray(row, dtype) for row in rows)])
        return Ragged(bounds_of([len(row) for row in rows]), values)

    def row(self, index: int) -> Array:
        return self.values[self.bounds[index] : self.bounds[index + 1]]

    def take(self, rows: Array) -> "Ragged":
        bounds, positions = ranges(self.bounds[rows], self.bounds[rows + 1])
        return Ragged(bounds, self.values.take(positions))


def zeros_in(path: Path, length: int, dtype: type) -> Array:
    """`np.zeros` in a new file. Its disk is taken now, as a mapped page that finds none ends the process."""
    with path.open("wb") as file:
        size = max(length, 1) * np.dtype(dtype).itemsize
        for start in range(0, size, 1 << 24):
            file.write(bytes(min(size - start, 1 << 24)))
    return np.asarray(np.memmap(path, dtype, "r+"))[:length]


def rows_of(columns: Parallel, rows: Array) -> Parallel:
    """These rows of a named tuple of arrays that are all as long."""
    return type(columns)(*(column[rows] for column in columns))


def bounds_of(lengths: Array | Sequence[int]) -> Array:
    """The bounds of rows with these lengths."""
    bounds = np.zeros(len(lengths) + 1, np.int64)
    np.cumsum(lengths, out=bounds[1:], dtype=np.int64)
    return bounds


def owners_of(bounds: Array) -> Array:
    """The row that each value is in."""
    return np.repeat(np.arange(len(bounds) - 1), np.diff(bounds))


def grouped(owners: Array, rows: int) -> Array:
    """The bounds of `rows` rows, from the sorted row number of each value."""
    return bounds_of(np.bincount(owners, minlength=rows))


def order_by(owners: Array) -> Array:
    """The stable order of these row numbers. Sorting numbers is much faster than a stable `argsort`."""
    return np.sort(owners.astype(np.int64) << 32 | np.arange(len(owners))) & 0xFFFFFFFF


def ranges(starts: Array, ends: Array) -> Ragged:
    """Row `i` counts from `starts[i]` up to `ends[i]`."""
    bounds = bounds_of(ends - starts)
    values = np.empty(bounds[-1], np.int64)
    _fill_ranges(starts.astype(np.int64), bounds, values)
    return Ragged(bounds, values)


def numbered_by_first(keys: Array) -> tuple[Array, Array]:
    """Number the distinct keys as they come. Gives each key's number, and each number's first place."""
    _, heads, groups = np.unique(keys, return_index=True, return_inverse=True)
    order = np.argsort(heads)
    return np.argsort(order)[groups], heads[order]


def first_where(flags: Array, bounds: Array) -> Array:
    """The first flagged place in each row. Every row must have one."""
    flagged = np.flatnonzero(flags)
    return flagged[np.searchsorted(flagged, bounds[:-1])]


def best_of(scores: Array, bounds: Array) -> Array:
    """The place of each row's highest score. Ties go to the first, which among senses is the more common."""
    best = np.maximum.reduceat(scores, bounds[:-1])[owners_of(bounds)]
    return first_where(scores >= best - TIE * abs(best), bounds)


def softmax(scores: Array, bounds: Array) -> Array:
    """Each score's share of its row, read as log odds. No share is quite 0, so each has a logarithm."""
    row, starts = owners_of(bounds), bounds[:-1]
    odds = np.exp(np.maximum(scores - np.maximum.reduceat(scores, starts)[row], -60))
    shares: Array = odds / np.add.reduceat(odds, starts)[row]
    return shares


def sigmoid(scores: Array) -> Array:
    shares: Array = (1 + np.tanh(scores / 2)) / 2
    return shares


@jit
def _fill_ranges(starts: Array, bounds: Array, values: Array) -> None:
    for row in range(len(starts)):
        shift = starts[row] - bounds[row]
        for position in range(bounds[row], bounds[row + 1]):
            values[position] = position + shift


@jit
def take_logs(values: Array, size: int) -> None:
    """Replace the first float32 values with their logarithms, to six places. That of 0 is about -88.

    Unlike a call to `log`, this works on several values at once.
    """
    for place in range(size):
        bits = np.float32(values[place]).view(np.int32)
        power = np.int32(np.int32(bits - np.int32(0x3F3504F3)) >> np.int32(23))  # of 2, leaving √½ to √2
        rest = np.int32(bits - np.int32(power << np.int32(23))).view(np.float32)
        x = (rest - np.float32(1)) / (rest + np.float32(1))
        series = np.float32(2) + x * x * (
            np.float32(2 / 3) + x * x * (np.float32(2 / 5) + x * x * np.float32(2 / 7))
        )
        values[place] = np.float32(power) * np.float32(0.6931471805599453) + x * series
