"""What holds for all the methods that take a candidate graph, in bulk and on NetworkX."""

import random
import subprocess
import sys

import networkx as nx
import pytest
from pytest import approx

from linker import Document, methods
from linker.core.errors import InputError, LinkerError, UsageError
from linker.evaluation.gold import read_gold
from linker.methods.graphs.example import mercury
from linker.methods.registry import built_in_names, check_built_in, split
from linker.sample import GOLD

NAMES = [name for name in built_in_names() if name != "learned"]
SENTENCE = "Mercury is closer to the Sun than Venus."
TEXTS = [document.text for document in read_gold(GOLD)][::5]
every_method = pytest.mark.parametrize("name", NAMES)


def on_graph(name):
    return getattr(methods, name.replace("-", "_"))


@every_method
def test_the_sentence_links_the_planet_and_nothing_else_but_names(sample, name):
    titles = [mention.title for mention in sample.annotate(SENTENCE, method=name).mentions]
    assert titles == ["Mercury (planet)", "Sun", "Venus"]


@every_method
def test_the_graph_and_the_bulk_run_agree_whatever_the_order_of_nodes(sample, name):
    for text in TEXTS[:6]:
        graph = sample.candidate_graph(text, method=name)
        shuffled = nx.Graph(**graph.graph)
        shuffled.add_nodes_from(random.Random(0).sample(list(graph.nodes(data=True)), len(graph)))
        shuffled.add_edges_from(reversed(list(graph.edges(data=True))))
        labels = on_graph(name)(shuffled).labels
        expected = {
            span: title for spot, title in labels.items() if title for span in graph.graph["spans"][spot]
        }
        mentions = sample.annotate(text, method=name, threshold=0).mentions
        assert {(mention.start, mention.end): mention.title for mention in mentions} == expected


@every_method
def test_a_text_gets_the_same_links_alone_and_in_a_batch(sample, name):
    texts = ["", *TEXTS, "zzz", "MERCURY AND VENUS", "mercury and venus"]
    together = [a.mentions for a in sample.annotate_many(texts, method=name, threshold=0)]
    assert together == [sample.annotate(text, method=name, threshold=0).mentions for text in texts]
    assert all(0 <= mention.confidence <= 1 for mentions in together for mention in mentions)
    assert [m.title for m in together[-1]] == [m.title for m in together[-2]] != []


@every_method
def test_a_given_span_is_linked_and_its_confidence_ignores_link_probability(sample, name):
    method = f"{name}:na=1000:min_link_probability=1"
    assert sample.annotate(SENTENCE, method=method, spans=[(0, 7)]).mentions[0].title
    graph = sample.candidate_graph(SENTENCE, method=name, spans=[(0, 7)])
    before = on_graph(name)(graph).confidence[0]
    for (spot, _), node in graph.nodes(data=True):
        if spot == 0:
            node.update(link_probability=0, linkability=0)
    assert on_graph(name)(graph).confidence[0] == approx(before)
    assert before > 0


@every_method
def test_the_factors_of_a_score_add_up_to_it(sample, name):
    engine = sample.engine()
    plan = engine.plan(name)
    batch = engine.batch([Document(text) for text in TEXTS[:4]], plan)
    links = plan.link(batch)
    for occurrence, spot in enumerate(batch.spot_of):
        reasons = links.reasons(occurrence)
        assert reasons.rule.endswith(".")
        assert len(reasons.evidence) == batch.spots[spot + 1] - batch.spots[spot]
        for evidence in reasons.evidence:
            assert sum(evidence.factors.values()) == approx(evidence.score)
            assert all(batch.owner[supporter] != spot for supporter, _ in evidence.supporters)


@every_method
def test_a_graph_may_be_cut_down_or_empty(sample, name):
    graph = sample.candidate_graph(SENTENCE, method=name)
    assert on_graph(name)(graph.subgraph([(2, "Venus")]), na=-100).labels == {2: "Venus"}
    assert on_graph(name)(graph.subgraph([])).labels == {}
    assert graph.graph["na"] != -100


def test_a_candidate_graph_holds_the_graphs_own_numbers(sample):
    graph = sample.candidate_graph("Mercury and Venus. Mercury again.")
    assert graph.graph["spans"] == {0: [(0, 7), (19, 26)], 1: [(12, 17)]}
    assert {"commonness", "link_probability", "in_degree", "score"} <= set(graph.nodes[1, "Venus"])
    related = sample.related("Mercury (planet)", "Venus")
    expected = {"shared": related.shared, "srel": related.srel, "weight": related.milne_witten}
    assert graph.edges[(0, "Mercury (planet)"), (1, "Venus")] == approx(expected)


