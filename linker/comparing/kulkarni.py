"""The experiments of Kulkarni, Singh, Ramakrishnan and Chakrabarti (2009), on whole documents."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from linker.api import Linker
from linker.candidates.features.score import MODEL
from linker.candidates.features.table import PAPER_FEATURES
from linker.candidates.models import Content
from linker.comparing import quality
from linker.comparing.ablations import feature_sections, na_section, objective_section
from linker.comparing.compare import facts_of, reachable, summary_of
from linker.comparing.dendrogram import dendrogram_section
from linker.comparing.disputes import disputes_section
from linker.comparing.folds import fitted_folds, fitted_section, sampled
from linker.comparing.report import Plot, Report, Section
from linker.comparing.runs import Run, Trial, run_trials
from linker.comparing.solvers import solver_sections, solvers_trial
from linker.comparing.timing import time_sections
from linker.core.console import progress
from linker.core.extras import require_extra
from linker.core.records import GoldDocument
from linker.evaluation.gold import documents_of
from linker.fitting import node_score, training
from linker.methods.engine import Engine

# All of IITB is less than this, and takes minutes.
CHARACTERS = 500_000

LOCAL, HILL, LP, ILP = "LOCAL", "HILL1", "LP1", "ILP"
METHODS = {
    LOCAL: "local",
    HILL: "hill:spots_a_move=1",
    LP: "lp:formulation=loose",
    ILP: "ilp",
    "multi-topic": "topics",
    "Cucerzan": "cucerzan",
    "Milne and Witten": "milne-witten",
    "most common sense": "prior",
}
OURS = {"LOCAL, our score": "local", "HILL1, our score": "hill:spots_a_move=1"}
# Precision, recall and F1 on IITB, as the authors' slides print them. They give one row for their own system.
PUBLISHED = {
    LP: (0.687, 0.707, 0.6969),
    "Cucerzan": (0.5341, 0.3143, 0.3957),
    "Milne and Witten": (0.1935, 0.661, 0.2994),
}
# IITB's volunteers linked about one word in six, and a wiki's editors far fewer.
_SPARSE_GOLD = 0.08


def reproduce(
    linker: Linker, gold: Sequence[GoldDocument], *, seed: int = 0, characters: int | None = CHARACTERS
) -> Report:
    """Each half of the documents is scored with weights, λ and ρ_NA from the other half."""
    require_extra("train")
    gold = sampled(gold, characters, seed)
    halves = partial(fitted_folds, linker, gold, folds=2, given_spans=False, seed=seed)
    least = linker.engine().plan("hill").settings.min_link_probability
    spotted_alike = {name: f"{text}:min_link_probability={least}" for name, text in METHODS.items()}
    folds, our_folds = (
        list(halves(spotted_alike, train=_as_in_the_paper)),
        list(halves(OURS, train=training.train)),
    )
    trials = [solvers_trial(fold.engine, fold.numbers, fold.plans) for fold in folds]
    documents = documents_of(gold, given_spans=False)
    names, solvers = [*METHODS, *OURS], [LOCAL, HILL, LP, ILP]
    with progress("Running the methods"):
        runs = run_trials(documents, trials)
        runs |= run_trials(documents, [Trial(fold.engine, fold.numbers, fold.plans) for fold in our_folds])
    scored = quality.Scored(gold, {name: runs[name] for name in names}, linker.graph, seed=seed)
    with progress("Varying the features, ρ_NA and the labels"):
        varied = [
            *feature_sections(gold, trials, LOCAL, seed),
            na_section(gold, trials, [LOCAL, HILL, LP], seed),
            objective_section(gold, trials, HILL, seed),
        ]
    totals, by_spots = time_sections(runs, names)
    sections = [
        _results(scored, names),
        fitted_section(folds + our_folds),
        quality.curve_section(scored, [LOCAL, HILL, *PUBLISHED, names[-1]]),
        *varied,
        solver_sections(runs, solvers, trials)[0],
        _rounding(runs),
        totals,
        replace(by_spots, rows=[row for row in by_spots.rows if row["method"] in solvers]),
        quality.pairs_section(
            runs, [(LOCAL, name) for name in names[1:]] + [(ILP, HILL), (ILP, LP), *pairwise(OURS)], scored
        ),
        dendrogram_section(HILL, runs[HILL], linker.graph),
        disputes_section(runs, solvers, gold, linker.graph),
    ]
    facts = facts_of(linker, documents, gold, seed)
    facts["reachable"] = reachable(folds[0].engine, gold, folds[0].plans[HILL], given_spans=False)
    summary = (
        f"{summary_of(facts)} Each half of the documents is scored with weights, λ and ρ_NA from the other. "
        f"{facts['reachable']:.1%} of the gold links are among the candidates of a spot, which caps recall. "
        "The published figures are from IITB on all of English Wikipedia of 2008, so compare the order of "
        "the methods rather than the levels."
    )
    if facts["mentions"] < _SPARSE_GOLD * sum(len(document.text.split()) for document in gold):
        summary += (
            " This gold links few of its words. Any other link counts as wrong, so precision is understated."
        )
    return Report("Kulkarni et al. (2009), reproduced", summary, facts, sections)


def _as_in_the_paper(name: str, engine: Engine, gold: list[GoldDocument]) -> Content:
    """The node score is w · f on the paper's 13 features, learned from nothing but this gold."""
    if name != MODEL:
        return training.train(name, engine, gold)
    return node_score.train(engine, gold, start={"weights": dict.fromkeys(PAPER_FEATURES, 0.0)})


def _results(scored: quality.Scored, names: list[str]) -> Section:
    keys = ("published_precision", "published_recall", "published_f1")
    rows = [scored.row(name) | dict(zip(keys, PUBLISHED.get(name, ()), strict=False)) for name in names]
    columns = {
        "method": "{method}",
        "precision": "{precision:.1%}",
        "recall": "{recall:.1%}",
        "F1": "{f1:.1%}",
        "95% interval": quality.INTERVAL,
        "published precision": "{published_precision:.1%}",
        "published recall": "{published_recall:.1%}",
        "published F1": "{published_f1:.1%}",
    }
    note = (
        "The node score has the paper's 13 features; 'our score' adds more, and a model of whether to link. "
        "LP1 is the paper's loose program, rounded, and HILL1 moves one spot at a time. The slides give "
        f"one row for their system, which stands beside LP1. {quality.INTERVAL_NOTE}"
    )
    return Section("results", "Results", note, rows, columns, [scored.interval_plot()])


def _rounding(runs: Mapping[str, Run]) -> Section:
    rows = [
        {
            "document": runs[LP].annotations[relaxed.document].document.id,
            "spots": relaxed.spots,
            "labels": name,
            "bound": relaxed.bound,
            "objective": block.objective,
        }
        for relaxed, exact in zip(runs[LP].blocks, runs[ILP].blocks, strict=True)
        for name, block in ((LP, relaxed), (ILP, exact))
    ]
    pairs = [(block.bound, block.objective) for block in runs[LP].blocks if block.bound is not None]
    margins = [max(bound - objective, 0) for bound, objective in pairs]
    note = (
        f"One mark for each block of text. Rounding loses nothing in {sum(m < 1e-7 for m in margins):,} of "
        f"{len(margins):,} blocks, and {sum(margins) / max(len(margins), 1):.4f} on average."
    )
    plot = Plot(
        "points", "bound", "objective", x_label="LP1's bound, before rounding", series="labels", diagonal=True
    )
    return Section("rounding", "The LP bound against the rounded value", note, rows, plots=[plot])
