"""Add, update and remove the user's own entities in a live graph."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from linker.core.console import notice
from linker.core.errors import InputError
from linker.core.records import TYPES
from linker.core.sizes import batched_by_size
from linker.graph.carrying.bags import bags_of
from linker.graph.carrying.records import Record
from linker.graph.interface import Graph
from linker.graph.neo4j.user_records import chunks_of, nodes_in
from linker.graph.titles import normalise
from linker.userdata.access import articles_titled, connection_of, taking_turn
from linker.userdata.entities import Entity, senses_of
from linker.userdata.entity_files import BadRows

if TYPE_CHECKING:
    from linker.graph.neo4j.connection import Connection, Transaction

MAX_ENTITIES = 100_000
_TRANSACTION_NODES = 50_000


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
    with taking_turn(connection):
        wanted = _checked(graph, entities)
        present = _present(connection, list(wanted))
        added = Added([], [], [])
        typed = _own_types(connection, list(wanted))
        for title, entity in wanted.items():
            known = present.get(title)
            if known is not None:
                known["type"] = typed.get(title)
                entity["type"] = entity["type"] or known["type"]
            fate = added.new if known is None else added.unchanged if _same(known, entity) else added.updated
            fate.append(title)

        unwritten = set(added.new)
        postponed: list[Record] = []  # links from entities that a later transaction makes

        def write(transaction: "Transaction", batch: list[Record]) -> None:
            _trim(transaction, [entity for entity in batch if entity["title"] in present])
            _write(transaction, graph, batch)
            unwritten.difference_update(entity["title"] for entity in batch)
            _link(transaction, batch)
            for entity in batch:
                if later := sorted(unwritten.intersection(entity["related"])):
                    postponed.append({"title": entity["title"], "related": later, "categories": []})

        with _Transactions(connection, "Add them again to finish.") as transactions:
            transactions.run(write, [wanted[title] for title in added.new + added.updated], replacing=present)
            transactions.run(_link, postponed, replacing={})
    return added


def remove_entities(graph: Graph, titles: Iterable[str]) -> list[str]:
    connection = connection_of(graph, "Removing entities")
    titles = list(titles)
    with taking_turn(connection):
        articles = articles_titled(graph, titles)
        for title in titles:
            if title not in articles:
                raise InputError(f"No entity is titled '{title}'. 'linker add --list' lists your own.")
            if not articles[title].own:
                raise InputError(
                    f"'{title}' is the wiki's own. To stop a phrase meaning it, use 'linker block'."
                )
        removed = list(dict.fromkeys(article.title for article in articles.values()))
        emptied = [{"title": title, "senses": [], "categories": []} for title in removed]
        with _Transactions(connection, "'linker add --list' lists those that are left.") as transactions:
            transactions.run(_delete, emptied, replacing=_present(connection, removed))
    return removed


class _Transactions:
    """Makes a change in one transaction or, if that would fill Neo4j's heap, in several of whole entities."""

    def __init__(self, connection: "Connection", remedy: str) -> None:
        self._connection, self._remedy = connection, remedy
        self._committed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: object, *_: object) -> None:
        if error and self._committed:
            notice(f"This stopped midway, and only some of the entities are changed. {self._remedy}")

    def run(
        self,
        change: Callable[["Transaction", list[Record]], None],
        entities: Sequence[Record],
        *,
        replacing: Mapping[str, Record],
    ) -> None:
        def size_of(entity: Record) -> int:
            return nodes_in(entity) + nodes_in(replacing.get(entity["title"], {}))

        for batch in batched_by_size(entities, size_of, _TRANSACTION_NODES):
            with self._connection.editing() as transaction:
                change(transaction, batch)
            self._committed = True


def _present(connection: "Connection", titles: list[str]) -> dict[str, Record]:
    return {
        row["record"]["title"]: row["record"] for row in connection.stream("entities/read", titles=titles)
    }


def _own_types(connection: "Connection", titles: list[str]) -> dict[str, object]:
    records = (row["record"] for row in connection.stream("types/read", titles=titles))
    return {record["article"]["title"]: record["type"] for record in records}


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
                "type": entity.type or None,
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
        all(present[name] == wanted[name] for name in ("description", "url", "type", "categories"))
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


def _type_properties(given: object, inferred: str) -> Record:
    """A type is known as the user's by differing from the inferred one. See cypher/types/."""
    return {"type": given or inferred, "inferredType": None if given == inferred else inferred}


def _write(transaction: "Transaction", graph: Graph, entities: Sequence[Record]) -> None:
    from linker.graph.classifying.inference import infer_own_types
    from linker.graph.neo4j.values import encode_bags

    for chunk in chunks_of(entities):
        bags = {name: encode_bags(*column) for name, column in bags_of(chunk, graph.vocabulary()).items()}
        inferred = [TYPES[index] for index in infer_own_types(chunk, graph.info)]
        rows = [
            {name: entity[name] for name in ("title", "description", "url")}
            | {name: column[number] for name, column in bags.items()}
            | _type_properties(entity["type"], inferred[number])
            for number, entity in enumerate(chunk)
        ]
        transaction.run("entities/write", rows=rows)
        senses = [sense | {"title": entity["title"]} for entity in chunk for sense in entity["senses"]]
        transaction.run("entities/write_senses", rows=senses)


def _link(transaction: "Transaction", entities: Sequence[Record]) -> None:
    """A related entity that is not in the graph yet is passed over."""
    for chunk in chunks_of(entities):
        links = [{name: entity[name] for name in ("title", "related", "categories")} for entity in chunk]
        transaction.run("entities/write_links", rows=links)


def _delete(transaction: "Transaction", entities: Sequence[Record]) -> None:
    _trim(transaction, entities)
    transaction.run("entities/delete", titles=[entity["title"] for entity in entities])
