"""The default method's scores, on the candidate graph."""

import json
import pickle
from copy import deepcopy

import networkx as nx
import pytest

from linker import Linker, methods
from linker.comparing.compare import compare
from linker.core.errors import InputError
from linker.core.records import GoldDocument, GoldMention
from linker.evaluation.gold import read_gold
from linker.fitting import fit
from linker.methods.registry import REGISTERED
from linker.sample import GOLD

SENTENCE = "Mercury is closer to the Sun than Venus."
SOLVERS = ("ilp", "hill", "lp", "iterative")


def test_the_graph_holds_the_defaults_own_answers(sample):
    for document in read_gold(GOLD):
        graph = sample.candidate_graph(document.text, method="learned")
        labels = methods.learned(graph).labels
        on_graph = {
            (*span, labels[spot])
            for spot, spans in graph.graph["spans"].items()
            for span in spans
            if labels[spot]
        }
        assert on_graph == {(m.start, m.end, m.title) for m in sample.annotate(document.text).mentions}


def test_a_score_is_the_log_odds_of_the_defaults_confidence(sample):
    solution = methods.local(sample.candidate_graph(SENTENCE, method="learned"))
    expected = [mention.confidence for mention in sample.annotate(SENTENCE).mentions]
    assert len(expected) == 3
    assert [solution.confidence[spot] for spot, title in solution.labels.items() if title] == pytest.approx(
        expected, abs=1e-4
    )


def test_the_default_refuses_a_graph_with_other_scores(sample):
    with pytest.raises(InputError, match="method='learned'"):
        methods.learned(sample.candidate_graph(SENTENCE))


@pytest.mark.parametrize("solver", SOLVERS)
def test_a_solver_answers_alike_on_the_graph_and_in_bulk(sample, solver):
    for document in read_gold(GOLD)[:20]:
        graph = sample.candidate_graph(document.text, method="learned")
        labels = getattr(methods, solver)(graph).labels
        on_graph = {
            (*span, labels[spot])
            for spot, spans in graph.graph["spans"].items()
            for span in spans
            if labels[spot]
        }
        in_bulk = sample.annotate(document.text, method=f"{solver}:scores=learned", threshold=0).mentions
        assert on_graph == {(m.start, m.end, m.title) for m in in_bulk} != set()


def test_the_solvers_come_within_half_a_point_of_the_default(shard, shared):
    gold = read_gold(shared / "gold" / "wiki-fragments.jsonl")[:1500]
    with Linker(shard) as linker:
        report = compare(
            linker, gold, ["learned", *(f"{name}:scores=learned" for name in SOLVERS)], given_spans=True
        )
    default, *others = (row["accuracy"] for row in report["quality"])
    assert others == pytest.approx([default] * len(SOLVERS), abs=0.005)


def test_a_fit_counts_only_on_the_scores_that_it_was_made_on(sample):
    fitted = fit(sample.engine(), read_gold(GOLD), "hill:scores=learned")
    with Linker("sample", models={"fit-hill": fitted}) as linker:
        assert linker.engine().plan("hill").settings.scores == "learned"
        assert linker.engine().plan("hill").settings.na == fitted["na"]
        assert linker.engine().plan("hill:scores=node").settings.na != fitted["na"]


@pytest.mark.parametrize("method", ["hill", "learned", "cucerzan", "milne-witten"])
def test_a_candidate_graph_can_be_written_as_graphml_and_copied(sample, tmp_path, method):
    graph = sample.candidate_graph(SENTENCE, spans=[(0, 7)], method=method)
    nx.write_graphml(graph, tmp_path / "graph.graphml")
    read = nx.read_graphml(tmp_path / "graph.graphml")
    assert (len(read), read.size()) == (len(graph), graph.size())
    assert read.nodes["(0, 'Mercury (planet)')"]["score"] == graph.nodes[0, "Mercury (planet)"]["score"]
    assert json.loads(read.graph["spans"])["0"] == [[0, 7]]
    for copy in (graph, graph.copy(), deepcopy(graph), pickle.loads(pickle.dumps(graph))):
        assert (copy.graph["spans"][0], copy.graph["required"]) == ([(0, 7)], [0])
        assert getattr(methods, method.replace("-", "_"))(copy).labels[0].startswith("Mercury")


def test_a_declared_function_is_a_method_and_can_be_declared_again(sample):
    gold = [GoldDocument(1, SENTENCE, [GoldMention(0, 7, frozenset({"Mercury (planet)"}))])]
    for title, accuracy in (("Mercury (planet)", 1), ("Mercury (element)", 0)):

        @methods.graph_method()
        def stubborn(graph, title=title):
            return {spot: title for spot, known in graph if known == title}

        rows = compare(sample, gold, [stubborn, methods.prior], given_spans=True)["quality"]
        assert (rows[0]["method"], rows[0]["accuracy"], rows[1]["method"]) == ("stubborn", accuracy, "prior")
    del REGISTERED["stubborn"]
