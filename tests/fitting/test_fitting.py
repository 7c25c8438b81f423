import json

import numpy as np
import pytest

from linker import Linker
from linker.candidates.features.score import node_score_in
from linker.candidates.features.table import PAPER_FEATURES
from linker.core.records import GoldDocument, GoldMention
from linker.evaluation.gold import documents_of, read_gold
from linker.evaluation.scores import judge, summarise
from linker.fitting import fit, milne_witten, node_score
from linker.fitting.tau import best_tau, intervals
from linker.sample import GOLD


def scored(linker, gold, method, *, given_spans):
    annotations = linker.annotate_many(documents_of(gold, given_spans=given_spans), method=method)
    return summarise(judge(gold, annotations, linker.graph, given_spans=given_spans))


@pytest.mark.parametrize("method", ["vote", "tagme", "combination:measure=rel"])
def test_the_intervals_say_what_running_at_each_tau_finds(sample, method):
    gold, engine = read_gold(GOLD), sample.engine()
    _, low, high = intervals(engine, gold, engine.plan(method))
    taus = [best_tau(low, high), 0.013, 0.313, 0.713, 1]
    right = [scored(sample, gold, f"{method}:tau={tau}", given_spans=True)["correct"] for tau in taus]
    assert right == [((low <= tau) & (tau < high)).sum() for tau in taus]
    assert right[0] == max(right) > min(right)


def test_best_tau_is_inside_the_most_intervals():
    random = np.random.default_rng(0)
    for _ in range(50):
        low = random.integers(0, 11, 8) / 10
        high = low + random.integers(1, 6, 8) / 10
        high = high.round(1)
        counts = [((low <= tau) & (tau < high)).sum() for tau in (best_tau(low, high), *low)]
        assert counts[0] == max(counts)


@pytest.mark.parametrize("method", ["local", "hill", "lp"])
def test_fitted_rewards_beat_their_neighbours_and_the_shipped_ones(sample, method):
    gold = [GoldDocument(d.id, d.text, d.mentions[:1]) for d in read_gold(GOLD)[:25]]
    fitted = fit(sample.engine(), gold, method)
    assert set(fitted) == {"na", "threshold"} | ({"coherence"} if method != "local" else set())
    with Linker("sample", models={f"fit-{method}": fitted}) as tuned:
        f1 = scored(tuned, gold, method, given_spans=False)["f1"]
        for change in (-0.1, 0.1):
            assert f1 >= scored(tuned, gold, f"{method}:na={fitted['na'] + change}", given_spans=False)["f1"]
    others = [scored(sample, gold, method + na, given_spans=False)["f1"] for na in ("", ":na=2", ":na=8")]
    assert f1 >= max(others) > min(others)


def test_given_spans_leave_na_alone_and_written_options_are_held(sample):
    shipped = sample.engine().plan("hill").settings.na
    fitted = fit(sample.engine(), read_gold(GOLD), "hill:spots_a_move=1", given_spans=True)
    assert fitted == {"na": shipped, "spots_a_move": 1, "coherence": fitted["coherence"]}


def test_fit_stores_and_resets(run, sample_copy):
    def options():
        with Linker(sample_copy) as linker:
            return linker.engine().plan("vote").options

    fitted = json.loads(run("fit", GOLD, "--graph", sample_copy, "--method", "vote", "--json").stdout)
    assert options() == fitted != {}
    assert run("fit", "--reset", "--graph", sample_copy, "--method", "vote").exit_code == 0
    assert options() == {}


def test_fit_refuses_what_it_cannot_do(run, sample_copy, tmp_path):
    foreign = tmp_path / "foreign.jsonl"
    foreign.write_text('{"text": "Zzz", "mentions": [{"start": 0, "end": 3, "title": "Zzz"}]}')
    for arguments, status, message in [
        ((GOLD, "--method", "prior"), 2, "nothing to fit"),
        ((GOLD, "--method", "vote:tau=0.1"), 2, "nothing to fit"),
        (("--method", "vote"), 2, "gold file"),
        ((GOLD, "--method", "vote", "--reset"), 2, "not both"),
        ((foreign, "--method", "hill"), 1, "this wiki"),
        ((foreign, "--method", "vote"), 1, "this wiki"),
    ]:
        result = run("fit", "--graph", sample_copy, *arguments)
        assert (result.exit_code, message in result.stderr) == (status, True)


def test_the_node_score_learns_to_beat_the_prior_from_the_wikis_own_links(sample, monkeypatch):
    monkeypatch.setattr(node_score, "_LINKING_ARTICLES", 40)
    content = node_score.train(sample.engine(), None, start={"weights": dict.fromkeys(PAPER_FEATURES, 0)})
    assert list(content["weights"]) == list(PAPER_FEATURES) and len(PAPER_FEATURES) == 13
    with Linker("sample", models={"node-score": content}) as trained:
        prior, local = (
            scored(trained, read_gold(GOLD), m, given_spans=True)["accuracy"] for m in ("prior", "local")
        )
    assert local > prior + 0.05


def test_gold_teaches_its_own_sense_to_other_texts_but_a_text_is_not_its_own_precedent(sample):
    wanted = [GoldMention(0, 7, frozenset({"Mercury (mythology)"}))]
    gold = [GoldDocument(n, f"Mercury is number {n}.", wanted) for n in range(300)]
    assert (
        sample.annotate("Mercury is number one.", method="local", spans=[(0, 7)]).mentions[0].title
        != "Mercury (mythology)"
    )
    with Linker("sample", models={"node-score": node_score.train(sample.engine(), gold)}) as trained:
        assert (
            trained.annotate("Mercury is number one.", method="local", spans=[(0, 7)]).mentions[0].title
            == "Mercury (mythology)"
        )
        engine = trained.engine()
        batch = engine.batch(
            documents_of([gold[0], GoldDocument(0, "Mercury", [])], given_spans=False), engine.plan("local")
        )
        precedents = node_score_in(engine.models).precedents
        seen = np.expm1(precedents.features(batch)["precedent_seen"][batch.spots[batch.blocks[:-1]]])
    assert seen.round().tolist() == [299, 300]


def test_milne_witten_learns_trees_that_beat_the_prior(sample):
    with Linker("sample", models={"milne-witten": milne_witten.train(sample.engine(), None)}) as trained:
        prior, learned = (
            scored(trained, read_gold(GOLD), m, given_spans=True)["accuracy"]
            for m in ("prior", "milne-witten")
        )
    assert learned > prior


def test_a_model_with_no_spot_term_scores_plain_weights(sample):
    with Linker("sample", models={"node-score": {"weights": {"commonness": 2}}}) as plain:
        graph = plain.candidate_graph("Mercury and Venus")
    assert len(graph) > 2
    assert all(node["score"] == 2 * node["commonness"] for _, node in graph.nodes(data=True))
