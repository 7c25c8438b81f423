"""One text's candidate graph, as `Linker.candidate_graph` gives it."""

import networkx as nx
import numpy as np

from linker.candidates.batch import Batch, places_in_texts
from linker.core.records import Document, Span
from linker.methods.graphs.building import graph_of, titles_of
from linker.methods.plan import Plan
from linker.methods.problems import problems_of


def candidate_graph(document: Document, batch: Batch, plan: Plan) -> nx.Graph:
    """The graph of a document that is one block, with the features that the plan's method needs."""
    needs = dict.fromkeys(("edges", "score", *plan.method.needs))
    problems = problems_of(batch, needs, na=plan.settings.na, coherence=plan.settings.coherence)
    graph = graph_of(problems, titles_of(batch), range(len(batch.spots) - 1))
    _, starts, ends = places_in_texts(batch, [document], np.arange(len(batch.spot_of)))
    spans: dict[int, list[Span]] = {}
    for spot, start, end in zip(batch.spot_of.tolist(), starts.tolist(), ends.tolist(), strict=True):
        spans.setdefault(spot, []).append((start, end))
    graph.graph["spans"] = spans
    if plan.method.model:
        graph.graph["model"] = batch.reading.models.get(plan.method.model, dict)
    return graph
