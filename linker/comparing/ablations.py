"""What the parts of Kulkarni et al.'s objective are worth: each feature, ρ_NA, and the objective itself."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from statistics import fmean

import numpy as np

from linker.candidates.batch import Batch
from linker.candidates.features import feature
from linker.candidates.features.texts import MEASURES, PAPER_MEASURES, TEXTS
from linker.comparing.quality import Scored
from linker.comparing.report import Plot, Section
from linker.comparing.runs import Run, Trial, run_trials, with_settings, with_threshold
from linker.core.arrays import Array, best_of
from linker.core.records import GoldDocument
from linker.evaluation.gold import documents_of
from linker.methods.plan import Plan
from linker.methods.problems import Links

_TEXT_NAMES = {"lead": "first paragraph", "body": "full text", "names": "anchors", "around": "around anchors"}
_LEARNED = "the learned w"
_TINY = 1e-9
_NA_STEPS = (-3, -2, -1, -0.5, 0, 0.5, 1, 2, 3)
_RANDOM_SHARES = (1.0, 0.8, 0.6, 0.4, 0.2, 0.1, 0.0)


def feature_sections(
    gold: Sequence[GoldDocument], trials: Sequence[Trial], local: str, seed: int
) -> list[Section]:
    """The learned node score against each of the paper's features. `local` names a plan of each trial."""
    values: dict[str, Callable[[Batch], Array]] = {
        _LEARNED: lambda batch: feature(batch, "score"),
        "commonness": lambda batch: np.log(batch.commonness + _TINY),
    }
    for column, (text, measure) in enumerate(product(TEXTS, MEASURES[:PAPER_MEASURES])):
        values[f"{_TEXT_NAMES[text]}, {measure}"] = partial(_text_feature, column)

    def plans(trial: Trial) -> dict[str, Plan]:
        plan = trial.plans[local]
        plan = replace(plan, method=replace(plan.method, needs=("texts", "score")))
        return {name: _linking_by(plan, partial(_highest, value)) for name, value in values.items()}

    varied = _varied(trials, plans)
    given, found = (_scored(gold, varied, seed, given_spans=spans)[0] for spans in (True, False))
    rows = [
        {"feature": name, "accuracy": given.row(name)["accuracy"], "best_f1": found.row(name)["best_f1"]}
        for name in values
    ]
    columns = {
        "ranked by": "{feature}",
        "accuracy": "{accuracy:.1%}",
        "best F1 (upper bound)": "{best_f1:.1%}",
    }
    plots = [
        Plot("bars", "accuracy", "feature", x_label="accuracy on given spans", percent="x"),
        Plot("bars", "best_f1", "feature", x_label="best F1 (upper bound)", percent="x"),
    ]
    note = (
        "Each spot takes its highest candidate, and on a tie the more common. Accuracy is on the gold spans. "
        "For F1, links are cut at the value that suits these documents best."
    )
    strongest = [row["feature"] for row in sorted(rows, key=lambda row: -row["best_f1"])[:5]]
    curves = [row for name in dict.fromkeys([_LEARNED, *strongest]) for row in found.curve(name)]
    curve = Plot("lines", "recall", "precision", series="method", percent="xy")
    return [
        Section("features", "The learned score against each feature alone", note, rows, columns, plots),
        Section(
            "feature_curves", "Precision against recall for the strongest features", "", curves, plots=[curve]
        ),
    ]


def _text_feature(column: int, batch: Batch) -> Array:
    values: Array = np.log(feature(batch, "texts")[:, column] + _TINY)
    return values


def _highest(value: Callable[[Batch], Array], batch: Batch) -> Links:
    """The confidence only orders the links, as their values do."""
    values = value(batch)
    chosen = best_of(values, batch.spots)[batch.spot_of]
    return Links(chosen, 0.5 + np.arctan(values[chosen]) / np.pi)


