"""Fit τ as Makris and Simos (2014) do: each mention is right for some intervals of τ, so sweep their ends."""

from collections.abc import Sequence

import numpy as np

from linker.core.arrays import Array, grouped, owners_of, ranges
from linker.core.errors import UsageError
from linker.core.records import GoldDocument
from linker.fitting.marking import marked_batches
from linker.methods.engine import Engine
from linker.methods.plan import Plan


def intervals(engine: Engine, gold: Sequence[GoldDocument], plan: Plan) -> tuple[Array, Array, Array]:
    """`document`, `low` and `high`: a row for each range low ≤ τ < high in which a gold mention is right."""
    found = []
    for batch, document, right in marked_batches(engine, gold, plan, given_spans=True):
        choices = plan.link(batch).choices
        if choices is None or choices.wins is None:
            raise UsageError(f"{plan.method.name} gives no Choices.wins, so its tau cannot be fitted.")
        candidate, low, high = choices.wins()
        order, bounds = np.argsort(candidate, kind="stable"), grouped(candidate, len(batch.owner))
        place, winner = owners_of(batch.options.bounds)[right], batch.options.values[right]
        counts, rows = ranges(bounds[winner], bounds[winner + 1])
        found.append((np.repeat(document[place], np.diff(counts)), low[order[rows]], high[order[rows]]))
    document, low, high = map(np.concatenate, zip(*found, strict=True))
    return document, low, high


def best_tau(low: Array, high: Array) -> float:
    """A τ inside the most intervals: the middle of the widest stretch that is.

    >>> best_tau(np.array([0.0, 0.2, 0.3]), np.array([0.5, 0.4, np.inf]))
    0.35
    """
    ends = np.unique(np.concatenate([[0, 1], low, high]).clip(0, 1).round(9))
    taus, widths = np.append((ends[:-1] + ends[1:]) / 2, 1).round(10), np.append(np.diff(ends), 0)
    inside = np.searchsorted(np.sort(low), taus, side="right") - np.searchsorted(
        np.sort(high), taus, side="right"
    )
    return float(taus[np.lexsort((-widths, -inside))[0]])
