"""Count entities over a stream of annotations, in memory that grows only with the distinct ones."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice
from operator import itemgetter
from typing import Any

from linker.collection.collection import Collection
from linker.collection.examples import Passage, examples_of, passage_of
from linker.collection.records import CountedEntity
from linker.collection.together import Occurrences
from linker.core.console import printable
from linker.core.errors import UsageError
from linker.core.records import UNKNOWN, Annotation, Mention, SalientEntity
from linker.graph.interface import Graph
from linker.graph.titles import normalise
from linker.text.passages import prose_of

EXAMPLES = 3

_AT_ONCE = 2_000  # entities
_ALIKE = 30  # two passages are the same if this many characters on each side are


class _Count:
    __slots__ = ("documents", "first", "forms", "mentions", "number", "passages", "salience", "scored")

    def __init__(self, number: int, first: SalientEntity) -> None:
        self.number, self.first = number, first
        self.documents = self.mentions = self.scored = 0
        self.salience = 0.0  # summed over the `scored` documents
        self.forms: dict[tuple[str, str | None], int] = {}  # its mentions by title and type
        self.passages: tuple[Passage, ...] = ()  # the best first


class Counter:
    """Unknown names that differ only in case or spacing are one, with their commonest spelling and type."""

    def __init__(self, *, min_mentions: int, examples: int = EXAMPLES) -> None:
        if min_mentions < 1:
            raise UsageError(f"min_mentions must be 1 or more, not {min_mentions}.")
        self._min_mentions, self._examples = min_mentions, examples
        self._counts: dict[str, _Count] = {}
        self._occurrences, self._documents = Occurrences(), 0

    def add(self, annotations: Iterable[Annotation]) -> None:
        """A batch that has its `entities`. A salience that is not known is NaN."""
        sizes: list[int] = []
        numbers: list[int] = []
        for annotation in annotations:
            held = self._add(annotation)
            sizes.append(len(held))
            numbers += held
        self._documents += len(sizes)
        self._occurrences.add(sizes, numbers)

    def _add(self, annotation: Annotation) -> set[int]:
        held: set[int] = set()
        exemplifies = self._examples and annotation.text
        exemplified: list[tuple[_Count, SalientEntity]] = []
        for entity in annotation.entities or ():
            key = _key_of(entity.entity)
            if (count := self._counts.get(key)) is None:
                count = self._counts[key] = _Count(len(self._counts), entity)
            form = entity.title, entity.type
            count.forms[form] = count.forms.get(form, 0) + entity.mentions
            count.mentions += entity.mentions
            if count.number in held:
                continue
            held.add(count.number)
            count.documents += 1
            if not math.isnan(entity.salience):
                count.scored += 1
                count.salience += entity.salience
            if exemplifies and (
                len(count.passages) < self._examples or entity.salience > count.passages[-1].merit
            ):
                exemplified.append((count, entity))
        if exemplified:
            self._keep_passages(annotation, exemplified)
        return held

    def _keep_passages(self, annotation: Annotation, entities: list[tuple[_Count, SalientEntity]]) -> None:
        mentions: dict[str | None, list[Mention]] = defaultdict(list)
        for mention in annotation.mentions:
            mentions[mention.entity].append(mention)
        text = prose_of(annotation.document)
        for count, entity in entities:
            if its := mentions.get(entity.entity):
                new = passage_of(text, its, entity.salience, annotation.document.id)
                if _gist(new) not in map(_gist, count.passages):
                    best = sorted((*count.passages, new), key=itemgetter(0), reverse=True)
                    count.passages = tuple(best[: self._examples])

    def collection(self, graph: Graph) -> Collection:
        """`graph` tells which titles are taken."""
        counts = (
            count
            for key, count in self._counts.items()
            if count.mentions >= self._min_mentions or not key.startswith(UNKNOWN)
        )
        numbered: list[tuple[CountedEntity, int]] = []
        while some := list(islice(counts, _AT_ONCE)):
            numbered += zip(self._entities(some, graph), (count.number for count in some), strict=True)
        numbered.sort(key=lambda one: _rank(one[0]))
        numbers = {entity.entity: number for entity, number in numbered}
        entities = [entity for entity, _ in numbered]
        return Collection(self._documents, entities, self._occurrences, numbers, len(self._counts))

    def _entities(self, counts: Sequence[_Count], graph: Graph) -> list[CountedEntity]:
        passages = [passage for count in counts for passage in count.passages]
        examples, entities = iter(examples_of(passages) if passages else ()), []
        for count in counts:
            title, first = _commonest(count, 0), count.first
            name = _tidy(title)
            entity = CountedEntity(
                title=name if first.entity.startswith(UNKNOWN) else title,
                type=_commonest(count, 1),
                documents=count.documents,
                mentions=count.mentions,
                salience=round(count.salience / count.scored, 4) if count.scored else None,
                entity=UNKNOWN + name if first.entity.startswith(UNKNOWN) else first.entity,
                url=first.url,
                kb_id=first.kb_id,
                examples=list(islice(examples, len(count.passages))),
            )
            entities.append(entity)
        self._free_titles(entities, graph)
        return entities

    def _free_titles(self, entities: list[CountedEntity], graph: Graph) -> None:
        """An unknown name may be the title of something else. With a qualifier, `linker add` takes it."""
        rows, attempt = [row for row, entity in enumerate(entities) if entity.is_unknown], 0
        while rows:
            titles = [entities[row].title for row in rows]
            found = zip(rows, titles, graph.resolve(titles).tolist(), strict=True)
            rows = [row for row, title, article in found if article >= 0 or title in self._counts]
            attempt += 1
            for row in rows:
                qualifier = (entities[row].type or "name") + (f" {attempt}" if attempt > 1 else "")
                entities[row] = replace(entities[row], title=f"{entities[row].name} ({qualifier})")


def _key_of(entity: str) -> str:
    return UNKNOWN + _tidy(entity[len(UNKNOWN) :]).casefold() if entity.startswith(UNKNOWN) else entity


def _tidy(name: str) -> str:
    return normalise(printable(name), capitalised=False)


def _commonest(count: _Count, part: int) -> Any:
    totals: dict[str | None, int] = defaultdict(int)
    for form, mentions in count.forms.items():
        totals[form[part]] += mentions
    return max(totals, key=totals.__getitem__)


def _gist(passage: Passage) -> tuple[str, str]:
    return passage.before[-_ALIKE:], passage.after[:_ALIKE]


def _rank(entity: CountedEntity) -> tuple[int, int, float, str]:
    return -entity.documents, -entity.mentions, -(entity.salience or 0), entity.entity
