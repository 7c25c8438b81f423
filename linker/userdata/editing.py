"""Add, update and remove the user's own entities, in either home."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from linker.core.console import notice
from linker.core.errors import InputError
from linker.graph.carrying.identity import kb_id_of
from linker.graph.carrying.records import Record, given_title, storable
from linker.graph.interface import Graph
from linker.graph.titles import normalise
from linker.userdata.access import articles_titled
from linker.userdata.editors import editor_of
from linker.userdata.entities import Entity, senses_of
from linker.userdata.entity_files import BadRows
from linker.userdata.titling import Row, entitle, recognise

MAX_ENTITIES = 100_000
_MOST_NAMED = 3


@dataclass(frozen=True)
class Added:
    """The titles that the entities have in the graph, by what became of them."""

    new: list[str]
    updated: list[str]
    unchanged: list[str]


def add_entities(graph: Graph, entities: Iterable[Entity]) -> Added:
    entities = list(entities)
    if len(entities) > MAX_ENTITIES:
        raise InputError(f"One addition takes at most {MAX_ENTITIES:,} entities. Split the file.")
    added, changed, replacing = Added([], [], []), [], {}
    with editor_of(graph) as editor:
        rows = _Plan(editor.graph, editor.ids()).records_of(entities)
        present = editor.entities([row.was for row, _ in rows if row.was])
        new_titles = {row.was: row.title for row, _ in rows if row.was}
        for row, record in rows:
            if row.was:
                known = present[row.was]
                record |= {"type": record["type"] or known["type"], "kbId": record["kbId"] or kb_id_of(known)}
                if _same(known, record, new_titles):
                    added.unchanged.append(row.title)
                    continue
                replacing[row.title] = known
            (added.updated if row.was else added.new).append(row.title)
            changed.append(record)
        if changed:
            editor.put(changed, replacing)
    _report_titles([row for row, _ in rows if row.title != row.was])
    return added


def remove_entities(graph: Graph, names: Iterable[str]) -> list[str]:
    """Each is named by its title, its id, or the title that it was added under. Returns their titles."""
    with editor_of(graph) as editor:
        ids, names = editor.ids(), list(names)
        articles = articles_titled(editor.graph, names)
        by_id, by_given_title = {kb_id: title for title, kb_id in ids.items()}, defaultdict(list)
        for title in ids:
            by_given_title[given_title(title)].append(title)

        def title_of(name: str) -> str:
            if name in articles and articles[name].title in ids:
                return articles[name].title
            normal = normalise(storable(name), capitalised=graph.info.capitalised)
            titles = [by_id[name]] if name in by_id else by_given_title[normal]
            if len(titles) > 1:
                raise InputError(
                    f"Several of your entities are called '{name}'. Give a whole title or an id."
                )
            if not titles and name in articles:
                raise InputError(
                    f"'{name}' is the wiki's own. To stop a phrase meaning it, use 'linker block'."
                )
            if not titles:
                raise InputError(f"No entity is titled '{name}'. 'linker add --list' lists your own.")
            return titles[0]

        if removed := list(dict.fromkeys(map(title_of, names))):
            editor.delete(removed)
    return removed


class _Plan:
    """Works out what each entity should be in a graph whose own entities have these ids, by title."""

    def __init__(self, graph: Graph, ids: Mapping[str, str | None]) -> None:
        self._graph, self._ids, self._bad = graph, ids, BadRows()
        self._capitalised = graph.info.capitalised

    def records_of(self, entities: Sequence[Entity]) -> list[tuple[Row, Record]]:
        rows = [Row(entity, self._titled(entity.title)) for entity in entities]
        distinct: dict[tuple[str, str], Row] = {}
        firsts = [
            distinct.setdefault((row.entity.id, "" if row.entity.id else row.given), row) for row in rows
        ]
        recognise(list(distinct.values()), self._ids, self._refuse)
        entitle(list(distinct.values()), self._ids, lambda titles: articles_titled(self._graph, titles))
        meanings = self._meanings(list(distinct.values()), {name for e in entities for name in e.related})

        records: dict[str, Record] = {}
        for row, first in zip(rows, firsts, strict=True):
            try:
                record = self._record(row, first.title, meanings)
                if records.setdefault(first.title, record) != record or row.given != first.given:
                    what = f"the id '{row.entity.id}'" if row.entity.id else f"'{row.given}'"
                    raise InputError(
                        f"an earlier row describes {what} differently. Keep one, or give each its own id."
                    )
            except InputError as error:
                self._refuse(row, error)
        self._bad.check()
        return [(row, records[row.title]) for row in distinct.values()]

    def _meanings(self, rows: Sequence[Row], names: set[str]) -> dict[str, list[str]]:
        """The titles that each name may mean. The rows come before the graph, and ids before titles."""
        new_titles = {row.was: row.title for row in rows}
        new_ids = {row.entity.id: row.title for row in rows if row.entity.id}
        old_ids = {kb_id: title for title, kb_id in self._ids.items() if kb_id}
        namesakes = defaultdict(list)
        for row in rows:
            for name in {row.given, row.title}:
                namesakes[name].append(row.title)
        articles = articles_titled(self._graph, sorted(names))

        def meanings(name: str) -> list[str]:
            if name in new_ids:
                return [new_ids[name]]
            if titles := namesakes.get(self._titled(name)):
                return titles
            title = old_ids.get(name) or (articles[name].title if name in articles else None)
            return [new_titles.get(title, title)] if title else []

        return {name: meanings(name) for name in names}

    def _record(self, row: Row, title: str, meanings: Mapping[str, list[str]]) -> Record:
        entity = row.entity
        if not row.given:
            raise InputError("the title is empty.")
        for name in entity.related:
            if not meanings[name]:
                hint = (
                    "Put | between titles."
                    if "," in name
                    else "'linker senses' lists the titles for a phrase."
                )
                raise InputError(f"no article is titled '{name}'. {hint}")
            if len(meanings[name]) > 1:
                raise InputError(f"several rows are titled '{name}'. Name the related one by its id.")
        return {
            "title": title,
            "kbId": entity.id or None,
            "description": entity.description or None,
            "url": entity.url or None,
            "type": entity.type or None,
            "senses": senses_of(given_title(row.given), entity.aliases),
            "related": sorted({meanings[name][0] for name in entity.related} - {title}),
            "categories": sorted(set(map(self._titled, entity.categories))),
        }

    def _titled(self, title: str) -> str:
        return normalise(title, capitalised=self._capitalised)

    def _refuse(self, row: Row, problem: object) -> None:
        self._bad.add(row.entity.place or f"'{row.entity.title}'", problem)


def _same(present: Record, wanted: Record, new_titles: Mapping[str, str]) -> bool:
    senses = {sense["text"]: sense for sense in present["senses"]}
    return (
        all(present[name] == wanted[name] for name in ("title", "description", "url", "type", "categories"))
        and kb_id_of(present) == wanted["kbId"]
        and {(new_titles.get(other["title"], other["title"]), other["lost"]) for other in present["related"]}
        == {(title, None) for title in wanted["related"]}
        and senses.keys() == {sense["text"] for sense in wanted["senses"]}
        and all(
            senses[sense["text"]]["named"] == sense["named"]
            and senses[sense["text"]]["punctuated"] >= sense["punctuated"]
            for sense in wanted["senses"]
        )
    )


def _report_titles(rows: Sequence[Row]) -> None:
    def report(what: str, changes: list[tuple[str, str]]) -> None:
        if changes:
            named = ", ".join(f"'{old}' is now '{new}'" for old, new in changes[:_MOST_NAMED])
            more = f", and so on for {len(changes) - _MOST_NAMED:,} more" if changes[_MOST_NAMED:] else ""
            notice(f"{what}: {named}{more}.")

    report("Renamed, by the id", [(row.was, row.title) for row in rows if row.was])
    report(
        "A title that is taken gets a qualifier, and the bare name still finds your entity",
        [(row.given, row.title) for row in rows if row.title != row.given],
    )
