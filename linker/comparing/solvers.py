"""The solvers on one problem: their objective, the gap to the LP bound, and how often they are optimal."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

from linker.comparing.report import Plot, Row, Section
from linker.comparing.runs import Run, Solved, Trial, spotting_of, with_settings, with_threshold
from linker.core.settings import Settings
from linker.methods.engine import Engine
from linker.methods.plan import Plan, written_options

SOLVERS = ("hill", "lp", "ilp")
PROBLEM = ("na", "coherence")
_TOLERANCE = 1e-7


def solvers_trial(engine: Engine, numbers: Sequence[int], plans: Mapping[str, Plan]) -> Trial:
    """A trial in which solvers on the same scores share λ and ρ_NA. `lp` and `ilp` are added if missing.

    The shared value is the first that is written after a solver's name, or else the first solver's own.
    A solver with another value written keeps it, and so has a problem of its own. All take the first one's
    threshold, so that equal labels score alike.
    """
    plans = dict(plans)
    solvers = [name for name, plan in plans.items() if plan.method.name in SOLVERS]
    for scores in {plans[name].settings.scores for name in solvers}:
        family = [name for name in solvers if plans[name].settings.scores == scores]
        for option in PROBLEM:
            written = [name for name in family if option in written_options(name)]
            value = getattr(plans[(written or family)[0]].settings, option)
            for name in set(family) - set(written):
                plans[name] = with_settings(plans[name], **{option: value})
        for name in family:
            plans[name] = with_threshold(plans[name], plans[family[0]].method.threshold)

    problems = {name: plans[name].settings for name in solvers}
    for name, plan in plans.items():
        alike = [solver for solver in solvers if spotting_of(plans[solver]) == spotting_of(plan)]
        if alike and "score" in plan.method.needs:
            problems.setdefault(name, problems[alike[0]])
    for solver in solvers:
        for reference in ("lp", "ilp"):
            if not any((p.method.name, p.settings) == (reference, problems[solver]) for p in plans.values()):
                name = f"{reference}, for {solver}"
                plans[name] = replace(
                    engine.plan(f"{reference}:scores={problems[solver].scores}"), settings=problems[solver]
                )
                problems[name] = problems[solver]
    return Trial(engine, numbers, plans, problems)


class _Limits(NamedTuple):
    bound: float
    optimum: float | None


def solver_sections(runs: Mapping[str, Run], names: Sequence[str], trials: Sequence[Trial]) -> list[Section]:
    kinds = {name: plan.method.name for trial in trials for name, plan in trial.plans.items()}
    blocks = {name: _by_document(run.blocks) for name, run in runs.items()}
    names = [name for name in names if blocks[name]]
    if not names:
        return []
    details: list[Row] = []
    rows, numbers = [], []
    for name in names:
        own = []
        for (number, problem), solved in sorted(blocks[name].items(), key=lambda item: item[0][0]):
            rivals = [(kinds[n], b[number, problem]) for n, b in blocks.items() if (number, problem) in b]
            known = [_known([(kind, some[at]) for kind, some in rivals]) for at in range(len(solved))]
            document = runs[name].annotations[number].document.id
            numbers.append(number)
            own.append({"method": name, "document": document, **_document_row(solved, known)})
        details += own
        rows.append(_summary(name, own))
    differing = {number for number, row in zip(numbers, details, strict=True) if row["gap"]}
    for number, row in zip(numbers, details, strict=True):
        row["differs"] = number in differing
    columns = {
        "method": "{method}",
        "λ": "{coherence:.4g}",
        "ρ_NA": "{na:.4g}",
        "objective": "{objective:.5f}",
        "gap to LP bound": "{gap:.5f}",
        "largest gap": "{largest_gap:.5f}",
        "meets ILP optimum": "{optimal:,} of {proved:,} ({optimal_share:.1%})",
        "out of time": "{timed_out:,}",
    }
    note = (
        "Means over the documents that have spots; a long document's objective is the mean of its blocks'. "
        "A document counts as optimal if all its blocks are, among those for which ilp proved the optimum."
    )
    objective = Plot("points", "spots", "objective", series="method", always="differs")
    plots = [objective, replace(objective, y="gap", y_label="gap to the LP bound")]
    if any(row["shortfall"] for row in details):  # beside the zeros and the large gaps, small ones would hide
        plots[1] = replace(objective, y="shortfall", y_label="below the optimum by", log="y")
    each = (
        f"In {len(differing):,} of {len(set(numbers)):,} documents some method is below the LP bound, as "
        "it is wherever it misses the optimum. Each of those is drawn."
    )
    return [
        Section("solvers", "Solvers", note, rows, columns),
        Section("objectives", "Objective of each document", each, details, plots=plots),
    ]


def _by_document(blocks: list[Solved]) -> dict[tuple[int, Settings], list[Solved]]:
    grouped = defaultdict(list)
    for block in blocks:
        grouped[block.document, block.problem].append(block)
    return grouped


def _known(answers: list[tuple[str, Solved]]) -> _Limits:
    """The tightest LP bound on one block, and its optimum if that was proved."""
    bound = min(block.bound for kind, block in answers if kind == "lp" and block.bound is not None)
    proved = (block.objective for kind, block in answers if kind == "ilp" and not block.timed_out)
    return _Limits(bound, next(proved, None))


def _document_row(solved: list[Solved], known: list[_Limits]) -> Row:
    objective, bound = fmean(block.objective for block in solved), fmean(one.bound for one in known)
    optima = [one.optimum for one in known if one.optimum is not None]
    proved = len(optima) == len(solved)
    optimal = sum(optima) - len(solved) * objective <= _TOLERANCE if proved else None
    return {
        "coherence": solved[0].problem.coherence,
        "na": solved[0].problem.na,
        "spots": sum(block.spots for block in solved),
        "objective": objective,
        "bound": bound,
        "gap": bound - objective if bound - objective > _TOLERANCE else 0.0,
        "optimum": fmean(optima) if proved else None,
        "optimal": optimal,
        "shortfall": fmean(optima) - objective if optimal is False else None,
        "timed_out": any(block.timed_out for block in solved),
    }


def _summary(name: str, documents: list[Row]) -> Row:
    optimal = [row["optimal"] for row in documents if row["optimal"] is not None]
    means = {key: fmean(row[key] for row in documents) for key in ("objective", "bound", "gap")}
    values = {key: {row[key] for row in documents} for key in PROBLEM}
    return {
        "method": name,
        # Fitted values differ from fold to fold, and are listed there.
        **{key: min(distinct) if len(distinct) == 1 else None for key, distinct in values.items()},
        **means,
        "largest_gap": max(row["gap"] for row in documents),
        "optimal": sum(optimal),
        "proved": len(optimal),
        "optimal_share": fmean(optimal) if optimal else None,
        "timed_out": sum(row["timed_out"] for row in documents) or None,
    }
