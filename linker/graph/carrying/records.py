"""The user's data as JSON, the form in which it travels between graphs. No record holds a node id."""

import hashlib
import json
import re
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from itertools import count
from typing import Any, TypedDict

from linker.core.errors import GraphError
from linker.graph.interface import Article

Record = dict[str, Any]
Records = Mapping[str, list[Record]]

# The kinds of record. The statement `<folder>/read` in cypher/ gives the fields of each.
ENTITIES, BLOCKS, DOCUMENTS, LABELLED = "entities", "blocks", "documents", "labelled"
OWN_TYPES = "types"  # that the user gave to an entity, or corrected in Cypher

LABEL_FORMAT = 1

# An entity whose title is taken gets the first of these that is free, or else a higher number.
SPARE_TITLES = ("{} (own)", *(f"{{}} (own {number})" for number in range(2, 10)))
_SPARE = re.compile(r" \(own(?: \d+)?\)$")
_SURROGATES = re.compile("[\ud800-\udfff]")


class Reference(TypedDict):
    """An article, with all that may find it again in another graph. Neo4j stores no property for a None."""

    title: str
    pageId: int | None
    wikidata: str | None
    kbId: str | None  # missing in format 1
    wiki: str  # that gave the page id
    own: bool | None
    lost: bool | None  # the present graph does not have it


def reference_to(article: Article, wiki: str) -> Reference:
    return Reference(
        title=article.title,
        pageId=article.page_id,
        wikidata=article.wikidata,
        kbId=article.kb_id,
        wiki=wiki,
        own=article.own or None,
        lost=None,
    )


def spare_titles(title: str) -> Iterator[str]:
    yield from (form.format(title) for form in SPARE_TITLES)
    yield from (f"{title} (own {number})" for number in count(len(SPARE_TITLES) + 1))


def given_title(title: str) -> str:
    """The title that an entity would have, if it were not taken.

    >>> given_title("Falcon (own 2)"), given_title("Falcon (rocket)")
    ('Falcon', 'Falcon (rocket)')
    """
    return _SPARE.sub("", title)


def references_in(records: Records) -> Iterator[Reference]:
    for entity in records.get(ENTITIES, ()):
        yield from entity["related"]
        yield from entity["links"]
    holders = (
        *records.get(BLOCKS, ()),
        *records.get(OWN_TYPES, ()),
        *(mention for document in records.get(DOCUMENTS, ()) for mention in document["mentions"]),
        *(label for document in records.get(LABELLED, ()) for label in document["labels"]),
    )
    yield from (holder["article"] for holder in holders if holder["article"])


def check_format(stamped: Mapping[str, Any]) -> None:
    if stamped["format"] != LABEL_FORMAT:
        raise GraphError(
            f"The graph's labels have format {stamped['format']}, and this Linker reads "
            f"format {LABEL_FORMAT}. Upgrade Linker."
        )


def key_of(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, default=str).encode()).hexdigest()[:32]


def storable(text: str) -> str:
    """Neo4j holds no lone surrogate. Its stand-in has the same length, so offsets stay true."""
    return text if text.isascii() else _SURROGATES.sub("\N{REPLACEMENT CHARACTER}", text)


def storable_id(identifier: object) -> str | int | None:
    if identifier is None or (type(identifier) is int and abs(identifier) < 2**63):
        return identifier
    return storable(identifier) if isinstance(identifier, str) else json.dumps(identifier, default=str)


def now() -> str:
    """Later times sort later."""
    return datetime.now(UTC).isoformat(timespec="microseconds")
