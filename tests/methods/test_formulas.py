"""The methods of Makris and Simos, and the baselines, against their formulas written out slowly."""

from itertools import combinations, product

import networkx as nx
import numpy as np
import pytest
from pytest import approx

from linker import methods
from linker.methods.graphs.example import mercury
from linker.methods.solving import frontier
from tests.methods.random_graphs import lists_of, random_graph, relatedness

GRAPHS = [random_graph(seed, spots=1 + seed % 6, candidates=4) for seed in range(36)]
MEASURES = ["rel", "srel", "comrel"]


def slow_votes(graph, measure, tau, window=100):
    lists, labels = lists_of(graph), {}
    for spot, nodes in lists.items():
        votes = [
            sum(
                relatedness(graph, p, q, measure)
                * (1 if measure == "comrel" else graph.nodes[q]["commonness"])
                / len(voters)
                for other, voters in lists.items()
                for q in voters
                if 0 < abs(other - spot) <= window
            )
            for p in nodes
        ]
        labels[spot] = next(
            p[1] for p, vote in zip(nodes, votes, strict=True) if vote >= (1 - tau) * max(votes)
        )
    return labels


@pytest.mark.parametrize("measure", MEASURES)
def test_vote(measure):
    for graph, tau in product(GRAPHS, [0, 0.3, 1]):
        assert methods.vote(graph, measure=measure, tau=tau).labels == slow_votes(graph, measure, tau)


def test_tagme_votes_in_a_window_and_its_confidence_is_rho():
    for graph in GRAPHS:
        solution = methods.tagme(graph, tau=0.2, window=2)
        assert solution.labels == slow_votes(graph, "rel", 0.2, window=2)
        for node in solution.labels.items():
            near = [other for other in solution.labels.items() if 0 < abs(other[0] - node[0]) <= 2]
            coherence = sum(relatedness(graph, node, other, "rel") for other in near) / max(len(near), 1)
            lp = 1 if node[0] in graph.graph["required"] else graph.nodes[node]["link_probability"]
            assert solution.confidence[node[0]] == approx((lp + coherence) / 2)


@pytest.mark.parametrize("by_programs", [False, True])
@pytest.mark.parametrize("measure", MEASURES)
def test_combination_equals_enumeration(measure, by_programs, monkeypatch):
    if by_programs:
        monkeypatch.setattr(frontier, "_MAX_CANDIDATES", 0)
    for graph in [*GRAPHS[:18], *(random_graph(seed, coarse=True) for seed in range(6))]:
        worths = {
            nodes: (
                sum(relatedness(graph, a, b, measure) for a, b in combinations(nodes, 2)),
                sum(graph.nodes[node]["commonness"] for node in nodes),
            )
            for nodes in product(*lists_of(graph).values())
        }
        for tau in (0, 0.1, 0.4):
            floor = (1 - tau) * max(worths.values())[0] - 1e-9
            gscore, common = worths[
                tuple(methods.combination(graph, measure=measure, tau=tau).labels.items())
            ]
            assert gscore >= floor
            assert common == approx(max(c for g, c in worths.values() if g >= floor))


def test_combination_takes_more_spots_than_could_be_enumerated():
    graph = random_graph(0, spots=80, density=0.02)
    assert np.prod([float(len(nodes)) for nodes in lists_of(graph).values()]) > 1e15
    graph.graph |= {"na": -100, "coherence": 1}
    nx.set_node_attributes(graph, 0, "score")
    best, within = (methods.combination(graph, measure="rel", tau=tau).objective for tau in (0, 0.05))
    assert best == approx(methods.ilp(graph).objective)
    assert 0.95 * best <= within < best


def slow_iterative(graph, measure, max_rounds=10, patience=1, top=1, epsilon=0, drop=0, drop_after=1):
    ranked = lists_of(graph)
    lists = {spot: list(nodes) for spot, nodes in ranked.items()}
    scores, changed, quiet = dict.fromkeys(graph, 0), dict.fromkeys(lists, 0), 0
    for turn in range(1, max_rounds + 1):
        quiet, moved = quiet + 1, 0
        for spot, nodes in lists.items():
            if len(nodes) == 1:
                continue
            for p in nodes:
                score = sum(relatedness(graph, p, others[0], measure) for others in lists.values())
                moved, scores[p] = max(moved, abs(score - scores[p])), score
            order = sorted(nodes, key=lambda p: (-scores[p], ranked[p[0]].index(p)))
            quiet *= order[: top or None] == nodes[: top or None]
            changed[spot] = turn if order[0] != nodes[0] else changed[spot]
            lists[spot] = (
                order[: max(1, len(order) - int(drop * len(order)))] if turn == drop_after else order
            )
        if 0 < patience <= quiet or moved < epsilon:
            break
    return {spot: nodes[0][1] for spot, nodes in lists.items()}, changed


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"max_rounds": 0},
        {"max_rounds": 1},
        {"patience": 2, "top": 0},
        {"patience": 0, "epsilon": 1.0},
        {"drop": 0.75},
        {"drop": 1, "drop_after": 2},
    ],
)
def test_iterative_with_each_stopping_rule(options):
    for seed, measure in product(range(15), MEASURES):
        graph = random_graph(seed, spots=9, candidates=4)
        graph.graph["required"] = list(range(9))
        labels, changed = slow_iterative(graph, measure, **options)
        solution = methods.iterative(graph, measure=measure, **options)
        assert solution.labels == labels
        for spot, certainty in solution.confidence.items():
            assert 0.5 ** (changed[spot] + 1) <= certainty <= 0.5 ** changed[spot]


def test_iterative_never_prunes_a_given_spot():
    graph = mercury()
    assert set(methods.iterative(graph, min_certainty=1).labels.values()) == {None, "Sun"}
    graph.graph["required"] = [0]
    assert methods.iterative(graph, min_certainty=1).labels[0] == "Mercury (planet)"


def test_pagerank_is_the_walk_that_restarts_by_commonness():
    for graph in GRAPHS:
        restarts = dict(graph.nodes(data="commonness"))
        ranks = nx.pagerank(graph, 0.7, restarts, 1000, 1e-12, weight="weight")
        solution = methods.pagerank(graph, damping=0.7, measure="rel")
        assert solution.scores == approx(ranks)
        assert solution.labels == {
            spot: max(nodes, key=ranks.get)[1] for spot, nodes in lists_of(graph).items()
        }


def test_cucerzan_counts_contexts_and_the_categories_of_others():
    graph = mercury()
    nx.set_node_attributes(graph, 0, "contexts")
    nx.set_node_attributes(graph, dict.fromkeys(graph, frozenset()), "categories")
    graph.nodes[0, "Mercury (planet)"]["categories"] = {"Planets", "Its own", "Also its own"}
    assert methods.cucerzan(graph).labels[0] == "Mercury (element)"
    graph.nodes[2, "Venus"]["categories"] = {"Planets"}
    assert methods.cucerzan(graph).scores[0, "Mercury (planet)"] == 1
    graph.nodes[0, "Mercury (element)"]["contexts"] = 2
    assert methods.cucerzan(graph).labels[0] == "Mercury (element)"


def test_a_context_counts_each_time_the_text_has_it(sample):
    def contexts(text):
        return sample.candidate_graph(text, method="cucerzan").nodes[0, "Mercury (planet)"]["contexts"]

    assert (
        contexts("Mercury, a planet, a planet.")
        == contexts("Mercury, a planet.") + 1
        == contexts("Mercury.") + 2
    )
