"""Decide which titles are articles, follow redirects, and number the articles by title."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from linker.core.arrays import Array, Ragged, bounds_of
from linker.core.errors import InputError
from linker.core.folders import drafted
from linker.graph import tables
from linker.graph.snapshot.columns import title_keys
from linker.text.index import KeyIndex

from . import page_props
from .database import Database
from .pages import PAGES
from .spill import mapped_array, mapped_table, numpy_of, part_path, save_array
from .vocabulary import DISAMBIGUATION_QUALIFIERS

# What a page's text is used for. An example is an article too.
ARTICLE, EXAMPLE, DISAMBIGUATION, HELD_OUT = range(4)
ROLES, CATALOGUE, REDIRECTED = "roles", "catalogue", "redirected"

MAX_REDIRECT_HOPS = 10
MAX_HELD_OUT = 1000
_ARTICLES_PER_HELD_OUT = 10
# Of the Mirandese Wikipedia's redirects 99% lead to pages, and of those in four fifths of it, 89%.
_ENOUGH_REDIRECTS, _SOUND_REDIRECTS = 20, 0.95
# Of its 100 most linked titles 63 have pages, and in samples of larger wikis, 6 at most.
_HUBS, _HUBS_WITH_PAGES = 100, 0.25


class Census(NamedTuple):
    counts: dict[str, int]  # of the finished tables
    articles: int
    pages: int
    links: int
    links_to_pages: int
    whole: bool


class TitleIndex:
    """The article that each title leads to."""

    def __init__(self, folder: Path) -> None:
        self._index = KeyIndex(mapped_array(folder, "title_index", np.uint64))
        self._articles = mapped_array(folder, "title_articles", np.int32)

    def articles(self, titles: pa.Array) -> Array:
        """-1 for a title that leads to no article."""
        articles: Array = self._articles[self._index.find(_keys(titles)).anchor]
        return articles


def titles_of(folder: Path, articles: Array) -> list[str]:
    """The titles of these articles. Arrow's own `take` would first copy the whole column."""
    chunks = mapped_table(folder, CATALOGUE)["title"].chunks
    bounds = bounds_of([len(chunk) for chunk in chunks])
    owners = np.searchsorted(bounds, articles, side="right") - 1
    found = np.empty(len(articles), object)
    for owner in np.unique(owners):
        rows = owners == owner
        found[rows] = chunks[owner].take(articles[rows] - bounds[owner]).to_pylist()
    return list(found)


def resolve_titles(
    database: Database, folder: Path, properties: Sequence[Path], *, whole: bool | None, hold_out: bool
) -> Census:
    _save_properties(folder, properties)
    database.attach_parts(PAGES)
    database.attach_parts("properties")
    _choose_pages(database, hold_out=hold_out)
    pages = database.number(f"SELECT count(*) FROM chosen WHERE role <= {EXAMPLE}")
    if not pages:
        raise InputError("The dumps hold no articles. Give a dump with the pages of the main namespace.")

    database.run(f"""
        CREATE TABLE targets AS
        SELECT title, count(*) AS links
        FROM (SELECT unnest(targets) AS title FROM pages SEMI JOIN
              (FROM chosen WHERE role != {HELD_OUT}) USING (page))
        GROUP BY title""")
    links = database.number("SELECT sum(links) FROM targets")
    links_to_pages = database.number("SELECT sum(links) FROM targets SEMI JOIN newest USING (title)")
    if whole is None:
        whole = 2 * links_to_pages > links or not links or _is_whole_but_thin(database)
    _number_articles(database, whole=whole)

    database.save(
        ROLES,
        """SELECT page, role::TINYINT AS role, coalesce(article, -1) AS article
           FROM chosen LEFT JOIN articles USING (title) ORDER BY page""",
    )
    articles = database.save(
        CATALOGUE,
        f"""SELECT title, coalesce(page_id, 0) AS pageId, coalesce(wikidata, '') AS wikidata,
                   coalesce(description, '') AS description, coalesce(infobox, '') AS infobox, links,
                   page IS NOT NULL AS has_page
            FROM articles LEFT JOIN (FROM chosen WHERE role != {HELD_OUT}) USING (title) ORDER BY article""",
    )
    counts = _save_redirects(database) | _save_categories(database)
    _save_index(database, folder)
    return Census(counts, articles, pages, links, links_to_pages, whole)


