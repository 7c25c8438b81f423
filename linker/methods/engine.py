"""The Engine, which runs a method on one version of a graph."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import Any

from linker.candidates.batch import Batch, read
from linker.candidates.models import Content, Models
from linker.candidates.names.tagger import language_of, tagger_in
from linker.core.errors import GraphError
from linker.core.records import Annotation, Document, SalientEntity
from linker.core.settings import Settings
from linker.graph.interface import Graph
from linker.methods.mentions import ArticleCache, annotations_of
from linker.methods.plan import Plan, plan_of
from linker.methods.problems import Links
from linker.methods.registry import REGISTERED, MethodChoice, text_of_method
from linker.methods.salience.ranking import salient_entities
from linker.methods.selection import EVERY_LINK, Selection
from linker.text import passages

_CACHED_PLANS = 1_000


class Engine:
    """The stages of linking, and what they remember of the graph. `models` stand in for its stored ones."""

    def __init__(self, graph: Graph, models: Mapping[str, Content] | None = None) -> None:
        self.graph, self.models, self.articles = graph, Models(graph, models), ArticleCache(graph)
        self._plans: dict[str, Plan] = {}

    def with_models(self, models: Mapping[str, Content]) -> "Engine":
        return Engine(self.graph, {**self.models.in_memory, **models})

    def plan(self, method: MethodChoice) -> Plan:
        text = text_of_method(method)
        plan = self._plans.get(text)
        # In a notebook, a method is declared again under its old name.
        if plan is None or plan.method.function is not REGISTERED.get(plan.method.name, plan.method).function:
            plan = plan_of(text, self.models)
            if len(self._plans) < _CACHED_PLANS:
                self._plans[text] = plan
        return plan

    def batch(
        self,
        documents: Sequence[Document],
        plan: Plan,
        settings: Settings | None = None,
        *,
        own: bool = False,
    ) -> Batch:
        texts, spans = [passages.prose_of(d) for d in documents], [d.spans for d in documents]
        reading = read(self.graph, self.models, settings or plan.settings, texts, spans)
        return plan.method.spot(replace(reading, only_own=own))

    def annotations(
        self, documents: Sequence[Document], batch: Batch, plan: Plan, links: Links, **selection: Any
    ) -> list[Annotation]:
        """The keywords are those of a Selection."""
        return annotations_of(documents, batch, links, plan.method, self.articles, Selection(**selection))

    def check(self, selection: Selection) -> None:
        if selection.names and not (tagger := tagger_in(self.models)).knows(self.graph):
            raise GraphError(
                f"The tagger of names knows the language '{tagger.language}', and {self.graph.name} is in "
                f"'{language_of(self.graph)}'. Run 'linker train' to learn this wiki's names."
            )

    def annotate(
        self,
        documents: list[Document],
        method: MethodChoice,
        selection: Selection = EVERY_LINK,
        *,
        together: bool = False,
    ) -> list[Annotation]:
        """All the stages, for one of `passages.batches_of`. `together`, they are each other's context."""
        plan = self.plan(method)
        self.check(selection)
        selections = selection.with_context()
        if together:
            joined, offsets = passages.join(documents)
            found = [
                passages.unjoin(one, documents, offsets) for [one] in self._link([joined], plan, selections)
            ]
        else:
            found = self._link(documents, plan, selections)
        if selection.entities:
            for annotation, entities in zip(found[0], self.entities(*found), strict=True):
                annotation.entities = entities
        return found[0]

    def entities(
        self, annotations: Sequence[Annotation], context: Sequence[Annotation] | None = None
    ) -> list[list[SalientEntity]]:
        """The entities of a batch, from its texts and mentions alone, which may be stored ones.

        If the annotations hold only some of their texts' mentions, `context` has them all.
        """
        return salient_entities(self.models, self.articles, annotations, context)

    def _link(
        self, documents: list[Document], plan: Plan, selections: list[Selection]
    ) -> list[list[Annotation]]:
        """The annotations for each of the selections, which differ only in their filters."""

        def link(parts: list[Document]) -> list[list[Annotation]]:
            batch = self.batch(parts, plan, own=selections[0].own)
            links = plan.link(batch, selections[0])
            return [
                annotations_of(parts, batch, links, plan.method, self.articles, one) for one in selections
            ]

        if len(documents[0].text) <= passages.BATCH_LENGTH:
            return link(documents)
        parts = [(offset, link([part])) for offset, part in passages.split(documents[0])]
        return [
            [passages.rejoin(documents[0], ((offset, found[number][0]) for offset, found in parts))]
            for number in range(len(selections))
        ]

    def annotate_many(
        self, texts: Iterable[str | Document], method: MethodChoice, selection: Selection = EVERY_LINK
    ) -> Iterator[Annotation]:
        annotate = partial(self.annotate, method=method, selection=selection)
        return in_batches(annotate, texts, self.graph.concurrency)


def in_batches(
    annotate: Callable[[list[Document]], list[Annotation]], texts: Iterable[str | Document], threads: int
) -> Iterator[Annotation]:
    """In order. With several threads, one batch is worked on while others wait for the database."""
    batches = passages.batches_of(texts)
    if threads == 1:
        yield from chain.from_iterable(map(annotate, batches))
        return
    from concurrent.futures import Future, ThreadPoolExecutor

    with ThreadPoolExecutor(threads) as pool:
        waiting: deque[Future[list[Annotation]]] = deque()
        for batch in batches:
            waiting.append(pool.submit(annotate, batch))
            if len(waiting) > threads:
                yield from waiting.popleft().result()
        for future in waiting:
            yield from future.result()
