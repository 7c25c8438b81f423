"""What a user has stored with a graph, in either home. From Neo4j it fetches no more than is asked."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from linker.graph.carrying.records import BLOCKS, DOCUMENTS, ENTITIES, LABELLED, OWN_TYPES, Record
from linker.graph.neo4j import user_records
from linker.graph.sample import SampleHome
from linker.graph.snapshot.home import SnapshotHome
from linker.graph.storage import Home, UserData

if TYPE_CHECKING:
    from linker.graph.neo4j.home import Neo4jHome


def counts_in(home: Home) -> dict[str, int]:
    """How many there are of each thing, by the name that users know. An unfinished load counts too."""
    if (neo4j := _whole_neo4j(home)) is None:
        return counts_of(home.user_data())
    with neo4j.connect() as connection:
        return dict(connection.read("entities/counts")[0])


def counts_of(data: UserData) -> dict[str, int]:
    labelled = data.records.get(LABELLED, [])
    return {
        "own entities": len(data.records.get(ENTITIES, [])),
        "blocks": len(data.records.get(BLOCKS, [])),
        "own types": len(data.records.get(OWN_TYPES, [])),
        "saved documents": len(data.records.get(DOCUMENTS, [])),
        "documents to label": len(labelled),
        "labels": sum(len(document["labels"]) for document in labelled),
        "models": len(data.models),
    }


def in_words(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{name}: {count:,}" for name, count in counts.items() if count)


def size_in_neo4j(data: UserData) -> tuple[int, int]:
    """The nodes and relationships that documents, labels and models take beside the tables."""
    counts = counts_of(data)
    mentions = sum(len(document["mentions"]) for document in data.records.get(DOCUMENTS, []))
    nodes = sum(counts[name] for name in ("saved documents", "documents to label", "labels", "models"))
    return nodes + mentions, 2 * mentions + counts["labels"]


def records_in(home: Home, kind: str) -> list[Record]:
    if (neo4j := _whole_neo4j(home)) is None:
        return home.user_data().records.get(kind, [])
    with neo4j.connect() as connection:
        return user_records.read_kind(connection, kind)


def models_in(home: Home) -> list[str]:
    if (neo4j := _whole_neo4j(home)) is None:
        return list(home.user_data().models)
    with neo4j.connect() as connection:
        return [row["name"] for row in connection.read("models/names")]


def _whole_neo4j(home: Home) -> "Neo4jHome | None":
    if isinstance(home, SnapshotHome | SampleHome):
        return None
    from linker.graph.neo4j.home import Neo4jHome

    return home if isinstance(home, Neo4jHome) and home.info() else None
