"""Linker's nodes to which the user has added a label, a property or a relationship.

A load over Bolt keeps such a node, and gives it the properties of its successor in the new tables.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from linker.core.errors import GraphError
from linker.graph.carrying.records import SPARE_TITLES
from linker.graph.neo4j import node_labels
from linker.graph.neo4j.connection import Connection
from linker.graph.tables import ARTICLES, NODES, RELATIONSHIPS, Table, TableSource, numbered

Identity = tuple[str, Any]  # a column and its value; "own" stands for the title of an own entity


class Attachment(NamedTuple):
    id: int
    label: str
    key: Any
    page_id: int | None
    own: bool
    addition: str

    def __str__(self) -> str:
        return f"your {self.addition} on the :{self.label}" + (f" '{self.key}'" if self.key else "")


class Successor(NamedTuple):
    table: Table
    row: int
    key: Any


def find_attachments(connection: Connection) -> list[Attachment]:
    rows = connection.read(
        "load/attachments",
        labels=node_labels.ALL,
        userLabels=node_labels.STORED,
        types=[table.label for table in RELATIONSHIPS],
        properties={table.label: [column.name for column in table.columns] for table in NODES},
    )
    return [Attachment(*row) for row in rows]


def successors_of(
    attachments: list[Attachment], tables: TableSource, *, same_wiki: bool, home: str
) -> dict[int, Successor]:
    """The row that takes the place of each node, by the node's id. Page ids mean nothing across wikis."""
    successors: dict[int, Successor] = {}
    for table in NODES:
        claims = sorted(
            (rank, node.id, identity)
            for node in attachments
            if node.label == table.label
            for rank, identity in _identities(node, same_wiki)
        )
        rows = dict(_rows_with(tables, table, {identity for _, _, identity in claims})) if claims else {}
        taken = set()
        for _, node, identity in claims:
            if node not in successors and (row := rows.get(identity)) and row not in taken:
                successors[node] = row
                taken.add(row)
    if lost := [node for node in attachments if node.id not in successors]:
        raise GraphError(f"The new graph has no place for {lost[0]} in {home}. Remove that in Cypher first.")
    return successors


def _identities(node: Attachment, same_wiki: bool) -> list[tuple[int, Identity]]:
    """Ways to know the node again, each with its rank. A title is the weakest: another page can take it."""
    titles = [form.format(node.key) for form in ("{}", *SPARE_TITLES)] if node.own else []
    identities: list[tuple[int, Identity]] = [(rank, ("own", title)) for rank, title in enumerate(titles)]
    if node.page_id and same_wiki:
        identities.append((0, ("pageId", node.page_id)))
    return [*identities, (len(SPARE_TITLES) + 1, ("key", node.key))]


def _rows_with(
    tables: TableSource, table: Table, wanted: set[Identity]
) -> Iterator[tuple[Identity, Successor]]:
    for rows, batch in numbered(tables, table):
        keys = batch[0].to_pylist()
        columns = {"key": keys}
        if table is ARTICLES:
            columns["pageId"] = batch["pageId"].to_pylist()
            columns["own"] = [own and key for own, key in zip(batch["own"].to_pylist(), keys, strict=True)]
        for name, values in columns.items():
            for row, value in enumerate(values):
                if (name, value) in wanted:
                    yield (name, value), Successor(table, rows.start + row, keys[row])
