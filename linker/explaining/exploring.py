"""Store explanations in Neo4j, to be drawn and queried. The linker reads none of what is written here."""

from collections import Counter
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote, urlencode, urlsplit

from linker.core.records import Document
from linker.core.settings import check_range
from linker.explaining.explain import explain
from linker.explaining.pruning import most_telling
from linker.explaining.queries import picture_query
from linker.explaining.records import Candidate, Decision, Explanation
from linker.graph.carrying.records import key_of, storable
from linker.graph.local.home import LocalHome
from linker.graph.local.server import USERNAME
from linker.graph.neo4j.connection import Connection
from linker.graph.storage import Home
from linker.methods.engine import Engine
from linker.methods.selection import Selection
from linker.userdata.access import connection_of

MAX_SPOTS = 100
_NAME_LENGTH = 12


@dataclass(frozen=True)
class Exploration:
    name: str  # the same for the same text, spans and method
    explanation: Explanation
    spots: int  # distinct ones
    drawn: int  # how many of them the picture shows
    left_out: int  # rivals of the spots drawn that it only counts
    cypher: str  # draws the picture
    url: str | None  # of Neo4j Browser with that Cypher filled in, where its address can be told


def explore(
    engine: Engine, home: Home, document: Document, method: str, threshold: float | None, spots: int
) -> Exploration:
    check_range("The number of spots", spots, 1, MAX_SPOTS)
    connection = connection_of(engine.graph, "Exploring")
    explanation = explain(engine, document, method, Selection(threshold=threshold))
    subject = key_of(document.text, document.spans)[:_NAME_LENGTH]
    name = key_of(subject, method)[:_NAME_LENGTH]
    picture = most_telling(explanation, spots)

    # Mentions with one sense share its node, unless it won for one and lost for another.
    senses: dict[tuple[str, bool], int] = {}
    sense_of = {node.id: senses.setdefault((node.title, node.linked), len(senses)) for node in picture.nodes}
    mentions = [_mention(decision) for decision in explanation.decisions]
    for node in picture.nodes:
        mentions[node.decision]["drawn"].append({"sense": sense_of[node.id], "score": round(node.score, 3)})
    left_out = 0
    for number, drawn in Counter(node.decision for node in picture.nodes).items():
        if titles := [candidate.title for candidate in explanation.decisions[number].candidates[drawn:]]:
            caption = f"{len(titles)} more rival{'s' * (len(titles) != 1)}"
            mentions[number]["left_out"] = [{"caption": caption, "titles": titles}]
            left_out += len(titles)
    related = {
        tuple(sorted((sense_of[edge.source], sense_of[edge.target]))): edge
        for edge in picture.edges
        if sense_of[edge.source] != sense_of[edge.target]
    }
    candidates = {c.title: c for decision in explanation.decisions for c in decision.candidates}
    with connection.saving() as transaction:
        transaction.run("explore/remove", exploration=name)
        transaction.run(
            "explore/store",
            document={
                "exploration": name,
                "subject": subject,
                "method": method,
                "text": storable(document.text),
            },
            mentions=mentions,
            senses=[
                {
                    "title": title,
                    "won": won,
                    "description": candidates[title].description,
                    "type": candidates[title].type,
                    "url": candidates[title].url,
                }
                for title, won in senses
            ],
            related=[
                {
                    "source": source,
                    "target": target,
                    "properties": {"rel": round(edge.weight, 2), "srel": edge.srel, "shared": edge.shared},
                }
                for (source, target), edge in related.items()
            ],
        )
    cypher = picture_query(name)
    counts = (len({node.decision for node in graph.nodes}) for graph in (explanation.graph, picture))
    return Exploration(
        name, explanation, next(counts), next(counts), left_out, cypher, browser_url(home, cypher)
    )


def clear(connection: Connection) -> int:
    """Remove all explorations, and tell how many there were."""
    with connection.saving() as transaction:
        return int(transaction.run("explore/remove", exploration=None)[0]["explorations"])


def browser_url(home: Home, cypher: str) -> str | None:
    """Only of the local server is it known where Browser is."""
    if not isinstance(home, LocalHome):
        return None
    address = home.server.start()
    server = f"bolt://{USERNAME}@{urlsplit(address.bolt_url).netloc}"
    arguments = {"dbms": server, "db": "neo4j", "cmd": "edit", "arg": cypher}
    return f"{address.browser_url}?{urlencode(arguments, quote_via=quote)}"


def _mention(decision: Decision) -> dict[str, Any]:
    fields = ("start", "end", "title", "outcome", "confidence", "type")
    properties = {field: getattr(decision, field) for field in fields} | {
        "text": storable(decision.text),
        "name": f"“{storable(decision.text)}”",  # Browser's default caption
        "rule": storable(decision.rule),
    }
    candidates = [{"title": c.title, "properties": _candidate(c)} for c in decision.candidates]
    return {"properties": properties, "candidates": candidates, "drawn": [], "left_out": []}


def _candidate(candidate: Candidate) -> dict[str, Any]:
    return {
        "score": candidate.score,
        "chosen": candidate.chosen,
        "commonness": candidate.commonness,
        "supporters": [supporter.title for supporter in candidate.supporters],
        "support": [supporter.weight for supporter in candidate.supporters],
        "words": [word.text for word in candidate.words],
    }
