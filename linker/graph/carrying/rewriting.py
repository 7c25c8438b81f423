"""Tables that hold one version of the user's entities and blocks, with another version in its place."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np
import pyarrow as pa

from linker.core.arrays import Array
from linker.graph.carrying.following import rows_with
from linker.graph.carrying.overlay import Overlay
from linker.graph.carrying.records import BLOCKS, ENTITIES, OWN_TYPES, Records, references_in
from linker.graph.tables import (
    ANCHORS,
    ARTICLES,
    CATEGORIES,
    MEMBERSHIPS,
    SENSES,
    Table,
    TableSource,
    numbered,
)


def rewritten(tables: TableSource, held: Records, records: Records) -> TableSource:
    """`tables` hold the records `held`. The wiki's articles keep their order, and the entities follow."""
    wiki = _Stripped(tables, held) if held.get(ENTITIES) or held.get(BLOCKS) else tables
    entities, blocks = records.get(ENTITIES, []), records.get(BLOCKS, [])
    for entity in entities:
        for sense in entity["senses"]:
            sense["punctuated"] = sense["raised"]  # if it is not, that is the wiki's doing or another's
    articles = rows_with(wiki, ARTICLES, {"title": titles_in(records)}, ["title"])
    own = {entity["title"]: row for row, entity in enumerate(entities, wiki.count(ARTICLES))}
    types = [record for record in records.get(OWN_TYPES, ()) if record["article"]["title"] in own]
    return Overlay(wiki, entities, blocks, types, {row["title"]: row["id"] for row in articles} | own)


def titles_in(records: Records) -> set[str]:
    """Of the articles that the entities and blocks refer to."""
    references = references_in({kind: records.get(kind, []) for kind in (ENTITIES, BLOCKS)})
    return {reference["title"] for reference in references if not reference["lost"]}


class _Stripped:
    """A TableSource: `tables` without these entities, all that adding them made, and any block."""

    def __init__(self, tables: TableSource, held: Records) -> None:
        self.info, self._tables = tables.info, tables
        entities = held.get(ENTITIES, [])
        raised = {sense["text"] for entity in entities for sense in entity["senses"] if sense["raised"]}
        self._lowered = self._rows(ANCHORS, "text", raised)
        self._removed = {ARTICLES.name: self._rows(ARTICLES, "title", {e["title"] for e in entities})}
        self._removed[ANCHORS.name] = self._left_alone(SENSES, "anchor", ANCHORS)
        self._removed[CATEGORIES.name] = self._left_alone(MEMBERSHIPS, "category", CATEGORIES)
        self._counts: dict[str, int] = {}

    @cached_property
    def anchor_index(self) -> Array | None:
        return None if len(self._removed[ANCHORS.name]) else self._tables.anchor_index

    def count(self, table: Table) -> int:
        if not table.is_relationship:
            return self._tables.count(table) - len(self._removed.get(table.name, ()))
        if table.name not in self._counts:
            kept = (self._kept(table, batch).sum() for batch in self._tables.batches(table))
            self._counts[table.name] = int(sum(kept))
        return self._counts[table.name]

    def batches(self, table: Table) -> Iterator[pa.RecordBatch]:
        for rows, batch in numbered(self._tables, table):
            if table is SENSES:
                batch = _cleared(batch, "blocked", np.ones(len(batch), np.bool_))
            if table.is_relationship:
                batch = self._renumbered(table, batch.filter(self._kept(table, batch)))
            else:
                ids = np.arange(rows.start, rows.stop)
                if table is ANCHORS:
                    batch = _cleared(batch, "punctuated", np.isin(ids, self._lowered))
                if (gone := np.isin(ids, self._removed.get(table.name, []))).any():
                    batch = batch.filter(~gone)
            if len(batch):
                yield batch

    def _rows(self, table: Table, column: str, values: set[str]) -> Array:
        return np.array([row["id"] for row in rows_with(self._tables, table, {column: values}, [])], np.int64)

    def _left_alone(self, relationship: Table, end: str, nodes: Table) -> Array:
        """The nodes that had this relationship only with the entities."""
        ours, others = np.zeros((2, self._tables.count(nodes)), np.bool_)
        for batch in self._tables.batches(relationship):
            own = np.isin(batch["article"].to_numpy(), self._removed[ARTICLES.name])
            ours[batch[end].to_numpy()[own]] = others[batch[end].to_numpy()[~own]] = True
        return np.flatnonzero(ours & ~others)

    def _gaps(self, table: Table) -> list[Array]:
        return [self._removed.get(str(end.refers_to), np.empty(0, np.int64)) for end in table.columns[:2]]

    def _kept(self, table: Table, batch: pa.RecordBatch) -> Array:
        first, second = (np.isin(batch[end].to_numpy(), gaps) for end, gaps in enumerate(self._gaps(table)))
        return ~(first | second)

    def _renumbered(self, table: Table, batch: pa.RecordBatch) -> pa.RecordBatch:
        for end, gaps in enumerate(self._gaps(table)):
            ids = batch[end].to_numpy()
            closed = (ids - np.searchsorted(gaps, ids)).astype(np.int32)
            batch = batch.set_column(end, table.columns[end].name, pa.array(closed))
        return batch


def _cleared(batch: pa.RecordBatch, column: str, where: Array) -> pa.RecordBatch:
    flags = batch[column].to_numpy(zero_copy_only=False) & ~where
    return batch.set_column(batch.schema.get_field_index(column), column, pa.array(flags))
