"""Which entity is which. An id outranks a title, which may change or pass to another entity."""

from collections.abc import Iterable, Mapping
from typing import Any

from linker.graph.carrying.records import Record, Reference


def kb_id_of(record: Mapping[str, Any]) -> str | None:
    """Of an entity or a reference. One of format 1 has none, and one set in Cypher may be a number."""
    return None if record.get("kbId") in (None, "") else str(record["kbId"])


def are_namesakes(one: Mapping[str, Any], other: Mapping[str, Any]) -> bool:
    """Whether their ids show two things of one title to be different things."""
    return None not in (ids := {kb_id_of(one), kb_id_of(other)}) and len(ids) == 2


class OwnEntities:
    """Finds the entity that a reference means: by its id, or else by its title."""

    def __init__(self, entities: Iterable[Record]) -> None:
        self._titled = {entity["title"]: entity for entity in entities}
        self._by_id = {kb_id: entity for entity in self._titled.values() if (kb_id := kb_id_of(entity))}

    def find(self, reference: Mapping[str, Any]) -> Record | None:
        if (kb_id := kb_id_of(reference)) in self._by_id:
            return self._by_id[kb_id]
        entity = self._titled.get(reference["title"])
        return None if entity is None or are_namesakes(reference, entity) else entity


def point(reference: Reference, article: Record | None, wiki: str) -> None:
    """Point the reference at its article as that is now, or mark it lost and leave it as it was."""
    if article is None:
        reference.update({"kbId": kb_id_of(reference), "lost": True})
        return
    reference.update(
        {
            "title": article["title"],
            "pageId": article.get("pageId") or None,
            "wikidata": article["wikidata"] or None,
            "kbId": kb_id_of(article),
            "wiki": wiki,
            "lost": None,
        }
    )
