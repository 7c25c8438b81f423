"""What another database gets of a graph: the articles mentioned there, and the links among them."""

from collections.abc import Iterable, Iterator

import numpy as np

from linker.core.arrays import Array
from linker.core.console import progress
from linker.core.errors import GraphError
from linker.graph.interface import Graph
from linker.graph.neo4j.connection import Connection
from linker.graph.neo4j.graph import Neo4jGraph
from linker.graph.neo4j.node_labels import ALL, DECLARED, LOST_ARTICLE
from linker.userdata.attaching.target import Target

_ARTICLES_AT_ONCE = 2_000
_LINKS_AT_ONCE = 20_000


class Extract:
    """A database that holds the wiki itself gets only the articles that it lacks, and no links."""

    def __init__(self, graph: Graph, target: Target) -> None:
        self._graph, self._connection, self._has_wiki = graph, target.connection, target.info is not None
        self._written: set[str] = set()
        if target.info and target.info.wiki != graph.info.wiki:
            raise GraphError(
                f"{target.connection.name} holds {target.info.wiki}, and the graph is {graph.info.wiki}. "
                "Link with the wiki that is there, or unload it."
            )

    def add(self, titles: Iterable[str]) -> None:
        """Write these articles, or bring them up to date."""
        if not (new := sorted(set(titles) - self._written)):
            return
        if not self._written and not self._has_wiki:
            self._connection.write("schema/linker_article_title")
        self._written.update(new)
        if self._has_wiki:
            new = self._connection.read("attach/beyond_wiki", titles=new)[0]["titles"]
        ids = self._graph.resolve(new)
        ids = ids[ids >= 0]
        rows = [
            {
                "title": article.title,
                "type": article.type,
                "inferredType": article.type,
                "pageId": article.page_id,
                "wikidata": article.wikidata,
                "kbId": article.kb_id,
                "url": article.url,
                "description": details.description,
            }
            for article, details in zip(self._graph.articles(ids), self._graph.details(ids), strict=True)
        ]
        if rows:
            self._connection.write("attach/write_articles", rows=rows)

    def link(self) -> None:
        """Make the links among the articles those of the graph. Only the difference is written."""
        if self._has_wiki:
            return
        with progress("Linking the articles", quiet=True):
            rows = list(self._connection.stream("attach/extract"))
            nodes = np.array([row["id"] for row in rows], np.int64)
            articles = self._graph.resolve([row["title"] for row in rows])
            nodes, articles = nodes[articles >= 0], articles[articles >= 0]
            articles, firsts = np.unique(articles, return_index=True)
            nodes = nodes[firsts]
            present = {(row["id"], target) for row in rows for target in row["targets"]}
            wanted: set[tuple[int, ...]] = set()
            for ends in _links_among(self._graph, articles):
                wanted.update(zip(*nodes[np.searchsorted(articles, ends)].tolist(), strict=True))
            for name, pairs in (("delete_links", present - wanted), ("write_links", wanted - present)):
                ordered = sorted(pairs)
                for start in range(0, len(ordered), _LINKS_AT_ONCE):
                    self._connection.write(f"attach/{name}", pairs=ordered[start : start + _LINKS_AT_ONCE])


def _links_among(graph: Graph, articles: Array) -> Iterator[Array]:
    """Sources in one row, and targets in the other."""
    for start in range(0, len(articles), _ARTICLES_AT_ONCE):
        part = articles[start : start + _ARTICLES_AT_ONCE]
        if isinstance(graph, Neo4jGraph):  # which would be slow to send the in-links of every hub
            (row,) = graph.connection.read("attach/links_among", ids=part.tolist(), among=articles.tolist())
            yield np.array([row["sources"], row["targets"]], np.int64)
        else:
            bounds, sources = graph.inlinks(part)
            yield np.array([sources, np.repeat(part, np.diff(bounds))])[:, np.isin(sources, articles)]


def prune(connection: Connection) -> None:
    """Remove the articles that stood only for mentions that are gone."""
    connection.run_long("attach/prune", ours=ALL, properties=DECLARED[LOST_ARTICLE])
