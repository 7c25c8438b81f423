"""Which of the user's entities a row describes, and the title under which the graph holds it."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from linker.core.errors import InputError
from linker.graph.carrying.records import given_title, spare_titles
from linker.userdata.entities import Entity


@dataclass
class Row:
    entity: Entity
    given: str  # its title, as the wiki would write it
    was: str | None = None  # the title of the entity in the graph, if it is there
    title: str = ""  # that it will have: `given`, or a spare one if that is taken


def recognise(
    rows: Sequence[Row], ids: Mapping[str, str | None], refuse: Callable[[Row, object], None]
) -> None:
    """Set each `was`: by the id, or else by the title. `ids` are those of the graph's entities, by title."""
    titles = {kb_id: title for title, kb_id in ids.items() if kb_id}
    for row in rows:
        row.was = titles.get(row.entity.id)
    claimed = {row.was for row in rows}
    namesakes: dict[str, list[str]] = defaultdict(list)
    for title in sorted(ids.keys() - claimed, key=lambda title: (bool(ids[title]), title)):
        for name in {title, given_title(title)}:
            namesakes[name].append(title)
    # A row that spells out a spare title has the first claim to it.
    for row in sorted(rows, key=lambda row: row.given == given_title(row.given)):
        if row.was is None:
            found = (title for title in namesakes.get(row.given, ()) if title not in claimed)
            if (first := next(found, None)) is None or (ids[first] and row.entity.id):
                continue
            if ids[first] and next(found, None):
                refuse(row, InputError(f"several of your entities are called '{row.given}'. Give its id."))
            row.was = first
            claimed.add(first)


def entitle(
    rows: Sequence[Row], own: Collection[str], pages_among: Callable[[list[str]], Collection[str]]
) -> None:
    """Set each `title`. An entity keeps a spare title that it has, so that a second addition changes nothing.

    `own` are the titles of the graph's entities, and `pages_among` picks the titles that have any page.
    """
    for row in rows:
        if row.was and row.given in (row.was, given_title(row.was)):
            row.title = row.was
    freed = {row.was for row in rows if not row.title}
    taken = set(own) - freed
    choices: dict[str, Iterator[str]] = {}
    while waiting := [row for row in rows if not row.title]:
        for row in waiting:
            titles = choices.setdefault(row.given, chain([row.given], spare_titles(given_title(row.given))))
            row.title = next(title for title in titles if title not in taken)
            taken.add(row.title)
        pages = pages_among([row.title for row in waiting if row.title not in freed])
        for row in waiting:
            if row.title in pages:
                row.title = ""
