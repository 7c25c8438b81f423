"""Linker's nodes that the user's own graph holds on to, and what becomes of each in a load.

The user may have added a label, a property or a relationship to one, or `attach` a MENTIONS. The node then
has a successor in the new tables. An article with only such mentions may also be merged, or lost.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from linker.core.console import notice
from linker.core.errors import GraphError
from linker.graph.carrying.following import Follower
from linker.graph.carrying.records import SPARE_TITLES, reference_to
from linker.graph.interface import Article
from linker.graph.neo4j import node_labels
from linker.graph.neo4j.connection import Connection
from linker.graph.neo4j.node_labels import DECLARED, LOST_ARTICLE
from linker.graph.tables import ARTICLES, NODES, RELATIONSHIPS, Table, TableSource, numbered

Identity = tuple[str, Any]  # a column and its value; "own" stands for the title of an own entity

# The ranks of claims on a row. Between them lie the titles of an own entity.
_BY_ID, _BY_TITLE = -1, len(SPARE_TITLES) + 1


class Attachment(NamedTuple):
    id: int
    label: str
    key: Any
    page_id: int | None
    wikidata: str | None
    kb_id: str | None
    wiki: str | None  # that gave a lost article its page id
    own: bool
    addition: str | None  # the user's, in words. With none, the node is only mentioned

    @property
    def is_article(self) -> bool:
        return self.label in (ARTICLES.label, LOST_ARTICLE)

    def __str__(self) -> str:
        return f"your {self.addition} on the :{self.label}" + (f" '{self.key}'" if self.key else "")


class Successor(NamedTuple):
    table: Table
    row: int
    key: Any


@dataclass
class Succession:
    """The fate of each attachment, by its id."""

    wiki: str | None  # that is being replaced
    nodes: dict[int, Attachment]
    successors: dict[int, Successor] = field(default_factory=dict)
    merged: dict[int, int] = field(default_factory=dict)  # into the node that has the same successor

    @property
    def lost(self) -> list[Attachment]:
        return [
            node for id_, node in self.nodes.items() if not (id_ in self.successors or id_ in self.merged)
        ]


def find_attachments(connection: Connection) -> list[Attachment]:
    rows = connection.stream(
        "load/attachments",
        labels=node_labels.ALL,
        userLabels=node_labels.STORED,
        types=[table.label for table in RELATIONSHIPS],
        properties=DECLARED,
    )
    return [Attachment(*row) for row in rows]


def succession_in(connection: Connection, tables: TableSource, wiki: str | None) -> Succession:
    """Raises if something that the user added has no place. `wiki` is the one that the database holds."""
    succession = Succession(wiki, {node.id: node for node in find_attachments(connection)})
    claims: dict[Table, list[tuple[bool, int, int, Identity]]] = defaultdict(list)
    followed = _followed(succession, tables)
    for node in succession.nodes.values():
        for table in (ARTICLES,) if node.is_article else (t for t in NODES if t.label == node.label):
            identities = _identities(node, followed.get(node.id))
            claims[table] += [(not node.addition, rank, node.id, identity) for rank, identity in identities]
    for table, ranked in claims.items():
        rows = dict(_rows_with(tables, table, {claim[-1] for claim in ranked}))
        holders: dict[Successor, int] = {}
        for only_mentioned, _, id_, identity in sorted(ranked):
            if id_ in succession.successors or id_ in succession.merged or not (row := rows.get(identity)):
                continue
            if row not in holders:
                succession.successors[id_], holders[row] = row, id_
            elif only_mentioned:
                succession.merged[id_] = holders[row]
    for node in succession.lost:
        if node.addition and node.label != LOST_ARTICLE:
            raise GraphError(
                f"The new graph has no place for {node} in {connection.name}. Remove that in Cypher first."
            )
    return succession


def settle_mentions(connection: Connection, succession: Succession, ids: Mapping[int, int]) -> None:
    """Deal with the articles that have no successor. `ids` has those that differ in this database."""
    merged = [[ids.get(node, node) for node in pair] for pair in succession.merged.items()]
    connection.run_long("load/merge_mentions", pairs=merged)
    if lost := succession.lost:
        connection.run_long(
            "load/lose_articles",
            ids=[ids.get(node.id, node.id) for node in lost if node.label != LOST_ARTICLE],
            wiki=succession.wiki,
        )
        notice(
            f"The new graph lacks {len(lost):,} of the articles that your nodes mention, such as "
            f"'{lost[0].key}'. Each stays as a :{LOST_ARTICLE}, until a load has it or you attach anew."
        )


def _followed(succession: Succession, tables: TableSource) -> dict[int, tuple[int, str]]:
    """The new title of each article that still has one, with the rank of that claim."""
    references = {
        node.id: reference_to(
            Article(
                node.key, node.page_id, node.wikidata, None, node.own and not node.page_id, kb_id=node.kb_id
            ),
            (node.wiki if node.label == LOST_ARTICLE else succession.wiki) or "",
        )
        for node in succession.nodes.values()
        if node.is_article and isinstance(node.key, str)
    }
    follower, followed = Follower(tables, list(references.values()), titles=()), {}
    for id_, reference in references.items():
        page_id = reference["wiki"] == tables.info.wiki and reference["pageId"]
        kb_id = reference["kbId"]
        follower.follow(reference)
        if not reference["lost"]:
            same_id = (page_id and page_id == reference["pageId"]) or (kb_id and kb_id == reference["kbId"])
            followed[id_] = _BY_ID if same_id else _BY_TITLE + 1, reference["title"]
    return followed


def _identities(node: Attachment, followed: tuple[int, str] | None) -> list[tuple[int, Identity]]:
    """Ways to know the node again, each with its rank. A mere title is not enough for a mention."""
    titles = [form.format(node.key) for form in ("{}", *SPARE_TITLES)] if node.own else []
    identities: list[tuple[int, Identity]] = [(rank, ("own", title)) for rank, title in enumerate(titles)]
    if followed:
        identities.append((followed[0], ("key", followed[1])))
    if node.addition:
        identities.append((_BY_TITLE, ("key", node.key)))
    return identities


def _rows_with(
    tables: TableSource, table: Table, wanted: set[Identity]
) -> Iterator[tuple[Identity, Successor]]:
    for rows, batch in numbered(tables, table):
        keys = batch[0].to_pylist()
        columns = {"key": keys}
        if table is ARTICLES:
            columns["own"] = [own and key for own, key in zip(batch["own"].to_pylist(), keys, strict=True)]
        for name, values in columns.items():
            for row, value in enumerate(values):
                if (name, value) in wanted:
                    yield (name, value), Successor(table, rows.start + row, keys[row])
