"""The type of each article of a wiki."""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from linker.core.arrays import Array
from linker.core.console import notice, progress
from linker.core.records import CONCEPT, OTHER
from linker.graph.classifying.evidence import articles_in, features_of
from linker.graph.classifying.model import english
from linker.graph.classifying.usage import is_common_noun, usage_of
from linker.graph.tables import ARTICLES, TYPE_COLUMNS, Table, TableSource, WikiInfo, numbered


class TypedTables:
    """A TableSource: `tables`, with the types that are inferred from them."""

    def __init__(self, tables: TableSource, *, quiet: bool = False) -> None:
        self._tables, self._types = tables, infer_types(tables, quiet=quiet)
        self.info = tables.info

    @property
    def anchor_index(self) -> Array | None:
        return self._tables.anchor_index

    def count(self, table: Table) -> int:
        return self._tables.count(table)

    def batches(self, table: Table) -> Iterator[pa.RecordBatch]:
        for rows, batch in numbered(self._tables, table):
            if table is ARTICLES:
                types = dict.fromkeys(TYPE_COLUMNS, pa.array(self._types[rows]))
                batch = pa.record_batch(
                    [types.get(name, batch[name]) for name in batch.schema.names], batch.schema
                )
            yield batch


def infer_types(tables: TableSource, *, quiet: bool = False) -> Array:
    """An index into TYPES for each article. The tables' own types are not read."""
    if not is_english(tables.info):
        return _names_and_concepts(tables)
    types = np.empty(tables.count(ARTICLES), np.uint8)
    with progress("Inferring types", len(types), quiet=quiet) as advance:
        for rows, articles in articles_in(tables):
            types[rows] = english().types(features_of(articles), len(articles.titles))
            advance(len(articles.titles))
    return types


def is_english(info: WikiInfo) -> bool:
    return info.language.lower().partition("-")[0] in ("en", "simple")


def _names_and_concepts(tables: TableSource) -> Array:
    concept = is_common_noun(usage_of(tables))
    for rows, batch in numbered(tables, ARTICLES):
        concept[rows] |= pc.utf8_is_decimal(batch["title"]).to_numpy(zero_copy_only=False)
    notice(
        f"Linker infers types for English, and this wiki is in '{tables.info.language}'. The "
        f"{concept.sum():,} articles that are numbers or are written in small letters get 'concept', "
        f"and the other {(~concept).sum():,} get 'other'. docs/schema.md shows how to set types in Cypher."
    )
    return np.where(concept, CONCEPT, OTHER).astype(np.uint8)