def test_a_bare_graph_takes_natural_defaults():
    graph = nx.Graph([((0, "B"), (5, "C"))])
    graph.add_node((0, "A"))
    nx.set_node_attributes(graph, {(0, "A"): 0.9, (0, "B"): 0.5, (5, "C"): 0.3}, "score")
    solution = methods.ilp(graph)
    assert (solution.labels, solution.objective) == ({0: "B", 5: "C"}, approx(0.8 / 2 + 1))


@pytest.mark.parametrize(
    ("edit", "name", "message"),
    [
        (lambda g: g.add_node((0, "New")), "hill", r"\(0, 'New'\) has no 'score'"),
        (lambda g: g.add_node((0, "New"), score=1), "vote", "has no 'commonness'"),
        (lambda g: g.add_node("Venus"), "ilp", r"\(spot, title\)"),
        (lambda g: g.nodes[1, "Sun"].update(score=float("nan")), "lp", r"'score' of \(1, 'Sun'\)"),
        (lambda g: g.nodes[1, "Sun"].update(commonness="most"), "prior", "'commonness' of .*'most'"),
        (lambda g: g.add_edge((1, "Sun"), (2, "Venus"), weight=-1), "ilp", "'weight' of .* 0 or more"),
        (lambda g: g.graph.update(na=None), "hill", "'na' of the graph"),
        (lambda g: None, "cucerzan", "method='cucerzan'"),
    ],
)
def test_a_faulty_graph_is_refused_by_name(edit, name, message):
    graph = mercury()
    edit(graph)
    with pytest.raises(InputError, match=message):
        on_graph(name)(graph)


@pytest.mark.parametrize(
    "method",
    ["vote:tau=2", "vote:tau=nan", "vote:tua=0", "vote:measure=x", "hill:spots_a_move=1.5", "nothing"],
)
def test_a_bad_option_is_refused_before_any_text_is_read(sample, method):
    with pytest.raises(UsageError):
        sample.annotate_many(iter(()), method=method)


def test_options_are_checked_on_a_graph_too():
    with pytest.raises(UsageError, match="tau must be from 0 to 1"):
        methods.vote(mercury(), tau=-1)
    with pytest.raises(InputError, match="not a str"):
        methods.vote("a text")


def test_the_fast_methods_import_no_slow_library(sample):
    code = (
        "import sys, linker; sample = linker.Linker('sample')\n"
        "for name in ('tagme', 'iterative', 'hill'): sample.annotate('Venus and Mars', method=name)\n"
        "print({'networkx', 'pulp', 'lightgbm', 'scipy.sparse'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"


RAREST = """
from linker.methods import graph_method


@graph_method(threshold=0)
def rarest(graph, *, skip: int = -1):
    nodes = sorted(graph, key=lambda node: (-graph.nodes[node]["commonness"], node))
    return {spot: title for spot, title in nodes if spot != skip}
"""


def test_a_method_in_a_file_runs_by_its_path_and_by_no_name(sample, run, tmp_path):
    (path := tmp_path / "mine.py").write_text(RAREST)
    rarest = sample.senses("Mercury")[-1].title
    assert rarest in run("annotate", "Mercury", "--graph", "sample", "--method", path).stdout
    assert [m.text for m in sample.annotate(SENTENCE, method=f"{path}:skip=0").mentions] == ["Sun", "Venus"]
    given = sample.annotate(SENTENCE, method=f"{path}:skip=0", spans=[(0, 7)])
    assert given.mentions[0].title == sample.senses("Mercury")[0].title
    assert "rarest" not in methods.names()
    for text in (str(path), f"{path}:skip=0", "rarest"):
        with pytest.raises(UsageError, match="no method"):
            check_built_in(text)
    assert split(r"C:\methods\mine.py:skip=0") == (r"C:\methods\mine.py", ["skip=0"])


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("x = 1", "has 0 functions"),
        ("def broken(:", "cannot be run"),
        (RAREST.replace("def rarest", "def prior"), "built-in"),
        (RAREST.replace("(threshold=0)", ""), "brackets"),
        (RAREST.replace("threshold=0", "'nothing'"), "not 'nothing'"),
        (RAREST.replace("{spot: title for", "{spot: 'Nowhere' for"), "no node of the graph"),
    ],
)
def test_a_faulty_method_file_is_named(sample, tmp_path, source, message):
    (path := tmp_path / "mine.py").write_text(source)
    with pytest.raises(LinkerError, match=message):
        sample.annotate(SENTENCE, method=str(path))
