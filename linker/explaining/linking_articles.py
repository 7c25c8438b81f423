"""Name a few of the articles that link to both a candidate and its supporter."""

from collections.abc import Mapping

import numpy as np

from linker.graph.interface import Graph

NAMED = 3
# Two hubs can share a hundred thousand in-links, and ties among them are settled by title.
MAX_TITLES = 30_000

Pair = tuple[str, str]


def linking_articles(
    graph: Graph, pairs: set[Pair], ids: Mapping[str, int]
) -> dict[Pair, tuple[int, list[str]]]:
    """For each pair, how many articles link to both, and the titles of the most telling.

    Those are the ones that link to the most articles of all the pairs, then the first by title: an order
    that owes nothing to a home's ids. Once MAX_TITLES are read, the largest ties are left unnamed.
    """
    place_of = {title: place for place, title in enumerate(sorted({t for pair in pairs for t in pair}))}
    ordered = sorted(pairs)
    found = graph.linking_both(
        np.array([ids[title] for title in place_of], np.int64),
        np.array([place_of[title] for pair in ordered for title in pair], np.int64).reshape(-1, 2),
        NAMED,
    )
    bounds, articles, breadths = (column.tolist() for column in found[1:])
    breadth = dict(zip(articles, breadths, strict=True))

    wanted: set[int] = set()
    named = {}
    for row in np.argsort(np.diff(found.bounds), kind="stable").tolist():
        shortlist = articles[bounds[row] : bounds[row + 1]]
        if len(wanted) + len(shortlist) > MAX_TITLES:
            least = min(map(breadth.__getitem__, shortlist), default=0)
            shortlist = [article for article in shortlist if breadth[article] > least]
        named[ordered[row]] = shortlist
        wanted.update(shortlist)
    linking = graph.titles(np.array(list(wanted), np.int64))
    rank = {article: (-breadth[article], title) for article, title in zip(wanted, linking, strict=True)}
    return {
        pair: (shared, [title for _, title in sorted(map(rank.__getitem__, named[pair]))[:NAMED]])
        for pair, shared in zip(ordered, found.shared.tolist(), strict=True)
    }


def pair_of(title: str, other: str) -> Pair:
    return (title, other) if title < other else (other, title)
