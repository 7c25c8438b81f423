"""Cross-validation: each document is scored with values that were fitted, in memory, on other documents."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from linker import fitting
from linker.api import Linker
from linker.candidates.models import Content
from linker.comparing.report import Row, Section
from linker.comparing.runs import Trial, run_trials
from linker.comparing.solvers import PROBLEM, SOLVERS
from linker.core.console import notice, progress
from linker.core.errors import InputError
from linker.core.records import GoldDocument
from linker.evaluation.gold import documents_of, finished_among, has_links
from linker.evaluation.scores import best_threshold, judge
from linker.methods.engine import Engine
from linker.methods.options import SETTINGS
from linker.methods.plan import Plan, fit_name, fitted_for, plan_of, written_options
from linker.methods.registry import DEFAULT_METHOD

# From the name of a model and some gold to its content.
Trainer = Callable[[str, Engine, list[GoldDocument]], Content]


@dataclass(frozen=True)
class Fold:
    """The documents to score, and the engine and plans that have not seen them."""

    engine: Engine
    numbers: list[int]
    plans: dict[str, Plan]
    fitted: list[Row]


def sampled(gold: Sequence[GoldDocument], characters: int | None, seed: int) -> list[GoldDocument]:
    """Documents drawn at random until they have so many characters, in their order; at least two."""
    order = np.random.default_rng(seed).permutation(len(gold))
    lengths = np.cumsum([len(gold[number].text) for number in order])
    if characters is None or (count := max(2, int((lengths <= characters).sum()))) >= len(gold):
        return list(gold)
    notice(
        f"Using a sample of {count:,} of the {len(gold):,} documents, to finish in minutes. --all uses all."
    )
    return [gold[number] for number in sorted(order[:count])]


def split_documents(gold: Sequence[GoldDocument], folds: int, seed: int) -> list[list[int]]:
    """The numbers of each fold's documents. Copies of one text stay together."""
    texts = list(
        dict.fromkeys(document.text for document in gold if any(m.titles for m in document.mentions))
    )
    if len(texts) < folds:
        raise InputError(
            f"Fitting and scoring in {folds} folds needs {folds} documents with links, and there are "
            f"{len(texts)}. Give a larger gold set."
        )
    fold_of = dict(
        zip(texts, (np.random.default_rng(seed).permutation(len(texts)) % folds).tolist(), strict=True)
    )
    return [
        [number for number, document in enumerate(gold) if fold_of.get(document.text, number % folds) == fold]
        for fold in range(folds)
    ]


def fitted_folds(
    linker: Linker,
    gold: Sequence[GoldDocument],
    methods: Mapping[str, str],
    *,
    folds: int,
    train: Trainer | None,
    given_spans: bool,
    seed: int,
) -> Iterator[Fold]:
    """Fit the options of `methods`, which are texts by name, and with `train` first learn their weights."""
    for place, numbers in enumerate(split_documents(gold, folds, seed), 1):
        held_out = set(numbers)
        others = [document for number, document in enumerate(gold) if number not in held_out]
        engine = linker.engine()
        with progress(f"Fitting fold {place} of {folds} on {len(others):,} documents"):
            if train:
                models = dict.fromkeys(m for text in methods.values() for m in _models_of(engine.plan(text)))
                engine = engine.with_models({name: train(name, engine, others) for name in models})
            plans, rows = _fitted_plans(engine, others, methods, given_spans=given_spans)
        yield Fold(engine, numbers, plans, [{"fold": place, **row} for row in rows])


def _models_of(plan: Plan) -> Iterator[str]:
    if plan.settings.scores == DEFAULT_METHOD:
        yield DEFAULT_METHOD
    elif "score" in plan.method.needs:
        yield "node-score"
    if plan.method.model:
        yield plan.method.model


def _fitted_plans(
    engine: Engine, gold: list[GoldDocument], methods: Mapping[str, str], *, given_spans: bool
) -> tuple[dict[str, Plan], list[Row]]:
    plans = {name: engine.plan(text) for name, text in methods.items()}
    solvers = [name for name, plan in plans.items() if plan.method.name in SOLVERS]
    found: dict[str, Content] = {}
    rows = []
    for name, plan in plans.items():
        text = methods[name]
        alike = [methods[one] for one in solvers if plans[one].settings.scores == plan.settings.scores]
        fitted_as = _as_hill(alike, text) if name in solvers else text
        if fitted_as not in found:
            found[fitted_as] = _fitted(engine, gold, fitted_as, given_spans=given_spans)
        before = fitted_for(text, engine.models) | {"scores": plan.settings.scores}
        plans[name] = plan_of(
            text, engine.with_models({fit_name(plan.method): before | found[fitted_as]}).models
        )
        if found[fitted_as]:
            rows.append({"method": name, **found[fitted_as]})
    return plans, rows


def _as_hill(solvers: list[str], text: str) -> str:
    """The solver's problem for `hill`, which is by far the quickest to fit it with."""
    options = {key: value for key, value in written_options(text).items() if key in SETTINGS}
    for solver in solvers:
        options = {key: value for key, value in written_options(solver).items() if key in PROBLEM} | options
    return ":".join(["hill", *(f"{key}={value}" for key, value in sorted(options.items()))])


def _fitted(engine: Engine, gold: list[GoldDocument], text: str, *, given_spans: bool) -> Content:
    """What `linker fit` finds. Where that is not ρ_NA, a threshold has to say where linking stops.

    Only finished documents show that. With none, it stays where it was.
    """
    finished = finished_among(gold)
    given_spans = given_spans or not has_links(finished)
    plan = engine.plan(text)
    options = fitting.fitted_options(plan, given_spans=given_spans)
    content: Content = {}
    if free := set(options).difference(written_options(text)):
        fit = fitting.fit(engine, gold, text, given_spans=given_spans)
        content = {option: fit[option] for option in options}
    if given_spans:
        return content
    if "na" in free:
        return content | {"threshold": 0.0}
    plan = plan_of(":".join([text, *(f"{option}={content[option]}" for option in free)]), engine.models)
    run = run_trials(
        documents_of(finished, given_spans=False), [Trial(engine, range(len(finished)), {text: plan})]
    )[text]
    return content | {
        "threshold": best_threshold(judge(finished, run.annotations, engine.graph, given_spans=False))
    }


def fitted_section(folds: Sequence[Fold]) -> Section:
    columns = {
        "method": "{method}",
        "fold": "{fold}",
        "τ": "{tau:.4g}",
        "λ": "{coherence:.4g}",
        "ρ_NA": "{na:.4g}",
        "threshold": "{threshold:.4g}",
    }
    names = dict.fromkeys(name for fold in folds for name in fold.plans)
    rows = [row for name in names for fold in folds for row in fold.fitted if row["method"] == name]
    note = "Each fold's values come from the documents of the others. Nothing was stored."
    return Section("fitted", "Fitted values", note, rows, columns)
