import json
from statistics import fmean

import pytest
from scipy import stats

from linker import Linker, methods
from linker.comparing import folds, plots, runs, sweep
from linker.comparing.compare import compare
from linker.comparing.page import page_of
from linker.core.errors import InputError
from linker.core.records import Document
from linker.evaluation.gold import documents_of
from linker.evaluation.scores import judge, summarise
from linker.methods.engine import Engine
from linker.text import passages


def by_method(rows):
    return {row["method"]: row for row in rows}


@pytest.mark.parametrize("given_spans", [False, True])
def test_figures_are_those_of_each_method_alone(sample, gold, given_spans, monkeypatch):
    monkeypatch.setattr(runs, "TIMED_ALONE", 10)
    names = ["hill", "prior", "iterative", "prior:min_count=3", "learned"]
    report = compare(sample, gold, names, given_spans=given_spans)
    for name, row in by_method(report["quality"]).items():
        annotations = sample.annotate_many(
            documents_of(gold, given_spans=given_spans), method=name, threshold=0
        )
        judged = judge(gold, annotations, sample.graph, given_spans=given_spans)
        alone = summarise(judged, 0 if given_spans else sample.engine().plan(name).method.threshold)
        metric = "accuracy" if given_spans else "f1"
        assert (row["correct"], row["links"], row[metric]) == (
            alone["correct"],
            alone["links"],
            alone[metric],
        )
        assert row["low"] < row[metric] < row["high"]


def test_methods_that_spot_alike_share_each_candidate_graph(sample, gold, monkeypatch):
    built, build = [], Engine.batch
    monkeypatch.setattr(
        Engine, "batch", lambda self, parts, plan: built.extend(parts) or build(self, parts, plan)
    )
    compare(sample, gold[:5], ["ilp", "hill", "local:na=0.1", "prior:min_count=3", "learned"], sweep=())
    assert len(built) == 3 * (5 + 1)  # three ways to spot; five texts and the warm-up


def test_a_text_longer_than_a_batch_keeps_its_offsets(sample, gold, monkeypatch):
    monkeypatch.setattr(passages, "BATCH_LENGTH", 500)
    text, engine = "\n\n".join(document.text for document in gold[:30]), sample.engine()
    run = runs.run_trials([Document(text)], [runs.Trial(engine, [0], {"hill": engine.plan("hill")})])["hill"]
    assert run.annotations[0].mentions == sample.annotate(text, method="hill", threshold=0).mentions


def test_solvers_are_valued_on_one_problem(sample, gold):
    texts = [document.text for document in gold[:25]]
    report = compare(sample, texts, ["local", "hill:spots_a_move=1", "ilp:na=0.9:coherence=4"], sweep=())
    rows = by_method(report["solvers"])
    assert {(row["na"], row["coherence"]) for row in rows.values()} == {(0.9, 4)}

    graphs = [sample.candidate_graph(text, method="hill:na=0.9:coherence=4") for text in texts]
    graphs = [graph for graph in graphs if graph]
    climbed = [methods.hill(graph, spots_a_move=1).objective for graph in graphs]
    optima = [methods.ilp(graph).objective for graph in graphs]
    bounds = [methods.lp(graph).bound for graph in graphs]
    hill = rows["hill:spots_a_move=1"]
    assert hill["objective"] == pytest.approx(fmean(climbed))
    assert hill["gap"] == pytest.approx(fmean(bounds) - fmean(climbed), abs=1e-6)
    assert hill["optimal"] == sum(best - value < 1e-7 for value, best in zip(climbed, optima, strict=True))
    assert rows["ilp:na=0.9:coherence=4"]["optimal"] == len(graphs) > rows["local"]["optimal"]


def test_a_solver_with_values_of_its_own_is_held_to_its_own_optimum(sample, gold):
    rows = compare(sample, gold[:10], ["hill:na=0.1", "hill:na=50"])["solvers"]
    assert [(row["na"], row["optimal_share"]) for row in rows] == [(0.1, 1), (50, 1)]
    assert rows[1]["objective"] == pytest.approx(50)


def test_a_sweep_gives_what_each_solver_does_alone_at_that_coherence(sample, gold):
    gold = gold[:30]
    rows = by_method(compare(sample, gold, ["hill"], sweep=[100])["sweep"])
    assert list(rows) == ["hill", "hill:spots_a_move=1", "lp", "ilp"]
    graphs = [sample.candidate_graph(document.text, method="hill:coherence=100") for document in gold]
    graphs = [graph for graph in graphs if graph]
    missed = sum(methods.ilp(g).objective - methods.hill(g, spots_a_move=1).objective > 1e-7 for g in graphs)
    assert (rows["hill:spots_a_move=1"]["missed"], rows["ilp"]["missed"]) == (missed, 0) != (0, 0)
    threshold = sample.engine().plan("hill").method.threshold
    for name, row in rows.items():
        texts = [document.text for document in gold]
        annotations = sample.annotate_many(texts, method=f"{name}:coherence=100", threshold=0)
        assert (
            row["f1"] == summarise(judge(gold, annotations, sample.graph, given_spans=False), threshold)["f1"]
        )
        assert row["difference"] == pytest.approx(row["f1"] - rows["ilp"]["f1"])


def test_two_solvers_are_swept_by_default_on_a_sample(sample, gold, monkeypatch):
    monkeypatch.setattr(sweep, "CHARACTERS", 300)
    texts = [document.text for document in gold[:10]]
    rows = compare(sample, texts, ["hill", "ilp:coherence=20"])["sweep"]
    assert [row["coherence"] for row in rows if row["method"] == "ilp"] == [1, 3, 10, 20, 30, 100, 300]
    assert all(0 < row["proved"] < len(texts) for row in rows)
    assert "sweep" not in compare(sample, texts, ["hill", "prior"]).as_json()


