"""Find the articles that the user's data refers to in the tables of another graph."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from linker.graph.carrying.identity import OwnEntities, are_namesakes, kb_id_of, point
from linker.graph.carrying.records import Record, Reference
from linker.graph.tables import ARTICLES, REDIRECT_TARGETS, REDIRECTS, Table, TableSource, numbered


def rows_with(
    tables: TableSource, table: Table, wanted: Mapping[str, Collection[object]], columns: Sequence[str]
) -> list[Record]:
    """The rows that have a wanted value in any of those columns. The row's number is the column `id`."""
    if not any(wanted.values()):
        return []
    schema = table.schema().append(pa.field("id", pa.int64()))
    values = {name: pa.array(list(wanted[name]), schema.field(name).type) for name in wanted}
    found = []
    for rows, batch in numbered(tables, table):
        batch = batch.append_column("id", pa.array(np.arange(rows.start, rows.stop)))
        hits = [pc.is_in(batch[name], values[name]).to_numpy(zero_copy_only=False) for name in values]
        found += batch.select(["id", *columns]).filter(np.any(hits, axis=0)).to_pylist()
    return found


class Follower:
    """Knows the articles of `tables` that some references, or some further titles, may mean."""

    def __init__(self, tables: TableSource, references: Sequence[Reference], titles: Iterable[str]) -> None:
        self._wiki = tables.info.wiki
        self._ids_are_paths = tables.info.catalogue in ("notes", "site")  # which change when a file is moved
        titles = {*titles, *(reference["title"] for reference in references)}
        redirects = {
            row["id"]: row["title"] for row in rows_with(tables, REDIRECTS, {"title": titles}, ["title"])
        }
        targets = rows_with(tables, REDIRECT_TARGETS, {"redirect": redirects}, ["redirect", "article"])
        wanted: dict[str, Collection[object]] = {
            "title": titles,
            "pageId": {r["pageId"] for r in references if r["pageId"] and r["wiki"] == self._wiki},
            "wikidata": {r["wikidata"] for r in references if r["wikidata"]},
            "kbId": set(filter(None, map(kb_id_of, references))),
            "id": {row["article"] for row in targets},
        }
        articles = rows_with(tables, ARTICLES, wanted, ["title", "pageId", "wikidata", "kbId", "own"])
        by_id = {article["id"]: article for article in articles}
        self.titled = {redirects[row["redirect"]]: by_id[row["article"]] for row in targets}
        self.titled |= {article["title"]: article for article in articles}
        self.own = OwnEntities(article for article in articles if article["own"])
        self._by_page_id = {article["pageId"]: article for article in articles if article["pageId"]}
        self._by_wikidata = {a["wikidata"]: a for a in articles if a["wikidata"] and not a["own"]}
        self._by_kb_id = {a["kbId"]: a for a in articles if a["kbId"] and not a["own"]}
        self._same_ids = {self._wiki, *self._earlier_names(references)}

    def _earlier_names(self, references: Sequence[Reference]) -> list[str]:
        """The wikis whose ids mostly have the same titles here: this catalogue, from files of other names."""
        shared = {
            (reference["wiki"], kb_id): self._by_kb_id[kb_id]["title"] == reference["title"]
            for reference in references
            if (kb_id := kb_id_of(reference)) in self._by_kb_id and not reference["own"]
        }
        votes: Counter[str] = Counter()
        for (wiki, _), agrees in shared.items():
            votes[wiki] += 1 if agrees else -1
        return [wiki for wiki, balance in votes.items() if balance >= 0]

    def follow(self, reference: Reference) -> None:
        point(reference, self.own.find(reference) if reference["own"] else self._find(reference), self._wiki)

    def _find(self, reference: Reference) -> Record | None:
        namesake, wikidata = self.titled.get(reference["title"]), reference["wikidata"]
        kb_id = kb_id_of(reference)
        if kb_id and reference["wiki"] in self._same_ids:
            if kb_id in self._by_kb_id:
                return self._by_kb_id[kb_id]
            has_title = namesake and namesake["title"] == reference["title"]
            if namesake and has_title and are_namesakes(reference, namesake) and not self._ids_are_paths:
                return None
        elif reference["wiki"] == self._wiki and reference["pageId"] in self._by_page_id:
            return self._by_page_id[reference["pageId"]]
        if wikidata in self._by_wikidata:
            return self._by_wikidata[wikidata]
        if namesake is None or namesake["own"]:
            return None
        # A redirect to another item is a merger. An article of another item has only taken over the title.
        taken_over = namesake["title"] == reference["title"] and wikidata and namesake["wikidata"]
        return None if taken_over else namesake
