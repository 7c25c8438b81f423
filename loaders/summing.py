"""The last pass: sum up a range of articles, or of anchors, into the rows of the graph's tables."""

from pathlib import Path

import numpy as np
import pyarrow as pa

from linker.core.arrays import Array, Ragged, grouped
from linker.graph import tables
from linker.graph.tables import Table
from linker.text import bags

from .anchors import ANCHOR_TEXTS
from .counting import INCOMING, OWN, SEEN, SEEN_COLUMNS, USES, Partitions
from .spill import (
    arrow_of,
    gather,
    gathered,
    mapped_array,
    mapped_table,
    numpy_of,
    part_path,
    ragged_of,
    save_batches,
)
from .titles import CATALOGUE

BARE_TERMS, QUALIFIER_TERMS = "bare_terms", "qualifier_terms"

_CATALOGUED = ("title", "pageId", "wikidata", "description", "infobox")
_LOW = (1 << 32) - 1
_BATCH_BYTES = 8 << 20


def sum_articles(partitions: Partitions, number: int) -> dict[str, int]:
    """Write ARTICLES, LINKS and EXAMPLES, and return their numbers of rows."""
    folder, (start, end) = partitions.folder, partitions.articles[number : number + 2]
    rows, vocabulary = end - start, partitions.vocabulary()
    catalogue = mapped_table(folder, CATALOGUE)[start:end]
    incoming, own = gather(folder, INCOMING, number), gather(folder, OWN, number).sort_by("owner")
    target, with_page = numpy_of(incoming["owner"]) - start, numpy_of(own["owner"]) - start
    links = np.sort(target << 32 | numpy_of(incoming["source"]))
    links = links[np.diff(links, prepend=-1) > 0]

    def packed(name: str, vocabulary: bags.Vocabulary | None) -> Ragged:
        return bags.pack(target, ragged_of(incoming[name]), rows, bags.LIMITS[name], vocabulary)

    def spread(name: str) -> Ragged:
        owners, entries = _unnested(with_page, own[name])
        return Ragged(grouped(owners, rows), entries)

    articles = {
        **{name: catalogue[name].combine_chunks() for name in _CATALOGUED},
        "lead": spread("lead"),
        "body": spread("body"),
        "names": packed("names", vocabulary),
        "around": packed("around", vocabulary),
        "beside": packed("beside", None),
        "contexts": _contexts(folder, start, end, with_page, own, links),
    }
    is_example = own["example_text"].is_valid()
    examples = {
        "title": articles["title"].take(with_page).filter(is_example),
        "text": own["example_text"].filter(is_example),
        "links": own["example_links"].filter(is_example),
    }
    return {
        **save_rows(folder, tables.ARTICLES, number, articles),
        **save_rows(folder, tables.LINKS, number, {"target": (links >> 32) + start, "source": links & _LOW}),
        **save_rows(folder, tables.EXAMPLES, number, examples),
    }


def _contexts(
    folder: Path, start: int, end: int, with_page: Array, own: pa.RecordBatch, links: Array
) -> Ragged:
    def pairs(name: str) -> Array:
        owners, targets = _unnested(with_page, own[name])
        packed: Array = owners << 32 | targets
        return packed

    related = np.union1d(pairs("lead_targets"), np.intersect1d(pairs("targets"), links, assume_unique=True))
    qualifiers = mapped_array(folder, QUALIFIER_TERMS, np.int32)[start:end]
    qualified = np.flatnonzero(qualifiers >= 0)
    owners = np.concatenate([related >> 32, qualified])
    terms = np.concatenate(
        [mapped_array(folder, BARE_TERMS, np.int32)[related & _LOW], qualifiers[qualified]]
    )
    return bags.pack(owners, Ragged(np.arange(len(terms) + 1), terms), end - start, bags.LIMITS["contexts"])


def sum_anchors(partitions: Partitions, number: int) -> dict[str, int]:
    """Write ANCHORS and SENSES, and return their numbers of rows."""
    folder, (start, end) = partitions.folder, partitions.anchors[number : number + 2]
    uses = gather(folder, USES, number)
    anchor = numpy_of(uses["owner"]) - start
    pairs, sense = np.unique(anchor << 32 | numpy_of(uses["article"]), return_inverse=True)

    def total(name: str, owners: Array, rows: int) -> Array:
        return np.bincount(owners, numpy_of(uses[name]), rows).astype(np.int32)

    # Articles are numbered by title, so a stable sort breaks ties by title.
    order = np.lexsort((-total("count", sense, len(pairs)), pairs >> 32))
    pairs, sense = pairs[order], np.argsort(order)[sense]
    named = np.zeros(len(pairs), np.uint8)
    np.maximum.at(named, sense, numpy_of(uses["named"]))
    senses = {
        "anchor": (pairs >> 32) + start,
        "article": pairs & _LOW,
        **{name: total(name, sense, len(pairs)) for name in ("count", "lower", "upper")},
        "named": named,
        "beside": bags.pack(sense, ragged_of(uses["beside"]), len(pairs), bags.SENSE_LIMITS),
    }
    linked = total("first", anchor, end - start)
    seen, seen_lower, seen_capital = sums = np.zeros((len(SEEN_COLUMNS), end - start), np.int32)
    for batch in gathered(folder, SEEN, number):
        owners = numpy_of(batch["owner"]) - start
        for column, name in zip(sums, SEEN_COLUMNS, strict=True):
            np.add.at(column, owners, numpy_of(batch[name]))
    anchors = {
        "text": mapped_table(folder, ANCHOR_TEXTS)["text"][start:end].combine_chunks(),
        "linked": linked,
        "seen": np.maximum(seen, linked),
        "seenLower": seen_lower,
        "seenCapital": seen_capital,
        "linkedLower": total("first_lower", anchor, end - start),
        "punctuated": total("punctuated", anchor, end - start) > 0,
    }
    return save_rows(folder, tables.ANCHORS, number, anchors) | save_rows(
        folder, tables.SENSES, number, senses
    )


def save_rows(
    folder: Path, table: Table, number: int, columns: dict[str, Array | Ragged | pa.Array]
) -> dict[str, int]:
    """Write a part of a table. The columns that are not given get their defaults."""
    given = {name: arrow_of(column) for name, column in columns.items()}
    rows, schema = len(given[table.columns[0].name]), table.schema()
    batch = pa.record_batch(
        {
            column.name: given[column.name] if column.name in given else pa.repeat(column.default, rows)
            for column in table.columns
        }
    )
    step = max(1, rows * _BATCH_BYTES // max(batch.nbytes, _BATCH_BYTES))
    batches = (batch[first : first + step] for first in range(0, rows, step))
    path = part_path(folder, table.name, number)
    return {table.name: save_batches(path, schema, batches, compress=table is tables.LINKS)}


def _unnested(owners: Array, lists: pa.Array) -> tuple[Array, Array]:
    """Each value of the lists, with the owner of its list."""
    bounds, values = ragged_of(lists)
    return np.repeat(owners, np.diff(bounds)), values
