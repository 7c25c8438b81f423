"""Recognise documents that are there to label already, however the path of their file is spelled."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import PurePath

from linker.core.records import Document
from linker.documents.places import Place
from linker.graph.carrying.records import storable
from linker.graph.interface import Graph
from linker.userdata.labels import LabelStore


def under_known_ids(graph: Graph, documents: Iterable[Document]) -> Iterator[Document]:
    """A document with no id of its own takes that of the same text from a file of the same name."""
    ids: dict[str, list[object]] = defaultdict(list)
    for stored in LabelStore(graph).documents():
        ids[stored.text].append(stored.id)
    seen: Counter[tuple[str, str]] = Counter()  # a file may hold one text on several lines
    for document in documents:
        place, text = document.id, storable(document.text)
        if not isinstance(place, Place):
            yield document
            continue
        known = [one for one in ids[text] if Place.in_id(one, storable(PurePath(place.path).name))]
        if seen[place.path, text] < len(known):
            identifier = str(place) if place in known else known[seen[place.path, text]]
        else:
            ids[text].append(identifier := str(place))
        seen[place.path, text] += 1
        yield replace(document, id=identifier)
