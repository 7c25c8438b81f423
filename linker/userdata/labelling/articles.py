"""Find any article from a few typed words."""

from dataclasses import dataclass

from linker.candidates.lookups import senses
from linker.graph.carrying.records import storable
from linker.graph.interface import Graph
from linker.graph.tables import REDIRECT
from linker.graph.titles import normalise
from linker.text.phrases import Phrases
from linker.text.tokens import tokenise
from linker.userdata.access import connection_of


@dataclass(frozen=True)
class FoundArticle:
    title: str
    description: str | None


def find_articles(graph: Graph, query: str, *, limit: int = 12) -> list[FoundArticle]:
    """The article of that title, then what the words can mean as a phrase, then titles that they begin."""
    connection, query = connection_of(graph, "Labelling"), storable(query)
    titles = [query, *(sense.title for sense in senses(graph, query, limit=limit))]
    title = normalise(query, capitalised=graph.info.capitalised)
    rows = connection.read("labelling/titles_starting", prefix=title, limit=limit)
    # The index of titles minds case, accents and punctuation. That of anchors does not.
    if folded := Phrases.whole(tokenise([query])).texts()[0]:
        rows += connection.read("labelling/names_starting", prefix=folded, named=REDIRECT, limit=limit)
    titles += (row["title"] for row in rows)
    ids = graph.resolve(titles)
    ids = ids[ids >= 0]
    found = zip(graph.titles(ids), graph.details(ids), strict=True)
    return list(dict.fromkeys(FoundArticle(title, details.description) for title, details in found))[:limit]
