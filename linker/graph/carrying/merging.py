"""Carry the user's data over to new tables, and merge it with the data that comes with them."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from itertools import chain, count, islice

from linker.core.console import notice
from linker.core.errors import UsageError
from linker.graph.carrying.following import Follower
from linker.graph.carrying.identity import OwnEntities, kb_id_of
from linker.graph.carrying.models import in_words, set_aside, stored_under, with_wikis
from linker.graph.carrying.overlay import Overlay
from linker.graph.carrying.records import (
    BLOCKS,
    DOCUMENTS,
    ENTITIES,
    LABELLED,
    OWN_TYPES,
    Record,
    Records,
    given_title,
    references_in,
    spare_titles,
)
from linker.graph.carrying.versions import last_copy, meaning_of, renamed, versions_in, without_outdated
from linker.graph.storage import Copy, History, UserData
from linker.graph.tables import ARTICLES, TableSource

_SPARES_IN_A_WIKI = 3  # how many titles such as "Anvil (own)" a wiki may use for one name


def carry(
    tables: TableSource, kept: UserData, brought: UserData, *, overwrite: bool
) -> tuple[TableSource, UserData]:
    """The tables and user data to write. `kept` is the home's, and `brought` comes with the tables.

    What the source has removed or changed since the last copy is taken out of `kept`. Where the two then hold
    different entities or models of one name, `brought` wins if `overwrite`, and otherwise this refuses.
    The references in both are updated in place.
    """
    wiki = tables.info.wiki
    kept, brought = (
        replace(data, models=with_wikis(data.models, data.history.wiki or wiki)) for data in (kept, brought)
    )
    base, held = last_copy(brought.history, kept.history), versions_in(kept)
    kept = without_outdated(kept, base, brought)
    before = versions_in(kept)

    models = stored_under(wiki, _merged_models(kept.models, brought.models, overwrite=overwrite))
    ids = _follow(tables, kept.records, brought.records)
    after, arrived = versions_in(kept), versions_in(brought)
    records = _merged(kept.records, brought.records, overwrite=overwrite)

    copies = renamed(kept.history.copies, dict(zip(before, after, strict=True)))
    if brought.history.identity is not None:
        _report_copy(removed=len(held) - len(before), besides=len(set(after) - set(arrived)))
        if arrived or base["number"]:
            copies[brought.history.key] = Copy(number=base["number"] + 1, versions=arrived)
    _report_unused(models, wiki)
    _report_lost(records)
    if records:
        entities = sorted(records.get(ENTITIES, []), key=lambda entity: ids[entity["title"]])
        tables = Overlay(tables, entities, records.get(BLOCKS, []), records.get(OWN_TYPES, []), ids)
    return tables, UserData(models, records, History(wiki, kept.history.identity, copies))


def _follow(tables: TableSource, kept: Records, brought: Records) -> dict[str, int]:
    """Point every reference at the new tables, and return the row of each article that is named."""
    references = [*references_in(kept), *references_in(brought)]
    ours, theirs = kept.get(ENTITIES, []), brought.get(ENTITIES, [])
    namesakes = Counter(given_title(entity["title"]) for entity in (*ours, *theirs))
    spares = (islice(spare_titles(title), n + _SPARES_IN_A_WIKI) for title, n in namesakes.items())
    follower = Follower(tables, references, chain(namesakes, (e["title"] for e in ours + theirs), *spares))
    _give_way(kept, theirs, follower)

    ids = {title: article["id"] for title, article in follower.titled.items()}
    entities, new_ids = _united(ours, theirs), count(tables.count(ARTICLES))
    ids |= {entity["title"]: next(new_ids) for entity in entities if entity["title"] not in ids}
    follower.own = OwnEntities(entities)
    for reference in references:
        follower.follow(reference)
    return ids


def _united(ours: list[Record], theirs: list[Record]) -> list[Record]:
    """Their version of an entity takes the place of ours."""
    rivals = OwnEntities(theirs)
    return [*(entity for entity in ours if not rivals.find(entity)), *theirs]


def _give_way(records: Records, theirs: list[Record], follower: Follower) -> None:
    """Rename each entity whose title the new graph uses. Its names stay, and what points at it follows."""
    entities, rivals = records.get(ENTITIES, []), OwnEntities(theirs)
    used = {title for title, article in follower.titled.items() if not article["own"]}
    used |= {entity["title"] for entity in theirs}
    taken = used | {entity["title"] for entity in entities}
    new_titles = {}
    for entity in entities:
        if (title := entity["title"]) in used and not rivals.find(entity):
            free = next(spare for spare in spare_titles(given_title(title)) if spare not in taken)
            entity["title"] = new_titles[title] = free
            taken.add(free)
            notice(f"The new graph has an article '{title}', so your entity is now '{free}'.")
    for reference in references_in(records):
        if reference["own"] and not kb_id_of(reference):
            reference["title"] = new_titles.get(reference["title"], reference["title"])


def _merged_models(kept: dict[str, str], brought: dict[str, str], *, overwrite: bool) -> dict[str, str]:
    for name in sorted(kept.keys() & brought.keys()):
        if kept[name] != brought[name] and not overwrite:
            raise _conflict(f"the model {in_words(name)}")
    return kept | brought


def _merged(kept: Records, brought: Records, *, overwrite: bool) -> dict[str, list[Record]]:
    def both(kind: str) -> list[Record]:
        return [*kept.get(kind, ()), *brought.get(kind, ())]

    rivals = OwnEntities(brought.get(ENTITIES, ()))
    for entity in kept.get(ENTITIES, ()):
        if (rival := rivals.find(entity)) and not overwrite and meaning_of(rival) != meaning_of(entity):
            raise _conflict(f"the entity '{entity['title']}'")

    def article_of(record: Record) -> Hashable:
        return record["article"]["title"], kb_id_of(record["article"]), record["article"]["lost"]

    types = {article_of(record): record["type"] for record in kept.get(OWN_TYPES, ())}
    for record in brought.get(OWN_TYPES, ()):
        if types.get(article_of(record), record["type"]) != record["type"] and not overwrite:
            raise _conflict(f"the type of '{record['article']['title']}'")

    labelled: dict[str, Record] = {}
    for document in both(LABELLED):
        first = labelled.setdefault(document["key"], document)
        first["labels"] = _latest(first["labels"] + document["labels"])
    records = {
        ENTITIES: _united(kept.get(ENTITIES, []), brought.get(ENTITIES, [])),
        BLOCKS: _last(both(BLOCKS), lambda block: (block["text"], article_of(block))),
        OWN_TYPES: _last(both(OWN_TYPES), article_of),
        DOCUMENTS: _latest(both(DOCUMENTS)),
        LABELLED: list(labelled.values()),
    }
    return {kind: rows for kind, rows in records.items() if rows}


def _last(records: Iterable[Record], key: Callable[[Record], Hashable]) -> list[Record]:
    return list({key(record): record for record in records}.values())


def _latest(records: Iterable[Record]) -> list[Record]:
    """Two records of one key are one text saved twice, or one labeller's two thoughts on a span."""
    return _last(sorted(records, key=lambda record: record["time"]), lambda record: record["key"])


def _conflict(what: str) -> UsageError:
    return UsageError(
        f"The two graphs have different versions of {what}. Nothing was copied. "
        "Add '--existing overwrite' to let the copied graph's versions win."
    )


def _report_copy(*, removed: int, besides: int) -> None:
    if removed:
        notice(
            f"The source has removed or changed {removed:,} of your records since the last copy, "
            "and the target does the same."
        )
    if besides:
        notice(
            f"The target has {besides:,} of your records that the source lacks, and keeps them. "
            "'--existing discard' makes an exact copy."
        )


def _report_unused(models: Iterable[str], wiki: str) -> None:
    if unused := set_aside(models):
        notice(
            f"Models of another wiki are kept, but not used for {wiki}: {', '.join(unused)}. "
            "'linker train' and 'linker fit' make this wiki's own."
        )


def _report_lost(records: Records) -> None:
    if lost := sorted({reference["title"] for reference in references_in(records) if reference["lost"]}):
        notice(
            f"The new graph lacks {len(lost):,} of the articles that your data refers to, such as "
            f"'{lost[0]}'. They are kept by title, and linked again by a load that has them."
        )
