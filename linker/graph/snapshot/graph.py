"""The Graph interface on a snapshot."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
import orjson

from linker.core.arrays import Array, Ragged
from linker.core.jit import jit
from linker.core.records import TYPES
from linker.graph.inlinks import InLinks
from linker.graph.interface import Anchors, Article, Details, Example, LinkingBoth, Senses
from linker.graph.linking_both import linking_both
from linker.graph.snapshot.columns import Columns, title_keys
from linker.graph.tables import ARTICLES, EXAMPLES, REDIRECT
from linker.graph.titles import normalise, url_of
from linker.text.bags import Vocabulary
from linker.text.index import Found, KeyIndex
from linker.text.phrases import Phrases

if TYPE_CHECKING:
    from linker.graph.snapshot.opened import OpenSnapshot


class SnapshotGraph:
    """Its articles and links never change. After an edit, `latest` gives another."""

    concurrency = 1

    def __init__(self, snapshot: "OpenSnapshot", columns: Columns, generation: str) -> None:
        self.snapshot, self.name, self.info = snapshot, snapshot.name, columns.info
        self.generation = generation  # which differs for each load and edit
        self._columns = columns
        self._anchors = KeyIndex(columns.anchor_index)
        self._inlinks = InLinks(columns.ends("links"), columns.count(ARTICLES))

    def latest(self) -> "SnapshotGraph":
        return self.snapshot.graph()

    def refresh(self) -> object:
        return self.generation, self.snapshot.refresh_models()

    def find_anchors(self, phrases: Phrases) -> Found:
        return self._anchors.find_anchors(phrases)

    def anchors(self, anchors: Array) -> Anchors:
        counts = self._counts("anchors", anchors, "linked", "seen", "seenLower", "seenCapital", "linkedLower")
        return Anchors._make([*counts, self._columns.values("anchors", "punctuated")[anchors]])

    def senses(self, anchors: Array, limit: int) -> Senses:
        values, index = self._columns.values, self._columns.index("senses")
        starts, ends = index[anchors], index[anchors + 1]
        bounds, rows = np.zeros(len(anchors) + 1, np.int64), np.empty((ends - starts).sum(), np.int64)
        _first_senses(
            starts, ends, values("senses", "blocked"), values("senses", "named"), limit, bounds, rows
        )
        rows = rows[: bounds[-1]]
        article, *counts = self._counts("senses", rows, "article", "count", "lower", "upper", "named")
        total = self._columns.index("totals", "<i4")[anchors].astype(np.int64)
        in_degree, own = self._inlinks.degrees(article), values("articles", "own")[article]
        types = self._counts("articles", article, "type")
        return Senses._make([bounds, total, rows, article, *counts, in_degree, own, *types])

    def shared_inlinks(self, groups: Ragged) -> Ragged:
        return self._inlinks.shared(groups)

    def inlinks(self, articles: Array) -> Ragged:
        return self._inlinks.lists(articles)

    def bags(self, column: str, articles: Array) -> Ragged:
        return self._columns.rows("articles", column).take(articles)

    def sense_bags(self, senses: Array) -> Ragged:
        return self._columns.rows("senses", "beside").take(senses)

    def linking_both(self, articles: Array, pairs: Array, least: int) -> LinkingBoth:
        return linking_both(self.inlinks(articles), pairs, least)

    def in_bulk(self) -> "SnapshotGraph":
        return self

    def vocabulary(self) -> Vocabulary:
        return self._vocabulary

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        values = self._columns.values
        return Vocabulary(values("vocabulary", "terms"), values("vocabulary", "frequencies"), self.info.pages)

    def articles(self, articles: Array) -> list[Article]:
        texts = (
            self._columns.texts("articles", name, articles) for name in ("title", "wikidata", "url", "kbId")
        )
        values = (
            self._columns.values("articles", name)[articles].tolist() for name in ("pageId", "own", "type")
        )
        return [
            Article(
                title,
                page_id or None,
                wikidata or None,
                url_of(self.info, title, own=own, own_url=url),
                own,
                TYPES[type_],
                kb_id or None,
            )
            for title, wikidata, url, kb_id, page_id, own, type_ in zip(*texts, *values, strict=True)
        ]

    def titles(self, articles: Array) -> list[str]:
        return self._columns.texts("articles", "title", articles)

    def details(self, articles: Array) -> list[Details]:
        memberships = self._columns.ends("memberships").take(articles)
        return [
            Details(
                description or None, sorted(self._columns.texts("categories", "title", memberships.row(row)))
            )
            for row, description in enumerate(self._columns.texts("articles", "description", articles))
        ]

    def resolve(self, titles: Sequence[str]) -> Array:
        normal = [normalise(title, capitalised=self.info.capitalised) for title in titles]
        rows = rows_titled(self._columns, normal)
        redirected = np.flatnonzero(rows >= self._columns.count(ARTICLES))
        targets = self._columns.ends("redirect_targets").take(
            rows[redirected] - self._columns.count(ARTICLES)
        )
        rows[redirected] = np.append(targets.values, -1)[
            np.where(np.diff(targets.bounds), targets.bounds[:-1], -1)
        ]
        return rows

    def with_page_ids(self, page_ids: Sequence[int]) -> Array:
        column = self._columns.values("articles", "pageId")
        rows = np.flatnonzero(np.isin(column, [page_id for page_id in page_ids if 0 < page_id < 2**31]))
        known = dict(zip(column[rows].tolist(), rows.tolist(), strict=True))
        return np.array([known.get(page_id, -1) for page_id in page_ids], np.int64)

    def examples(self) -> Iterator[Example]:
        titles = self._columns.texts("examples", "title", np.arange(self._columns.count(EXAMPLES)))
        for title, row in sorted(zip(titles, range(len(titles)), strict=True)):
            (text,), (links,) = (
                self._columns.texts("examples", name, np.array([row])) for name in ("text", "links")
            )
            yield Example(title, text, [tuple(link) for link in orjson.loads(links)])

    def model(self, name: str) -> str | None:
        return self.snapshot.model(name)

    def check_writable(self) -> None:
        with self.snapshot.writing():
            pass

    def store_model(self, name: str, model: str | None) -> None:
        self.snapshot.store_model(name, model)

    def close(self) -> None:
        """The maps close with the last array that uses them."""

    def _counts(self, table: str, rows: Array, *columns: str) -> list[Array]:
        return [self._columns.values(table, column).take(rows).astype(np.int64) for column in columns]


def rows_titled(columns: Columns, titles: Sequence[str]) -> Array:
    """The row of each title among the articles and then the redirects, or -1."""
    return KeyIndex(columns.index("titles", "<u8")).find(title_keys(titles)).anchor


@jit
def _first_senses(
    starts: Array, ends: Array, blocked: Array, named: Array, limit: int, bounds: Array, rows: Array
) -> None:
    size = 0
    for anchor in range(len(starts)):
        for row in range(starts[anchor], ends[anchor]):
            if not blocked[row] and (size - bounds[anchor] < limit or named[row] >= REDIRECT):
                rows[size] = row
                size += 1
        bounds[anchor + 1] = size
