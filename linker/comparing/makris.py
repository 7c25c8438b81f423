"""The experiments of Makris and Simos (2014), on given spans."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from linker.api import Linker
from linker.comparing import quality
from linker.comparing.compare import facts_of, reachable, summary_of
from linker.comparing.disputes import disputes_section
from linker.comparing.folds import sampled, split_documents
from linker.comparing.report import Plot, Report, Row, Section
from linker.comparing.runs import Trial, run_trials
from linker.comparing.timing import time_sections
from linker.core.arrays import Array, rows_of
from linker.core.console import progress
from linker.core.records import GoldDocument
from linker.evaluation.gold import documents_of
from linker.fitting.tau import best_tau, intervals
from linker.methods.engine import Engine
from linker.methods.plan import Plan, plan_of

# The paper drops a sense that its anchor links to under 3 times or under 0.1% of the time, and no other.
# Its texts have 30 words, so one of over 80 is solved in pieces.
FILTERS = "min_count=3:min_commonness=0.001:max_candidates=1000:block_tokens=80"
CHARACTERS = 2_000_000  # some 10,000 fragments, as in the paper
TRAINING_FRAGMENTS = 250


class Published(NamedTuple):
    method: str
    trained: float
    optimal: float


TABLE_1 = {
    "TAGME": Published("tagme", 0.7753, 0.9131),
    "Method 1 (rel)": Published("vote:measure=rel", 0.8128, 0.9243),
    "Method 1 (srel)": Published("vote:measure=srel", 0.8195, 0.9292),
    "Method 2 (rel)": Published("combination:measure=rel", 0.8019, 0.9207),
    "Method 2 (srel)": Published("combination:measure=srel", 0.8059, 0.9298),
    "Method 2 (comrel)": Published("combination:measure=comrel", 0.9129, 0.9461),
}
METHOD_3, PUBLISHED_METHOD_3 = "Method 3", 0.9071
PRIOR = "most common sense"

_TRAINING_SIZES = (5, 10, 25, 50, 100, 250, 500, 1000)
_DRAWS = 50
_ROUNDS = (0, 1, 2, 3, 4, 5, 10, 20)


class Ranges(NamedTuple):
    """A row for each range of τ in which a gold mention gets its right title."""

    document: Array
    low: Array
    high: Array

    def within(self, numbers: Sequence[int] | Array) -> "Ranges":
        rows = np.isin(self.document, numbers)
        return rows_of(self, rows)

    def best_tau(self) -> float:
        return best_tau(self.low, self.high)

    def right_at(self, tau: float) -> int:
        return int(((self.low <= tau) & (tau < self.high)).sum())

    def right_at_own_taus(self) -> int:
        """The mentions that are right if each document may have the τ that suits it best."""
        order = np.argsort(self.document)
        groups = np.split(order, np.flatnonzero(np.diff(self.document[order])) + 1)
        parts = (rows_of(self, rows) for rows in groups)
        return sum(part.right_at(part.best_tau()) for part in parts)


def reproduce(
    linker: Linker, gold: Sequence[GoldDocument], *, seed: int = 0, characters: int | None = CHARACTERS
) -> Report:
    """Up to 1,000 documents, and at most half, are set aside to fit τ on. The rest are scored."""
    gold = sampled(gold, characters, seed)
    engine, random = linker.engine(), np.random.default_rng(seed)
    pool = random.permutation(split_documents(gold, 2, seed)[0])[: _TRAINING_SIZES[-1]]
    seen = {gold[number].text for number in pool}
    tested = [number for number, document in enumerate(gold) if document.text not in seen]
    test, training = [gold[number] for number in tested], pool[:TRAINING_FRAGMENTS]

    ranges = {}
    with progress("Finding the τ at which each mention is right", len(TABLE_1)) as advance:
        for name, published in TABLE_1.items():
            ranges[name] = Ranges(*intervals(engine, gold, _plan(engine, published.method))[:3])
            advance(1)
    taus = {name: found.within(training).best_tau() for name, found in ranges.items()}
    plans = {name: _plan(engine, f"{TABLE_1[name].method}:tau={tau!r}") for name, tau in taus.items()}
    plans |= {METHOD_3: _plan(engine, "iterative"), PRIOR: _plan(engine, "prior")}
    names = list(plans)
    plans |= {f"{n} rounds": _plan(engine, f"iterative:max_rounds={n}:patience=0") for n in _ROUNDS}

    documents = documents_of(test, given_spans=True)
    runs = run_trials(documents, [Trial(engine, range(len(test)), plans)])
    scored = quality.Scored(test, runs, linker.graph, seed=seed)
    facts = facts_of(linker, documents, test, seed) | {"training_documents": len(training)}
    facts["reachable"] = reachable(engine, test, plans[PRIOR], given_spans=True)
    on_test = {name: found.within(tested) for name, found in ranges.items()}
    sections = [
        _table_1(scored, names, taus, on_test, facts),
        _learning_curve(ranges, on_test, pool, facts["mentions"], random),
        _accuracy_by_tau(on_test, facts["mentions"]),
        _rounds(scored),
        _pruning(scored),
        quality.pairs_section(runs, [*pairwise(names[:-1]), *((PRIOR, n) for n in names[:-1])], scored),
        time_sections(runs, names)[0],
        disputes_section(runs, names, test, linker.graph),
    ]
    summary = (
        f"{summary_of(facts)} τ is fitted on other documents. Candidates pass the paper's filter: linked at "
        f"least 3 times and 0.1% of the time. {facts['reachable']:.1%} of the gold links are among them. "
        "The published figures are from Wiki-Disamb30 on all of English "
        "Wikipedia of 2013, so compare the order of the methods rather than the levels."
    )
    return Report("Makris and Simos (2014), reproduced", summary, facts, sections)


def _plan(engine: Engine, method: str) -> Plan:
    return plan_of(f"{method}:{FILTERS}", engine.models)


def _table_1(
    scored: quality.Scored,
    names: list[str],
    taus: Mapping[str, float],
    on_test: Mapping[str, Ranges],
    facts: Row,
) -> Section:
    rows, mentions = [], facts["mentions"]
    for name in names:
        row = scored.row(name)
        if found := on_test.get(name):
            row |= {
                "tau": taus[name],
                "upper_bound": found.right_at(found.best_tau()) / mentions,
                "upper_bound_by_text": found.right_at_own_taus() / mentions,
                "published": TABLE_1[name].trained,
                "published_upper_bound": TABLE_1[name].optimal,
            }
        rows.append(row | ({"published_upper_bound": PUBLISHED_METHOD_3} if name == METHOD_3 else {}))
    columns = {
        "method": "{method}",
        "τ": "{tau:.3f}",
        "accuracy": "{accuracy:.1%}",
        "95% interval": quality.INTERVAL,
        "published": "{published:.1%}",
        "upper bound": "{upper_bound:.1%}",
        "by text": "{upper_bound_by_text:.1%}",
        "published bound": "{published_upper_bound:.1%}",
    }
    note = (
        f"Accuracy is with τ fitted on {facts['training_documents']:,} other documents; the paper used 250. "
        "An upper bound has τ fitted on the scored documents themselves, as in the paper's column 'Optimal'; "
        "'by text' is a looser one, with the best τ for each text. "
        f"Method 3 has no τ, and the paper gives only its best figure. {quality.INTERVAL_NOTE}"
    )
    return Section("table_1", "Table 1", note, rows, columns, [scored.interval_plot()])


def _learning_curve(
    ranges: Mapping[str, Ranges],
    on_test: Mapping[str, Ranges],
    pool: Array,
    mentions: int,
    random: np.random.Generator,
) -> Section:
    sizes = sorted({min(size, len(pool)) for size in _TRAINING_SIZES})
    draws = {size: [random.choice(pool, size, replace=False) for _ in range(_DRAWS)] for size in sizes}
    rows = []
    for name, found in ranges.items():
        in_pool = found.within(pool)
        for size in sizes:
            right = [on_test[name].right_at(in_pool.within(draw).best_tau()) for draw in draws[size]]
            shares = {"accuracy": sum(right) / _DRAWS, "worst": min(right), "best": max(right)}
            rows.append({"method": name, "documents": size} | {k: n / mentions for k, n in shares.items()})
    plot = Plot(
        "lines", "documents", "accuracy", x_label="training documents", series="method", percent="y", log="x"
    )
    note = f"Each point is the mean over {_DRAWS} draws of the training documents."
    return Section("figure_1", "Figure 1: accuracy against training documents", note, rows, plots=[plot])


def _accuracy_by_tau(on_test: Mapping[str, Ranges], mentions: int) -> Section:
    rows = [
        {"method": name, "tau": tau, "accuracy": found.right_at(tau) / mentions}
        for name, found in on_test.items()
        for tau in (np.arange(51) / 50).tolist()
    ]
    plot = Plot("lines", "tau", "accuracy", x_label="τ", series="method", percent="y")
    note = "Not in the paper. At τ = 0 relatedness alone decides, and at τ = 1 commonness alone."
    return Section("accuracy_by_tau", "Accuracy against τ", note, rows, plots=[plot])


def _rounds(scored: quality.Scored) -> Section:
    rows = [{"max_rounds": n, "accuracy": scored.row(f"{n} rounds")["accuracy"]} for n in _ROUNDS]
    plot = Plot("lines", "max_rounds", "accuracy", x_label="maximum rounds", percent="y")
    note = "No other rule stops it. With no round, the answer is the most common sense."
    columns = {"maximum rounds": "{max_rounds}", "accuracy": "{accuracy:.2%}"}
    return Section("figure_2", "Figure 2: Method 3 against its maximum rounds", note, rows, columns, [plot])


def _pruning(scored: quality.Scored) -> Section:
    plot = Plot("lines", "recall", "precision", series="method", percent="xy")
    note = (
        "Mentions are pruned by their certainty, the least certain first. The paper reports 90.7% with none "
        "pruned, and over 98% at very low recall. The most common sense, pruned likewise, is for scale."
    )
    rows = scored.curve(METHOD_3) + scored.curve(PRIOR)
    return Section("figure_3", "Figure 3: Method 3's pruning", note, rows, plots=[plot])
