"""Add, update and remove the user's own entities in a live graph."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from linker.core.errors import InputError
from linker.graph.carrying.bags import bags_of
from linker.graph.carrying.records import Record
from linker.graph.interface import Graph
from linker.graph.neo4j.user_records import chunks_of
from linker.graph.titles import normalise
from linker.userdata.access import articles_titled, connection_of, editing
from linker.userdata.entities import Entity, senses_of
from linker.userdata.entity_files import BadRows

if TYPE_CHECKING:
    from linker.graph.neo4j.connection import Transaction

MAX_ENTITIES = 100_000


@dataclass(frozen=True)
class Added:
    """The titles of the entities given, by what became of them."""

    new: list[str]
    updated: list[str]
    unchanged: list[str]


def add_entities(graph: Graph, entities: Iterable[Entity]) -> Added:
    connection = connection_of(graph, "Adding entities")
    entities = list(entities)
    if len(entities) > MAX_ENTITIES:
        raise InputError(f"One addition takes at most {MAX_ENTITIES:,} entities. Split the file.")
    with editing(connection) as transaction:
        wanted = _checked(graph, entities)
        present = {row["record"]["title"]: row["record"] for row in transaction.run("entities/read")}
        added = Added([], [], [])
        for title, entity in wanted.items():
            known = present.get(title)
            fate = added.new if known is None else added.unchanged if _same(known, entity) else added.updated
            fate.append(title)
        _trim(transaction, [wanted[title] for title in added.updated])
        _write(transaction, graph, [wanted[title] for title in added.new + added.updated])
    return added


def remove_entities(graph: Graph, titles: Iterable[str]) -> list[str]:
    connection = connection_of(graph, "Removing entities")
    titles = list(titles)
    with editing(connection) as transaction:
        articles = articles_titled(graph, titles)
        for title in titles:
            if title not in articles:
                raise InputError(f"No entity is titled '{title}'. 'linker add --list' lists your own.")
            if not articles[title].own:
                raise InputError(
                    f"'{title}' is the wiki's own. To stop a phrase meaning it, use 'linker block'."
                )
        removed = list(dict.fromkeys(article.title for article in articles.values()))
        _trim(transaction, [{"title": title, "senses": [], "categories": []} for title in removed])
        transaction.run("entities/delete", titles=removed)
    return removed


def _checked(graph: Graph, entities: Sequence[Entity]) -> dict[str, Record]:
    """What each entity should be in the graph, by its title."""

    def titled(title: str) -> str:
        return normalise(title, capitalised=graph.info.capitalised)

    titles = {titled(entity.title) for entity in entities}
    related = {titled(title) for entity in entities for title in entity.related}
    articles = articles_titled(graph, sorted(titles | related))

    def resolved(title: str) -> str:
        if titled(title) in articles:
            return articles[titled(title)].title
        if titled(title) not in titles:
            hint = (
                "Put | between titles." if "," in title else "'linker senses' lists the titles for a phrase."
            )
            raise InputError(f"no article is titled '{title}'. {hint}")
        return titled(title)

    wanted: dict[str, Record] = {}
    bad = BadRows()
    for entity in entities:
        title = titled(entity.title)
        try:
            if not title:
                raise InputError("the title is empty.")
            if title in articles and not (articles[title].own and articles[title].title == title):
                raise InputError(
                    f"the wiki has a page '{title}'. Qualify your title, as in '{title} (product)'."
                )
            record = {
                "title": title,
                "description": entity.description or None,
                "url": entity.url or None,
                "senses": senses_of(title, entity.aliases),
                "related": sorted(set(map(resolved, entity.related)) - {title}),
                "categories": sorted(set(map(titled, entity.categories))),
            }
            if wanted.setdefault(title, record) != record:
                raise InputError(f"an earlier row describes '{title}' differently. Keep one of them.")
        except InputError as error:
            bad.add(entity.place or f"'{entity.title}'", error)
    bad.check()
    return wanted


def _same(present: Record, wanted: Record) -> bool:
    senses = {sense["text"]: sense for sense in present["senses"]}
    return (
        all(present[name] == wanted[name] for name in ("description", "url", "categories"))
        and {(other["title"], other["lost"]) for other in present["related"]}
        == {(title, None) for title in wanted["related"]}
        and senses.keys() == {sense["text"] for sense in wanted["senses"]}
        and all(
            senses[sense["text"]]["named"] == sense["named"]
            and senses[sense["text"]]["punctuated"] >= sense["punctuated"]
            for sense in wanted["senses"]
        )
    )


def _trim(transaction: "Transaction", entities: Sequence[Record]) -> None:
    for chunk in chunks_of(entities):
        senses = [{"title": e["title"], "kept": [sense["text"] for sense in e["senses"]]} for e in chunk]
        transaction.run("entities/trim_senses", rows=senses)
        categories = [{"title": e["title"], "kept": e["categories"]} for e in chunk]
        transaction.run("entities/trim_categories", rows=categories)
        transaction.run("entities/trim_links", titles=[e["title"] for e in chunk])


def _write(transaction: "Transaction", graph: Graph, entities: Sequence[Record]) -> None:
    from linker.graph.neo4j.values import encode_bags

    for chunk in chunks_of(entities):
        bags = {name: encode_bags(*column) for name, column in bags_of(chunk, graph.vocabulary()).items()}
        rows = [
            {name: entity[name] for name in ("title", "description", "url")}
            | {name: column[number] for name, column in bags.items()}
            for number, entity in enumerate(chunk)
        ]
        transaction.run("entities/write", rows=rows)
        senses = [sense | {"title": entity["title"]} for entity in chunk for sense in entity["senses"]]
        transaction.run("entities/write_senses", rows=senses)
    for chunk in chunks_of(entities):  # only now, since entities may be related to each other
        links = [{name: entity[name] for name in ("title", "related", "categories")} for entity in chunk]
        transaction.run("entities/write_links", rows=links)
