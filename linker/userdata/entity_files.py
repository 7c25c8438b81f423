"""Read own entities from a catalogue."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from linker.core.errors import InputError
from linker.core.records import CONCEPT, TYPES, type_index
from linker.graph.titles import normalise
from linker.loaders.catalogues.entries import MAX_NAME_LENGTH, Entry, Options
from linker.loaders.catalogues.inflection import forms_of
from linker.loaders.catalogues.reading import catalogue_at, read_entries
from linker.loaders.pages import find_lead
from linker.loaders.report import Report
from linker.userdata.entities import (
    MAX_DESCRIPTION_LENGTH,
    MAX_LIST_LENGTH,
    Entity,
    spottable,
)

_LONGEST_LEAD = 1_000
_ENDS_IN_A_NOUN = re.compile(r" [a-z]+$")


def read_entities(path: str | Path, *, default_type: str = "", **options: str) -> list[Entity]:
    """From rows, a thesaurus, or a folder of notes or pages. `options` are the fields of Options."""
    path, reading, entities, report = Path(path), Options(**options), [], Report()
    entries: list[Entry] = []
    catalogue, language = catalogue_at(path, reading), "en"
    try:
        language = reading.language or catalogue.language or language
        entries.extend(read_entries(catalogue))
    except InputError as error:
        report.bad.add("", error)
    if catalogue.kind == "table":
        entries = [_with_other_number(entry, language) for entry in entries]
    else:
        entries = list(_usable_parts(entries, report, language))
    default_type = default_type or (TYPES[CONCEPT] if catalogue.kind == "thesaurus" else "")
    for entry in entries:
        if entry.has_article:
            report.pass_over("rows that are articles already", repr(entry.title))
            continue
        try:
            entities.append(_entity_of(entry, default_type, report))
        except InputError as error:
            report.bad.add(entry.place, error)
    report.conclude("Nothing was added.")
    if not entries:
        raise InputError(f"{path} holds no entity.")
    return entities


def _entity_of(entry: Entry, default_type: str, report: Report) -> Entity:
    foreign_type = entry.type and type_index(entry.type) is None
    if foreign_type:
        report.pass_over("types that are not Linker's, which are kept as categories", f"in {entry.place}")
    return Entity(
        entry.title,
        list(entry.aliases),
        entry.description,
        entry.url,
        [link.target for link in entry.links],
        [*entry.categories, entry.type] if foreign_type else list(entry.categories),
        type=entry.type if entry.type and not foreign_type else default_type,
        id=entry.id,
        place=entry.place,
    )


def _with_other_number(row: Entry, language: str) -> Entry:
    """Of a row's names, only those that end in a word in small letters are taken for common nouns."""
    nouns = [name for name in (row.title, *row.aliases) if _ENDS_IN_A_NOUN.search(name)]
    forms = [form for form in forms_of(nouns, type_index(row.type), language) if len(form) <= MAX_NAME_LENGTH]
    if not forms or len(row.aliases) + len(forms) > MAX_LIST_LENGTH:
        return row
    return row._replace(aliases=[*row.aliases, *spottable(forms)])


def _usable_parts(entries: Sequence[Entry], report: Report, language: str) -> Iterator[Entry]:
    """Pages and concepts were not written for Linker, so what would refuse a row is only left out."""
    named = []
    for entry in entries:
        names = [entry.title, *entry.aliases, *entry.hidden]
        names += forms_of(names, type_index(entry.type), language)
        if names := spottable([name for name in dict.fromkeys(names) if len(name) <= MAX_NAME_LENGTH]):
            aliases = [name for name in names if name != entry.title]
            named.append(entry._replace(aliases=aliases[:MAX_LIST_LENGTH]))
        else:
            report.pass_over("entities with no name that can be spotted", entry.place)
    ids = _ids_by_target(named)
    for entry in named:
        links = {}
        for link in entry.links:
            if target := ids.get(link.target) or ids.get(_folded(link.target)):
                links[target] = link._replace(target=target)
            else:
                report.pass_over("links that lead to no one entity", f"in {entry.place}")
        lead = entry.text[slice(*find_lead(entry.text))][:_LONGEST_LEAD]
        yield entry._replace(
            description=(entry.description or lead)[:MAX_DESCRIPTION_LENGTH],
            links=list(links.values())[:MAX_LIST_LENGTH],
            categories=entry.categories[: MAX_LIST_LENGTH - 1],
        )


def _ids_by_target(entries: Sequence[Entry]) -> dict[str, str]:
    """A link's target is an id, or else the title of one entry, or else another name of one."""
    by_title, by_alias = defaultdict(set), defaultdict(set)
    for entry in entries:
        by_title[_folded(entry.title)].add(entry.id)
        for name in entry.aliases:
            by_alias[_folded(name)].add(entry.id)
    named = {name: min(ids) for name, ids in (by_alias | by_title).items() if len(ids) == 1}
    return named | {entry.id: entry.id for entry in entries}


def _folded(name: str) -> str:
    return normalise(name, capitalised=False).lower()
