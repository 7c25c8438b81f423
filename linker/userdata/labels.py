"""Documents to label, and each labeller's choices. A choice is committed before the call returns.

A choice replaces its labeller's earlier one for the span, and one that keeps a span also replaces those that
kept an overlapping span. Replaced choices stay stored, and stand again if the later one is undone.
"""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain

from linker.core.errors import InputError
from linker.core.records import Document, Span
from linker.graph.carrying.records import (
    LABEL_FORMAT,
    Record,
    check_format,
    key_of,
    now,
    reference_to,
    storable,
    storable_id,
)
from linker.graph.interface import Graph
from linker.graph.neo4j.user_records import chunks_of
from linker.text import passages
from linker.userdata.access import articles_titled, connection_of

MAX_LABELLER_LENGTH = 100


@dataclass(frozen=True)
class LabelDocument:
    key: str
    id: str | int | None
    text: str
    spans: list[Span] | None
    prose: str | None = None  # as Document.prose


@dataclass(frozen=True)
class Label:
    """A span means `title`, or no article if that is None. If `removed`, it is no mention at all."""

    document: str  # its key
    labeller: str
    start: int
    end: int
    title: str | None
    removed: bool
    time: str
    key: str


class LabelStore:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._connection = connection_of(graph, "Labelling")

    def add_documents(self, documents: Iterable[Document]) -> list[str]:
        """Store those that are new, all or none, and return the key of each. A changed text is a new one.

        A known document that comes with spans takes them. One that comes twice has the spans of both.
        """
        time = now()
        records = [_record(passages.checked(one), time, position) for position, one in enumerate(documents)]
        given: dict[str, set[Span]] = defaultdict(set)
        for record in records:
            if (spans := _document(record).spans) is not None:
                given[record["key"]].update(spans)
        with self._connection.saving() as transaction:
            for chunk in chunks_of(records):
                transaction.run("labels/write", rows=chunk)
            for chunk in chunks_of({"key": key, "spans": _flat(sorted(given[key]))} for key in given):
                transaction.run("labels/set_spans", rows=chunk)
        return [record["key"] for record in records]

    def documents(self) -> list[LabelDocument]:
        """In the order in which they were added."""
        return [_document(row["stored"]) for row in self._connection.read("labels/documents")]

    def document(self, key: str) -> LabelDocument:
        rows = self._connection.read("labels/document", key=storable(key))
        if not rows:
            raise _unknown(key)
        return _document(rows[0]["stored"])

    def remove_document(self, key: str) -> None:
        """Everyone's labels of it go too."""
        with self._connection.saving() as transaction:
            if not transaction.run("labels/delete_document", key=storable(key))[0]["removed"]:
                raise _unknown(key)

    def put(
        self, key: str, labeller: str, start: int, end: int, title: str | None, removed: bool = False
    ) -> Label:
        """Store a choice, unless it is the one that stands."""
        labeller, length = _checked_name(labeller), len(self.document(key).text)
        if not 0 <= start < end <= length:
            raise InputError(f"The span {start}-{end} is empty or outside the text of {length:,} characters.")
        if removed and title is not None:
            raise InputError("A span that is removed has no title.")
        label: Record = {"labeller": labeller, "start": start, "end": end, "removed": removed, "time": now()}
        label |= {"key": key_of(key, label), "format": LABEL_FORMAT}
        earlier = self.label(key, labeller, start, end)
        with self._connection.saving() as transaction:
            if title is not None:
                if not (article := articles_titled(self._graph, [title]).get(title)):
                    raise InputError(f"No article is titled '{title}'.")
                label |= reference_to(article, self._graph.info.wiki)
            if earlier and (earlier.title, earlier.removed) == (label.get("title"), removed):
                return earlier
            if not transaction.run("labels/put", document=key, label=label):
                raise _unknown(key)
        return _label(key, label)

    def undo(self, key: str, labeller: str, start: int, end: int) -> bool:
        """Take a choice back, so that what it replaced stands again. Returns whether there was one."""
        if not (label := self.label(key, labeller, start, end)):
            return False
        with self._connection.saving() as transaction:
            return bool(transaction.run("labels/undo", key=label.key)[0]["removed"])

    def label(self, key: str, labeller: str, start: int, end: int) -> Label | None:
        return next((one for one in self.labels(key, labeller) if (one.start, one.end) == (start, end)), None)

    def labels(self, key: str | None = None, labeller: str | None = None) -> list[Label]:
        """Those that stand, of one document or all, by one labeller or all, by document and span.

        A labeller's name has one spelling in all of them.
        """
        wanted = None if labeller is None else _person(_checked_name(labeller))
        names: dict[str, str] = {}
        histories: dict[str, dict[str, list[Label]]] = defaultdict(lambda: defaultdict(list))
        for row in self._connection.read("labels/labels", key=key and storable(key)):
            label = _label(row["key"], row["stored"])
            if wanted in (None, person := _person(label.labeller)):
                name = names.setdefault(person, label.labeller)
                histories[label.document][name].append(replace(label, labeller=name))
        return [
            label
            for of_document in histories.values()
            for label in sorted(
                chain.from_iterable(map(_standing, of_document.values())),
                key=lambda label: (label.start, label.end, label.labeller),
            )
        ]


def _standing(history: list[Label]) -> Iterator[Label]:
    """Of one labeller's choices in one document, given oldest first, those that no later one replaces."""
    answered: set[Span] = set()
    kept = bytearray(max(label.end for label in history))
    for label in reversed(history):
        span = label.start, label.end
        if span not in answered and (label.removed or kept.find(1, *span) < 0):
            yield label
        answered.add(span)
        if not label.removed:
            kept[label.start : label.end] = b"\1" * (label.end - label.start)


def _record(document: Document, time: str, position: int) -> Record:
    identifier, text = storable_id(document.id), storable(document.text)
    return {
        "key": key_of(str(identifier), text),
        "id": identifier,
        "text": text,
        "prose": document.prose and storable(document.prose),
        "spans": None if document.spans is None else _flat(document.spans),
        "time": time,
        "position": position,
        "format": LABEL_FORMAT,
        "labels": [],
    }


def _flat(spans: Iterable[Span]) -> list[int]:
    return [offset for span in spans for offset in span]


def _document(stored: Record) -> LabelDocument:
    check_format(stored)
    offsets = stored.get("spans")
    spans = None if offsets is None else list(zip(offsets[::2], offsets[1::2], strict=True))
    return LabelDocument(stored["key"], stored.get("id"), stored["text"], spans, stored.get("prose"))


def _label(document: str, stored: Record) -> Label:
    check_format(stored)
    fields = {name: stored[name] for name in ("labeller", "start", "end", "removed", "time", "key")}
    return Label(document, title=stored.get("title"), **fields)


def _checked_name(labeller: str) -> str:
    name = " ".join(storable(labeller).split())
    if not 0 < len(name) <= MAX_LABELLER_LENGTH:
        raise InputError(f"A labeller's name has 1 to {MAX_LABELLER_LENGTH} characters.")
    return name


def _person(labeller: str) -> str:
    """The same for "ann" and "Ann"."""
    return unicodedata.normalize("NFKC", labeller).casefold()


def _unknown(key: str) -> InputError:
    return InputError(f"No document to label has the key '{key:.64}'.")
