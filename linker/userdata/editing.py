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
from linker.loaders.catalogues.folders import NOTE_SUFFIXES, PAGE_SUFFIXES
from linker.userdata.access import articles_titled
from linker.userdata.editors import editor_of
from linker.userdata.entities import Entity
from linker.userdata.planning import Planner
from linker.userdata.titling import Row

MAX_ENTITIES = 100_000
_MOST_NAMED = 3
_MOST_UNLIKE = 3  # renamings that keep nothing of an entity, before they look like another catalogue's ids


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
        rows = Planner(editor).records_of(entities)
        present = editor.entities([row.was for row, _ in rows if row.was])
        _check_same_ids(rows, present)
        _check_same_folder(rows, present, editor.ids().values())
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
            if not titles and graph.info.catalogue and (name in articles or editor.loaded_titles([name])):
                raise InputError(
                    f"'{name}' was loaded. Remove it from its catalogue, and run 'linker load --replace'."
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


def _check_same_ids(rows: Sequence[tuple[Row, Record]], present: Mapping[str, Record]) -> None:
    """Two spreadsheets may both number their rows from 1, and the second must not overwrite the first."""

    def marks_of(entity: Record) -> set[str | None]:
        words = {word for sense in entity["senses"] for word in sense["text"].split()}
        return {entity["description"], entity["url"], *words} - {None}

    known = [(row, record, present[row.was]) for row, record in rows if row.was and row.entity.id]
    unlike = [
        row for row, new, old in known if row.title not in present and not marks_of(new) & marks_of(old)
    ]
    if len(unlike) > max(_MOST_UNLIKE, len(known) // 2):
        row = unlike[0]
        raise InputError(
            f"{len(unlike):,} of these ids are those of unrelated entities of yours: '{row.entity.id}' "
            f"is '{row.was}', not '{row.given}'. If they are other things, give the new ids a prefix. To "
            "rename them all, give each its old title as an alias. Nothing was added."
        )


def _check_same_folder(
    rows: Sequence[tuple[Row, Record]], present: Mapping[str, Record], ids: Iterable[str | None]
) -> None:
    """Two folders may both have an index.md. One that has only grown still has the paths that it had."""
    stored = {kb_id for kb_id in ids if kb_id and kb_id.lower().endswith(NOTE_SUFFIXES + PAGE_SUFFIXES)}
    brought = {row.entity.id for row, _ in rows}
    if stored <= brought or 2 * len(stored & brought) > len(brought):
        return
    for row, record in rows:
        if row.was and row.entity.id in stored and present[row.was]["description"] != record["description"]:
            raise InputError(
                f"'{row.entity.id}' is the id of '{row.was}', which seems to be from another folder. Add a "
                "folder that holds both, or 'linker remove' that entity first. Nothing was added."
            )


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
