"""Carry the user's data over to new tables, and merge it with the data that comes with them."""

from collections.abc import Callable, Hashable, Iterable
from itertools import count

from linker.core.console import notice
from linker.core.errors import UsageError
from linker.graph.carrying.following import Follower
from linker.graph.carrying.overlay import Overlay
from linker.graph.carrying.records import (
    BLOCKS,
    DOCUMENTS,
    ENTITIES,
    LABELLED,
    SPARE_TITLES,
    Record,
    Records,
    references_in,
)
from linker.graph.storage import UserData
from linker.graph.tables import ARTICLES, TableSource


def carry(
    tables: TableSource, kept: UserData, brought: UserData, *, overwrite: bool
) -> tuple[TableSource, UserData]:
    """The tables and user data to write. `kept` is the home's, and `brought` comes with the tables.

    The references in both are updated in place. Where the two hold different entities or models of one
    name, `brought` wins if `overwrite`, and otherwise this refuses.
    """
    for name in sorted(kept.models.keys() & brought.models.keys()):
        if kept.models[name] != brought.models[name] and not overwrite:
            raise _conflict(f"the model '{name}'")
    models = kept.models | brought.models
    if not any(kept.records.values()) and not any(brought.records.values()):
        return tables, UserData(models)

    references = [*references_in(kept.records), *references_in(brought.records)]
    entities = [*kept.records.get(ENTITIES, ()), *brought.records.get(ENTITIES, ())]
    titles = [form.format(entity["title"]) for entity in entities for form in ("{}", *SPARE_TITLES)]
    follower = Follower(tables, references, titles)
    _give_way(kept.records, follower)
    new_ids = count(tables.count(ARTICLES))
    for entity in entities:
        if entity["title"] not in follower.titled:
            follower.add_own(entity["title"], next(new_ids), entity["wikidata"])
    for reference in references:
        follower.follow(reference)

    records = _merged(kept.records, brought.records, overwrite=overwrite)
    _report_lost(records)
    ids = {title: article["id"] for title, article in follower.titled.items()}
    records[ENTITIES].sort(key=lambda entity: ids[entity["title"]])
    overlay = Overlay(tables, records[ENTITIES], records[BLOCKS], ids)
    return overlay, UserData(models, {kind: rows for kind, rows in records.items() if rows})


def _give_way(records: Records, follower: Follower) -> None:
    """Rename each entity whose title the new wiki uses. Its names stay, and so does all that points at it."""
    entities = records.get(ENTITIES, [])
    taken = {entity["title"] for entity in entities}
    taken |= {title for title, article in follower.titled.items() if not article["own"]}
    renamed = {}
    for entity in entities:
        title = entity["title"]
        if title in follower.titled and not follower.titled[title]["own"]:
            free = next((spare for form in SPARE_TITLES if (spare := form.format(title)) not in taken), None)
            if free is None:
                raise UsageError(
                    f"The new wiki has an article '{title}'. First give your entity another title."
                )
            entity["title"] = renamed[title] = free
            notice(f"The new wiki has an article '{title}', so your entity is now '{free}'.")
    for reference in references_in(records):
        if reference["own"]:
            reference["title"] = renamed.get(reference["title"], reference["title"])


def _merged(kept: Records, brought: Records, *, overwrite: bool) -> dict[str, list[Record]]:
    def both(kind: str) -> list[Record]:
        return [*kept.get(kind, ()), *brought.get(kind, ())]

    entities: dict[str, Record] = {}
    for entity in both(ENTITIES):
        rival = entities.get(entity["title"])
        if rival and not overwrite and _meaning(rival) != _meaning(entity):
            raise _conflict(f"the entity '{entity['title']}'")
        entities[entity["title"]] = entity

    labelled: dict[str, Record] = {}
    for document in both(LABELLED):
        first = labelled.setdefault(document["key"], document)
        first["labels"] = _latest(first["labels"] + document["labels"])
    return {
        ENTITIES: list(entities.values()),
        BLOCKS: _last(
            both(BLOCKS), lambda block: (block["text"], *map(block["article"].get, ("title", "lost")))
        ),
        DOCUMENTS: _latest(both(DOCUMENTS)),
        LABELLED: list(labelled.values()),
    }


def _last(records: Iterable[Record], key: Callable[[Record], Hashable]) -> list[Record]:
    return list({key(record): record for record in records}.values())


def _latest(records: Iterable[Record]) -> list[Record]:
    """Two records of one key are one text saved twice, or one labeller's two thoughts on a span."""
    return _last(sorted(records, key=lambda record: record["time"]), lambda record: record["key"])


def _meaning(entity: Record) -> object:
    return (
        [entity[name] for name in ("description", "url", "wikidata")],
        [{other["title"] for other in entity[name]} for name in ("related", "links")],
        {(sense["text"], sense["count"], sense["named"]) for sense in entity["senses"]},
        set(entity["categories"]),
    )


def _conflict(what: str) -> UsageError:
    return UsageError(
        f"The two graphs have different versions of {what}. Nothing was copied. "
        "Add '--existing overwrite' to let the copied graph's versions win."
    )


def _report_lost(records: Records) -> None:
    if lost := sorted({reference["title"] for reference in references_in(records) if reference["lost"]}):
        notice(
            f"The new graph lacks {len(lost):,} of the articles that your data refers to, such as "
            f"'{lost[0]}'. They are kept by title, and linked again by a load that has them."
        )