def _save_properties(folder: Path, files: Sequence[Path]) -> None:
    with drafted(part_path(folder, "properties")) as draft, pq.ParquetWriter(draft, page_props.SCHEMA) as out:
        for file in files:
            for table in page_props.read_page_props(file):
                out.write_table(table)


def _choose_pages(database: Database, *, hold_out: bool) -> None:
    """Make `newest`, with one page for each title, and `chosen`, with a role for each that has text."""
    database.run("""
        CREATE TABLE newest AS
        SELECT page, title, page_id, is_redirect, redirect, length, wikidata, infobox,
               pages.disambiguation OR coalesce(stated.disambiguation, false) AS disambiguation,
               coalesce(stated.description, pages.description) AS description
        FROM pages
        -- One number ranks the pages of a title, because an aggregate of fixed size can spill.
        SEMI JOIN (SELECT arg_max(page, (revised::HUGEINT << 64) + page) AS page
                   FROM pages GROUP BY title) USING (page)
        LEFT JOIN (SELECT page_id, max(wikidata) AS wikidata, max(description) AS description,
                          max(disambiguation) AS disambiguation
                   FROM properties GROUP BY page_id) AS stated USING (page_id)""")
    articles = database.number("SELECT count(*) FROM newest WHERE NOT is_redirect AND NOT disambiguation")
    if hold_out and articles < _ARTICLES_PER_HELD_OUT:
        raise InputError(f"--hold-out needs {_ARTICLES_PER_HELD_OUT} articles, and there are {articles}.")
    database.run(
        f"""
        CREATE TABLE chosen AS
        WITH drawn AS (SELECT page, length, md5(title) AS lot FROM newest
                       WHERE NOT is_redirect AND NOT disambiguation),
             held AS (SELECT page FROM drawn ORDER BY lot LIMIT $held),
             examples AS (SELECT page FROM drawn ANTI JOIN held USING (page)
                          WHERE length <= $longest ORDER BY lot LIMIT $examples)
        SELECT page, title, page_id, wikidata, description, infobox,
               CASE WHEN disambiguation THEN {DISAMBIGUATION}
                    WHEN page IN (FROM held) THEN {HELD_OUT}
                    WHEN page IN (FROM examples) THEN {EXAMPLE}
                    ELSE {ARTICLE} END AS role
        FROM newest WHERE NOT is_redirect""",
        held=min(MAX_HELD_OUT, articles // _ARTICLES_PER_HELD_OUT) if hold_out else 0,
        longest=tables.MAX_EXAMPLE_LENGTH,
        examples=tables.MAX_EXAMPLES,
    )


def _is_whole_but_thin(database: Database) -> bool:
    """Most links of a young wiki are red. Yet its redirects lead to pages, and many of its hubs have one.

    Neither sign is enough: a wiki's first shard has the hubs, and a choice of pages may bring its redirects.
    """
    redirects = "(SELECT redirect AS title FROM newest WHERE redirect IS NOT NULL)"
    hubs = f"(SELECT title FROM targets ORDER BY links DESC, title LIMIT {_HUBS})"

    def share_with_pages(titles: str) -> float:
        with_pages = database.number(f"SELECT count(*) FROM {titles} SEMI JOIN newest USING (title)")
        return with_pages / database.number(f"SELECT count(*) FROM {titles}")

    return (
        database.number(f"SELECT count(*) FROM {redirects}") >= _ENOUGH_REDIRECTS
        and share_with_pages(redirects) >= _SOUND_REDIRECTS
        and share_with_pages(hubs) >= _HUBS_WITH_PAGES
    )


def _number_articles(database: Database, *, whole: bool) -> None:
    """Make `articles`, and `redirected` with the redirects that end at one. A loop ends nowhere."""
    database.run(f"""
        CREATE TABLE followed AS
        WITH RECURSIVE redirects AS MATERIALIZED (SELECT title, redirect FROM newest WHERE is_redirect),
        walk(title, target, hops) AS (
            SELECT title, redirect, 1 FROM redirects
            UNION ALL
            SELECT walk.title, redirect, hops + 1 FROM walk JOIN redirects ON target = redirects.title
            WHERE hops < {MAX_REDIRECT_HOPS})
        SELECT title, target FROM walk ANTI JOIN redirects ON target = redirects.title
        WHERE target IS NOT NULL""")
    # A held-out article stays as a target with no page, so that the links to it can still be learned.
    database.run(
        f"""
        CREATE TABLE articles AS
        WITH named AS (
            SELECT title, sum(links)::BIGINT AS links FROM (
                SELECT coalesce(target, title) AS title, links FROM targets LEFT JOIN followed USING (title)
                UNION ALL SELECT target, 0 FROM followed
                UNION ALL SELECT title, 0 FROM chosen WHERE role <= {EXAMPLE})
            GROUP BY title)
        SELECT title, (row_number() OVER (ORDER BY title) - 1)::INTEGER AS article, links
        FROM named
        LEFT JOIN (SELECT title, is_redirect OR disambiguation AS excluded FROM newest) USING (title)
        WHERE NOT coalesce(
            excluded, $whole OR list_contains($qualifiers, lower(regexp_extract(title, ' \\([^(]*$'))))""",
        whole=whole,
        qualifiers=list(DISAMBIGUATION_QUALIFIERS),
    )
    database.run("""
        CREATE TABLE redirected AS
        SELECT followed.title, (row_number() OVER (ORDER BY followed.title) - 1)::INTEGER AS redirect, article
        FROM followed JOIN articles ON target = articles.title""")
    database.run("DROP TABLE targets; DROP TABLE followed; DROP TABLE newest")


def _save_redirects(database: Database) -> dict[str, int]:
    database.save(REDIRECTED, "SELECT title, article FROM redirected ORDER BY redirect")
    return _save_tables(
        database,
        {
            tables.REDIRECTS: "SELECT title FROM redirected ORDER BY redirect",
            tables.REDIRECT_TARGETS: "SELECT redirect, article FROM redirected ORDER BY redirect",
        },
    )


def _save_categories(database: Database) -> dict[str, int]:
    database.run(f"""
        CREATE TABLE members AS
        SELECT article, unnest(categories) AS title
        FROM pages JOIN (SELECT page, article FROM chosen JOIN articles USING (title)
                         WHERE role <= {EXAMPLE}) USING (page);
        CREATE TABLE categories AS
        SELECT title, row_number() OVER (ORDER BY title) - 1 AS category
        FROM (SELECT DISTINCT title FROM members)""")
    return _save_tables(
        database,
        {
            tables.CATEGORIES: "SELECT title FROM categories ORDER BY category",
            tables.MEMBERSHIPS: """SELECT article, category FROM members JOIN categories USING (title)
                                   ORDER BY article, category""",
        },
    )


def _save_tables(database: Database, queries: dict[tables.Table, str]) -> dict[str, int]:
    return {table.name: database.save(table.name, sql, table.schema()) for table, sql in queries.items()}


def _save_index(database: Database, folder: Path) -> None:
    keys, articles = [], []
    sql = "SELECT title, article FROM articles UNION ALL SELECT title, article FROM redirected"
    for batch in database.batches(sql):
        keys.append(_keys(batch["title"]))
        articles.append(numpy_of(batch["article"]).copy())
    save_array(folder, "title_index", KeyIndex.of(keys).slots)
    # The index gives -1 for an unknown title, which picks this last entry.
    save_array(folder, "title_articles", np.concatenate([*articles, [-1]], dtype=np.int32))


def _keys(titles: pa.Array) -> Array:
    _, offsets, content = titles.buffers()
    bounds = np.frombuffer(offsets, np.int64, len(titles) + 1, 8 * titles.offset)
    return title_keys(Ragged(bounds, np.frombuffer(content or b"", np.uint8)))
