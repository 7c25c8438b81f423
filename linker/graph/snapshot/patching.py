"""Write a patch: the user's entities and blocks as a small snapshot, which lies over the large one.

It has the entities, every anchor that they or the blocks touch with all its senses, and a stub for each of
the wiki's articles that these name. It is made from the records alone, so each edit writes it anew.
"""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from linker.core.arrays import Array, Ragged, grouped, owners_of, ranges
from linker.graph.carrying.following import rows_with
from linker.graph.carrying.records import BLOCKS, ENTITIES, Records
from linker.graph.carrying.rewriting import rewritten, titles_in
from linker.graph.snapshot.columns import Columns
from linker.graph.snapshot.files import ArrayWriter
from linker.graph.snapshot.graph import rows_titled
from linker.graph.snapshot.writer import write_arrays
from linker.graph.tables import (
    ANCHORS,
    ARTICLES,
    CATEGORIES,
    LINKS,
    MEMBERSHIPS,
    SENSES,
    TABLES,
    VOCABULARY,
    Table,
    TableSource,
    WikiInfo,
)
from linker.text.index import KeyIndex
from linker.text.phrases import Phrases
from linker.text.tokens import tokenise


def write_patch(wiki: Columns, held: Records, records: Records, folder: Path) -> dict[str, Any]:
    """Fill an empty folder, and return its manifest. The arrays of `wiki` hold the records `held`."""
    hidden = np.unique(_articles_titled(wiki, [entity["title"] for entity in held.get(ENTITIES, ())]))
    articles, before = _excerpt(wiki, held, records, hidden)
    whole = rewritten(before, held, records)
    after = _Tables(wiki.info, {name: _read(whole, table) for name, table in TABLES.items()})
    growth = {name: after.count(table) - before.count(table) for name, table in TABLES.items()}
    del after.tables[VOCABULARY.name]

    # The anchors that are gone are numbered after the others, so that a look-up learns of their end.
    texts = after.tables[ANCHORS.name]["text"].to_pylist()
    gone = set(before.tables[ANCHORS.name]["text"].to_pylist()).difference(texts)
    after.anchor_index = KeyIndex.of_anchors([texts, sorted(gone)] if gone else [texts]).slots
    manifest = write_arrays(after, folder)

    stubs = np.setdiff1d(articles, hidden)
    ids = np.append(stubs, wiki.count(ARTICLES) + np.arange(len(stubs), after.count(ARTICLES)))
    lost_links = articles[before.tables[LINKS.name]["target"].to_numpy()]
    relinked, lists = _new_inlinks(wiki, after.tables[LINKS.name], ids, hidden, lost_links)
    for name, values in {
        "ids": ids,
        "hidden": hidden,
        "relinked": relinked,
        "inlink_bounds": lists.bounds,
        "inlinks": lists.values,
    }.items():
        file = ArrayWriter(folder / f"{name}.index", "<i8")
        file.append(values)
        manifest["files"][f"{name}.index"] = file.finish()
    return manifest | {"growth": growth}


class _Tables:
    """A TableSource in memory. A table that is not given is empty."""

    def __init__(self, info: WikiInfo, tables: dict[str, pa.Table]) -> None:
        self.info, self.tables = info, tables
        self.anchor_index: Array | None = None

    def count(self, table: Table) -> int:
        return len(self.tables.get(table.name, ()))

    def batches(self, table: Table) -> Iterator[pa.RecordBatch]:
        return iter(self.tables[table.name].to_batches() if self.count(table) else ())


