"""What a load does with the user's data in Neo4j: read all of it before, and write it back after."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from linker.core.sizes import batched_by_size
from linker.graph.carrying.records import (
    BLOCKS,
    DOCUMENTS,
    ENTITIES,
    LABELLED,
    OWN_TYPES,
    Record,
    Records,
    check_format,
)

if TYPE_CHECKING:
    from linker.graph.neo4j.connection import Connection

_FOLDERS = {
    ENTITIES: "entities",
    BLOCKS: "blocks",
    OWN_TYPES: "types",
    DOCUMENTS: "documents",
    LABELLED: "labels",
}
# A transaction's memory grows with its nodes, and by about one node's worth for so many characters.
_CHUNK_NODES = 5_000
_CHARACTERS_PER_NODE = 500
_PARTS = ("mentions", "labels", "senses", "related", "links", "categories")


def read_records(connection: "Connection") -> dict[str, list[Record]]:
    records = {kind: read_kind(connection, kind) for kind in _FOLDERS}
    for document in records[LABELLED]:
        for stamped in (document, *document["labels"]):
            check_format(stamped)
    return {kind: rows for kind, rows in records.items() if rows}


def read_kind(connection: "Connection", kind: str) -> list[Record]:
    return [row["record"] for row in connection.stream(f"{_FOLDERS[kind]}/read", titles=None)]


def write_records(connection: "Connection", records: Records) -> None:
    """The tables are in the database, and with them the entities and the blocked senses."""
    rests = [
        rest for rest in map(_beyond_tables, records.get(ENTITIES, [])) if rest["lost"] or rest["raised"]
    ]
    for name, rows in (
        ("entities/restore", rests),
        ("blocks/restore", records.get(BLOCKS, [])),
        ("types/restore", records.get(OWN_TYPES, [])),
        ("documents/write", records.get(DOCUMENTS, [])),
        ("labels/write", records.get(LABELLED, [])),
    ):
        for chunk in chunks_of(rows):
            connection.write(name, rows=chunk)


def chunks_of(rows: Iterable[Record]) -> Iterator[list[Record]]:
    """Runs of rows that are small enough for one transaction."""
    return batched_by_size(rows, nodes_in, _CHUNK_NODES)


def nodes_in(row: Record) -> int:
    """The memory that a transaction takes to write or delete this record, in nodes' worth."""
    parts = sum(len(row.get(name, ())) for name in _PARTS)
    return 1 + parts + len(row.get("text") or row.get("description") or "") // _CHARACTERS_PER_NODE


def _beyond_tables(entity: Record) -> Record:
    return {
        "title": entity["title"],
        "lost": [
            other | {"field": name}
            for name in ("related", "links")
            for other in entity[name]
            if other["lost"]
        ],
        "raised": [sense["text"] for sense in entity["senses"] if sense["raised"]],
    }
