"""Name a few of the articles that link to both a candidate and its supporter."""

from collections.abc import Mapping

import numpy as np

from linker.core.arrays import Array, owners_of
from linker.core.jit import jit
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
    titles = sorted({title for pair in pairs for title in pair})
    lists = graph.inlinks(np.array([ids[title] for title in titles], np.int64))
    sources, numbered, breadth = np.unique(lists.values, return_inverse=True, return_counts=True)
    numbered = np.sort(owners_of(lists.bounds) << 32 | numbered) & (1 << 32) - 1
    inlinks = dict(zip(titles, np.split(numbered, lists.bounds[1:-1]), strict=False))

    counts, shortlists, room = {}, {}, np.empty(len(sources), np.int64)
    for pair in pairs:
        counts[pair], size, least = _shortlist(inlinks[pair[0]], inlinks[pair[1]], breadth, room)
        shortlists[pair] = room[:size].copy(), least

    wanted: set[int] = set()
    named = {}
    for pair in sorted(pairs, key=lambda pair: (len(shortlists[pair][0]), pair)):
        shortlist, least = shortlists[pair]
        if len(wanted) + len(shortlist) > MAX_TITLES:
            shortlist = shortlist[breadth[shortlist] > least]
        named[pair] = shortlist.tolist()
        wanted.update(named[pair])
    linking = graph.titles(sources[np.array(list(wanted), np.int64)])
    rank = {s: (-breadth.item(s), title) for s, title in zip(wanted, linking, strict=True)}
    return {
        pair: (counts[pair], [title for _, title in sorted(map(rank.__getitem__, named[pair]))[:NAMED]])
        for pair in pairs
    }


@jit
def _shortlist(one: Array, other: Array, breadth: Array, found: Array) -> tuple[int, int, int]:
    """Put in `found` the NAMED broadest values that both sorted arrays have, and those that tie with them.

    Gives how many values the arrays share, how many are found, and the least breadth among those.
    """
    if len(one) > len(other):
        one, other = other, one
    shared = low = 0
    for source in one:
        high = len(other)
        while low < high:
            middle = (low + high) // 2
            low, high = (middle + 1, high) if other[middle] < source else (low, middle)
        if low < len(other) and other[low] == source:
            found[shared] = source
            shared += 1
    size = least = 0
    while size < min(NAMED, shared):
        least = 0
        for place in range(size, shared):
            least = max(least, breadth[found[place]])
        for place in range(size, shared):
            if breadth[found[place]] == least:
                found[size], found[place] = found[place], found[size]
                size += 1
    return shared, size, least


def pair_of(title: str, other: str) -> Pair:
    return (title, other) if title < other else (other, title)
