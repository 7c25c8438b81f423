"""The type of each article of a wiki."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from linker.core.arrays import Array, Ragged, bounds_of
from linker.core.cluster import Workers, usable_cores
from linker.core.console import notice, progress
from linker.core.records import CONCEPT, OTHER
from linker.graph.amended import AmendedTables
from linker.graph.classifying.evidence import Articles, articles_in, category_words
from linker.graph.classifying.language import claims_english, is_english
from linker.graph.classifying.model import english
from linker.graph.classifying.usage import Usage, is_common_noun, usage_of
from linker.graph.tables import ARTICLES, TYPE_COLUMNS, TableSource, WikiInfo, numbered

_MOST_THREADS = 2  # more would wait for the GIL


def with_types(tables: TableSource, *, quiet: bool = False) -> TableSource:
    """`tables`, with the types that are inferred from them."""
    types = infer_types(tables, quiet=quiet)
    return AmendedTables(tables, lambda rows, _batch: dict.fromkeys(TYPE_COLUMNS, pa.array(types[rows])))


def infer_types(tables: TableSource, *, quiet: bool = False) -> Array:
    """An index into TYPES for each article. The tables' own types are not read."""
    if not is_english(tables):
        return _names_and_concepts(tables)
    types = np.empty(tables.count(ARTICLES), np.uint8)
    classifier, threads = english(), min(usable_cores(), _MOST_THREADS)

    def classify(batch: tuple[slice, Articles]) -> int:
        rows, articles = batch
        types[rows] = classifier.types(articles, catalogue=bool(tables.info.catalogue))
        return len(articles.titles)

    with progress("Inferring types", len(types), quiet=quiet) as advance, ThreadPoolExecutor(threads) as pool:
        for done in Workers(threads, pool.submit).map(classify, articles_in(tables)):
            advance(done)
    return types


def infer_own_types(entities: Sequence[Mapping[str, Any]], info: WikiInfo) -> Array:
    """The same for the records of the user's entities, which no link has written yet."""
    if not claims_english(info):
        return np.full(len(entities), OTHER, np.uint8)
    categories = [entity["categories"] for entity in entities]
    words = category_words([title for titles in categories for title in titles])
    articles = Articles(
        titles=[entity["title"] for entity in entities],
        descriptions=[entity["description"] or "" for entity in entities],
        infoboxes=[""] * len(entities),
        own=np.ones(len(entities), np.bool_),
        categories=Ragged(bounds_of(list(map(len, categories))), words),
        usage=Usage.none(len(entities)),
        bags={},
    )
    return english().types(articles)


def _names_and_concepts(tables: TableSource) -> Array:
    concept = is_common_noun(usage_of(tables))
    for rows, batch in numbered(tables, ARTICLES):
        concept[rows] |= pc.utf8_is_decimal(batch["title"]).to_numpy(zero_copy_only=False)
        concept[rows] &= ~batch["own"].to_numpy(zero_copy_only=False)
    types = np.where(concept, CONCEPT, OTHER).astype(np.uint8)
    if tables.info.catalogue:  # which may state its types
        return types
    reason = "does not read as English" if claims_english(tables.info) else f"is in '{tables.info.language}'"
    notice(
        f"Linker infers types for English, and this wiki {reason}. The "
        f"{concept.sum():,} articles that are numbers or are written in small letters get 'concept', "
        f"and the other {(~concept).sum():,} get 'other'. docs/schema.md shows how to set types in Cypher."
    )
    return types
