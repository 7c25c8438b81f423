"""Keep annotated documents in Neo4j, for `search` and for the user's own Cypher."""

import json
import uuid
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from linker.core.records import Annotation, Mention
from linker.documents.places import Place
from linker.graph.carrying.identity import are_namesakes
from linker.graph.carrying.records import (
    DOCUMENTS,
    Record,
    Reference,
    key_of,
    now,
    reference_to,
    references_in,
    storable,
    storable_id,
)
from linker.graph.interface import Article, Graph
from linker.graph.neo4j.user_records import chunks_of
from linker.userdata.access import articles_titled, connection_of

_PLACED = "placed:"


def save_annotations(
    graph: Graph,
    annotations: Iterable[Annotation],
    *,
    source: str | None = None,
    method: str | None = None,
    run: str | None = None,
) -> int:
    """Store the documents, each whole or not at all, and return how many there were.

    A document replaces the one that an earlier run saved under its id from the same `source`. Calls with
    the same `run` are one run, in which different texts may share an id. With no source or no id, a document
    replaces only itself: the same text under the same id. A `Place` is no such id: see `_slot_of`.
    """
    connection = connection_of(graph, "Saving")
    shared = {"source": source and storable(source), "method": method, "run": run or uuid.uuid4().hex}
    saved = 0
    for chunk in chunks_of(_record(one, source, graph.info.wiki) | shared for one in annotations):
        saved += len(chunk)
        records = list({record["key"]: record for record in chunk}.values())
        with connection.saving() as transaction:
            _resolve(graph, records)
            places = [{"key": record["key"], "slot": record["slot"]} for record in records]
            transaction.run("documents/make_room", rows=places, run=shared["run"])
            transaction.run("documents/write", rows=records)
    return saved


def prepare_sources(graph: Graph, files: list[Path]) -> None:
    """Call it before saving from these files. Format 1 took a path, as it was typed, for a document's id."""
    connection = connection_of(graph, "Saving")
    names = {storable(str(file)): storable(file.name) for file in files}
    moves = [
        {"key": row["key"], "slot": _slot_of(place, row["source"], row["text"])}
        for row in connection.stream("documents/named_by_path", names=names, placed=_PLACED)
        if (place := Place.in_id(row["id"], names[row["source"]]))
    ]
    for chunk in chunks_of(moves):
        with connection.saving() as transaction:
            transaction.run("documents/move", rows=chunk)


def _slot_of(place: Place, source: str, text: str) -> str:
    """A whole file has one slot. A row has that of its text, since the next export has other lines."""
    return _PLACED + key_of(storable(source), storable(text) if place.line else None)


def remove_documents(graph: Graph, source: str | None) -> int:
    """Remove the documents saved from a source, or all of them, and return how many there were."""
    connection, total = connection_of(graph, "Removing documents"), 0
    while True:
        with connection.saving() as transaction:
            removed = transaction.run("documents/delete", source=source and storable(source))[0]["removed"]
        if not removed:
            return total
        total += removed


def _resolve(graph: Graph, records: list[Record]) -> None:
    """The graph may have changed since the documents were annotated. An id outranks a title."""
    references = list(references_in({DOCUMENTS: records}))
    articles = articles_titled(graph, [reference["title"] for reference in references])

    def with_title(reference: Reference) -> Article | None:
        article = articles.get(reference["title"])
        return None if article is None or are_namesakes(reference, {"kbId": article.kb_id}) else article

    # No index has the ids, so only those are sought that the title does not bear out.
    moved = {
        kb_id
        for reference in references
        if (kb_id := reference["kbId"]) and kb_id != getattr(with_title(reference), "kb_id", None)
    }
    rows = connection_of(graph, "Saving").read("lookup/kb_ids", ids=list(moved)) if moved else []
    with_id = {article.kb_id: article for article in graph.articles(np.array([row["id"] for row in rows]))}
    for reference in references:
        if article := with_id.get(reference["kbId"]) or with_title(reference):
            reference.update(reference_to(article, graph.info.wiki))
        else:
            reference["lost"] = True


def _record(annotation: Annotation, source: str | None, wiki: str) -> Record:
    document = annotation.document
    identifier = storable_id(str(document.id) if isinstance(document.id, Place) else document.id)
    name = None if identifier is None else str(identifier)  # a CSV's "7" is JSON's 7
    key = key_of(source, name, document.text)
    if source is None or name is None:
        slot = key
    elif isinstance(document.id, Place):
        slot = _slot_of(document.id, source, document.text)
    else:
        slot = key_of(source, name)
    return {
        "key": key,
        "slot": slot,
        "id": identifier,
        "text": storable(document.text),
        "prose": document.prose and storable(document.prose),
        "length": len(document.text),
        "fields": json.dumps(document.fields, default=str) if document.fields else None,
        "time": now(),
        "mentions": [_mention(one, wiki) for one in annotation.mentions if one.title or one.entity],
    }


def _mention(mention: Mention, wiki: str) -> Record:
    """A link has its article, whose title may change. A name with no article has its `entity` instead."""
    record: Record = {
        "start": mention.start,
        "end": mention.end,
        "text": storable(mention.text),
        "score": float(mention.confidence),
        "type": mention.type,
    }
    if mention.title is None:
        return record | {"entity": storable(mention.entity or ""), "article": None}
    named = Article(
        mention.title, mention.page_id, mention.wikidata, mention.url, own=False, kb_id=mention.kb_id
    )
    return record | {"entity": None, "article": reference_to(named, wiki)}
