"""Find the articles that the user's data refers to in the tables of another graph."""

from collections.abc import Collection, Iterable, Mapping, Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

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
        titles = {*titles, *(reference["title"] for reference in references)}
        redirects = {
            row["id"]: row["title"] for row in rows_with(tables, REDIRECTS, {"title": titles}, ["title"])
        }
        targets = rows_with(tables, REDIRECT_TARGETS, {"redirect": redirects}, ["redirect", "article"])
        wanted: dict[str, Collection[object]] = {
            "title": titles,
            "pageId": {r["pageId"] for r in references if r["pageId"] and r["wiki"] == self._wiki},
            "wikidata": {r["wikidata"] for r in references if r["wikidata"]},
            "id": {row["article"] for row in targets},
        }
        articles = rows_with(tables, ARTICLES, wanted, ["title", "pageId", "wikidata", "own"])
        by_id = {article["id"]: article for article in articles}
        self.titled = {redirects[row["redirect"]]: by_id[row["article"]] for row in targets}
        self.titled |= {article["title"]: article for article in articles}
        self._by_page_id = {article["pageId"]: article for article in articles if article["pageId"]}
        self._by_wikidata = {a["wikidata"]: a for a in articles if a["wikidata"] and not a["own"]}

    def add_own(self, title: str, article_id: int, wikidata: str | None) -> None:
        self.titled[title] = {
            "id": article_id,
            "title": title,
            "pageId": 0,
            "wikidata": wikidata,
            "own": True,
        }

    def follow(self, reference: Reference) -> None:
        """Point the reference at its article as that is now, or mark it lost and leave it as it was."""
        article = self._find(reference)
        if article is None:
            reference["lost"] = True
            return
        reference.update(
            {
                "title": article["title"],
                "pageId": article["pageId"] or None,
                "wikidata": article["wikidata"] or None,
                "wiki": self._wiki,
                "own": article["own"] or None,
                "lost": None,
            }
        )

    def _find(self, reference: Reference) -> Record | None:
        namesake, wikidata = self.titled.get(reference["title"]), reference["wikidata"]
        if reference["own"]:
            return namesake if namesake and namesake["own"] else None
        if reference["wiki"] == self._wiki and reference["pageId"] in self._by_page_id:
            return self._by_page_id[reference["pageId"]]
        if wikidata in self._by_wikidata:
            return self._by_wikidata[wikidata]
        if namesake is None or namesake["own"]:
            return None
        # A redirect to another item is a merger. An article of another item has only taken over the title.
        taken_over = namesake["title"] == reference["title"] and wikidata and namesake["wikidata"]
        return None if taken_over else namesake
