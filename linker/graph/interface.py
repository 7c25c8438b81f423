"""The one interface of both homes. Every look-up takes a batch and answers in arrays.

Ids are int64 and mean something only to the graph that gave them: no result may depend on their order.
Arrays of ids may be empty and may repeat an id. Counts come back as int64.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from linker.core.arrays import Array, Ragged
from linker.graph.tables import WikiInfo
from linker.text.bags import Vocabulary
from linker.text.index import Found
from linker.text.phrases import Phrases


class Anchors(NamedTuple):
    """The columns of the anchors table, a row for each anchor asked for."""

    linked: Array
    seen: Array
    seen_lower: Array
    seen_capital: Array
    linked_lower: Array
    punctuated: Array


class Senses(NamedTuple):
    """The senses of anchor `i` are rows `bounds[i]` to `bounds[i + 1]`, by falling count, then title."""

    bounds: Array
    total: Array  # for each anchor, the count of all its senses, returned or not, but for blocked ones
    id: Array
    article: Array
    links: Array  # the table's `count`
    lower: Array
    upper: Array
    named: Array
    in_degree: Array  # of the article
    own: Array  # of the article
    type: Array  # of the article, as an index into TYPES


class LinkingBoth(NamedTuple):
    """Of the `shared[i]` articles that link to both of pair `i`, some are rows `bounds[i]` to the next."""

    shared: Array
    bounds: Array
    article: Array
    breadth: Array  # how many of all the articles asked about it links to


class Article(NamedTuple):
    title: str
    page_id: int | None
    wikidata: str | None
    url: str | None  # see linker.graph.titles.url_of
    own: bool
    type: str = "other"  # one of TYPES
    kb_id: str | None = None


class Details(NamedTuple):
    description: str | None
    categories: list[str]  # sorted


class Example(NamedTuple):
    title: str
    text: str
    links: list[tuple[int, int, str]]


class Graph(Protocol):
    """Safe to share between threads."""

    @property
    def name(self) -> str:
        """How to call this graph to the user. It holds no password."""
        ...

    @property
    def info(self) -> WikiInfo: ...

    @property
    def concurrency(self) -> int:
        """How many batches are worth having under way at once: above 1 if look-ups wait on a server."""
        ...

    def refresh(self) -> object:
        """Forget what is out of date. The value returned changes whenever the graph or a model has."""
        ...

    def in_bulk(self) -> "Graph":
        """The same answers for a batch of a long run, where it pays to fetch in-link lists and keep them."""
        ...

    def find_anchors(self, phrases: Phrases) -> Found: ...

    def anchors(self, anchors: Array) -> Anchors: ...

    def senses(self, anchors: Array, limit: int) -> Senses:
        """Each anchor's first `limit` senses, and any later one `named` REDIRECT or more. None blocked."""
        ...

    def shared_inlinks(self, groups: Ragged) -> Ragged:
        """For each group of k distinct articles, a symmetric k × k int32 matrix, flattened.

        A cell counts the articles that link to both, so the diagonal holds the in-degrees.
        """
        ...

    def linking_both(self, articles: Array, pairs: Array, least: int) -> LinkingBoth:
        """For each pair of places in the distinct `articles`, the `least` broadest, with all their ties."""
        ...

    def inlinks(self, articles: Array) -> Ragged:
        """The articles that link to each, in no set order."""
        ...

    def bags(self, column: str, articles: Array) -> Ragged:
        """A bag column of the articles table, as uint32."""
        ...

    def sense_bags(self, senses: Array) -> Ragged:
        """The `beside` bag of each `Senses.id`."""
        ...

    def vocabulary(self) -> Vocabulary: ...

    def articles(self, articles: Array) -> list[Article]: ...

    def titles(self, articles: Array) -> list[str]: ...

    def details(self, articles: Array) -> list[Details]: ...

    def resolve(self, titles: Sequence[str]) -> Array:
        """The article with each title, or that it redirects to, or -1. See linker.graph.titles.normalise."""
        ...

    def with_page_ids(self, page_ids: Sequence[int]) -> Array:
        """The article with each page id, or -1."""
        ...

    def examples(self) -> Iterator[Example]:
        """The articles kept for training, by title."""
        ...

    def model(self, name: str) -> str | None:
        """The JSON stored under this name, which is of letters, digits and hyphens."""
        ...

    def check_writable(self) -> None:
        """Raise now what `store_model` would, so that no long work is lost."""
        ...

    def store_model(self, name: str, model: str | None) -> None:
        """Replace a model atomically. None removes it."""
        ...

    def close(self) -> None: ...
