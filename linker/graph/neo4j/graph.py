"""The Graph interface on Neo4j. Ids are the database's own."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from copy import copy
from functools import partial
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
import orjson

from linker.core.arrays import Array, Ragged, bounds_of, grouped, owners_of
from linker.core.errors import GraphError, UnavailableError
from linker.core.forking import ProcessLock
from linker.core.records import TYPES
from linker.graph.interface import Anchors, Article, Details, Example, LinkingBoth, Senses
from linker.graph.neo4j.cache import Cache, RowCache
from linker.graph.neo4j.connection import Connection
from linker.graph.neo4j.held_links import HeldLinks
from linker.graph.neo4j.relatedness import count_shared, find_linking_both
from linker.graph.neo4j.values import decode_bags
from linker.graph.neo4j.versions import current_version
from linker.graph.tables import REDIRECT, WikiInfo, decode_type
from linker.graph.titles import normalise, url_of
from linker.text import characters
from linker.text.bags import Vocabulary
from linker.text.index import Found
from linker.text.phrases import Phrases

_SENSE_FIELDS = 6
_LEAST_SENSES = 20  # the server sorts them all anyway, so one answer serves every limit up to this


def read_info(connection: Connection) -> WikiInfo | None:
    rows = connection.read("lookup/graph")
    return WikiInfo.of(rows[0]["properties"], connection.name) if rows else None


def _bag_cache() -> RowCache:
    return RowCache(np.uint32, rows=200_000, values=8_000_000)


def _in_rows_of(width: int, values: Array) -> Ragged:
    return Ragged(np.arange(0, values.size + 1, width), values.ravel())


def _flattened(rows: list[list[int]]) -> Ragged:
    bounds = bounds_of(list(map(len, rows)))
    return Ragged(bounds, np.fromiter(chain.from_iterable(rows), np.int64, bounds[-1]))


class _Traits(NamedTuple):
    """The columns of `Senses` that are the article's."""

    in_degree: Array
    own: Array
    type: Array


class _Known:
    """All that was read from one version of the database. When full it takes some 800 MB, and `links`."""

    def __init__(self, version: object, info: WikiInfo, links: HeldLinks) -> None:
        self.version, self.info, self.links = version, info, links
        self.phrases = RowCache(np.int64, rows=500_000, values=500_000)
        self.traits = RowCache(np.int64, rows=250_000, values=750_000)
        self.articles: Cache[int, Article] = Cache(50_000)
        self.anchors = RowCache(np.int64, rows=125_000, values=750_000)
        self.sense_bags = _bag_cache()
        self.senses: dict[int, RowCache] = defaultdict(
            partial(RowCache, np.int64, rows=125_000, values=4_000_000)
        )
        self.bags: dict[str, RowCache] = defaultdict(_bag_cache)
        self.vocabulary: Vocabulary | None = None