def test_every_document_on_which_a_solver_misses_is_drawn(sample, gold, monkeypatch):
    monkeypatch.setattr(plots, "_MOST_POINTS", 2)
    report = compare(sample, gold[:30], ["hill:spots_a_move=1", "ilp:coherence=100"], sweep=())
    (section,) = (section for section in report.sections if section.name == "objectives")
    missed = [row for row in section.rows if not row["optimal"]]
    for plot in section.plots:
        assert missed and all(row in plots.drawn_rows(plot, section.rows) for row in missed)
    page = page_of(report, {})
    assert f"of the {len(section.rows)} points are drawn" in page
    assert all(f"<dt>{term}</dt>" in page for term in ("λ", "ρ_NA", "spot"))


def test_disagreements_are_exactly_the_spans_with_different_links(sample, gold):
    report = compare(sample, gold, ["prior", "hill"], given_spans=True)
    documents = documents_of(gold, given_spans=True)
    prior, hill = (list(sample.annotate_many(documents, method=m, threshold=0)) for m in ("prior", "hill"))
    expected = [
        (one.document.id, a.start, a.title, b.title)
        for one, other in zip(prior, hill, strict=True)
        for a, b in zip(one.mentions, other.mentions, strict=True)
        if a.title != b.title
    ]
    assert expected
    assert [(r["document"], r["start"], r["prior"], r["hill"]) for r in report["disagreements"]] == expected


def test_fitting_never_sees_the_scored_documents_and_stores_nothing(sample_copy, gold, monkeypatch):
    import linker.fitting

    seen, fit = [], linker.fitting.fit

    def watched(engine, documents, *arguments, **options):
        seen.append({document.id for document in documents})
        return fit(engine, documents, *arguments, **options)

    def stored():
        return {path: path.read_bytes() for path in sample_copy.rglob("*") if path.is_file()}

    monkeypatch.setattr(linker.fitting, "fit", watched)
    with Linker(sample_copy) as own:
        before, plan = stored(), own.engine().plan("vote")
        report = compare(own, gold, ["vote"], given_spans=True, fit=True, folds=3)
        assert (stored(), own.engine().plan("vote")) == (before, plan)
        correct = 0
        for fitted_on, row in zip(seen, report["fitted"], strict=True):
            rest = [document for document in gold if document.id not in fitted_on]
            correct += compare(own, rest, [f"vote:tau={row['tau']}"], given_spans=True)["quality"][0][
                "correct"
            ]
    assert sum(len(gold) - len(fitted_on) for fitted_on in seen) == len(gold)
    assert report["quality"][0]["correct"] == correct


def test_copies_of_a_text_fall_in_one_fold(gold):
    for numbers in folds.split_documents(gold * 2, 3, seed=0):
        assert {n for n in numbers if n < len(gold)} == {n - len(gold) for n in numbers if n >= len(gold)}
    with pytest.raises(InputError, match="needs 2 documents"):
        folds.split_documents(gold[:1] * 5, 2, seed=0)


def test_unlabelled_files_get_agreement_but_no_scores(run, gold, tmp_path):
    for document in gold[:4]:
        (tmp_path / f"{document.id}.txt").write_text(document.text)
    (tmp_path / "rows.jsonl").write_text(
        '{"text": "Mercury and Venus", "mentions": [{"start": 0, "end": 7}]}'
    )
    for path, more, documents in (tmp_path, [], 5), (tmp_path / "rows.jsonl", ["--given-spans"], 1):
        result = json.loads(
            run("compare", path, "--graph=sample", "--methods=prior,hill", "--json", *more).stdout
        )
        assert (result["documents"], result["given_spans"]) == (documents, bool(more))
        assert "quality" not in result
        assert 0 <= result["pairs"][0]["agreement"] <= 1


def test_judged_pairs_score_the_measures(run, sample, tmp_path):
    others = ["Venus", "Mars", "Jupiter", "Paris", "Jaguar Cars", "Silver", "Mercury (planet)"]
    people = [9, 8, 8, 1, 0, 2, 7]
    lines = [f"Sun,{title.replace(' ', '_')},{value}" for title, value in zip(others, people, strict=True)]
    path = tmp_path / "pairs.csv"
    path.write_text("\n".join(["srcWikiTitle,dstWikiTitle,relatedness", *lines, "Sun,No such page,3"]))
    result = json.loads(run("compare", path, "--graph=sample", "--json").stdout)
    values = [sample.related("Sun", title).milne_witten for title in others]
    assert (result["pairs"], result["known"]) == (8, 7)
    assert result["measures"][0]["spearman"] == pytest.approx(stats.spearmanr(people, values).statistic)
    assert result["measures"][0]["pearson"] == pytest.approx(stats.pearsonr(people, values).statistic)

    path.write_text("srcWikiTitle,dstWikiTitle,relatedness\nSun,Venus,high")
    assert "line 2: 'relatedness' must be a number" in run("compare", path, "--graph=sample").stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--methods=hill,nope"], "no method 'nope'"),
        (["--methods=hill,hill"], "named twice"),
        (["--methods=,"], "Name a list of methods"),
        (["--document=nope"], "No document has the id"),
        (["--sweep=1,many"], "give numbers"),
        (["--sweep=0"], "must be from 0.001"),
        (["--sweep=1", "--methods=prior"], "needs a solver"),
        (["--fit", "--input-format=jsonl"], "Fitting needs gold"),
    ],
)
def test_bad_usage_is_named(run, gold_path, arguments, message):
    result = run("compare", gold_path, "--graph=sample", *arguments)
    assert result.exit_code == 2
    assert message in result.stderr
