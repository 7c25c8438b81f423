"""The library as a first-time caller meets it."""

import itertools

import networkx as nx
import pytest

from linker import methods
from linker.core.errors import InputError, UsageError

TEXT = "Mercury is closer to the Sun than Venus. Mercury is hot."


def test_a_candidate_graph_has_the_documented_names_and_can_be_edited(sample):
    graph = sample.candidate_graph(TEXT)
    planet, sun = (0, "Mercury (planet)"), (1, "Sun")
    assert isinstance(graph, nx.Graph)
    assert graph.nodes[planet].keys() >= {"commonness", "link_probability", "in_degree", "score"}
    assert graph.edges[planet, sun].keys() >= {"shared", "srel", "weight"}
    assert graph.graph.keys() >= {"na", "coherence", "spans"}
    assert graph.graph["spans"][0] == [(0, 7), (41, 48)]
    best = methods.ilp(graph)
    assert best.labels[0] == "Mercury (planet)"
    graph.remove_node(planet)
    assert methods.ilp(graph).objective < best.objective


def test_annotate_many_reads_no_further_than_it_must(sample):
    assert next(sample.annotate_many(itertools.repeat(TEXT))) == sample.annotate(TEXT)


@pytest.mark.parametrize("spans", [(0, 7), [("0", "7")], [(0.5, 7)], [(0, 7, "x")], [{"start": 0, "end": 7}]])
def test_spans_of_another_shape_are_refused(sample, spans):
    with pytest.raises(InputError, match="pair of whole numbers"):
        sample.annotate(TEXT, spans=spans)


@pytest.mark.parametrize("method", [None, len])
def test_a_method_is_a_name_or_a_declared_function(sample, method):
    with pytest.raises(UsageError, match="such as 'hill'"):
        sample.annotate(TEXT, method=method)
