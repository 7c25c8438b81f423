"""The Linker: texts in, mentions out."""

import os
import pickle
import uuid
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, Self

from linker.candidates.lookups import Relatedness, Sense, related, senses
from linker.candidates.models import Content
from linker.core.console import notice
from linker.core.errors import InputError, UsageError
from linker.core.records import Annotation, Document, Span
from linker.core.settings import MAX_BLOCK_TOKENS
from linker.graph.homes import Location, home_of, last_loaded, latest
from linker.graph.interface import Graph
from linker.graph.storage import GIVEN_DRIVER
from linker.methods.engine import Engine, in_batches
from linker.methods.plan import graph_plan
from linker.methods.registry import DEFAULT_METHOD, MethodChoice, text_of_method
from linker.methods.selection import Selection, types_named
from linker.text import passages
from linker.text.passages import as_document

if TYPE_CHECKING:
    import networkx as nx

    from linker.collection.collection import Collection
    from linker.explaining.exploring import Exploration
    from linker.explaining.records import Explanation
    from linker.userdata.attaching.linking import Attached
    from linker.userdata.editing import Added
    from linker.userdata.entities import Entity
    from linker.userdata.search import Hit


class Linker:
    """Links text to the articles of one graph. It can be shared between threads, forked and pickled.

    `graph` is 'local', 'sample', a Neo4j URL, a `neo4j.Driver` or a snapshot's path. By default it is
    the graph last loaded, or the sample. `models` stand in, in memory, for those stored with the graph.

    >>> with Linker("sample") as linker:
    ...     annotation = linker.annotate("Mercury is closer to the Sun than Venus.")
    >>> [mention.title for mention in annotation.mentions]
    ['Mercury (planet)', 'Sun', 'Venus']
    """

    def __init__(
        self, graph: "Location | None" = None, *, models: Mapping[str, Content] | None = None
    ) -> None:
        if graph is None and _default_graph() is None:
            notice("No wiki is loaded, so Linker() uses the small sample wiki. See 'linker load --help'.")
        self._set_up(default_location() if graph is None else graph, models)
        self._graph: Graph | None = self.home.open()

    def _set_up(self, graph: Location, models: Mapping[str, Content] | None) -> None:
        self.home, self._models, self._key = home_of(graph), models, uuid.uuid4()
        self._graph = None
        self._engine: tuple[object, Engine] | None = None  # with the version of the graph that it knows

    @property
    def graph(self) -> Graph:
        """With all edits so far. Keep it in a variable for as long as you use its ids."""
        # An unpickled Linker opens it at first use: a pool hangs if a task fails as it is unpickled.
        self._graph = graph = latest(self._graph or self.home.open())
        return graph

    def __reduce__(self) -> tuple[object, ...]:
        """A pickle holds the graph's name and the models in memory, and no password."""
        if self.home.name == GIVEN_DRIVER:
            raise UsageError("A Linker on a neo4j.Driver cannot be pickled. Give it the URL instead.")
        return _unpickled, (type(self), self._key, self.home.name, pickle.dumps(self._models))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        _unpickled.cache_clear()
        if self._graph:
            self._graph.close()

    def engine(self) -> Engine:
        """The stages one by one, on the graph as it is now."""
        graph, known = self.graph, self._engine
        version = graph.refresh()
        if known is None or known[0] != version:
            known = self._engine = version, Engine(graph, self._models)
        return known[1]

    def annotate(
        self,
        text: str | Document,
        *,
        method: MethodChoice = DEFAULT_METHOD,
        threshold: float | None = None,
        spans: Iterable[Span] | None = None,
        describe: bool = False,
        names: bool = False,
        types: str | Iterable[str] | None = None,
        own: bool = False,
        entities: bool = False,
    ) -> Annotation:
        """Link one text, or exactly its `spans`.

        Links less sure than `threshold` are left out; each method has its default. With `describe`,
        mentions carry their article's description and categories. With `names` only names are given, those
        without an article too. `types`, such as `["person", "place"]`, leaves out the other types,
        and `own` all but your own entities. With `entities`, the annotation also lists what the text
        mentions, the most salient first, and names without an article count as mentions.
        """
        selection = Selection(
            threshold=threshold,
            describe=describe,
            names=names,
            types=types_named(types),
            own=own,
            entities=entities,
        )
        return self.engine().annotate([as_document(text, spans)], method, selection)[0]

    def annotate_many(
        self,
        texts: Iterable[str | Document],
        *,
        method: MethodChoice = DEFAULT_METHOD,
        threshold: float | None = None,
        describe: bool = False,
        together: bool = False,
        names: bool = False,
        types: str | Iterable[str] | None = None,
        own: bool = False,
        entities: bool = False,
    ) -> Iterator[Annotation]:
        """Link texts lazily, in batches and in order. `together`, neighbours are each other's context."""
        if isinstance(texts, str):
            raise InputError("annotate_many takes several texts. For one, call annotate.")
        selection = Selection(
            threshold=threshold,
            describe=describe,
            names=names,
            types=types_named(types),
            own=own,
            entities=entities,
        )
        self.engine().plan(method)
        self.engine().check(selection)

        def annotate(documents: list[Document]) -> list[Annotation]:
            return self.engine().annotate(documents, method, selection, together=together)

        return in_batches(annotate, texts, self.graph.concurrency)

    def entities(
        self,
        texts: Iterable[str | Document | Annotation],
        *,
        method: MethodChoice = DEFAULT_METHOD,
        threshold: float | None = None,
        names: bool = False,
        types: str | Iterable[str] | None = None,
        own: bool = False,
        min_mentions: int = 2,
    ) -> "Collection":
        """Count the entities of many texts, or of annotations. An unknown name needs `min_mentions`.

        >>> with Linker("sample") as linker:
        ...     collection = linker.entities(["NASA sent a probe to Venus.", "Venus orbits the Sun."])
        >>> collection.entities[0].title, collection.entities[0].documents
        ('Venus', 2)
        """
        from linker.collection.collecting import collect

        selection = Selection(threshold=threshold, names=names, types=types_named(types), own=own)
        return collect(self.engine(), texts, method, selection, min_mentions)

    def candidate_graph(
        self, text: str | Document, *, spans: Iterable[Span] | None = None, method: MethodChoice = "hill"
    ) -> "nx.Graph":
        """The text as one block, with the spots, scores and settings of `method`."""
        from linker.methods.graphs.text_graph import candidate_graph

        document, engine = as_document(text, spans), self.engine()
        plan = graph_plan(engine.plan(method))
        whole = replace(plan.settings, block_tokens=MAX_BLOCK_TOKENS)
        if (
            len(document.text) > passages.BATCH_LENGTH
            or len((batch := engine.batch([document], plan, whole)).blocks) > 2
        ):
            raise InputError(
                f"A candidate graph holds at most {MAX_BLOCK_TOKENS:,} words. Give a shorter text."
            )
        return candidate_graph(document, batch, plan)

    def explain(
        self,
        text: str | Document,
        *,
        method: MethodChoice = DEFAULT_METHOD,
        threshold: float | None = None,
        spans: Iterable[Span] | None = None,
        names: bool = False,
        types: str | Iterable[str] | None = None,
        own: bool = False,
        entities: bool = False,
    ) -> "Explanation":
        """What `annotate` gives, with each spot's rivals and what decided among them."""
        from linker.explaining.explain import explain

        selection = Selection(
            threshold=threshold, names=names, types=types_named(types), own=own, entities=entities
        )
        return explain(self.engine(), as_document(text, spans), text_of_method(method), selection)

    def explore(
        self,
        text: str | Document,
        *,
        method: MethodChoice = DEFAULT_METHOD,
        threshold: float | None = None,
        spans: Iterable[Span] | None = None,
        spots: int = 8,
    ) -> "Exploration":
        """Store the text's explanation in Neo4j, with a picture of at most `spots` for Neo4j Browser."""
        from linker.explaining.exploring import explore

        return explore(
            self.engine(), self.home, as_document(text, spans), text_of_method(method), threshold, spots
        )

    def senses(self, phrase: str, *, limit: int = 20) -> list[Sense]:
        """The articles that a phrase can mean, the most common first."""
        return senses(self.engine().graph, phrase, limit=limit)

    def related(self, title: str, other: str) -> Relatedness:
        """How related two articles are, by the articles that link to both."""
        return related(self.engine().graph, title, other)

    def add(self, entities: "Iterable[Entity]") -> "Added":
        """Add or update entities of your own: all of them or, if one is bad, none."""
        from linker.userdata.editing import add_entities

        return add_entities(self.graph, entities)

    def remove(self, *titles: str) -> list[str]:
        """Remove entities of your own, by title or id. Returns their titles."""
        from linker.userdata.editing import remove_entities

        return remove_entities(self.graph, titles)

    def block(self, phrase: str, title: str) -> bool:
        """Never link this phrase to this article. Returns whether that is new."""
        from linker.userdata.blocks import set_blocked

        return set_blocked(self.graph, phrase, title, blocked=True)

    def unblock(self, phrase: str, title: str) -> bool:
        """Lift a block. Returns whether there was one."""
        from linker.userdata.blocks import set_blocked

        return set_blocked(self.graph, phrase, title, blocked=False)

    def save(self, annotations: Annotation | Iterable[Annotation], *, source: str | None = None) -> int:
        """Store documents for `search`. Each replaces the one with its id from this `source`. Needs Neo4j."""
        from linker.userdata.saving import save_annotations

        several = [annotations] if isinstance(annotations, Annotation) else annotations
        return save_annotations(self.graph, several, source=source)

    def attach(
        self,
        label: str,
        property: str = "text",
        *,
        to: "Location | None" = None,
        method: MethodChoice = DEFAULT_METHOD,
        threshold: float | None = None,
        names: bool = False,
        types: str | Iterable[str] | None = None,
        own: bool = False,
        redo: bool = False,
    ) -> "Attached":
        """Link the text in `property` of your nodes with `label`, and give each its MENTIONS relationships.

        The nodes are in the graph's Neo4j, or in `to`: 'local', a URL or a `neo4j.Driver`. Those that are
        unchanged since the last run are skipped, unless you `redo` them.
        """
        from linker.userdata.attaching.linking import attach

        selection = Selection(threshold=threshold, names=names, types=types_named(types), own=own)
        return attach(
            self.home, self.engine, label, property, to, text_of_method(method), selection, redo=redo
        )

    def detach(
        self, label: str | None = None, property: str | None = None, *, to: "Location | None" = None
    ) -> int:
        """Undo `attach` for a label and a property, or for all. Returns how many relationships went."""
        from linker.userdata.attaching.linking import detach

        return detach(self.home, label, property, to=to)

    def search(
        self,
        entities: Sequence[str] = (),
        *,
        categories: Sequence[str] = (),
        related: bool = False,
        match_any: bool = False,
        limit: int = 20,
    ) -> "list[Hit]":
        """The saved documents that mention each entity, and an article of each category, the best first.

        With `related`, an article close to an entity may stand in for it. With `match_any`, one entity or
        category is enough. Needs Neo4j.
        """
        from linker.userdata.search import search

        return search(
            self.graph, entities, categories=categories, related=related, match_any=match_any, limit=limit
        )


@lru_cache(maxsize=4)
def _unpickled(kind: type[Linker], _key: uuid.UUID, graph: str, models: bytes) -> Linker:
    """A pool sends its Linker with every task. These share one, and so its connection and caches."""
    linker = kind.__new__(kind)
    linker._set_up(graph, pickle.loads(models))
    return linker


def default_location() -> str:
    return _default_graph() or "sample"


def _default_graph() -> str | None:
    return os.environ.get("LINKER_GRAPH") or last_loaded()
