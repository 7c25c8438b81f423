"""An Editor that changes nodes and relationships in place."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Self

from linker.core.console import notice
from linker.core.records import TYPES
from linker.core.sizes import batched_by_size
from linker.graph.carrying.bags import bags_of
from linker.graph.carrying.identity import kb_id_of
from linker.graph.carrying.records import Record
from linker.graph.interface import Graph
from linker.graph.neo4j.connection import Connection, Transaction
from linker.graph.neo4j.user_records import chunks_of, nodes_in

_TRANSACTION_NODES = 50_000


class Neo4jEditor:
    def __init__(self, graph: Graph, connection: Connection) -> None:
        self.graph, self._connection = graph, connection

    def ids(self) -> dict[str, str | None]:
        return {row["title"]: row["id"] or None for row in self._connection.stream("entities/ids")}

    def loaded_titles(self, ids: Collection[str]) -> dict[str, str]:
        return {
            row["id"]: row["title"] for row in self._connection.stream("entities/loaded_ids", ids=list(ids))
        }

    def entities(self, titles: Sequence[str]) -> dict[str, Record]:
        def read(statement: str) -> list[Record]:
            return [row["record"] for row in self._connection.stream(statement, titles=list(titles))]

        if not titles:
            return {}
        types = {record["article"]["title"]: record["type"] for record in read("types/read")}
        return {e["title"]: e | {"type": types.get(e["title"])} for e in read("entities/read")}

    def put(self, entities: Sequence[Record], replacing: Mapping[str, Record]) -> None:
        unwritten = {entity["title"] for entity in entities} - replacing.keys()
        postponed: list[Record] = []  # links from entities that a later transaction makes

        def write(transaction: Transaction, batch: list[Record]) -> None:
            if batch[0] is entities[0]:  # all at once, since one may take the title that another gives up
                _rename(
                    transaction, [(replacing[e["title"]], e) for e in entities if e["title"] in replacing]
                )
            _trim(transaction, [entity for entity in batch if entity["title"] in replacing])
            _write(transaction, self.graph, batch)
            _follow(transaction, {e["title"]: e for e in batch if e["kbId"] and e["title"] in unwritten})
            unwritten.difference_update(entity["title"] for entity in batch)
            _link(transaction, batch)
            for entity in batch:
                if later := sorted(unwritten.intersection(entity["related"])):
                    postponed.append({"title": entity["title"], "related": later, "categories": []})

        with _Transactions(self._connection, "Add them again to finish.") as transactions:
            transactions.run(write, entities, replacing=replacing)
            transactions.run(_link, postponed, replacing={})

    def delete(self, titles: Sequence[str]) -> None:
        emptied = [{"title": title, "senses": [], "categories": []} for title in titles]
        with _Transactions(
            self._connection, "'linker add --list' lists those that are left."
        ) as transactions:
            transactions.run(_delete, emptied, replacing=self.entities(titles))

    def set_blocked(self, texts: Sequence[str], title: str, *, blocked: bool) -> list[bool]:
        with self._connection.editing() as transaction:
            senses = transaction.run("blocks/set", texts=texts, title=title, blocked=blocked or None)
            if not blocked:
                senses += transaction.run("blocks/forget", texts=texts, title=title)
        return [sense["was"] for sense in senses]


class _Transactions:
    """Makes a change in one transaction or, if that would fill Neo4j's heap, in several of whole entities."""

    def __init__(self, connection: Connection, remedy: str) -> None:
        self._connection, self._remedy = connection, remedy
        self._committed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: object, *_: object) -> None:
        if error and self._committed:
            notice(f"This stopped midway, and only some of the entities are changed. {self._remedy}")

    def run(
        self,
        change: Callable[[Transaction, list[Record]], None],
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


def _rename(transaction: Transaction, versions: Sequence[tuple[Record, Record]]) -> None:
    """Of each entity's old and new record, write the title, and tell what refers to it of that and its id."""
    changed = {
        old["title"]: new
        for old, new in versions
        if (old["title"], kb_id_of(old)) != (new["title"], new["kbId"])
    }
    if changed:
        transaction.run(
            "entities/rename", rows=[{"was": was, "title": e["title"]} for was, e in changed.items()]
        )
        _follow(transaction, changed)


def _follow(transaction: Transaction, entities: Mapping[str, Record]) -> None:
    """`entities` have ids, and are given by the titles that they had."""
    now = {was: {"title": entity["title"], "kbId": entity["kbId"]} for was, entity in entities.items()}
    if now:
        transaction.run("entities/follow", byTitle=now, byId={one["kbId"]: one for one in now.values()})


def _trim(transaction: Transaction, entities: Sequence[Record]) -> None:
    for chunk in chunks_of(entities):
        senses = [{"title": e["title"], "kept": [sense["text"] for sense in e["senses"]]} for e in chunk]
        transaction.run("entities/trim_senses", rows=senses)
        categories = [{"title": e["title"], "kept": e["categories"]} for e in chunk]
        transaction.run("entities/trim_categories", rows=categories)
        transaction.run("entities/trim_links", titles=[e["title"] for e in chunk])


def _type_properties(given: object, inferred: str) -> Record:
    """A type is known as the user's by differing from the inferred one. See cypher/types/."""
    return {"type": given or inferred, "inferredType": None if given == inferred else inferred}


def _write(transaction: Transaction, graph: Graph, entities: Sequence[Record]) -> None:
    from linker.graph.classifying.inference import infer_own_types
    from linker.graph.neo4j.values import encode_bags

    for chunk in chunks_of(entities):
        bags = {name: encode_bags(*column) for name, column in bags_of(chunk, graph.vocabulary()).items()}
        inferred = [TYPES[index] for index in infer_own_types(chunk, graph.info)]
        rows = [
            {name: entity[name] for name in ("title", "description", "url", "kbId")}
            | {name: column[number] for name, column in bags.items()}
            | _type_properties(entity["type"], inferred[number])
            for number, entity in enumerate(chunk)
        ]
        transaction.run("entities/write", rows=rows)
        senses = [sense | {"title": entity["title"]} for entity in chunk for sense in entity["senses"]]
        transaction.run("entities/write_senses", rows=senses)


def _link(transaction: Transaction, entities: Sequence[Record]) -> None:
    """A related entity that is not in the graph yet is passed over."""
    for chunk in chunks_of(entities):
        links = [{name: entity[name] for name in ("title", "related", "categories")} for entity in chunk]
        transaction.run("entities/write_links", rows=links)


def _delete(transaction: Transaction, entities: Sequence[Record]) -> None:
    _trim(transaction, entities)
    transaction.run("entities/delete", titles=[entity["title"] for entity in entities])
