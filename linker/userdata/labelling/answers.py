"""What labellers said of each span, apart from who stored it when."""

from bisect import bisect_right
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


@dataclass(frozen=True, kw_only=True)
class OtherEnds(Answer):
    """What a labeller says of a span by keeping one that overlaps it."""

    start: int
    end: int
    text: str

    def __str__(self) -> str:
        return f"{super().__str__()}, for “{self.text}” at {self.start}-{self.end}"


Answers = dict[Span, dict[str, Answer]]
"""For each span of one document, each labeller's answer."""


def answers_by_document(labels: Iterable[Label]) -> defaultdict[str, Answers]:
    """By the document's key. One with no label has no answers."""
    answers: defaultdict[str, Answers] = defaultdict(dict)
    for label in labels:
        of_span = answers[label.document].setdefault((label.start, label.end), {})
        of_span[label.labeller] = Answer(label.title, label.removed)
    return answers


def kept_spans(answers: Answers) -> list[Span]:
    """Those that anyone takes for a mention."""
    return [span for span, said in answers.items() if not all(answer.removed for answer in said.values())]


def with_other_ends(answers: Answers, text: str) -> Answers:
    """In text order, and with OtherEnds on each kept span from those who kept an overlapping one instead.

    Whoever keeps one of two overlapping spans thus votes against the other, so both cannot have a majority.
    """
    votes = {span: dict(said) for span, said in sorted(answers.items())}
    spans_of: dict[str, list[Span]] = defaultdict(list)  # those of one labeller never overlap
    for span, said in votes.items():
        for labeller in (name for name, answer in said.items() if not answer.removed):
            spans_of[labeller].append(span)
    for span in kept_spans(answers):
        for labeller, spans in spans_of.items():
            number = bisect_right(spans, span[0], key=lambda other: other[1])
            if number < len(spans) and spans[number] != span and spans[number][0] < span[1]:
                start, end = spans[number]
                title = answers[start, end][labeller].title
                votes[span][labeller] = OtherEnds(title, start=start, end=end, text=text[start:end])
    return votes


def name_of(document: LabelDocument) -> str:
    """Its id, or for a pasted text the start of its key."""
    return document.key[:8] if document.id is None else str(document.id)


def opening_of(document: LabelDocument) -> str:
    return " ".join(printable(document.text[:_OPENING]).split())
