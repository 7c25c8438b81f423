"""How far a figure can be trusted. Documents are the unit, since the mentions of one are not independent."""

from collections.abc import Callable, Iterator

import numpy as np

from linker.core.arrays import Array

RESAMPLES = 2_000
PERMUTATIONS = 9_999
_CELLS_AT_ONCE = 2_000_000

# From counts summed over documents, on the last axis, to a figure.
Figure = Callable[[Array], Array]


def resamples(size: int, seed: int) -> Iterator[Array]:
    """Rows of `size` draws with replacement, some at a time. One seed gives every method the same draws."""
    random = np.random.default_rng(seed)
    for rows in _chunks(RESAMPLES, size):
        yield random.integers(size, size=(rows, size))


def resampled_totals(counts: Array, seed: int) -> Array:
    """The sums of `counts`, which has a row for each document, over each bootstrap resample."""
    parts = []
    for draws in resamples(len(counts), seed):
        cells = draws + np.arange(len(draws))[:, None] * len(counts)
        times = np.bincount(cells.ravel(), minlength=draws.size).reshape(draws.shape)
        parts.append(np.tensordot(times.astype(np.float64), counts, axes=1))
    return np.concatenate(parts)


def interval(values: Array) -> dict[str, float]:
    """The middle 95% of a figure's resampled values."""
    low, high = np.quantile(values, [0.025, 0.975]).tolist()
    return {"low": low, "high": high}


def paired_p(first: Array, second: Array, figure: Figure, seed: int) -> float:
    """A two-sided permutation test: how often swapping the two methods' counts on a random half of the
    documents moves their figures as far apart as they are.

    >>> same = np.array([[1], [0], [1]])
    >>> paired_p(same, same, lambda counts: counts[..., 0], seed=0)
    1.0
    """
    totals = first.sum(axis=0), second.sum(axis=0)
    observed = abs(figure(totals[0]) - figure(totals[1]))
    changes = (second - first)[(first != second).any(axis=1)].astype(np.float64)
    random, as_far = np.random.default_rng(seed), 0
    for rows in _chunks(PERMUTATIONS, len(changes)):
        moved = random.integers(2, size=(rows, len(changes)), dtype=np.bool_) @ changes
        as_far += int((abs(figure(totals[0] + moved) - figure(totals[1] - moved)) >= observed - 1e-12).sum())
    return (as_far + 1) / (PERMUTATIONS + 1)


def _chunks(rows: int, width: int) -> Iterator[int]:
    step = max(1, _CELLS_AT_ONCE // max(width, 1))
    return (min(step, rows - start) for start in range(0, rows, step))
