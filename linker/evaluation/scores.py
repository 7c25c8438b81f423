"""How well annotations agree with gold.

`judge` marks each link right or wrong, once. Every figure is a plain function of those judgements.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from linker.core.records import Annotation, GoldDocument
from linker.evaluation.answer_key import AnswerKey
from linker.evaluation.gold import UnfinishedDocument
from linker.graph.interface import Graph

SUREST_SHARE = 0.6


@dataclass(frozen=True)
class Judgements:
    """`document`, `confidence` and `correct` have a row for each link; `gold` has a count for each document.

    With given spans, only those that gold links are judged. The others are counted in `unlinkable`, and in
    `left_unlinked` if the method agreed.
    """

    given_spans: bool
    document: NDArray[np.intp]
    confidence: NDArray[np.float64]
    correct: NDArray[np.bool_]
    gold: NDArray[np.int64]
    known: int
    unlinkable: int
    left_unlinked: int


@dataclass(frozen=True)
class CalibrationBin:
    low: float
    high: float
    links: int
    confidence: float
    precision: float


def judge(
    gold: Sequence[GoldDocument], annotations: Iterable[Annotation], graph: Graph, *, given_spans: bool
) -> Judgements:
    """See AnswerKey for what is right."""
    key = AnswerKey(gold, graph)
    links: list[tuple[int, float, bool]] = []
    left_unlinked = 0
    for number, (_, annotation) in enumerate(zip(gold, annotations, strict=True)):
        for mention in annotation.mentions:
            span = number, mention.start, mention.end
            if given_spans and not key.titles(span):
                left_unlinked += mention.title is None
            elif mention.title is not None and key.is_checked(span):
                links.append((number, mention.confidence, key.accepts(span, mention)))
    answers = [mention.titles for document in gold for mention in document.mentions]
    counts = [sum(bool(mention.titles) for mention in document.mentions) for document in gold]
    known, unlinkable = (
        sum(not key.articles.keys().isdisjoint(titles) for titles in answers),
        len(answers) - sum(counts),
    )
    table = np.array(links, dtype=np.float64).reshape(-1, 3)
    return Judgements(
        given_spans,
        table[:, 0].astype(np.intp),
        table[:, 1],
        table[:, 2].astype(np.bool_),
        np.array(counts, dtype=np.int64),
        known,
        unlinkable,
        left_unlinked,
    )


def document_counts(judged: Judgements, threshold: float = 0.0) -> NDArray[np.int64]:
    """A row of (right links, links, gold links) for each document. Resample the rows to bootstrap."""
    kept = judged.confidence >= threshold
    right, links = (
        np.bincount(judged.document[rows], minlength=len(judged.gold))
        for rows in (kept & judged.correct, kept)
    )
    return np.stack([right, links, judged.gold], axis=1)


def precision_recall_f1(counts: NDArray[np.int64]) -> NDArray[np.float64]:
    """Turn (right links, links, gold links), on the last axis, into the three figures.

    On given spans, recall is the accuracy.

    >>> precision_recall_f1(np.array([3, 4, 6])).tolist()
    [0.75, 0.5, 0.6]
    """
    right, links, gold = np.moveaxis(counts, -1, 0)
    figures = [
        right / np.maximum(links, 1),
        right / np.maximum(gold, 1),
        2 * right / np.maximum(links + gold, 1),
    ]
    return np.stack(figures, axis=-1)


def threshold_curve(judged: Judgements) -> tuple[NDArray[np.float64], NDArray[np.int64]]:
    """Each distinct confidence, falling, and the total counts with it as the threshold."""
    negated, level = np.unique(-judged.confidence, return_inverse=True)
    right = np.bincount(level[judged.correct], minlength=len(negated)).cumsum()
    links = np.bincount(level, minlength=len(negated)).cumsum()
    return -negated, np.stack([right, links, np.full(len(negated), judged.gold.sum())], axis=1)


def best_threshold(judged: Judgements) -> float:
    """The threshold with the highest F1. It is fitted to these judgements, so its F1 is an upper bound."""
    thresholds, counts = threshold_curve(judged)
    return float(thresholds[precision_recall_f1(counts)[:, 2].argmax()]) if len(thresholds) else 0.0


def precision_on_surest(judged: Judgements, share: float = SUREST_SHARE) -> float:
    """Precision on the surest `share` of the given spans, or of the links. Ties count in proportion."""
    _, counts = threshold_curve(judged)
    wanted = share * (judged.gold.sum() if judged.given_spans else len(judged.correct))
    return float(np.interp(wanted, [0, *counts[:, 1]], [0, *counts[:, 0]]) / wanted) if wanted else 0.0


def calibration_bins(judged: Judgements, bins: int = 10) -> list[CalibrationBin]:
    """The mean confidence and the precision in each equal range of confidence that has links."""
    index = np.clip((judged.confidence * bins).astype(np.intp), 0, bins - 1)
    return [
        CalibrationBin(
            number / bins,
            (number + 1) / bins,
            int(rows.sum()),
            float(judged.confidence[rows].mean()),
            float(judged.correct[rows].mean()),
        )
        for number in range(bins)
        if (rows := index == number).any()
    ]


def calibration_error(judged: Judgements, bins: int = 10) -> float:
    """Expected calibration error: the gap between confidence and precision, averaged over links."""
    gaps = sum(one.links * abs(one.confidence - one.precision) for one in calibration_bins(judged, bins))
    return gaps / max(len(judged.correct), 1)


def summarise(judged: Judgements, threshold: float = 0.0) -> dict[str, Any]:
    """The figures that `linker evaluate --json` prints, as shares of 1."""
    gold = int(judged.gold.sum())
    summary: dict[str, Any] = {
        "given_spans": judged.given_spans,
        "documents": len(judged.gold),
        "mentions": gold,
    }
    summary |= _at_threshold(judged, threshold)
    if judged.given_spans:
        summary["accuracy"] = summary["recall"]
        summary["unlinkable"] = {"spans": judged.unlinkable, "left_unlinked": judged.left_unlinked}
    else:
        summary["best"] = _at_threshold(judged, best_threshold(judged))
    return summary | {
        "in_graph": judged.known / max(gold, 1),
        "precision_on_surest_60": precision_on_surest(judged),
        "calibration_error": calibration_error(judged),
        "calibration": [vars(one) for one in calibration_bins(judged)],
    }


def spans_found(
    gold: Sequence[GoldDocument], annotations: Iterable[Annotation], untyped: Sequence[GoldDocument]
) -> dict[str, float]:
    """Precision, recall and F1 of the mentions' spans, whatever they link to. Only finished texts count.

    `untyped` has the names whose type gold cannot tell. Where a filter took one from `gold`, it is no error.
    """
    counts = np.zeros(3, np.int64)
    for document, annotation, doubtful in zip(gold, annotations, untyped, strict=True):
        if not isinstance(document, UnfinishedDocument):
            ours = {(mention.start, mention.end) for mention in annotation.mentions}
            theirs = {(mention.start, mention.end) for mention in document.mentions}
            ours -= {(mention.start, mention.end) for mention in doubtful.mentions} - theirs
            counts += len(ours & theirs), len(ours), len(theirs)
    return _figures(counts)


def _figures(counts: NDArray[np.int64]) -> dict[str, float]:
    return dict(zip(("precision", "recall", "f1"), precision_recall_f1(counts).tolist(), strict=True))


def _at_threshold(judged: Judgements, threshold: float) -> dict[str, float]:
    counts = document_counts(judged, threshold).sum(axis=0)
    return {"threshold": threshold, "links": int(counts[1]), "correct": int(counts[0]), **_figures(counts)}
