"""Look inside a graph: the senses of a phrase, and how two articles relate."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from linker.candidates.batch import commonness, link_probability
from linker.candidates.occurrences import anchors_of
from linker.candidates.relatedness import rel, srel
from linker.core.arrays import Ragged
from linker.core.errors import InputError
from linker.core.settings import MAX_CANDIDATES, check_range
from linker.graph.interface import Graph

MAX_PHRASE_LENGTH = 1_000


@dataclass(frozen=True)
class Sense:
    title: str
    url: str | None
    page_id: int | None
    wikidata: str | None
    description: str | None
    count: int  # links from the phrase to this article
    commonness: float
    link_probability: float  # of the phrase
    in_degree: int
    type: str
    kb_id: str | None


@dataclass(frozen=True)
class Relatedness:
    titles: tuple[str, str]  # after redirects
    in_degrees: tuple[int, int]
    shared: int
    srel: float
    milne_witten: float


def senses(graph: Graph, phrase: str, *, limit: int = 20) -> list[Sense]:
    check_range("The limit", limit, 1, MAX_CANDIDATES)
    if len(phrase) > MAX_PHRASE_LENGTH:
        raise InputError(
            f"A phrase has at most {MAX_PHRASE_LENGTH:,} characters. To link a text, annotate it."
        )
    anchor = anchors_of(graph, [phrase]).anchor
    found = graph.senses(anchor, limit)
    linked = link_probability(graph.anchors(anchor)).sum().item()
    counts = (column.tolist() for column in (found.links, commonness(found), found.in_degree))
    rows = zip(graph.articles(found.article), graph.details(found.article), *counts, strict=True)
    return [
        Sense(
            a.title,
            a.url,
            a.page_id,
            a.wikidata,
            details.description,
            count,
            share,
            linked,
            degree,
            a.type,
            a.kb_id,
        )
        for a, details, count, share, degree in rows
    ][:limit]


def related(graph: Graph, title: str, other: str) -> Relatedness:
    found = related_pairs(graph, [(title, other)])[0]
    if found is None:
        unknown = title if graph.resolve([title])[0] < 0 else other
        raise InputError(f"No article is titled '{unknown}'. 'linker senses' lists the titles for a phrase.")
    return found


def related_pairs(graph: Graph, pairs: Sequence[tuple[str, str]]) -> list[Relatedness | None]:
    """None for a pair with an unknown title."""
    graph = graph.in_bulk() if len(pairs) > 1 else graph
    ids = graph.resolve([title for pair in pairs for title in pair]).reshape(-1, 2)
    rows = np.flatnonzero((ids >= 0).all(axis=1))
    matrices = graph.shared_inlinks(Ragged.of([list(dict.fromkeys(pair)) for pair in ids[rows]], np.int64))
    titles = graph.titles(ids[rows].ravel())
    results: list[Relatedness | None] = [None] * len(pairs)
    for number, row in enumerate(rows.tolist()):
        cells = matrices.row(number).tolist()
        degrees, shared = (cells[0], cells[-1]), cells[len(cells) // 2]
        same = len(cells) == 1
        measures = (1.0, 1.0) if same else (srel(shared, *degrees), rel(shared, *degrees, graph.info.pages))
        results[row] = Relatedness((titles[2 * number], titles[2 * number + 1]), degrees, shared, *measures)
    return results
