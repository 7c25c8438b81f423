"""The solvers as λ grows. At a fitted λ the problems are easy and all tie, so this shows where they part."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

import numpy as np

from linker.comparing.quality import Scored
from linker.comparing.report import Plot, Row, Section
from linker.comparing.runs import Run, Trial, run_trials, with_settings
from linker.comparing.solvers import SOLVERS, solver_sections
from linker.core.errors import UsageError
from linker.core.records import Document, GoldDocument
from linker.core.settings import check_range
from linker.methods.plan import Plan

COHERENCES = (1.0, 3.0, 10.0, 30.0, 100.0, 300.0)
CHARACTERS = 100_000
_RANGE = 0.001, 1_000
_SECONDS_A_BLOCK = 10.0


def check_sweep(coherences: Sequence[float], plans: Iterable[Plan]) -> None:
    if coherences and not any(plan.method.name in SOLVERS for plan in plans):
        raise UsageError(f"A sweep of λ needs a solver among the methods: {', '.join(SOLVERS)}.")
    for coherence in coherences:
        check_range("Each λ of a sweep", coherence, *_RANGE)


def sweep_sections(
    documents: Sequence[Document],
    gold: Sequence[GoldDocument] | None,
    trials: Sequence[Trial],
    names: Sequence[str],
    *,
    coherences: Sequence[float] | None,
    seed: int,
) -> list[Section]:
    """By default there is a sweep, which takes in the solvers' own λ, if `names` hold two different ones."""
    named = [name for name in names if trials[0].plans[name].method.name in SOLVERS]
    if coherences is None:
        if len({_name_of(trials[0].plans[name]) for name in named}) < 2:
            return []
        own = {trial.plans[named[0]].settings.coherence for trial in trials}
        coherences = [*COHERENCES, *(own - {0} if len(own) == 1 else ())]
    if not (coherences := sorted(set(coherences))):
        return []

    numbers = _sample(documents, seed)
    swept = [_swept(trial, named, coherences, numbers) for trial in trials]
    runs = run_trials([documents[number] for number in numbers], swept)
    solvers, rows = list(_solvers_of(trials[0], named)), []
    for coherence in coherences:
        at = {name: runs[_at(name, coherence)] for name in solvers}
        scored = Scored([gold[n] for n in numbers], at, trials[0].engine.graph, seed=seed) if gold else None
        rows += _rows(at, swept, coherence, scored)
    if not rows:
        return []
    return [_section(rows, scored.label if scored else None, len(numbers), len(documents))]


def _sample(documents: Sequence[Document], seed: int) -> list[int]:
    """The numbers of random documents that fit in CHARACTERS together, or of the shortest."""
    numbers, room = [], CHARACTERS
    for number in np.random.default_rng(seed).permutation(len(documents)).tolist():
        if len(documents[number].text) <= room:
            numbers.append(number)
            room -= len(documents[number].text)
    return sorted(numbers) or [min(range(len(documents)), key=lambda number: len(documents[number].text))]


def _name_of(plan: Plan) -> str:
    return ":".join([plan.method.name, *(f"{key}={value}" for key, value in plan.options.items())])


def _at(name: str, coherence: float) -> str:
    return f"{name} at λ = {coherence}"


def _solvers_of(trial: Trial, named: Sequence[str]) -> dict[str, Plan]:
    """Those named, the paper's hill climbing and the two programs, all on the first one's problem."""
    first = trial.plans[named[0]]
    added = ("hill:spots_a_move=1", "lp", "ilp")
    plans = [trial.plans[name] for name in named]
    plans += (trial.engine.plan(f"{name}:scores={first.settings.scores}") for name in added)
    return {
        _name_of(plan): Plan(
            replace(plan.method, threshold=first.method.threshold),
            first.settings,
            plan.options if plan.method.name == "hill" else {"time_limit": _SECONDS_A_BLOCK, **plan.options},
        )
        for plan in sorted(plans, key=lambda plan: SOLVERS.index(plan.method.name))
    }


def _swept(trial: Trial, named: Sequence[str], coherences: Sequence[float], numbers: Sequence[int]) -> Trial:
    plans = {
        _at(name, coherence): with_settings(plan, coherence=coherence)
        for name, plan in _solvers_of(trial, named).items()
        for coherence in coherences
    }
    own = np.flatnonzero(np.isin(numbers, trial.numbers)).tolist()
    return Trial(trial.engine, own, plans, {name: plan.settings for name, plan in plans.items()})


def _rows(
    runs: Mapping[str, Run], swept: Sequence[Trial], coherence: float, scored: Scored | None
) -> list[Row]:
    trial = replace(swept[0], plans={name: swept[0].plans[_at(name, coherence)] for name in runs})
    if not (sections := solver_sections(runs, list(runs), [trial])):
        return []
    rows = []
    for solved in sections[0].rows:
        name, missed = solved["method"], solved["proved"] - solved["optimal"]
        row = {
            "coherence": coherence,
            "method": name,
            "missed": missed,
            "proved": solved["proved"],
            "missed_share": missed / solved["proved"] if solved["proved"] else None,
            "objective": solved["objective"],
            "ms_a_document": 1e3 * runs[name].seconds / len(runs[name].annotations),
            "timed_out": solved["timed_out"],
        }
        if scored:
            row[scored.metric] = float(scored.figure(scored.counts[name].sum(axis=0)))
            row |= scored.difference(name, "ilp") if name != "ilp" else {"difference": 0.0}
        rows.append(row)
    return rows


def _section(rows: list[Row], metric: str | None, sampled: int, documents: int) -> Section:
    def against_coherence(y: str, label: str) -> Plot:
        x_label = "λ, the weight of coherence"
        return Plot(
            "lines", "coherence", y, x_label=x_label, y_label=label, series="method", percent="y", log="x"
        )

    columns = {
        "λ": "{coherence:.4g}",
        "method": "{method}",
        "misses the optimum": "{missed:,} of {proved:,} ({missed_share:.1%})",
    }
    plots = [
        against_coherence("missed_share", "documents below the optimum"),
        replace(against_coherence("ms_a_document", "milliseconds a document"), percent="", log="xy"),
    ]
    which = "all the documents" if sampled == documents else f"{sampled:,} of the documents, drawn at random"
    note = (
        f"The same problems with λ varied and ρ_NA held, on {which}. The more λ weighs, the more each choice "
        "depends on the others, so hill climbing can stop on a lower summit, and rounding the LP can lose. "
        "hill changes up to three spots a move unless told otherwise; the paper's changes one."
    )
    if metric:
        columns |= {
            metric: f"{{{metric.lower()}:.1%}}",
            "against ilp": "{difference:+z.2%}",
            "95% interval": "{low:+z.2%} to {high:+z.2%}",
        }
        plots += [
            against_coherence(metric.lower(), metric),
            against_coherence("difference", f"{metric} less ilp's"),
        ]
        note += " The optimum need not be right, so missing it can also gain."
    columns |= {"a document": "{ms_a_document:,.2f} ms", "out of time": "{timed_out:,}"}
    return Section("sweep", "Solvers as λ grows", note, rows, columns, plots)
