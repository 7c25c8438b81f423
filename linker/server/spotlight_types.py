"""Linker's types as the classes of DBpedia and Schema.org, and Spotlight's filter on those."""

import re

from linker.core.errors import UsageError
from linker.core.records import TYPES
from linker.documents.nif import DBPEDIA_CLASSES

_SCHEMA_CLASSES = {
    "person": "Person",
    "organisation": "Organization",
    "place": "Place",
    "work": "CreativeWork",
    "event": "Event",
    "product": "Product",
}
_ONTOLOGIES = {"Schema": _SCHEMA_CLASSES, "DBpedia": DBPEDIA_CLASSES}
CLASSES = {
    kind: [f"{prefix}:{classes[kind]}" for prefix, classes in _ONTOLOGIES.items() if kind in classes]
    for kind in TYPES
}
_UNTYPED = {kind for kind in TYPES if not CLASSES[kind]}
_TYPES_OF_CLASS = {name.lower(): {kind} for kind in TYPES for name in CLASSES[kind]} | {
    "dbpedia:agent": {"person", "organisation"},
    "dbpedia:location": {"place"},
    "dbpedia:unknown": _UNTYPED,
}
_NAMESPACE = re.compile(r"^https?://(dbpedia|schema)\.org/(?:ontology/)?")


def admitted_types(classes: str, policy: str) -> set[str]:
    """The types that pass. As in Spotlight, no class means no filter, and no policy drops the untyped.

    >>> sorted(admitted_types("DBpedia:Place, Schema:Person", "whitelist"))
    ['person', 'place']
    """
    listed = {kind for name in classes.split(",") if name.strip() for kind in _types_of(name.strip())}
    if policy == "blacklist":
        return set(TYPES) - listed | _UNTYPED
    return listed or set(TYPES)


def _types_of(name: str) -> set[str]:
    """A class with no prefix is DBpedia's."""
    short = _NAMESPACE.sub(r"\1:", name.lower())
    if types := _TYPES_OF_CLASS.get(short if ":" in short else f"dbpedia:{short}"):
        return types
    known = ", ".join(one for classes in CLASSES.values() for one in classes)
    raise UsageError(f"Linker has no class {name!r:.60}, and none finer than these: {known}.")
