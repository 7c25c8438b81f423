"""The most linked part of a graph, for a small or hosted Neo4j.

Rows stream through. Only a few numbers for each node are held in memory.
"""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from linker.core.arrays import Array
from linker.core.errors import UsageError
from linker.graph.tables import (
    ANCHORS,
    ARTICLES,
    CATEGORIES,
    EXAMPLES,
    LINKS,
    MEMBERSHIPS,
    REDIRECT_TARGETS,
    REDIRECTS,
    SENSES,
    VOCABULARY,
    Table,
    TableSource,
    numbered,
)


def most_linked(tables: TableSource, limit: int) -> TableSource:
    """The `limit` articles with the most in-links, ties going by title, and all of the user's own.

    With them come the links among them, and their anchors, redirects, categories and training examples.
    """
    if limit < 1:
        raise UsageError(f"--top keeps at least 1 article, not {limit}.")
    return tables if limit >= tables.count(ARTICLES) else Part(tables, _chosen_articles(tables, limit))


def _chosen_articles(tables: TableSource, limit: int) -> Array:
    in_degrees = np.zeros(tables.count(ARTICLES), np.int64)
    for batch in tables.batches(LINKS):
        np.add.at(in_degrees, batch["target"].to_numpy(), 1)
    own, titles = np.zeros(len(in_degrees), np.bool_), []
    for rows, batch in numbered(tables, ARTICLES):
        own[rows] = batch["own"].to_numpy(zero_copy_only=False)
        titles.append(pa.concat_arrays([batch["title"]]))  # a copy, which lets go of the batch
    ranking = pa.table({"own": own, "unlinked": -in_degrees, "title": pa.chunked_array(titles)})
    order = pc.sort_indices(ranking, [(name, "ascending") for name in ranking.column_names])
    own[order[:limit].to_numpy()] = True
    return own


class Part:
    """A TableSource: the `articles` that are flagged, and what belongs to them."""

    anchor_index = None

    def __init__(self, tables: TableSource, articles: Array) -> None:
        # `pages` stays that of the whole wiki, in which the vocabulary was counted.
        self.info = tables.info
        self._tables = tables
        self._kept = {ARTICLES.name: articles, VOCABULARY.name: np.ones(tables.count(VOCABULARY), np.bool_)}
        self._kept[ANCHORS.name] = self._attached(SENSES, "anchor", ANCHORS)
        self._kept[REDIRECTS.name] = self._attached(REDIRECT_TARGETS, "redirect", REDIRECTS)
        self._kept[CATEGORIES.name] = self._attached(MEMBERSHIPS, "category", CATEGORIES)
        self._kept[EXAMPLES.name] = self._examples()
        self._new_ids = {name: np.cumsum(kept, dtype=np.int32) - 1 for name, kept in self._kept.items()}
        self._counts = {name: int(kept.sum()) for name, kept in self._kept.items()}

    def count(self, table: Table) -> int:
        if table.name not in self._counts:
            self._counts[table.name] = sum(map(len, self.batches(table)))
        return self._counts[table.name]

    def batches(self, table: Table) -> Iterator[pa.RecordBatch]:
        shares = self._kept_shares() if table is ANCHORS else None
        for rows, batch in numbered(self._tables, table):
            if table.is_relationship:
                part = self._between_kept(table, batch)
            else:
                scaled = batch if shares is None else _less_linked(batch, shares[rows])
                part = scaled.filter(self._kept[table.name][rows])
            if len(part):
                yield part

    def _between_kept(self, table: Table, batch: pa.RecordBatch) -> pa.RecordBatch:
        ends = [str(column.refers_to) for column in table.columns[:2]]
        kept = [self._kept[nodes][batch[end].to_numpy()] for end, nodes in enumerate(ends)]
        batch = batch.filter(kept[0] & kept[1])
        ids = [self._new_ids[nodes][batch[end].to_numpy()] for end, nodes in enumerate(ends)]
        return pa.record_batch([*ids, *batch.columns[2:]], table.schema())

    def _attached(self, relationship: Table, end: str, nodes: Table) -> Array:
        """Which of the nodes have this relationship with a kept article."""
        attached = np.zeros(self._tables.count(nodes), np.bool_)
        for batch in self._tables.batches(relationship):
            attached[batch[end].to_numpy()[self._kept[ARTICLES.name][batch["article"].to_numpy()]]] = True
        return attached

    def _examples(self) -> Array:
        titles = [title for batch in self._tables.batches(EXAMPLES) for title in batch["title"].to_pylist()]
        wanted, kept = pa.array(titles, pa.large_string()), set()
        for rows, batch in numbered(self._tables, ARTICLES):
            articles = batch["title"].filter(self._kept[ARTICLES.name][rows])
            kept.update(articles.filter(pc.is_in(articles, wanted)).to_pylist())
        return np.array([title in kept for title in titles], np.bool_)

    def _kept_shares(self) -> Array:
        """For each anchor, the share of its links that lead to kept articles."""
        links, kept = np.zeros((2, self._tables.count(ANCHORS)), np.int32)
        for batch in self._tables.batches(SENSES):
            anchors, articles, counts = (batch[name].to_numpy() for name in ("anchor", "article", "count"))
            np.add.at(links, anchors, counts)
            np.add.at(kept, anchors, counts * self._kept[ARTICLES.name][articles])
        return np.where(links > 0, kept / np.maximum(links, 1), 1.0)


def _less_linked(anchors: pa.RecordBatch, shares: Array) -> pa.RecordBatch:
    """A phrase that lost its usual sense must not now be linked, as often, to a rare one that is left."""
    for name in ("linked", "linkedLower"):
        counts = np.ceil(anchors[name].to_numpy() * shares).astype(np.int32)
        anchors = anchors.set_column(anchors.schema.get_field_index(name), name, pa.array(counts))
    return anchors
