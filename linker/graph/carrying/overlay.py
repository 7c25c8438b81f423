"""Tables with the user's entities, blocks and types written into them, as edits in Neo4j would."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
import pyarrow as pa

from linker.core.arrays import Array
from linker.graph.carrying.bags import bags_of
from linker.graph.carrying.following import rows_with
from linker.graph.carrying.identity import kb_id_of
from linker.graph.carrying.records import Record
from linker.graph.classifying.inference import infer_own_types
from linker.graph.tables import (
    ANCHORS,
    ARTICLES,
    CATEGORIES,
    LINKS,
    MEMBERSHIPS,
    SENSES,
    TYPE_COLUMNS,
    VOCABULARY,
    Table,
    TableSource,
    decode_type,
    numbered,
)
from linker.text.bags import Vocabulary


class Overlay:
    """A TableSource that streams `tables` with a few rows added or changed.

    `ids` has the row of each article that the records name, by title. Entities that the tables lack are
    numbered on from the last article, in their order. Each sense's two flags are brought up to date.
    """

    def __init__(
        self,
        tables: TableSource,
        entities: Sequence[Record],
        blocks: Sequence[Record],
        types: Sequence[Record],
        ids: Mapping[str, int],
    ) -> None:
        self.info, self._tables, self._ids = tables.info, tables, ids
        self._new_nodes: dict[str, pa.Table] = {}
        # For a relationship, all the rows of each node whose rows changed, and how many of them are new.
        self._rewritten: dict[str, tuple[pa.Table, int]] = {}
        self._raised: list[int] = []  # the anchors that an alias makes punctuated
        set_by_user = {
            ids[t["article"]["title"]]: decode_type(t["type"]) for t in types if not t["article"]["lost"]
        }
        self._typed, self._types = np.array(sorted(set_by_user.items()), np.int64).reshape(-1, 2).T

        self._add_articles([e for e in entities if ids[e["title"]] >= tables.count(ARTICLES)])
        self._add_links(entities)
        self._add_categories(entities)
        blocks = [block for block in blocks if not block["article"]["lost"]]
        self._add_senses(entities, blocks, self._add_anchors(entities, blocks))
        self.anchor_index = None if len(self._new_nodes[ANCHORS.name]) else tables.anchor_index

    def count(self, table: Table) -> int:
        _, new_relationships = self._rewritten.get(table.name, (None, 0))
        return self._tables.count(table) + len(self._new_nodes.get(table.name, ())) + new_relationships

    def batches(self, table: Table) -> Iterator[pa.RecordBatch]:
        if table.name in self._rewritten:
            yield from self._merged(table, self._rewritten[table.name][0])
            return
        for rows, batch in numbered(self._tables, table):
            if table is ARTICLES:
                batch = self._retyped(batch, rows)
            elif table is ANCHORS:
                batch = _flagged(batch, "punctuated", np.isin(np.arange(rows.start, rows.stop), self._raised))
            yield batch
        if len(self._new_nodes.get(table.name, ())):
            yield from self._new_nodes[table.name].to_batches(10_000)

    def _retyped(self, articles: pa.Table | pa.RecordBatch, rows: slice) -> pa.Table | pa.RecordBatch:
        types = articles["type"].to_numpy().copy()
        here = slice(*np.searchsorted(self._typed, [rows.start, rows.stop]))
        types[self._typed[here] - rows.start] = self._types[here]
        return articles.set_column(articles.schema.get_field_index("type"), "type", pa.array(types))

    def _merged(self, table: Table, rewritten: pa.Table) -> Iterator[pa.RecordBatch]:
        nodes, done = rewritten[0].to_numpy(), 0
        for batch in filter(len, self._tables.batches(table)):
            first = batch[0].to_numpy()
            due = int(np.searchsorted(nodes, first[-1], side="right"))
            parts = [pa.table(batch).filter(~np.isin(first, nodes)), rewritten[done:due]]
            merged = pa.concat_tables(parts).sort_by(table.columns[0].name)  # a stable sort
            yield from filter(len, merged.combine_chunks().to_batches())
            done = due
        yield from filter(len, rewritten[done:].to_batches())

    def _add_articles(self, entities: Sequence[Record]) -> None:
        if not entities:
            return
        bags = bags_of(entities, _vocabulary_of(self._tables))
        types, first = infer_own_types(entities, self.info).tolist(), self._tables.count(ARTICLES)
        rows = [
            {name: entity[name] or "" for name in ("title", "description", "url", "wikidata")}
            | {name: column.row(number) for name, column in bags.items()}
            | dict.fromkeys(TYPE_COLUMNS, types[number])
            | {"own": True, "kbId": kb_id_of(entity) or ""}
            for number, entity in enumerate(entities)
        ]
        self._new_nodes[ARTICLES.name] = self._retyped(
            _table_of(ARTICLES, rows), slice(first, first + len(rows))
        )

    def _add_links(self, entities: Sequence[Record]) -> None:
        links = [
            {own_end: self._ids[entity["title"]], other_end: self._ids[other["title"]]}
            for entity in entities
            for field, own_end, other_end in (("related", "target", "source"), ("links", "source", "target"))
            for other in entity[field]
            if not other["lost"]
        ]
        self._rewrite(LINKS, links)

    def _add_categories(self, entities: Sequence[Record]) -> None:
        titles = {title for entity in entities for title in entity["categories"]}
        known = rows_with(self._tables, CATEGORIES, {"title": titles}, ["title"])
        ids = {row["title"]: row["id"] for row in known}
        ids |= self._append(CATEGORIES, [{"title": title} for title in sorted(titles - ids.keys())])
        pairs = [(self._ids[e["title"]], ids[title]) for e in entities for title in e["categories"]]
        self._rewrite(
            MEMBERSHIPS, [{"article": article, "category": category} for article, category in pairs]
        )

    def _add_anchors(self, entities: Sequence[Record], blocks: Sequence[Record]) -> dict[str, int]:
        senses = [sense for entity in entities for sense in entity["senses"]]
        aliases = {sense["text"] for sense in senses}
        punctuated = {sense["text"] for sense in senses if sense["punctuated"]}
        wanted = {"text": aliases | {block["text"] for block in blocks}}
        known = rows_with(self._tables, ANCHORS, wanted, ["text", "punctuated"])
        ids = {row["text"]: row["id"] for row in known}
        already = {row["text"] for row in known if row["punctuated"]}
        raised = punctuated - already
        self._raised = [ids[text] for text in raised & ids.keys()]
        for entity in entities:
            in_tables = self._ids[entity["title"]] < self._tables.count(ARTICLES)
            for sense in entity["senses"]:
                raises = sense["punctuated"] and sense["text"] in raised
                sense["raised"] = raises or (in_tables and sense["raised"])
                sense["punctuated"] = sense["text"] in raised or sense["text"] in already
        new = [{"text": text, "punctuated": text in punctuated} for text in sorted(aliases - ids.keys())]
        return ids | self._append(ANCHORS, new)

    def _add_senses(
        self, entities: Sequence[Record], blocks: Sequence[Record], anchors: Mapping[str, int]
    ) -> None:
        senses = [
            {"anchor": anchors[sense["text"]], "article": self._ids[entity["title"]]} | sense
            for entity in entities
            for sense in entity["senses"]
        ]
        blocked = [
            (anchors[b["text"]], self._ids[b["article"]["title"]]) for b in blocks if b["text"] in anchors
        ]
        self._rewrite(SENSES, senses, also=[anchor for anchor, _ in blocked])
        if SENSES.name not in self._rewritten:
            return
        rows, added = self._rewritten[SENSES.name]
        rows = _flagged(rows, "blocked", np.isin(_pairs(rows), [a << 32 | b for a, b in blocked]))
        articles = rows["article"].to_pylist()
        known = rows_with(self._tables, ARTICLES, {"id": set(articles)}, ["title"])
        titles = {row["id"]: row["title"] for row in known} | {
            self._ids[e["title"]]: e["title"] for e in entities
        }
        order = [("anchor", "ascending"), ("count", "descending"), ("title", "ascending")]
        titled = rows.append_column("title", pa.array([titles[article] for article in articles], pa.string()))
        self._rewritten[SENSES.name] = titled.sort_by(order).drop_columns("title"), added

    def _append(self, table: Table, rows: list[Record]) -> dict[str, int]:
        self._new_nodes[table.name] = _table_of(table, rows)
        return {row[table.columns[0].name]: n for n, row in enumerate(rows, self._tables.count(table))}

    def _rewrite(self, table: Table, rows: list[Record], *, also: Sequence[int] = ()) -> None:
        """Add those of the relationships that are not there yet."""
        if not rows and not also:
            return
        wanted = _table_of(table, rows)
        nodes = np.concatenate([wanted[0].to_numpy(), np.array(also, np.int32)])
        batches = [batch.filter(np.isin(batch[0].to_numpy(), nodes)) for batch in self._tables.batches(table)]
        present = pa.Table.from_batches(batches, table.schema())
        pairs, firsts = np.unique(_pairs(wanted), return_index=True)
        new = wanted.take(firsts[~np.isin(pairs, _pairs(present))])
        merged = pa.concat_tables([present, new]).sort_by(table.columns[0].name)
        self._rewritten[table.name] = merged, len(new)


def _table_of(table: Table, rows: Sequence[Record]) -> pa.Table:
    columns = {
        column.name: [row.get(column.name, column.default) for row in rows] for column in table.columns
    }
    return pa.table(columns, table.schema())


def _pairs(relationships: pa.Table) -> Array:
    pairs: Array = relationships[0].to_numpy().astype(np.int64) << 32 | relationships[1].to_numpy()
    return pairs


def _flagged(rows: pa.Table | pa.RecordBatch, column: str, flags: Array) -> pa.Table | pa.RecordBatch:
    flags = flags | rows[column].to_numpy(zero_copy_only=False)
    return rows.set_column(rows.schema.get_field_index(column), column, pa.array(flags))


def _vocabulary_of(tables: TableSource) -> Vocabulary:
    parts = pa.Table.from_batches(tables.batches(VOCABULARY), VOCABULARY.schema())
    terms, frequencies = (
        parts[name].combine_chunks().flatten().to_numpy() for name in ("terms", "frequencies")
    )
    return Vocabulary(terms, frequencies, tables.info.pages)
