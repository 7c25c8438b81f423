"""How far labellers agree, on the spans that more than one of them answered."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from linker.core.records import Span
from linker.userdata.labelling.answers import (
    Answer,
    Answers,
    OtherEnds,
    answers_by_document,
    name_of,
    with_other_ends,
)
from linker.userdata.labels import LabelStore


@dataclass(frozen=True)
class Pair:
    labellers: tuple[str, str]
    spans: int  # that both answered
    agreement: float  # the share of those with the same answer
    kappa: float | None


@dataclass(frozen=True)
class Dispute:
    document: str
    start: int
    end: int
    text: str
    answers: dict[str, OtherEnds | Answer]


@dataclass(frozen=True)
class Agreement:
    labellers: dict[str, int]  # how many answers each gave
    pairs: list[Pair]
    disputes: list[Dispute]


def agreement(store: LabelStore) -> Agreement:
    labels = store.labels()
    answers = answers_by_document(labels)
    shared: dict[tuple[str, str], list[tuple[Answer, Answer]]] = defaultdict(list)
    disputes = []
    for document in store.documents():
        votes = with_other_ends(answers[document.key], document.text)
        for names, both in _comparisons(votes):
            shared[names].append(both)
        listed = set()
        for (start, end), said in votes.items():
            rivals = frozenset(_ends(answer, (start, end)) for answer in said.values())
            if len(set(said.values())) > 1 and rivals not in listed:
                listed.add(rivals)
                disputes.append(Dispute(name_of(document), start, end, document.text[start:end], said))
    pairs = [Pair(names, len(both), _observed(both), kappa(both)) for names, both in sorted(shared.items())]
    return Agreement(dict(Counter(sorted(label.labeller for label in labels))), pairs, disputes)


def _comparisons(votes: Answers) -> Iterator[tuple[tuple[str, str], tuple[Answer, Answer]]]:
    """What each two labellers said of one place. Two spans that differ in their ends are one place."""
    compared = set()
    for span, said in votes.items():
        for one, other in combinations(sorted(said), 2):
            both = said[one], said[other]
            ends = [_ends(answer, span) for answer in both]
            kept = any(end == span and not answer.removed for end, answer in zip(ends, both, strict=True))
            if (kept or ends == [span, span]) and (place := (one, other, *ends)) not in compared:
                compared.add(place)
                yield (one, other), both


def _ends(answer: Answer, span: Span) -> Span:
    return (answer.start, answer.end) if isinstance(answer, OtherEnds) else span


def kappa(both: Sequence[tuple[Answer, Answer]]) -> float | None:
    """Cohen's κ = (observed − chance) / (1 − chance), where each distinct answer is a category.

    It is undefined if both labellers only ever gave one and the same answer.
    """
    first, second = (Counter(column) for column in zip(*both, strict=True))
    chance = sum(count * second[answer] for answer, count in first.items()) / len(both) ** 2
    return None if chance == 1 else (_observed(both) - chance) / (1 - chance)


def _observed(both: Sequence[tuple[Answer, Answer]]) -> float:
    return sum(one == other for one, other in both) / len(both)