def na_section(gold: Sequence[GoldDocument], trials: Sequence[Trial], names: list[str], seed: int) -> Section:
    """ρ_NA in steps around the value fitted for the last of `names`."""
    centre = fmean(trial.plans[names[-1]].settings.na for trial in trials)
    grid = list(product(names, [round(centre + step, 2) for step in _NA_STEPS]))

    def plans(trial: Trial) -> dict[str, Plan]:
        # The loose program is too slow to solve at every step.
        quick = {
            name: replace(p, options={**p.options, "formulation": "tight"})
            for name, p in trial.plans.items()
            if p.method.name == "lp"
        }
        known = {**trial.plans, **quick}
        return {f"{name} {na}": with_threshold(with_settings(known[name], na=na), 0) for name, na in grid}

    scored, _ = _scored(gold, _varied(trials, plans), seed)
    rows = []
    for name, na in grid:
        row = scored.row(f"{name} {na}")
        rows.append({"method": name, "na": na} | {key: row[key] for key in ("precision", "recall", "f1")})
    plots = [
        Plot("lines", "na", key, x_label="ρ_NA", y_label=label, series="method", percent="y")
        for key, label in (("f1", "F1"), ("precision", "precision"), ("recall", "recall"))
    ]
    note = (
        "With no confidence threshold, ρ_NA alone decides what is linked. A peak is an upper bound, "
        "since it is chosen on the scored documents. For speed, the LP is the tight one here."
    )
    return Section("by_na", "F1, precision and recall against ρ_NA", note, rows, plots=plots)


def objective_section(
    gold: Sequence[GoldDocument], trials: Sequence[Trial], solver: str, seed: int
) -> Section:
    """Labellings of every quality: the solver's, with a share of the spots relabelled at random."""
    random = np.random.default_rng(seed)

    def spoilt(plan: Plan, share: float, batch: Batch) -> Links:
        chosen, sizes = plan.link(batch).candidate, np.diff(batch.spots)
        place = random.integers(-1, sizes)
        other = np.where(place < 0, -1, batch.spots[:-1] + place)[batch.spot_of]
        chosen = np.where((random.random(len(sizes)) < share)[batch.spot_of], other, chosen)
        return Links(chosen, np.ones(len(chosen)))

    def plans(trial: Trial) -> dict[str, Plan]:
        plan = trial.plans[solver]
        return {str(share): _linking_by(plan, partial(spoilt, plan, share)) for share in _RANDOM_SHARES}

    scored, runs = _scored(gold, _varied(trials, plans, valued=True), seed)
    rows = [
        {
            "random_share": float(name),
            "objective": fmean(b.objective for b in run.blocks),
            "f1": scored.row(name)["f1"],
        }
        for name, run in runs.items()
        if run.blocks
    ]
    plot = Plot("lines", "objective", "f1", x_label="mean objective", y_label="F1", percent="y")
    note = f"From random labels, at the left, to those of {solver}: each point keeps more of its labels."
    return Section("by_objective", "F1 against the objective", note, rows, plots=[plot])


def _linking_by(plan: Plan, link: Callable[[Batch], Links]) -> Plan:
    return replace(plan, method=replace(plan.method, link=lambda batch, *_: link(batch), threshold=0.0))


def _varied(
    trials: Sequence[Trial], plans_of: Callable[[Trial], Mapping[str, Plan]], *, valued: bool = False
) -> list[Trial]:
    varied = []
    for trial in trials:
        plans = plans_of(trial)
        problems = {name: plan.settings for name, plan in plans.items() if valued}
        varied.append(Trial(trial.engine, trial.numbers, plans, problems))
    return varied


def _scored(
    gold: Sequence[GoldDocument], trials: Sequence[Trial], seed: int, *, given_spans: bool = False
) -> tuple[Scored, dict[str, Run]]:
    runs = run_trials(documents_of(gold, given_spans=given_spans), trials)
    return Scored(gold, runs, trials[0].engine.graph, seed=seed), runs
