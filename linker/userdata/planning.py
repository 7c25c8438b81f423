"""What each entity that a user gives should be in the graph."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from linker.core.errors import InputError
from linker.documents.rows import BadRows
from linker.graph.carrying.records import Record, given_title
from linker.graph.titles import normalise
from linker.userdata.access import articles_titled
from linker.userdata.editors import Editor
from linker.userdata.entities import Entity, senses_of
from linker.userdata.titling import Row, entitle, recognise


class Planner:
    def __init__(self, editor: Editor) -> None:
        self._editor, self._graph, self._ids, self._bad = editor, editor.graph, editor.ids(), BadRows()
        self._capitalised = editor.graph.info.capitalised

    def records_of(self, entities: Sequence[Entity]) -> list[tuple[Row, Record]]:
        rows = [Row(entity, self._titled(entity.title)) for entity in entities]
        distinct: dict[tuple[str, str], Row] = {}
        firsts = [
            distinct.setdefault((row.entity.id, "" if row.entity.id else row.given), row) for row in rows
        ]
        recognise(list(distinct.values()), self._ids, self._refuse)
        entitle(list(distinct.values()), self._ids, lambda titles: articles_titled(self._graph, titles))
        related = {name for entity in entities for name in entity.related}
        wanted = {entity.id for entity in entities if entity.id} | related
        loaded = self._editor.loaded_titles(wanted) if self._graph.info.catalogue else {}
        meanings = self._meanings(list(distinct.values()), related, loaded)

        records: dict[str, Record] = {}
        for row, first in zip(rows, firsts, strict=True):
            try:
                if row.entity.id in loaded and not first.was:
                    raise InputError(
                        f"the id '{row.entity.id}' is that of '{loaded[row.entity.id]}', which was loaded. "
                        "Change that in its catalogue, and run 'linker load --replace'."
                    )
                record = self._record(row, first.title, meanings)
                if records.setdefault(first.title, record) != record or row.given != first.given:
                    what = f"the id '{row.entity.id}'" if row.entity.id else f"'{row.given}'"
                    raise InputError(
                        f"an earlier row describes {what} differently. Keep one, or give each its own id."
                    )
            except InputError as error:
                self._refuse(row, error)
        self._bad.check("Nothing was added.")
        return [(row, records[row.title]) for row in distinct.values()]

    def _meanings(self, rows: Sequence[Row], names: set[str], loaded: dict[str, str]) -> dict[str, list[str]]:
        """The titles that each name may mean. The rows come before the graph, and ids before titles."""
        new_titles = {row.was: row.title for row in rows}
        new_ids = {row.entity.id: row.title for row in rows if row.entity.id}
        old_ids = loaded | {kb_id: title for title, kb_id in self._ids.items() if kb_id}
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
