"""What a labeller is asked: which documents, and in each which spans, with the linker's answer filled in.

Suggestions are worked out on demand and never stored, so nothing but a person's choice can become a label.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from linker.core.errors import InputError
from linker.core.records import DescribedMention, Document, Mention, Span
from linker.graph.interface import Graph
from linker.methods.engine import Engine
from linker.methods.selection import Selection
from linker.userdata.labelling.answers import (
    Answer,
    Answers,
    answers_by_document,
    kept_spans,
    name_of,
    opening_of,
)
from linker.userdata.labels import LabelDocument, LabelStore

MAX_LENGTH = 200_000


@dataclass(frozen=True)
class Suggestion:
    title: str
    description: str | None


@dataclass(frozen=True)
class Task:
    start: int
    end: int
    text: str
    suggestion: Suggestion | None
    confidence: float
    answer: Answer | None  # this labeller's; the others' stay hidden, so that agreement means something


@dataclass(frozen=True)
class Sheet:
    key: str
    name: str
    text: str
    tasks: list[Task]  # in text order


@dataclass(frozen=True)
class Entry:
    key: str
    name: str
    opening: str
    done: int
    total: int
    confidence: float | None  # of the least sure span that is still open


def add_documents(graph: Graph, documents: Iterable[Document]) -> list[str]:
    """Store all of the documents or none, and return their keys."""
    store, documents = LabelStore(graph), list(documents)
    for document in documents:
        if len(document.text) > MAX_LENGTH:
            name = "A text" if document.id is None else f"'{document.id}'"
            raise InputError(f"{name} is over {MAX_LENGTH:,} characters, too long to label. Split it.")
    return store.add_documents(documents)


def queue(engine: Engine, method: str, labeller: str | None) -> list[Entry]:
    """The documents, least sure first. With no `labeller`, anyone's answer counts."""
    store = LabelStore(engine.graph)
    done, everyone = (answers_by_document(store.labels(labeller=name)) for name in (labeller, None))
    entries = []
    for document, found in suggested(engine, method, store.documents()):
        left = open_spans(document, found, done[document.key], everyone[document.key])
        least = min((found[span].confidence if span in found else 0.0 for span in left), default=None)
        count = len(done[document.key])
        entries.append(
            Entry(document.key, name_of(document), opening_of(document), count, count + len(left), least)
        )
    return sorted(
        entries, key=lambda entry: (entry.confidence is None, entry.confidence or 0, entry.done > 0)
    )


def sheet(engine: Engine, method: str, key: str, labeller: str) -> Sheet:
    store = LabelStore(engine.graph)
    document = store.document(key)
    done, everyone = (answers_by_document(store.labels(key, name))[key] for name in (labeller, None))
    _, found = next(suggested(engine, method, [document], describe=True))
    tasks = []
    for start, end in sorted([*done, *open_spans(document, found, done, everyone)]):
        mention = found.get((start, end))
        answer = next(iter(done.get((start, end), {}).values()), None)
        confidence = mention.confidence if mention else 0.0
        tasks.append(Task(start, end, document.text[start:end], _suggestion(mention), confidence, answer))
    return Sheet(key, name_of(document), document.text, tasks)


def suggested(
    engine: Engine, method: str, documents: list[LabelDocument], *, describe: bool = False
) -> Iterator[tuple[LabelDocument, dict[Span, Mention]]]:
    texts = (Document(document.text, spans=document.spans, prose=document.prose) for document in documents)
    annotations = engine.annotate_many(texts, method, Selection(describe=describe))
    for document, annotation in zip(documents, annotations, strict=True):
        yield document, {(mention.start, mention.end): mention for mention in annotation.mentions}


def open_spans(document: LabelDocument, found: Iterable[Span], done: Answers, everyone: Answers) -> set[Span]:
    """The linker's spans and those that anyone kept, less those that `done` answers or keeps a part of."""
    covered = bytearray(len(document.text))
    for start, end in kept_spans(done):
        covered[start:end] = b"\1" * (end - start)
    spans = {*found, *kept_spans(everyone)}.difference(done)
    return {span for span in spans if covered.find(1, *span) < 0}


def _suggestion(mention: Mention | None) -> Suggestion | None:
    if isinstance(mention, DescribedMention) and mention.title is not None:
        return Suggestion(mention.title, mention.description)
    return None