class Neo4jGraph:
    """Answers are remembered until `refresh` finds that anything but a save was written to the database."""

    concurrency = 3

    def __init__(self, connection: Connection, version: object, info: WikiInfo) -> None:
        self.connection, self.name = connection, connection.name
        self._lock, self._in_bulk = ProcessLock(), False
        self._known = _Known(version, info, HeldLinks(self.inlinks))

    @property
    def info(self) -> WikiInfo:
        return self._known.info

    def refresh(self) -> object:
        with self._lock:
            version = current_version(self.connection, self._known.version)
            if version != self._known.version:
                info = read_info(self.connection)
                if info is None:
                    raise UnavailableError(
                        f"The graph in {self.name} is being replaced, or was unloaded. Try again later."
                    )
                if info.needs_migration:
                    raise GraphError(f"An older Linker has replaced the graph in {self.name}. Open it again.")
                self._known = _Known(version, info, HeldLinks(self.inlinks))
            return version

    def in_bulk(self) -> "Neo4jGraph":
        view = copy(self)  # which shares the caches
        view._in_bulk = True
        return view

    def find_anchors(self, phrases: Phrases) -> Found:
        cache = self._known.phrases
        entries = cache.get(phrases.key, lambda rows: _in_rows_of(1, self._find(phrases.take(rows)))).values
        return Found((entries >> 1) - 1, (entries & 1).astype(np.bool_))

    def _find(self, phrases: Phrases) -> Array:
        texts, tokens = np.array(phrases.texts(), object), phrases.tokens
        used = phrases.length > 0
        last = (phrases.first + phrases.length - 1)[used]
        unspaced = np.zeros(len(texts), np.bool_)
        unspaced[used] = characters.KINDS[tokens.chars[tokens.start[last]]] >= characters.KATAKANA
        entries = np.zeros(len(texts), np.int64)
        for joint, rows in ((" ", used & ~unspaced), ("", unspaced)):
            if rows.any():
                (answer,) = self.connection.read(
                    "lookup/find_anchors", texts=texts[rows].tolist(), joint=joint
                )
                entries[np.flatnonzero(rows)[answer["places"]]] = answer["entries"]
        return entries

    def anchors(self, anchors: Array) -> Anchors:
        def fetch(places: Array) -> Ragged:
            return _in_rows_of(width, np.array(self._by_id("anchors", anchors[places].tolist()), np.int64))

        width = len(Anchors._fields)
        *counts, punctuated = self._known.anchors.get(anchors, fetch).values.reshape(-1, width).T.copy()
        return Anchors._make([*counts, punctuated.astype(np.bool_)])

    def senses(self, anchors: Array, limit: int) -> Senses:
        def fetch(places: Array) -> Ragged:
            answers = self._by_id("senses", anchors[places].tolist(), limit=fetched, named=REDIRECT)
            return _flattened([[total, *chain.from_iterable(senses)] for total, senses in answers])

        fetched = min(max(limit, _LEAST_SENSES), 2**31 - 1)
        bounds, values = self._known.senses[fetched].get(anchors, fetch)
        rows = np.delete(values, bounds[:-1]).reshape(-1, _SENSE_FIELDS)
        starts = (bounds - np.arange(len(bounds))) // _SENSE_FIELDS
        rank = np.arange(len(rows)) - starts[owners_of(starts)]
        kept = (rank < min(limit, fetched)) | (rows[:, -1] >= REDIRECT)
        ids, articles, *counts = rows[kept].T.copy()
        return Senses._make(
            [bounds_of(kept)[starts], values[bounds[:-1]], ids, articles, *counts, *self._traits(articles)]
        )

    def shared_inlinks(self, groups: Ragged) -> Ragged:
        degrees = self._traits(groups.values).in_degree
        if self._in_bulk:
            return self._known.links.shared(groups, degrees)
        return count_shared(self.connection, groups, degrees, self.info.pages)

    def linking_both(self, articles: Array, pairs: Array, least: int) -> LinkingBoth:
        degrees = self._traits(articles).in_degree
        return find_linking_both(self.connection, articles, pairs, least, degrees, self.info.pages)

    def inlinks(self, articles: Array) -> Ragged:
        bounds, sources = _flattened(self._by_id("inlinks", articles.tolist()))
        links = np.sort(owners_of(bounds) << 40 | sources)
        links = links[np.diff(links, prepend=-1) > 0]
        return Ragged(grouped(links >> 40, len(articles)), links & (1 << 40) - 1)

    def bags(self, column: str, articles: Array) -> Ragged:
        return self._bags(self._known.bags[column], "bags", articles, column=column)

    def sense_bags(self, senses: Array) -> Ragged:
        return self._bags(self._known.sense_bags, "sense_bags", senses)

    def vocabulary(self) -> Vocabulary:
        known = self._known
        if known.vocabulary is None:
            parts = self.connection.read("lookup/vocabulary")
            terms, frequencies = (
                decode_bags([part[column] for part in parts]).values for column in ("terms", "frequencies")
            )
            known.vocabulary = Vocabulary(terms, frequencies, known.info.pages)
        return known.vocabulary

    def articles(self, articles: Array) -> list[Article]:
        def fetch(ids: list[int]) -> list[Article]:
            info = self.info
            return [
                Article(
                    title,
                    page or None,
                    wikidata or None,
                    url_of(info, title, own=own, own_url=url),
                    own,
                    TYPES[decode_type(type_)],
                    kb_id or None,
                )
                for title, page, wikidata, url, own, type_, kb_id in self._by_id("articles", ids)
            ]

        return self._known.articles.get(articles.tolist(), fetch)

    def titles(self, articles: Array) -> list[str]:
        return [article.title for article in self.articles(articles)]

    def details(self, articles: Array) -> list[Details]:
        rows = self._by_id("details", articles.tolist())
        return [Details(description or None, sorted(categories)) for description, categories in rows]

    def resolve(self, titles: Sequence[str]) -> Array:
        # Bolt cannot carry a lone surrogate. No title holds one, nor the "#" that stands for such a title.
        normal = [normalise(title, capitalised=self.info.capitalised) for title in titles]
        sent = [title if title.encode(errors="replace").decode() == title else "#" for title in normal]
        return np.array(self.connection.read("lookup/resolve", titles=sent)[0]["ids"], np.int64)

    def with_page_ids(self, page_ids: Sequence[int]) -> Array:
        possible = [int(page_id) for page_id in page_ids if 0 < page_id < 2**31]
        known = {
            row["pageId"]: row["id"] for row in self.connection.read("lookup/page_ids", pageIds=possible)
        }
        return np.array([known.get(page_id, -1) for page_id in page_ids], np.int64)

    def examples(self) -> Iterator[Example]:
        for title, text, links in self.connection.read("lookup/examples"):
            yield Example(title, text, [tuple(link) for link in orjson.loads(links)])

    def model(self, name: str) -> str | None:
        rows = self.connection.read("models/read", name=name)
        return str(rows[0]["json"]) if rows else None

    def check_writable(self) -> None:
        with self.connection.editing(commit=False) as transaction:
            transaction.run("entities/take_turn")

    def store_model(self, name: str, model: str | None) -> None:
        with self.connection.editing() as transaction:
            transaction.run("models/remove" if model is None else "models/store", name=name, json=model)

    def close(self) -> None:
        self.connection.close()

    def _traits(self, articles: Array) -> _Traits:
        def fetch(places: Array) -> Ragged:
            rows = self._by_id("traits", articles[places].tolist(), exact=not self._in_bulk)
            traits = np.array([(degree, own, decode_type(type_)) for degree, own, type_ in rows], np.int64)
            if self._in_bulk:  # one expansion gives the degree now, and the list for later
                traits[:, 0] = self._known.links.degrees(articles[places], traits[:, 0])
            return _in_rows_of(3, traits)

        degrees, owns, types = self._known.traits.get(articles, fetch).values.reshape(-1, 3).T.copy()
        return _Traits(degrees, owns.astype(np.bool_), types)

    def _bags(self, cache: RowCache, lookup: str, ids: Array, **parameters: Any) -> Ragged:
        return cache.get(ids, lambda rows: decode_bags(self._by_id(lookup, ids[rows].tolist(), **parameters)))

    def _by_id(self, lookup: str, ids: list[int], **parameters: Any) -> list[Any]:
        if not ids:
            return []
        (answer,) = self.connection.read(f"lookup/{lookup}", ids=list(dict.fromkeys(ids)), **parameters)
        values = dict(zip(answer["ids"], answer["values"], strict=True))
        try:
            return [values[id_] for id_ in ids]
        except KeyError:
            raise UnavailableError(
                f"The graph in {self.name} changed while it was read. Try again."
            ) from None
