"""hill, lp, ilp and topics against enumeration."""

import math
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations, count
from random import Random

import networkx as nx
import numpy as np
import pulp
import pytest
from pytest import approx

from linker import methods
from linker.core.errors import UsageError
from linker.methods.solving import programs
from linker.methods.solving.communities import communities
from tests.methods.random_graphs import labellings, objective, random_graph, relatedness

GRAPHS = [random_graph(seed, spots=1 + seed % 6, coarse=seed % 3 == 0) for seed in range(60)]


def test_hill_is_at_most_the_optimum_which_ilp_finds_and_lp_bounds():
    for graph in GRAPHS:
        optimum = max(objective(graph, labels) for labels in labellings(graph))
        for name in ("local", "hill", "lp", "ilp"):
            solution = getattr(methods, name)(graph)
            assert solution.objective == approx(objective(graph, solution.labels))
            assert solution.objective <= optimum + 1e-9
            assert all(solution.labels[spot] for spot in graph.graph["required"])
        assert (solution.objective, solution.gap, solution.timed_out) == (approx(optimum), 0, False)
        assert methods.lp(graph).bound >= optimum - 1e-7


def test_the_formulations_share_an_optimum_and_the_tight_bound_is_the_lowest():
    tighter = 0
    for graph in GRAPHS[:24]:
        best = methods.ilp(graph).objective
        assert methods.ilp(graph, formulation="paper").objective == approx(best)
        assert methods.ilp(graph, formulation="loose").objective == approx(best)
        tight, loose, paper = (methods.lp(graph, formulation=f).bound for f in ("tight", "loose", "paper"))
        assert tight <= loose + 1e-7
        assert loose == approx(paper)
        tighter += tight < loose - 1e-6
    assert tighter


@pytest.mark.parametrize("size", [1, 2, 3])
def test_no_change_of_one_or_two_spots_improves_on_hill(size):
    for graph in GRAPHS:
        solution = methods.hill(graph, spots_a_move=size)
        for labels in labellings(graph):
            if sum(labels[spot] != solution.labels[spot] for spot in labels) <= min(size, 2):
                assert objective(graph, labels) <= solution.objective + 1e-9


def test_moving_sets_escapes_summits_that_single_moves_do_not():
    graphs = [random_graph(seed, spots=8, candidates=4) for seed in range(40)]
    rises = [methods.hill(g).objective - methods.hill(g, spots_a_move=1).objective for g in graphs]
    assert min(rises) >= -1e-12
    assert max(rises) > 1e-3


@pytest.mark.parametrize("name", ["ilp", "lp"])
def test_a_solver_with_no_time_says_so_and_still_bounds_the_optimum(name):
    graph = random_graph(1, spots=12, candidates=4)
    graph.graph["coherence"] = 10
    late, optimum = getattr(methods, name)(graph, time_limit=0), methods.ilp(graph).objective
    assert late.timed_out
    assert methods.hill(graph).objective - 1e-9 <= late.objective <= optimum + 1e-9
    assert optimum <= late.bound < math.inf
    assert late.gap > 0


def test_a_time_out_inside_highs_keeps_the_warm_start(monkeypatch):
    graph = random_graph(1, spots=25, candidates=4)
    graph.graph["coherence"] = 10
    ticks = count()
    monkeypatch.setattr(programs, "monotonic", lambda: next(ticks) * 1e-9)
    late = methods.ilp(graph, time_limit=1e-6)
    assert late.timed_out
    assert methods.hill(graph).objective - 1e-9 <= late.objective < late.bound < math.inf


def test_a_time_out_in_bulk_is_a_warning_with_the_gap(sample):
    text = "Mercury, Venus, Mars and Jupiter."
    (warning,) = sample.annotate(text, method="ilp:formulation=loose:time_limit=0").warnings
    assert "gap" in warning
    assert not sample.annotate(text, method="ilp").warnings


@pytest.mark.parametrize("ours_first", [False, True])
def test_the_users_own_highs_model_and_ours_do_not_disturb_each_other(ours_first):
    graph = random_graph(3, spots=5)
    optimum = max(objective(graph, labels) for labels in labellings(graph))

    def ours():
        assert methods.ilp(graph, formulation="loose").objective == approx(optimum)
        assert methods.lp(graph, formulation="loose").bound >= optimum - 1e-7

    def theirs():
        problem = pulp.LpProblem("theirs", pulp.LpMaximize)
        x = problem.add_variable("x", 0, 9, pulp.LpInteger)
        problem += x
        problem += 2 * x <= 7
        problem.solve(pulp.HiGHS(msg=False, threads=3))
        assert x.varValue == 3

    with ThreadPoolExecutor(1) as unused_thread:
        for solve in (ours, theirs, ours) if ours_first else (theirs, ours, theirs):
            unused_thread.submit(solve).result()


def test_the_papers_formulation_refuses_a_graph_too_large_for_it():
    with pytest.raises(UsageError, match="formulation=loose"):
        methods.ilp(random_graph(0, spots=700, density=0), formulation="paper")


def coherence(graph, labels, topics):
    means = [
        sum(relatedness(graph, (s, labels[s]), (t, labels[t]), "rel") for s, t in combinations(topic, 2))
        / max(math.comb(len(topic), 2), 1)
        for topic in topics
        if topic
    ]
    return graph.graph["coherence"] * sum(means) / max(len(means), 1)


def test_topics_reports_the_multi_topic_objective_of_its_partition():
    for graph in GRAPHS:
        solution = methods.topics(graph)
        labels = solution.labels
        assert sorted(spot for topic in solution.topics for spot in topic) == [s for s in labels if labels[s]]
        nodes = sum(graph.nodes[s, t]["score"] if t else graph.graph["na"] for s, t in labels.items())
        pairs = coherence(graph, labels, solution.topics)
        assert solution.objective == approx(nodes / len(labels) + pairs)


def test_topics_separates_two_subjects(sample):
    text = "Mercury, Venus and Jupiter orbit the Sun. Paris, Lyon and Marseille are in France."
    solution = methods.topics(sample.candidate_graph(text, method="topics"))
    topic_of = {
        solution.labels[spot]: number for number, topic in enumerate(solution.topics) for spot in topic
    }
    assert topic_of["Venus"] == topic_of["Sun"] != topic_of["Paris"] == topic_of["France"]


def test_communities_are_those_of_networkx():
    for seed in range(40):
        graph, random = nx.gnp_random_graph(seed, 0.15, seed=seed), Random(seed)
        nx.set_edge_attributes(graph, {edge: random.random() for edge in graph.edges}, "weight")
        matrix = nx.to_numpy_array(graph)
        start, end = np.nonzero(matrix)
        found = communities(seed, start.copy(), end.copy(), matrix[start, end], seed=seed)
        groups = [np.flatnonzero(found == number).tolist() for number in np.unique(found)]
        assert groups == sorted(map(sorted, nx.community.louvain_communities(graph, seed=seed)))


def test_topics_scores_a_label_by_what_the_objective_would_lose_without_it():
    for graph in (random_graph(seed, spots=12) for seed in range(20)):
        solution = methods.topics(graph)
        whole = coherence(graph, solution.labels, solution.topics)
        for node in (node for node in solution.labels.items() if node[1]):
            without = coherence(graph, solution.labels, [topic - {node[0]} for topic in solution.topics])
            assert solution.scores[node] == approx(graph.nodes[node]["score"] + 12 * (whole - without))
