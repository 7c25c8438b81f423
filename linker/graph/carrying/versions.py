"""What lets a copy carry removals: a three-way merge, whose base is the last copy between the two graphs.

A version is a hash of one model, entity, block, type, saved document, document to label or label.
The target of a copy notes the versions that it was brought. One that the source has lost by the next copy
was removed or changed there. A version that the target made itself is in no such note, so it stays.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from linker.graph.carrying.identity import kb_id_of
from linker.graph.carrying.records import BLOCKS, DOCUMENTS, ENTITIES, LABELLED, OWN_TYPES, Record, key_of
from linker.graph.storage import Copy, History, UserData

_LABELS = "labels"
_VERSION_LENGTH = 16


def versions_in(data: UserData) -> list[str]:
    """In an order that following the references does not change."""
    models = (_hash(*model) for model in data.models.items())
    return [*models, *(_version(kind, record) for kind, record in _records_in(data))]


def without_outdated(data: UserData, base: Copy, source: UserData) -> UserData:
    """Less the versions of `base` that the source has lost. A document stays while one of its labels does."""
    versions = set(base["versions"]) - set(versions_in(source))

    def stays(kind: str, record: Record) -> bool:
        return _version(kind, record) not in versions or bool(kind == LABELLED and record[_LABELS])

    if not versions:
        return data
    newer = {document["key"]: document for document in source.records.get(LABELLED, ())}
    labelled = [
        (newer.get(document["key"], document) if _version(LABELLED, document) in versions else document)
        | {_LABELS: [label for label in document[_LABELS] if stays(_LABELS, label)]}
        for document in data.records.get(LABELLED, ())
    ]
    return replace(
        data,
        models={name: model for name, model in data.models.items() if _hash(name, model) not in versions},
        records={
            kind: [record for record in records if stays(kind, record)]
            for kind, records in {**data.records, LABELLED: labelled}.items()
        },
    )


def last_copy(source: History, target: History) -> Copy:
    """The last one between the two, in either direction. Both graphs had all that it brought."""
    copies = (target.copies.get(source.key), source.copies.get(target.key))
    return max(filter(None, copies), key=lambda copy: copy["number"], default=Copy(number=0, versions=[]))


def renamed(copies: Mapping[str, Copy], successors: Mapping[str, str]) -> dict[str, Copy]:
    """A version stays the same one when an article that it names gets a new title."""
    return {
        source: Copy(number=copy["number"], versions=[successors.get(old, old) for old in copy["versions"]])
        for source, copy in copies.items()
    }


def meaning_of(entity: Record) -> object:
    return (
        [entity[name] for name in ("title", "description", "url", "wikidata")],
        kb_id_of(entity),
        [sorted({other["title"] for other in entity[name]}) for name in ("related", "links")],
        sorted({(sense["text"], sense["count"], sense["named"]) for sense in entity["senses"]}),
        sorted(set(entity["categories"])),
    )


def _records_in(data: UserData) -> Iterator[tuple[str, Record]]:
    for kind in (ENTITIES, BLOCKS, OWN_TYPES, DOCUMENTS, LABELLED):
        yield from ((kind, record) for record in data.records.get(kind, ()))
    for document in data.records.get(LABELLED, ()):
        yield from ((_LABELS, label) for label in document[_LABELS])


def _version(kind: str, record: Record) -> str:
    if kind == ENTITIES:
        return _hash(kind, meaning_of(record))
    if kind == BLOCKS:
        return _hash(kind, record["text"], _name_of(record["article"]))
    if kind == OWN_TYPES:
        return _hash(kind, record["type"], _name_of(record["article"]))
    if kind == LABELLED:
        return _hash(kind, record["key"], record["spans"])
    return _hash(kind, record["key"], record["time"])


def _name_of(article: Record) -> object:
    return [kb_id] if (kb_id := kb_id_of(article)) else article["title"]


def _hash(*parts: object) -> str:
    return key_of(*parts)[:_VERSION_LENGTH]
