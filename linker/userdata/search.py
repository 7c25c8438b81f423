"""Find saved documents by the articles that they mention.

Each entity or category asked for is a term of BM25 (Robertson and Zaragoza, 2009), and a mention counts
as often as the linker was sure of it. A term is worth its IDF times a share: from ½ to 1 for a document
that mentions it, and below ½ for one that mentions only related articles.
"""

import json
import math
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from linker.candidates import lookups
from linker.core.errors import InputError, UsageError
from linker.core.records import TYPES, type_index
from linker.core.settings import check_range
from linker.graph.carrying.records import Record, storable
from linker.graph.interface import Graph
from linker.graph.titles import normalise
from linker.userdata.access import articles_titled, connection_of

if TYPE_CHECKING:
    from linker.graph.neo4j.connection import Connection

MAX_TERMS = 50
MAX_HITS = 10_000

_K1, _B = 1.2, 0.75
_NEIGHBOURS_WEIGHED, _MOST_RELATED, _LEAST_RELATEDNESS = 500, 30, 0.3
_SNIPPETS, _MARGIN = 3, 80
_BLANKS = re.compile(r"[\s\ufeff]+")


@dataclass(frozen=True)
class Snippet:
    """Some words around a mention of `title`, which is `text[start:end]`."""

    text: str
    start: int
    end: int
    title: str
    type: str | None  # the article's; or if that has gone, the one that was saved


@dataclass(frozen=True)
class Hit:
    id: str | int | None
    source: str | None
    score: float
    entities: list[str]  # the titles that it was found by, the weightiest first
    snippets: list[Snippet]
    fields: dict[str, Any]


@dataclass
class _Term:
    titles: list[str]
    related: dict[str, float] = field(default_factory=dict)


def search(
    graph: Graph,
    entities: Sequence[str] = (),
    *,
    categories: Sequence[str] = (),
    related: bool = False,
    match_any: bool = False,
    limit: int = 20,
) -> list[Hit]:
    entities, categories = ([one] if isinstance(one, str) else one for one in (entities, categories))
    check_range("The limit", limit, 1, MAX_HITS)
    if not 0 < len(entities) + len(categories) <= MAX_TERMS:
        raise UsageError(f"Name from 1 to {MAX_TERMS} entities or categories to search for.")
    connection = connection_of(graph, "Searching")
    titles = _titles(connection, graph, entities)
    terms = [_Term([title], _related(connection, graph, title) if related else {}) for title in titles]
    terms += [_Term(_members(connection, graph, category)) for category in dict.fromkeys(categories)]

    (collection,) = connection.read("search/collection")
    scores = [_scores(connection, term, collection["documents"], collection["length"]) for term in terms]
    keys = (set.union if match_any else set.intersection)(*(set(of_term) for of_term in scores))
    totals = {key: sum(of_term[key][0] for of_term in scores if key in of_term) for key in keys}
    best = sorted(keys, key=lambda key: (-round(totals[key], 9), key))[:limit]
    found_by = {key: _interleaved([of_term[key][1] for of_term in scores if key in of_term]) for key in best}
    rows = [{"key": key, "titles": found_by[key][:_SNIPPETS]} for key in best]
    stored = {row["key"]: row for row in connection.read("search/snippets", rows=rows, margin=_MARGIN)}
    return [
        Hit(
            row["id"],
            row["source"],
            round(totals[key], 4),
            found_by[key],
            [_snippet(snippet) for snippet in row["snippets"]],
            json.loads(row["fields"] or "{}"),
        )
        for key in best
        if (row := stored.get(key))
    ]


def _titles(connection: "Connection", graph: Graph, entities: Sequence[str]) -> list[str]:
    articles, titles = articles_titled(graph, entities), []
    for entity in entities:
        title = normalise(storable(entity), capitalised=graph.info.capitalised)
        if entity in articles:
            title = articles[entity].title
        elif not connection.read("search/documents", titles=[title]):
            title = _only_sense(graph, storable(entity))
        titles.append(title)
    return list(dict.fromkeys(titles))


def _only_sense(graph: Graph, phrase: str) -> str:
    titles = [sense.title for sense in lookups.senses(graph, phrase, limit=5)]
    if not titles:
        raise InputError(f"No article is titled or called '{phrase}'.")
    if len(titles) > 1:
        raise InputError(f"'{phrase}' is ambiguous. Search for a title: {', '.join(map(repr, titles))}.")
    return titles[0]


def _members(connection: "Connection", graph: Graph, category: str) -> list[str]:
    for name in (category, category.partition(":")[2]):  # the namespace has another name in each language
        title = normalise(storable(name), capitalised=graph.info.capitalised)
        if rows := connection.read("search/members", title=title):
            return list(rows[0]["titles"])
    raise InputError(f"There is no category '{category}'. 'linker annotate --describe' shows an article's.")


def _related(connection: "Connection", graph: Graph, title: str) -> dict[str, float]:
    """The article's closest neighbours by Milne and Witten's measure, or 1 where the user said so."""
    neighbours = connection.read("search/neighbours", title=title, limit=_NEIGHBOURS_WEIGHED)
    pairs = lookups.related_pairs(graph, [(title, row["title"]) for row in neighbours])
    closeness = {
        row["title"]: 1.0 if row["declared"] else float(pair.milne_witten)
        for row, pair in zip(neighbours, pairs, strict=True)
        if pair
    }
    closest = sorted(closeness, key=lambda other: -closeness[other])[:_MOST_RELATED]
    return {other: closeness[other] for other in closest if closeness[other] >= _LEAST_RELATEDNESS}


def _scores(
    connection: "Connection", term: _Term, documents: int, mean_length: float | None
) -> dict[str, tuple[float, list[str]]]:
    """Each document that has the term, with what it is worth there and the titles that stand for it."""
    counts: dict[str, dict[str, float]] = defaultdict(dict)
    lengths = {}
    for row in connection.read("search/documents", titles=[*term.titles, *term.related]):
        counts[row["key"]][row["title"]] = row["confidence"] * term.related.get(row["title"], 1.0)
        lengths[row["key"]] = row["length"]
    idf = math.log(1 + (max(documents - len(counts), 0) + 0.5) / (len(counts) + 0.5))
    scores = {}
    for key, by_title in counts.items():
        frequency = sum(by_title.values())
        saturated = frequency / (frequency + _K1 * (1 - _B + _B * lengths[key] / (mean_length or 1)))
        titles = sorted(by_title, key=lambda title: (title in term.related, -by_title[title], title))
        scores[key] = idf * (saturated + (titles[0] not in term.related)) / 2, titles
    return scores


def _interleaved(lists: list[list[str]]) -> list[str]:
    """The first of each list, then the second of each, so that every term gets a snippet."""
    ranked = sorted((rank, number) for number, titles in enumerate(lists) for rank in range(len(titles)))
    return list(dict.fromkeys(lists[number][rank] for rank, number in ranked))


def _snippet(parts: Record) -> Snippet:
    before, mention, after = (
        _BLANKS.sub(" ", parts[name].replace("\N{WORD JOINER}", ""))
        for name in ("before", "mention", "after")
    )
    if len(parts["before"]) == _MARGIN:
        before = "…" + before.split(" ", 1)[-1]
    if len(parts["after"]) == _MARGIN:
        after = after.rsplit(" ", 1)[0] + "…" if " " in after.strip() else after + "…"
    before = before.lstrip()
    index = type_index(parts["type"])
    text, kind = before + mention + after.rstrip(), None if index is None else TYPES[index]
    return Snippet(text, len(before), len(before + mention), parts["title"], kind)
