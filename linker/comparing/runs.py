"""Run several methods over the same documents, building each candidate graph once."""

import gc
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from functools import partial
from time import process_time
from typing import Any, NamedTuple, TypeVar

import numpy as np

from linker.candidates.batch import Batch
from linker.candidates.features import feature
from linker.core.console import notice, progress
from linker.core.records import Annotation, Document
from linker.core.settings import Settings
from linker.methods.engine import Engine
from linker.methods.plan import Plan
from linker.methods.problems import Links, problems_of
from linker.methods.solving.objective import objectives
from linker.text import passages

# So many documents are each a batch of their own, to time them. The rest go in bulk, which is faster.
TIMED_ALONE = 100
_WARM_UP_LENGTH = 1_000

Result = TypeVar("Result")


@dataclass(frozen=True)
class Trial:
    """The `plans`, by name, on the documents with these `numbers`.

    The labels of a method in `problems` are also valued by the objective with that λ and ρ_NA.
    """

    engine: Engine
    numbers: Sequence[int]
    plans: Mapping[str, Plan]
    problems: Mapping[str, Settings] = field(default_factory=dict)


class Solved(NamedTuple):
    """One block's labels, as a solution."""

    document: int
    problem: Settings
    spots: int
    objective: float
    bound: float | None
    timed_out: bool


class Timing(NamedTuple):
    document: int
    spots: int
    seconds: float


@dataclass
class Run:
    """What one method did. Its annotations hold every link, whatever the document's threshold."""

    annotations: list[Annotation]
    thresholds: list[float]
    graph_seconds: float = 0.0  # what its candidate graphs would cost if no other method shared them
    seconds: float = 0.0
    timings: list[Timing] = field(default_factory=list)
    blocks: list[Solved] = field(default_factory=list)

    def links(self, number: int) -> dict[tuple[int, int], str]:
        """The links of one document that pass its threshold."""
        mentions, least = self.annotations[number].mentions, self.thresholds[number]
        return {(m.start, m.end): m.title for m in mentions if m.title is not None and m.confidence >= least}


def spotting_of(plan: Plan) -> tuple[object, Settings]:
    """Plans for which this is equal have the same spots and candidates."""
    return plan.method.spot, replace(plan.settings, na=0.0, coherence=0.0)


def with_settings(plan: Plan, **settings: Any) -> Plan:
    return replace(plan, settings=replace(plan.settings, **settings))


def with_threshold(plan: Plan, threshold: float) -> Plan:
    return replace(plan, method=replace(plan.method, threshold=threshold))


def run_trials(documents: Sequence[Document], trials: Sequence[Trial]) -> dict[str, Run]:
    """Each document must be in one trial. Times are this process's CPU seconds."""
    runs = {name: _empty_run(documents) for trial in trials for name in trial.plans}
    step = -(-len(documents) // TIMED_ALONE)
    with progress("Linking", len(documents), quiet=True) as advance:
        _warm_up(documents, trials[0])
        for trial in trials:
            for parts, alone in _batches(documents, trial.numbers, step):
                _run_batch(trial, parts, runs, alone=alone)
                advance(sum(part.id[1] == 0 for part in parts))
    for name, run in runs.items():
        if warned := [annotation for annotation in run.annotations if annotation.warnings]:
            notice(f"{name}, in {len(warned):,} of the documents: {warned[0].warnings[0]}")
    return runs


def _empty_run(documents: Sequence[Document]) -> Run:
    return Run([Annotation(document, []) for document in documents], [0.0] * len(documents))


def _warm_up(documents: Sequence[Document], trial: Trial) -> None:
    """Imports and compiled code are loaded on first use, which would be charged to the first method."""
    text = max((document.text[:_WARM_UP_LENGTH] for document in documents[:TIMED_ALONE]), key=len)
    part = Document(text, id=(0, 0))
    _run_batch(trial, [part], {name: _empty_run([part]) for name in trial.plans}, alone=False)


def _batches(
    documents: Sequence[Document], numbers: Sequence[int], step: int
) -> Iterator[tuple[list[Document], bool]]:
    def parts_of(*, alone: bool) -> Iterator[Document]:
        chosen = (number for number in numbers if (number % step == 0) == alone)
        return passages.parts_of((number, passages.checked(documents[number])) for number in chosen)

    yield from (([part], True) for part in parts_of(alone=True))
    yield from ((parts, False) for parts in passages.batches_of(parts_of(alone=False)))


def _run_batch(trial: Trial, parts: list[Document], runs: Mapping[str, Run], *, alone: bool) -> None:
    groups: dict[object, dict[str, Plan]] = defaultdict(dict)
    for name, plan in trial.plans.items():
        groups[spotting_of(plan)][name] = plan
    for plans in groups.values():
        batch, costs = _shared_batch(trial.engine, parts, list(plans.values()))
        for name, plan in plans.items():
            run, own = runs[name], _view_of(batch, plan)
            links, seconds = _timed(partial(plan.link, own))
            run.seconds += seconds
            run.graph_seconds += sum(costs[need] for need in {"spots", *plan.method.needs})
            if alone:
                run.timings.append(Timing(parts[0].id[0], len(batch.spots) - 1, seconds))
            if problem := trial.problems.get(name):
                run.blocks += _solved(parts, own, links, problem)
            _record(run, plan, trial.engine.annotations(parts, own, plan, links, threshold=0))


def _shared_batch(engine: Engine, parts: list[Document], plans: list[Plan]) -> tuple[Batch, dict[str, float]]:
    """The batch with all that the plans declare that they need, and the seconds that each need took."""
    batch, seconds = _timed(partial(engine.batch, parts, plans[0]))
    costs = {"spots": seconds}
    for need in dict.fromkeys(need for plan in plans for need in plan.method.needs):
        _, costs[need] = _timed(partial(getattr if need == "edges" else feature, batch, need))
    return batch, costs


def _timed(work: Callable[[], Result]) -> tuple[Result, float]:
    """As in `timeit`, the collector waits: its pauses come from all the annotations kept so far."""
    collecting, start = gc.isenabled(), process_time()
    gc.disable()
    try:
        return work(), process_time() - start
    finally:
        if collecting:
            gc.enable()


def _view_of(batch: Batch, plan: Plan) -> Batch:
    """What one method works out for itself stays its own, so the order of methods changes no time."""
    view = copy(batch)
    view.features, view.reading = dict(batch.features), replace(batch.reading, settings=plan.settings)
    return view


def _solved(parts: list[Document], batch: Batch, links: Links, problem: Settings) -> Iterator[Solved]:
    problems = problems_of(batch, ("edges", "score"), na=problem.na, coherence=problem.coherence)
    chosen = np.full(len(batch.spots) - 1, -1)
    chosen[batch.spot_of] = links.candidate
    values, sizes, reading = objectives(problems, chosen).tolist(), np.diff(batch.blocks), batch.reading
    part = np.searchsorted(reading.tokens.bounds, reading.token_blocks[:-1], side="right") - 1
    bounds = links.choices.bounds if links.choices else {}
    for block in np.flatnonzero(sizes).tolist():
        number, bound = parts[part[block]].id[0], bounds.get(block)
        yield Solved(number, problem, int(sizes[block]), values[block], bound, block in links.warnings)


def _record(run: Run, plan: Plan, annotations: list[Annotation]) -> None:
    for part in annotations:
        number, offset = part.document.id
        so_far = run.annotations[number]
        run.annotations[number] = passages.rejoin(so_far.document, [(0, so_far), (offset, part)])
        run.thresholds[number] = plan.method.threshold if part.document.spans is None else 0.0
