"""From texts, or from annotations that were made earlier, to a counted collection."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import compress, groupby
from typing import Any

from linker.collection.collection import Collection
from linker.collection.counting import Counter
from linker.core.errors import InputError, UsageError
from linker.core.records import Annotation, Document, Mention
from linker.core.sizes import batched_by_size
from linker.methods.engine import Engine
from linker.methods.registry import DEFAULT_METHOD, MethodChoice
from linker.methods.selection import Selection
from linker.text.passages import BATCH_LENGTH, OVERHEAD


def collect(
    engine: Engine,
    texts: Iterable[str | Document | Annotation],
    method: MethodChoice,
    selection: Selection,
    min_mentions: int,
) -> Collection:
    if isinstance(texts, str | Document | Annotation):
        raise InputError("entities takes several texts. Put one in a list.")
    counter = Counter(min_mentions=min_mentions)
    items: Iterable[Any] = texts
    for are_linked, run in groupby(items, lambda text: isinstance(text, Annotation)):
        if are_linked:
            count_linked(counter, engine, run, method, selection)
        else:
            for batch in _batches(engine.annotate_many(run, method, replace(selection, entities=True))):
                counter.add(batch)
    return counter.collection(engine.graph)


def count_linked(
    counter: Counter,
    engine: Engine,
    annotations: Iterable[Annotation],
    method: MethodChoice,
    selection: Selection,
) -> None:
    """Nothing is linked again. `engine` gives salience to the annotations that have no `entities`."""
    if method != DEFAULT_METHOD or selection.threshold is not None or selection.own:
        raise UsageError(
            "These texts are linked already, so a method, a threshold or 'own' would change nothing. "
            "Give them to annotate, or count the texts themselves."
        )
    for batch in _batches(annotations):
        unscored = [annotation for annotation in batch if annotation.entities is None]
        _give_types(engine, [one for each in unscored for one in each.mentions if one.title and not one.type])
        scored = iter(engine.entities(unscored))
        entities = (next(scored) if one.entities is None else one.entities for one in batch)
        counter.add(
            replace(annotation, entities=[one for one in its if selection.admits_type(one.type)])
            for annotation, its in zip(batch, entities, strict=True)
        )


def _give_types(engine: Engine, mentions: list[Mention]) -> None:
    """Links that were written before mentions had types take their articles'."""
    ids = engine.articles.ids([mention.title for mention in mentions])
    for mention, article in zip(
        compress(mentions, ids >= 0), engine.articles.get(ids[ids >= 0]), strict=True
    ):
        mention.type = article.type


def _batches(annotations: Iterable[Annotation]) -> Iterator[list[Annotation]]:
    return batched_by_size(
        annotations, lambda one: len(one.text) + OVERHEAD + len(one.mentions), BATCH_LENGTH
    )
