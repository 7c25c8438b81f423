"""The Graph interface on a snapshot that has a patch. See linker.graph.snapshot.patching.

A row of the patch has an id that is its number plus the length of the wiki's table. What the patch holds of
an anchor takes the place of what the wiki's arrays do, and the entities in those are hidden.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, TypeVar

import numpy as np

from linker.core.arrays import Array, Ragged, bounds_of, ranges
from linker.graph.inlinks import InLinks
from linker.graph.interface import Anchors, Article, Details, Senses
from linker.graph.snapshot.columns import Columns
from linker.graph.snapshot.graph import SnapshotGraph
from linker.graph.tables import ANCHORS, ARTICLES, SENSES, Table
from linker.text.index import Found
from linker.text.phrases import Phrases

if TYPE_CHECKING:
    from linker.graph.snapshot.opened import OpenSnapshot

Answer = TypeVar("Answer")


class PatchedGraph(SnapshotGraph):
    def __init__(self, snapshot: "OpenSnapshot", columns: Columns, patch: Columns, generation: str) -> None:
        super().__init__(snapshot, columns, generation)
        self._patch = SnapshotGraph(snapshot, patch, generation)
        self._ids, self._hidden = patch.index("ids"), patch.index("hidden")  # `ids` of the patch's articles
        self._live_anchors = patch.count(ANCHORS)
        lists = columns.ends("links")
        newer = Ragged(patch.index("inlink_bounds"), patch.index("inlinks").astype(lists.values.dtype))
        articles = columns.count(ARTICLES) + patch.count(ARTICLES)
        self._inlinks = InLinks(lists, articles, newer=(patch.index("relinked"), newer))

    def find_anchors(self, phrases: Phrases) -> Found:
        found, newer = super().find_anchors(phrases), self._patch.find_anchors(phrases)
        places = np.flatnonzero(newer.anchor >= 0)
        rows = newer.anchor[places]
        found.anchor[places] = np.where(rows < self._live_anchors, self._columns.count(ANCHORS) + rows, -1)
        return Found(found.anchor, found.continues | newer.continues)

    def anchors(self, anchors: Array) -> Anchors:
        return self._ask(ANCHORS, anchors, super().anchors, self._patch.anchors, _merged_anchors)

    def senses(self, anchors: Array, limit: int) -> Senses:
        def of_patch(rows: Array) -> Senses:
            senses = self._patch.senses(rows, limit)
            articles, ids = self._ids[senses.article], senses.id + self._columns.count(SENSES)
            return senses._replace(id=ids, article=articles, in_degree=self._inlinks.degrees(articles))

        return self._ask(ANCHORS, anchors, partial(super().senses, limit=limit), of_patch, _merged_senses)

    def bags(self, column: str, articles: Array) -> Ragged:
        of_wiki, of_patch = partial(super().bags, column), partial(self._patch.bags, column)
        return self._ask(ARTICLES, articles, of_wiki, of_patch, _merged_rows)

    def sense_bags(self, senses: Array) -> Ragged:
        return self._ask(SENSES, senses, super().sense_bags, self._patch.sense_bags, _merged_rows)

    def articles(self, articles: Array) -> list[Article]:
        return self._ask(ARTICLES, articles, super().articles, self._patch.articles, _merged_lists)

    def titles(self, articles: Array) -> list[str]:
        return self._ask(ARTICLES, articles, super().titles, self._patch.titles, _merged_lists)

    def details(self, articles: Array) -> list[Details]:
        return self._ask(ARTICLES, articles, super().details, self._patch.details, _merged_lists)

    def resolve(self, titles: Sequence[str]) -> Array:
        articles, newer = super().resolve(titles), self._patch.resolve(titles)
        articles[np.isin(articles, self._hidden)] = -1
        articles[newer >= 0] = self._ids[newer[newer >= 0]]
        return articles

    def _ask(
        self,
        table: Table,
        ids: Array,
        of_wiki: Callable[[Array], Answer],
        of_patch: Callable[[Array], Answer],
        merge: Callable[[Array, Answer, Answer], Answer],
    ) -> Answer:
        patched = ids >= (first := self._columns.count(table))
        if not patched.any():
            return of_wiki(ids)
        return merge(patched, of_wiki(ids[~patched]), of_patch(ids[patched] - first))


def _merged_values(patched: Array, older: Array, newer: Array) -> Array:
    values = np.empty(len(patched), older.dtype)
    values[~patched], values[patched] = older, newer
    return values


def _merged_bounds(patched: Array, older: Array, newer: Array) -> tuple[Array, Array]:
    """The bounds of the merged rows, and which of their values are the patch's."""
    bounds = bounds_of(_merged_values(patched, np.diff(older), np.diff(newer)))
    of_patch = np.zeros(bounds[-1], np.bool_)
    of_patch[ranges(bounds[:-1][patched], bounds[1:][patched]).values] = True
    return bounds, of_patch


def _merged_rows(patched: Array, older: Ragged, newer: Ragged) -> Ragged:
    bounds, of_patch = _merged_bounds(patched, older.bounds, newer.bounds)
    return Ragged(bounds, _merged_values(of_patch, older.values, newer.values))


def _merged_lists(patched: Array, older: list[Answer], newer: list[Answer]) -> list[Answer]:
    items = (np.fromiter(part, object, len(part)) for part in (older, newer))
    merged: list[Answer] = _merged_values(patched, *items).tolist()
    return merged


def _merged_anchors(patched: Array, older: Anchors, newer: Anchors) -> Anchors:
    return Anchors._make(map(partial(_merged_values, patched), older, newer))


def _merged_senses(patched: Array, older: Senses, newer: Senses) -> Senses:
    bounds, of_patch = _merged_bounds(patched, older.bounds, newer.bounds)
    columns = map(partial(_merged_values, of_patch), older[2:], newer[2:])
    return Senses._make([bounds, _merged_values(patched, older.total, newer.total), *columns])
