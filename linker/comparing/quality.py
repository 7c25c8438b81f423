"""How well each method agrees with gold, with intervals and paired tests."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from linker.comparing.report import Plot, Row, Section
from linker.comparing.runs import Run
from linker.comparing.statistics import RESAMPLES, interval, paired_p, resampled_totals
from linker.core.arrays import Array
from linker.core.records import GoldDocument
from linker.evaluation import scores
from linker.graph.interface import Graph

INTERVAL = "{low:.1%} to {high:.1%}"
INTERVAL_NOTE = f"Intervals hold 95% of {RESAMPLES:,} resamples of the documents."
_CURVE_POINTS = 60
# The precision of the first few links is noise, and so is that of a bin with few.
_FEWEST_LINKS = 10


class Scored:
    """Runs judged against gold. The headline `metric` is accuracy on given spans, and otherwise F1."""

    def __init__(
        self, gold: Sequence[GoldDocument], runs: Mapping[str, Run], graph: Graph, *, seed: int
    ) -> None:
        self.gold, self.seed = gold, seed
        self.given_spans = next(iter(runs.values())).annotations[0].document.spans is not None
        self.metric, self.label = ("accuracy", "accuracy") if self.given_spans else ("f1", "F1")
        self.judged = {
            name: scores.judge(gold, run.annotations, graph, given_spans=self.given_spans)
            for name, run in runs.items()
        }
        self.counts = {name: _counts(self.judged[name], run) for name, run in runs.items()}
        totals = resampled_totals(np.stack(list(self.counts.values()), axis=1), seed)
        self._resampled = dict(zip(runs, self.figure(totals).T, strict=True))

    def figure(self, counts: Array) -> Array:
        return scores.precision_recall_f1(counts)[..., 1 if self.given_spans else 2]

    def row(self, name: str) -> Row:
        counts, judged = self.counts[name].sum(axis=0), self.judged[name]
        precision, recall, f1 = scores.precision_recall_f1(counts).tolist()
        row: Row = {"method": name, "correct": int(counts[0]), "links": int(counts[1])}
        if self.given_spans:
            row |= {"accuracy": recall, **interval(self._resampled[name])}
        else:
            row |= {"precision": precision, "recall": recall, "f1": f1, **interval(self._resampled[name])}
            best = scores.document_counts(judged, scores.best_threshold(judged)).sum(axis=0)
            row["best_f1"] = float(self.figure(best))
        return row | {
            "precision_on_surest_60": scores.precision_on_surest(judged),
            "calibration_error": scores.calibration_error(judged),
        }

    def difference(self, name: str, other: str) -> Row:
        first, second = self.counts[name], self.counts[other]
        return {
            "difference": float(self.figure(first.sum(axis=0)) - self.figure(second.sum(axis=0))),
            **interval(self._resampled[name] - self._resampled[other]),
            "p": paired_p(first, second, self.figure, self.seed),
        }

    def curve(self, name: str) -> list[Row]:
        """Precision and recall as the threshold falls."""
        thresholds, counts = scores.threshold_curve(self.judged[name])
        if not len(counts):
            return []
        wanted = np.linspace(min(_FEWEST_LINKS, counts[-1, 1]), counts[-1, 1], _CURVE_POINTS + 1)[1:]
        rows = np.unique(np.searchsorted(counts[:, 1], wanted))
        figures = scores.precision_recall_f1(counts[rows]).tolist()
        return [
            {"method": name, "threshold": threshold, "precision": precision, "recall": recall, "f1": f1}
            for threshold, (precision, recall, f1) in zip(thresholds[rows].tolist(), figures, strict=True)
        ]

    def interval_plot(self) -> Plot:
        label = f"{self.label}, with its 95% interval"
        return Plot("intervals", self.metric, "method", x_label=label, series="method", percent="x")


def _counts(judged: scores.Judgements, run: Run) -> Array:
    margins = judged.confidence - np.array(run.thresholds)[judged.document]
    return scores.document_counts(replace(judged, confidence=margins))


def quality_section(scored: Scored, names: Sequence[str]) -> Section:
    columns = {
        "method": "{method}",
        "accuracy": "{accuracy:.1%}",
        "precision": "{precision:.1%}",
        "recall": "{recall:.1%}",
        "F1": "{f1:.1%}",
        "95% interval": INTERVAL,
        "best F1 (upper bound)": "{best_f1:.1%}",
        "surest 60%": "{precision_on_surest_60:.1%}",
        "calibration error": "{calibration_error:.3f}",
    }
    note = INTERVAL_NOTE + " 'Surest 60%' is the precision on those links."
    if not scored.given_spans:
        note += " F1 is at each method's threshold; the best F1 is at a threshold fitted to these documents."
    return Section("quality", "Quality", note, [*map(scored.row, names)], columns, [scored.interval_plot()])


def pairs_section(
    runs: Mapping[str, Run], pairs: Sequence[tuple[str, str]], scored: Scored | None
) -> Section:
    """The second method of each pair against the first."""
    names = [name for pair in pairs for name in pair]
    numbers = range(len(runs[names[0]].annotations))
    links = {name: [runs[name].links(number) for number in numbers] for name in set(names)}
    rows = []
    for first, second in pairs:
        both = list(zip(links[first], links[second], strict=True))
        same = sum(len(one.items() & other.items()) for one, other in both)
        spans = sum(len(one.keys() | other.keys()) for one, other in both)
        row = {"method": second, "against": first, "agreement": same / spans if spans else 1.0}
        rows.append(row | (scored.difference(second, first) if scored else {}))
    columns = {"method": "{method}", "against": "{against}", "agreement": "{agreement:.1%}"}
    note = "Agreement is the share of the spans that either links on which both give one title."
    if scored:
        columns |= {
            f"gain in {scored.label}": "{difference:+z.1%}",
            "95% interval": "{low:+z.1%} to {high:+z.1%}",
            "p": "{p:.4f}",
        }
        note += (
            " p is from a two-sided permutation test, paired by document and not corrected for many pairs."
        )
    return Section("pairs", "Pair by pair", note, rows, columns)


def curve_section(scored: Scored, names: Sequence[str]) -> Section:
    plot = Plot("lines", "recall", "precision", series="method", percent="xy")
    rows = [row for name in names for row in scored.curve(name)]
    note = "Each method's links, the surest first."
    return Section("precision_recall", "Precision against recall", note, rows, plots=[plot])


def calibration_section(scored: Scored, names: Sequence[str]) -> Section:
    rows = [
        {"method": name, **vars(one)}
        for name in names
        for one in scores.calibration_bins(scored.judged[name])
        if one.links >= min(_FEWEST_LINKS, len(scored.judged[name].correct) // 20)
    ]
    plot = Plot(
        "lines", "confidence", "precision", y_label="links that are right", series="method", percent="xy"
    )
    note = (
        "Links in ten ranges of confidence, less any range with very few. On the diagonal, confidence is a "
        "probability; below it, the method is too sure."
    )
    return Section("calibration", "Calibration", note, rows, plots=[replace(plot, diagonal=True)])


def documents_section(scored: Scored, names: Sequence[str]) -> Section:
    rows = [
        {"document": document.id, "method": name, "correct": correct, "links": links, "gold": gold}
        for name in names
        for document, (correct, links, gold) in zip(scored.gold, scored.counts[name].tolist(), strict=True)
    ]
    return Section("document_counts", "Counts for each document", "", rows)
