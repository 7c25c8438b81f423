"""The topics of one document, as a tree over its entities."""

from collections import Counter
from itertools import combinations

from scipy.cluster.hierarchy import linkage

from linker.candidates.lookups import related_pairs
from linker.comparing.report import Plot, Section
from linker.comparing.runs import Run
from linker.graph.interface import Graph

MOST_ENTITIES = 30


def dendrogram_section(name: str, run: Run, graph: Graph, number: int | None = None) -> Section:
    """Of the document with this number, or else the first with enough entities to fill the picture."""

    def entities(number: int) -> list[str]:
        return [title for title, _ in Counter(run.links(number).values()).most_common(MOST_ENTITIES)]

    if number is None:
        number = max(range(len(run.annotations)), key=lambda number: len(entities(number)))
    titles, document = entities(number), run.annotations[number].document.id
    if len(titles) < 2:
        return Section("topics", "Topics", f"{name} links fewer than two entities in {document}.", [])
    related = related_pairs(graph, list(combinations(titles, 2)))
    merges = linkage([1 - pair.milne_witten if pair else 1.0 for pair in related], "average")
    rows = [
        {
            "node": node,
            "left": int(left),
            "right": int(right),
            "left_title": titles[int(left)] if left < len(titles) else None,
            "right_title": titles[int(right)] if right < len(titles) else None,
            "distance": distance,
            "entities": int(size),
        }
        for node, (left, right, distance, size) in enumerate(merges.tolist(), len(titles))
    ]
    plot = Plot("dendrogram", "distance", "node", x_label="1 − mean relatedness", leaves=titles)
    note = (
        f"The {len(titles)} entities that {name} links most often in {document}, joined by average linkage."
    )
    return Section("topics", "Topics of one document", note, rows, plots=[plot])
