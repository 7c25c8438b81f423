"""Name a few of the articles that link to both a candidate and its supporter."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from linker.core.arrays import Array
from linker.explaining.records import Candidate, Decision
from linker.graph.interface import Graph

NAMED = 3
# Two hubs can share a hundred thousand in-links, and ties among them are settled by title.
MAX_TITLES = 30_000

Pair = tuple[str, str]


def name_linking_articles(graph: Graph, decisions: list[Decision], ids: Mapping[str, int]) -> list[Decision]:
    """The decisions, with `shared` and `through` filled in on every supporter."""
    candidates = [candidate for decision in decisions for candidate in decision.candidates]
    pairs = {_pair(c.title, supporter.title) for c in candidates for supporter in c.supporters}
    found = linking_articles(graph, pairs, ids)

    def filled(candidate: Candidate) -> Candidate:
        supporters = []
        for supporter in candidate.supporters:
            shared, through = found[_pair(candidate.title, supporter.title)]
            supporters.append(replace(supporter, shared=shared, through=list(through)))
        return replace(candidate, supporters=supporters) if supporters else candidate

    return [replace(d, candidates=[filled(candidate) for candidate in d.candidates]) for d in decisions]


def linking_articles(
    graph: Graph, pairs: set[Pair], ids: Mapping[str, int]
) -> dict[Pair, tuple[int, list[str]]]:
    """For each pair, how many articles link to both, and the titles of the most telling.

    Those are the ones that link to the most articles of all the pairs, then the first by title: an order
    that owes nothing to a home's ids. Once MAX_TITLES are read, the largest ties are left unnamed.
    """
    titles = sorted({title for pair in pairs for title in pair})
    lists = graph.inlinks(np.array([ids[title] for title in titles], np.int64))
    sources, numbered, breadth = np.unique(lists.values, return_inverse=True, return_counts=True)
    inlinks = {title: np.sort(lists._replace(values=numbered).row(row)) for row, title in enumerate(titles)}

    counts, shortlists = {}, {}
    for pair in pairs:
        shared = _common(inlinks[pair[0]], inlinks[pair[1]])
        least = np.sort(breadth[shared])[-NAMED:].min(initial=len(titles))
        counts[pair], shortlists[pair] = len(shared), (shared[breadth[shared] >= least], least)

    wanted: set[int] = set()
    named = {}
    for pair in sorted(pairs, key=lambda pair: (len(shortlists[pair][0]), pair)):
        shortlist, least = shortlists[pair]
        if len(wanted) + len(shortlist) > MAX_TITLES:
            shortlist = shortlist[breadth[shortlist] > least]
        named[pair] = shortlist.tolist()
        wanted.update(named[pair])
    linking = graph.titles(sources[np.array(list(wanted), np.int64)])
    rank = {s: (-breadth[s], title) for s, title in zip(wanted, linking, strict=True)}
    return {
        pair: (counts[pair], [title for _, title in sorted(rank[s] for s in named[pair])[:NAMED]])
        for pair in pairs
    }


def _common(one: Array, other: Array) -> Array:
    """The values in both sorted arrays, at the cost of the shorter."""
    short, long = sorted((one, other), key=len)
    common: Array = short[long.take(np.searchsorted(long, short), mode="clip") == short]
    return common


def _pair(title: str, other: str) -> Pair:
    return min(title, other), max(title, other)
