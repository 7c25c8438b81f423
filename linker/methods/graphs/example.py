"""A small candidate graph with made-up numbers, for the methods' examples."""

import networkx as nx


def mercury() -> nx.Graph:
    """The graph of "Mercury is closer to the Sun than Venus", where the element is the more common sense."""
    graph = nx.Graph(na=0.3, coherence=1.0)
    candidates = {
        (0, "Mercury (element)"): 0.6,
        (0, "Mercury (planet)"): 0.4,
        (1, "Sun"): 1.0,
        (2, "Venus"): 0.8,
        (2, "Venus (mythology)"): 0.2,
    }
    for node, commonness in candidates.items():
        graph.add_node(node, commonness=commonness, link_probability=0.4, score=(commonness + 0.4) / 2)
    graph.add_edge((0, "Mercury (planet)"), (1, "Sun"), weight=0.7, srel=0.3)
    graph.add_edge((0, "Mercury (planet)"), (2, "Venus"), weight=0.9, srel=0.6)
    graph.add_edge((0, "Mercury (element)"), (1, "Sun"), weight=0.1, srel=0.01)
    graph.add_edge((1, "Sun"), (2, "Venus"), weight=0.7, srel=0.3)
    return graph
