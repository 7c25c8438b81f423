import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from linker.core.records import Annotation, Document, GoldDocument, GoldMention, Mention
from linker.evaluation import scores


def judged_on(sample, gold, links, *, given_spans=False):
    """Mentions are one letter long, at the place of their key."""
    text = "x" * 10
    labels = [GoldMention(at, at + 1, frozenset(titles)) for at, titles in gold.items()]
    mentions = [
        Mention(at, at + 1, "x", title, None, None, "Q1", sure) for at, (title, sure) in links.items()
    ]
    documents = [GoldDocument("empty", "", []), GoldDocument("a", text, labels)]
    annotations = [Annotation(Document(""), []), Annotation(Document(text), mentions)]
    return scores.judge(documents, annotations, sample.graph, given_spans=given_spans)


def judgements(links, gold=100):
    confidence, correct = (np.array(column) for column in zip(*links, strict=True))
    return scores.Judgements(
        False, np.zeros(len(links), np.intp), confidence, correct, np.array([gold]), 0, 0, 0
    )


def test_end_to_end_figures(sample):
    gold = {0: ["Sun"], 1: ["Mars", "Venus"], 2: [], 3: ["Not in the wiki"], 4: ["Mars"]}
    links = {0: ("Sun", 0.9), 1: ("Venus", 0.7), 2: ("Sun", 0.5), 4: ("Sun", 0.3), 5: ("Sun", 0.1)}
    judged = judged_on(sample, gold, links)
    summary = scores.summarise(judged, 0.5)
    assert scores.document_counts(judged).tolist() == [[0, 0, 0], [2, 5, 4]]
    assert (summary["precision"], summary["recall"], summary["f1"]) == (2 / 3, 2 / 4, 4 / 7)
    assert (summary["best"]["threshold"], summary["best"]["f1"]) == (0.7, 2 / 3)
    assert summary["in_graph"] == 3 / 4


def test_given_spans_count_a_missing_link_as_wrong_and_na_apart(sample):
    gold = {0: ["Sun"], 1: ["Mars"], 2: [], 3: []}
    links = {0: ("Sun", 0.9), 1: (None, 0), 2: ("Sun", 0.9), 3: (None, 0)}
    summary = scores.summarise(judged_on(sample, gold, links, given_spans=True))
    assert (summary["accuracy"], summary["precision"]) == (0.5, 1)
    assert summary["unlinkable"] == {"spans": 2, "left_unlinked": 1}
    assert summary["precision_on_surest_60"] == pytest.approx(1 / 1.2)


def test_gold_may_name_a_redirect_or_a_wikidata_id(sample):
    gold = {0: ["Quicksilver (metal)"], 1: ["Q1"], 2: ["sun"], 3: ["Q2"]}
    links = {0: ("Mercury (element)", 1), 1: ("Mars", 1), 2: ("Sun", 1), 3: ("Mars", 1)}
    assert judged_on(sample, gold, links).correct.tolist() == [True, True, True, False]


def test_no_links_at_all(sample):
    summary = scores.summarise(judged_on(sample, {0: ["Sun"]}, {}))
    assert summary["f1"] == summary["best"]["f1"] == summary["calibration_error"] == 0
    json.dumps(summary, allow_nan=False)


def test_calibration():
    judged = judgements([(1.0, True), (0.9, False), (0.25, False), (0.25, True)])
    assert [(one.low, one.links, one.precision) for one in scores.calibration_bins(judged)] == [
        (0.2, 2, 0.5),
        (0.9, 2, 0.5),
    ]
    assert scores.calibration_error(judged) == pytest.approx((0.25 + 0.45) / 2)


def test_ties_among_the_surest_count_in_proportion():
    judged = judgements([(0.9, True), (0.5, True), (0.5, False), (0.5, False), (0.5, False)])
    assert scores.precision_on_surest(judged) == pytest.approx((1 + 2 / 4) / 3)


@given(st.lists(st.tuples(st.sampled_from([0, 0.2, 0.5, 0.7, 1.0]), st.booleans()), min_size=1, max_size=30))
def test_the_best_threshold_against_trying_each(links):
    def f1(threshold):
        kept = [correct for confidence, correct in links if confidence >= threshold]
        return 2 * sum(kept) / (len(kept) + 30)

    assert f1(scores.best_threshold(judgements(links, gold=30))) == max(f1(sure) for sure, _ in links)


@pytest.fixture
def evaluate(run, tmp_path):
    mentions = [{"start": 0, "end": 5, "title": "Venus"}, {"start": 17, "end": 20, "title": "Mars"}]
    (tmp_path / "gold.jsonl").write_text(json.dumps({"text": "Venus orbits the Sun.", "mentions": mentions}))
    return lambda *options: run(
        "evaluate", tmp_path / "gold.jsonl", "--graph=sample", "--method=prior", *options
    )


def test_evaluate_given_spans(evaluate):
    summary = json.loads(evaluate("--given-spans", "--json").stdout)
    assert (summary["accuracy"], summary["threshold"], summary["mentions"]) == (0.5, 0, 2)
    assert "accuracy 50.0%" in " ".join(evaluate("--given-spans").stdout.split())


def test_evaluate_uses_the_threshold_of_annotate(evaluate, sample):
    summary = json.loads(evaluate("--json").stdout)
    assert summary["links"] == len(sample.annotate("Venus orbits the Sun.", method="prior").mentions)
    assert summary["correct"] == 1
    assert "best threshold" in evaluate().stdout
