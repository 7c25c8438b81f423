"""Read own entities from a catalogue."""

from pathlib import Path

from linker.core.errors import InputError
from linker.documents.rows import BadRows
from linker.loaders.catalogues.entries import Entry, Options
from linker.loaders.catalogues.reading import read_entries
from linker.userdata.entities import Entity

__all__ = ["BadRows", "read_entities"]


def read_entities(path: str | Path, *, encoding: str = "utf-8") -> list[Entity]:
    entities, bad = [], BadRows()
    try:
        for entry in read_entries(Path(path), Options(encoding=encoding)):
            try:
                entities.append(_entity_of(entry))
            except InputError as error:
                bad.add(entry.place, error)
    except InputError as error:
        bad.add("", error)
    bad.check()
    if not entities:
        raise InputError(f"{path} holds no entity.")
    return entities


def _entity_of(entry: Entry) -> Entity:
    return Entity(
        entry.title,
        [*entry.aliases, *entry.hidden],
        entry.description,
        entry.url,
        [link.target for link in entry.links],
        list(entry.categories),
        type=entry.type,
        place=entry.place,
    )
