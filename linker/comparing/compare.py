"""Any methods side by side, on gold or on unlabelled texts."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

import numpy as np

from linker.api import Linker
from linker.comparing import quality
from linker.comparing.dendrogram import dendrogram_section
from linker.comparing.disputes import disputes_section
from linker.comparing.folds import Fold, fitted_folds, fitted_section
from linker.comparing.report import Report, Row
from linker.comparing.runs import run_trials
from linker.comparing.solvers import solver_sections, solvers_trial
from linker.comparing.sweep import check_sweep, sweep_sections
from linker.comparing.timing import time_sections
from linker.core.arrays import owners_of
from linker.core.errors import InputError, UsageError
from linker.core.extras import require_extra
from linker.core.records import Document, GoldDocument
from linker.evaluation.gold import documents_of
from linker.fitting import training
from linker.fitting.marking import marked_batches
from linker.methods.engine import Engine
from linker.methods.plan import Plan
from linker.methods.registry import MethodChoice, text_of_method
from linker.text.passages import as_document


def compare(
    linker: Linker,
    texts: Sequence[GoldDocument] | Sequence[str | Document],
    methods: Sequence[MethodChoice],
    *,
    given_spans: bool = False,
    fit: bool = False,
    train: bool = False,
    folds: int = 2,
    seed: int = 0,
    document: str | None = None,
    sweep: Sequence[float] | None = None,
) -> Report:
    """Run `methods` on `texts`, and score them if those are gold.

    With `fit`, each of `folds` parts of the gold is scored with options fitted on the rest; `train` learns
    the weights there too. `document` is the id of the text whose topics are drawn. `sweep` holds the values
    of λ at which the solvers run again; by default they do if two are named.

    >>> with Linker("sample") as linker:
    ...     report = compare(linker, ["Mercury is closer to the Sun than Venus."], ["hill", "ilp"])
    >>> report["solvers"][0]["optimal_share"]
    1.0
    """
    gold = [text for text in texts if isinstance(text, GoldDocument)] or None
    unlabelled = [as_document(text) for text in texts if not isinstance(text, GoldDocument)]
    documents = documents_of(gold, given_spans=given_spans) if gold else unlabelled
    if not documents or (gold and unlabelled):
        raise InputError("There must be some texts to compare on, and all of them gold or none.")
    for number, text in enumerate(unlabelled):
        documents[number] = text if text.id is not None else replace(text, id=number + 1)
    engine, names = linker.engine(), _checked_names(methods)
    plans = {name: engine.plan(name) for name in names}
    check_sweep(sweep or (), plans.values())
    drawn = _number_of(document, documents)

    if not (fit or train):
        parts = [Fold(engine, list(range(len(documents))), plans, [])]
    elif not gold or folds < 2:
        raise UsageError("Fitting needs gold, whose mentions have titles, and at least 2 folds.")
    else:
        if train:
            require_extra("train")
        named, trainer = dict(zip(names, names, strict=True)), training.train if train else None
        parts = list(
            fitted_folds(linker, gold, named, folds=folds, train=trainer, given_spans=given_spans, seed=seed)
        )
    trials = [solvers_trial(part.engine, part.numbers, part.plans) for part in parts]
    runs = run_trials(documents, trials)

    scored = (
        quality.Scored(gold, {name: runs[name] for name in names}, linker.graph, seed=seed) if gold else None
    )
    sections = [quality.quality_section(scored, names)] if scored else []
    if len(names) > 1:
        sections.append(quality.pairs_section(runs, list(combinations(names, 2)), scored))
    if len(parts) > 1:
        sections.append(fitted_section(parts))
    if scored:
        views = (quality.curve_section, quality.calibration_section, quality.documents_section)
        sections += (view(scored, names) for view in views)
    sections += solver_sections(runs, names, trials)
    sections += sweep_sections(documents, gold, trials, names, coherences=sweep, seed=seed)
    sections += time_sections(runs, names)
    sections.append(dendrogram_section(names[0], runs[names[0]], linker.graph, drawn))
    if len(names) > 1:
        sections.append(disputes_section(runs, names, gold, linker.graph))

    facts = facts_of(linker, documents, gold, seed) | {"methods": names, "folds": len(parts)}
    summary = summary_of(facts)
    if len(parts) > 1:
        learnt = "weights and options" if train else "options"
        summary += f" In {folds} folds, each scored with {learnt} fitted on the others."
    return Report("Methods compared", summary, facts, sections)


def facts_of(
    linker: Linker, documents: Sequence[Document], gold: Sequence[GoldDocument] | None, seed: int
) -> Row:
    return {
        "graph": linker.graph.name,
        "articles": linker.graph.info.pages,
        "documents": len(documents),
        "mentions": sum(bool(m.titles) for document in gold for m in document.mentions) if gold else None,
        "given_spans": documents[0].spans is not None,
        "seed": seed,
    }


def reachable(engine: Engine, gold: Sequence[GoldDocument], plan: Plan, *, given_spans: bool) -> float:
    """The share of the gold links that a perfect choice among the plan's candidates would find."""
    found = sum(
        len(np.unique(owners_of(marked.batch.options.bounds)[marked.right]))
        for marked in marked_batches(engine, gold, plan, given_spans=given_spans)
    )
    return found / sum(bool(mention.titles) for document in gold for mention in document.mentions)


def summary_of(facts: Row) -> str:
    labels = "no labels" if facts["mentions"] is None else f"{facts['mentions']:,} gold links"
    spans = "The spans are given." if facts["given_spans"] else "Each method finds its own spans."
    documents = f"{facts['documents']:,} document{'s' * (facts['documents'] != 1)}"
    return f"{documents} with {labels}, on {facts['graph']} ({facts['articles']:,} articles). {spans}"


def _checked_names(methods: Sequence[MethodChoice]) -> list[str]:
    names = [name.strip() for name in map(text_of_method, methods) if name.strip()]
    if isinstance(methods, str) or not names:
        raise UsageError("Name a list of methods to compare, such as ilp, lp and hill.")
    if repeated := [name for name in names if names.count(name) > 1]:
        raise UsageError(f"'{repeated[0]}' is named twice. Drop one, or give it other options.")
    return names


def _number_of(identifier: str | None, documents: Sequence[Document]) -> int | None:
    if identifier is None:
        return None
    identifiers = [str(document.id) for document in documents]
    if identifier not in identifiers:
        raise UsageError(f"No document has the id '{identifier}'. The first is '{identifiers[0]}'.")
    return identifiers.index(identifier)
