"""What labellers said of each span, apart from who stored it when."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from linker.core.console import printable
from linker.core.records import Span
from linker.userdata.labels import Label, LabelDocument

_OPENING = 100


@dataclass(frozen=True)
class Answer:
    """An article, or none. If `removed`, the span is no mention at all."""

    title: str | None
    removed: bool = False

    def __str__(self) -> str:
        return "(removed)" if self.removed else self.title or "(no article)"


Answers = dict[Span, dict[str, Answer]]
"""For each span of one document, each labeller's answer."""


def answers_by_document(labels: Iterable[Label]) -> defaultdict[str, Answers]:
    """By the document's key. One with no label has no answers."""
    answers: defaultdict[str, Answers] = defaultdict(dict)
    for label in labels:
        of_span = answers[label.document].setdefault((label.start, label.end), {})
        of_span[label.labeller] = Answer(label.title, label.removed)
    return answers


def name_of(document: LabelDocument) -> str:
    """Its id, or for a pasted text the start of its key."""
    return document.key[:8] if document.id is None else str(document.id)


def opening_of(document: LabelDocument) -> str:
    return " ".join(printable(document.text[:_OPENING]).split())
