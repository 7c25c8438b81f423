"""A graph with Wikipedia's degree distribution, under the corpus's names.

It has the corpus's anchors and senses, and new links. An article keeps its rank by in-degree, so real text
has the same candidates as before, and those that it names most often, such as countries, become the hubs.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pyarrow as pa
from scipy.optimize import brentq

from linker.core.arrays import Array, bounds_of
from linker.graph.snapshot.columns import Columns
from linker.graph.tables import ARTICLES, EXAMPLES, LINKS, Table

_RANK_EXPONENT = 0.75  # an in-degree exponent of 1 + 1/0.75 = 2.33
_OUT_DEGREE_SIGMA = 1.0  # of a log-normal
_BATCH_LINKS = 1_000_000


def in_degrees(articles: int, links: int, largest: int) -> Array:
    """By rank: a power law, with a tail that thins out by as much as the total needs."""
    rank = np.arange(1, articles + 1)

    def degrees(thinning: float) -> Array:
        return np.rint(largest * rank**-_RANK_EXPONENT * (1 - (rank - 1) / articles) ** thinning).astype(int)

    return degrees(brentq(lambda thinning: degrees(thinning).sum() - links, 0, 100))


class GeneratedGraph:
    """A TableSource."""

    def __init__(
        self, corpus: Columns, *, articles: int = 1_000_000, links: int = 30_000_000, largest: int = 300_000
    ) -> None:
        self._corpus = corpus
        self.info = replace(corpus.info, wiki="generated", pages=articles, whole=True)
        known = np.diff(corpus.index("links"))
        self._degrees = np.empty(articles, np.int64)
        ranked = np.argsort(-np.pad(known, (0, articles - len(known))), kind="stable")
        self._degrees[ranked] = in_degrees(articles, links, largest)

    def count(self, table: Table) -> int:
        counts = {ARTICLES: len(self._degrees), LINKS: int(self._degrees.sum()), EXAMPLES: 0}
        return counts.get(table, self._corpus.count(table))

    def batches(self, table: Table) -> Iterator[pa.RecordBatch]:
        if table is LINKS:
            yield from self._links()
        elif table is not EXAMPLES:
            yield from self._corpus.batches(table)
        if table is ARTICLES:
            added = range(self._corpus.count(table), self.count(table))
            columns = {column.name: [column.default] * len(added) for column in table.columns}
            yield pa.record_batch(columns | {"title": [f"Generated {n}" for n in added]}, table.schema())

    def _links(self) -> Iterator[pa.RecordBatch]:
        random, articles = np.random.default_rng(0), len(self._degrees)
        weights = random.lognormal(0, _OUT_DEGREE_SIGMA, articles)
        urn = np.repeat(np.arange(articles), np.ceil(10 * weights).astype(int))
        cuts = np.flatnonzero(np.diff(bounds_of(self._degrees)[:-1] // _BATCH_LINKS, prepend=-1))
        for first, last in pairwise([*cuts, articles]):
            pairs, lacking = np.empty(0, np.int64), self._degrees[first:last]
            while lacking.any():  # repeats and links to itself are drawn again
                targets = np.repeat(np.arange(first, last), lacking)
                sources = random.choice(urn, len(targets))
                pairs = np.sort(
                    np.r_[pairs, (targets * articles + sources)[targets != sources]], kind="stable"
                )
                pairs = pairs[np.diff(pairs, prepend=-1) > 0]
                lacking = self._degrees[first:last] - np.bincount(
                    pairs // articles - first, None, last - first
                )
            yield pa.record_batch(
                [end.astype(np.int32) for end in np.divmod(pairs, articles)], LINKS.schema()
            )
