from collections import Counter
from itertools import chain, pairwise

import numpy as np

from linker.core.arrays import best_of
from linker.methods.choosing import backed_share, linkable
from linker.methods.declare import array_method
from linker.methods.problems import Choices, Problems


@array_method("contexts", "categories")
def cucerzan(problems: Problems) -> Choices:
    """The vector model of Cucerzan (2007). An entity `e` is a set of contexts and of categories.

    The document `d` counts the contexts found in the text, and the categories of all candidates. A spot takes

        argmax_e  <e, d>  -  |categories(e)|

    so that an entity gets nothing from its own categories. Ties go to the more common.

    >>> from linker.methods.graphs.example import mercury
    >>> graph = mercury()
    >>> for (_, title), node in graph.nodes(data=True):
    ...     planet = title in ("Mercury (planet)", "Venus")
    ...     node.update(contexts=0, categories={"Planets"} if planet else set())
    >>> cucerzan(graph).labels[0]
    'Mercury (planet)'
    """
    contexts, categories = problems.features["contexts"], problems.features["categories"]
    shared = np.zeros(len(contexts))
    for first, last in pairwise(problems.spots[problems.blocks].tolist()):
        document = Counter(chain.from_iterable(categories[first:last]))
        shared[first:last] = [sum(document[title] - 1 for title in own) for own in categories[first:last]]
    scores = contexts + shared
    chosen = best_of(scores, problems.spots)

    def rule(spot: int) -> str:
        if scores[chosen[spot]] == 0:
            return "No candidate has a context or a category in the text, so the most common sense won."
        return "It has the most contexts and categories in common with the text."

    parts = {"its contexts in the text": contexts, "categories shared with other candidates": shared}
    confidence = linkable(problems, backed_share(problems, scores, chosen))
    return Choices(chosen, scores, confidence, parts=parts, rule=rule)