def _excerpt(wiki: Columns, held: Records, records: Records, hidden: Array) -> tuple[Array, _Tables]:
    """All that either version of the records touches, numbered afresh, and the old id of each article."""
    entities = [*held.get(ENTITIES, ()), *records.get(ENTITIES, ())]
    texts = [block["text"] for version in (held, records) for block in version.get(BLOCKS, ())]
    texts += [sense["text"] for entity in entities for sense in entity["senses"]]
    anchors = KeyIndex(wiki.anchor_index).find_anchors(Phrases.whole(tokenise(texts))).anchor
    anchors = np.unique(anchors[anchors >= 0])
    titles = {title for entity in entities for title in entity["categories"]}
    categories = np.array([row["id"] for row in rows_with(wiki, CATEGORIES, {"title": titles}, [])], np.int64)

    linked = _articles_titled(wiki, [o["title"] for e in held.get(ENTITIES, ()) for o in e["links"]])
    links = _rows_of(wiki, LINKS, np.setdiff1d(linked, hidden))
    links = np.union1d(
        _rows_of(wiki, LINKS, hidden), links[np.isin(wiki.ends(LINKS.name).values[links], hidden)]
    )
    parts = {
        SENSES: _take(wiki, SENSES, _rows_of(wiki, SENSES, anchors)),
        LINKS: _take(wiki, LINKS, links),
        MEMBERSHIPS: _take(wiki, MEMBERSHIPS, _memberships(wiki, hidden)),
    }
    named = [hidden, _articles_titled(wiki, list(titles_in(records)))]
    for table, part in parts.items():
        named += [part[end.name].to_numpy() for end in table.columns if end.refers_to == ARTICLES.name]
    articles = np.unique(np.concatenate(named))

    nodes = {ARTICLES.name: articles, ANCHORS.name: anchors, CATEGORIES.name: categories}
    tables = {table.name: _renumbered(table, part, nodes) for table, part in parts.items()}
    tables |= {
        ARTICLES.name: _stubs(wiki, articles),
        ANCHORS.name: _take(wiki, ANCHORS, anchors),
        CATEGORIES.name: _take(wiki, CATEGORIES, categories),
        VOCABULARY.name: _read(wiki, VOCABULARY),
    }
    return articles, _Tables(wiki.info, tables)


def _memberships(wiki: Columns, hidden: Array) -> Array:
    """The rows of the hidden entities, and one more for each of their categories that has another member."""
    rows, categories = _rows_of(wiki, MEMBERSHIPS, hidden), wiki.ends(MEMBERSHIPS.name).values
    if not len(rows):
        return rows
    others = np.setdiff1d(np.flatnonzero(np.isin(categories, categories[rows])), rows)
    return np.union1d(rows, others[np.unique(categories[others], return_index=True)[1]])


def _new_inlinks(
    wiki: Columns, links: pa.Table, ids: Array, hidden: Array, lost_links: Array
) -> tuple[Array, Ragged]:
    """The articles whose in-links differ from those in the wiki's arrays, and the whole list of each."""
    targets, sources = (ids[links[end].to_numpy()] for end in ("target", "source"))
    relinked = np.setdiff1d(np.append(targets, lost_links), hidden)
    in_wiki = relinked[relinked < wiki.count(ARTICLES)]
    bounds, older = wiki.ends(LINKS.name).take(in_wiki)
    kept = ~np.isin(older, hidden)
    rows = np.append(owners_of(bounds)[kept], np.searchsorted(relinked, targets))
    sources = np.append(older[kept], sources)[np.argsort(rows, kind="stable")]
    return relinked, Ragged(grouped(rows, len(relinked)), sources)


def _articles_titled(wiki: Columns, titles: list[str]) -> Array:
    rows = rows_titled(wiki, titles)
    found: Array = rows[(rows >= 0) & (rows < wiki.count(ARTICLES))]
    return found


def _rows_of(wiki: Columns, relationship: Table, nodes: Array) -> Array:
    index = wiki.index(relationship.name)
    return ranges(index[nodes], index[nodes + 1]).values


def _take(wiki: Columns, table: Table, rows: Array) -> pa.Table:
    return pa.table(wiki.take(table, rows))


def _stubs(wiki: Columns, articles: Array) -> pa.Table:
    """Only what a sense tells of its article."""
    columns = {column.name: [column.default] * len(articles) for column in ARTICLES.columns}
    columns["title"] = wiki.texts(ARTICLES.name, "title", articles)
    columns |= {name: wiki.values(ARTICLES.name, name)[articles].tolist() for name in ("type", "own")}
    return pa.table(columns, ARTICLES.schema())


def _renumbered(table: Table, rows: pa.Table, nodes: Mapping[str, Array]) -> pa.Table:
    for place, end in enumerate(table.columns[:2]):
        ids = np.searchsorted(nodes[str(end.refers_to)], rows[place].to_numpy()).astype(np.int32)
        rows = rows.set_column(place, end.name, pa.array(ids))
    return rows


def _read(tables: TableSource, table: Table) -> pa.Table:
    return pa.Table.from_batches(tables.batches(table), table.schema())
