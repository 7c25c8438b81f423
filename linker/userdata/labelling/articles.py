"""Find any article from a few typed words."""

from dataclasses import dataclass

from linker.candidates.lookups import senses
from linker.graph.carrying.records import storable
from linker.graph.interface import Graph
from linker.graph.titles import normalise
from linker.userdata.access import connection_of


@dataclass(frozen=True)
class FoundArticle:
    title: str
    description: str | None


def find_articles(graph: Graph, query: str, *, limit: int = 12) -> list[FoundArticle]:
    """The article of that title, then what the words can mean as a phrase, then titles that they begin."""
    connection, query = connection_of(graph, "Labelling"), storable(query)
    titles = [query, *(sense.title for sense in senses(graph, query, limit=limit))]
    # Titles are matched by case, and people type "solar sys" for "Solar System".
    for prefix in dict.fromkeys([normalise(query, capitalised=graph.info.capitalised), query.title()]):
        titles += (
            row["title"] for row in connection.read("labelling/titles_starting", prefix=prefix, limit=limit)
        )
    ids = graph.resolve(titles)
    ids = ids[ids >= 0]
    rows = zip(graph.titles(ids), graph.details(ids), strict=True)
    return list(dict.fromkeys(FoundArticle(title, details.description) for title, details in rows))[:limit]
