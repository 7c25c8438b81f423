"""Give each page a role, and save the articles, numbered by title, with their other names.

A source makes three tables in the database: `newest` for `choose_roles`, and then `articles` and
`redirected` for `save_titles`.
"""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from linker.core.arrays import Array, Ragged, bounds_of
from linker.core.errors import InputError
from linker.graph import tables
from linker.graph.snapshot.columns import title_keys
from linker.text.index import KeyIndex

from .database import Database
from .spill import mapped_array, mapped_table, numpy_of, save_array, save_index

# What a page's text is used for. An example is an article too.
ARTICLE, EXAMPLE, DISAMBIGUATION, HELD_OUT = range(4)
ROLES, CATALOGUE, REDIRECTED = "roles", "catalogue", "redirected"
TITLE_INDEX = _SLOTS, _ARTICLES = "title_index", "title_articles"

MAX_HELD_OUT = 1000
_ARTICLES_PER_HELD_OUT = 10


class Census(NamedTuple):
    counts: dict[str, int]  # of the finished tables
    pages: int
    links: int
    whole: bool
    verdict: str  # for the user, on where the links lead


class TitleIndex:
    """The article that each target of a link leads to."""

    def __init__(self, folder: Path) -> None:
        self._index = KeyIndex(mapped_array(folder, _SLOTS, np.uint64))
        self._articles = mapped_array(folder, _ARTICLES, np.int32)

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


def choose_roles(database: Database, *, hold_out: bool) -> tuple[int, int]:
    """Make `chosen`, with a role for each page that has text, and `targets`, with the links to each.

    Return how many pages and links are counted.
    """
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
    database.run(f"""
        CREATE TABLE targets AS
        SELECT title, count(*) AS links
        FROM (SELECT unnest(targets) AS title FROM pages SEMI JOIN
              (FROM chosen WHERE role != {HELD_OUT}) USING (page))
        GROUP BY title""")
    pages = database.number(f"SELECT count(*) FROM chosen WHERE role <= {EXAMPLE}")
    return pages, database.number("SELECT sum(links) FROM targets")


def save_titles(database: Database, folder: Path, *, names: str, targets: str) -> dict[str, int]:
    """Return the numbers of rows of the tables that are now finished.

    The query `names` gives each further name as a `title`, with its `article` and how that is `named`.
    `targets` gives each link's target as a `title`, with the `article` that it leads to.
    """
    database.save(
        ROLES,
        """SELECT page, role::TINYINT AS role, coalesce(article, -1) AS article
           FROM chosen LEFT JOIN articles USING (title) ORDER BY page""",
    )
    database.save(
        CATALOGUE,
        f"""SELECT title, coalesce(page_id, 0) AS pageId, coalesce(wikidata, '') AS wikidata,
                   coalesce(description, '') AS description, coalesce(infobox, '') AS infobox, links,
                   page IS NOT NULL AS has_page
            FROM articles LEFT JOIN (FROM chosen WHERE role != {HELD_OUT}) USING (title) ORDER BY article""",
    )
    database.save(REDIRECTED, names)
    _save_index(database, folder, targets)
    return _save_redirects(database) | _save_categories(database)


def _save_redirects(database: Database) -> dict[str, int]:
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


def _save_index(database: Database, folder: Path, sql: str) -> None:
    keys, articles = [], []
    for batch in database.batches(sql):
        keys.append(_keys(batch["title"]))
        articles.append(numpy_of(batch["article"]).copy())
    save_index(folder, _SLOTS, keys)
    # The index gives -1 for an unknown title, which picks this last entry.
    save_array(folder, _ARTICLES, np.concatenate([*articles, [-1]], dtype=np.int32))


def _keys(titles: pa.Array) -> Array:
    _, offsets, content = titles.buffers()
    bounds = np.frombuffer(offsets, np.int64, len(titles) + 1, 8 * titles.offset)
    return title_keys(Ragged(bounds, np.frombuffer(content or b"", np.uint8)))
