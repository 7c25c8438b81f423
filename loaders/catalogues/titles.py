"""Give each entry of a catalogue a title of its own, and find where its links lead."""

from pathlib import Path
from typing import Any

from linker.core.errors import InputError
from linker.graph.tables import LISTED, REDIRECT, TITLE

from ..database import Database
from ..pages import NO_TYPE, PAGES
from ..titles import HELD_OUT, Census, choose_roles, save_titles
from .stated import STATED

# As `graph.titles.normalise` reads the title that a user asks for.
_MACROS = """
    CREATE MACRO normal(title) AS trim(regexp_replace(title, '[_ ]+', ' ', 'g'));
    CREATE MACRO folded(name) AS lower(normal(nfc_normalize(name)))"""


def resolve_titles(database: Database, folder: Path, name: str, *, hold_out: bool) -> Census:
    database.attach_parts(PAGES)
    if not database.number("SELECT count(*) FROM pages"):
        raise InputError(f"{name} holds no entity.")
    database.run(_MACROS)
    _check_ids(database)
    _qualify_namesakes(database)
    database.run("""
        CREATE VIEW newest AS
        SELECT page, titled.title, page_id, is_redirect, length, NULL::VARCHAR AS wikidata, infobox,
               disambiguation, description
        FROM pages JOIN titled USING (page)""")
    pages, links = choose_roles(database, hold_out=hold_out)
    _list_names(database)
    _follow_links(database)
    database.save(
        STATED,
        f"""SELECT kb_id AS kbId, url, nullif(type, {NO_TYPE})::UTINYINT AS type
            FROM pages JOIN numbered USING (page) ORDER BY article""",
    )
    counts = save_titles(
        database,
        folder,
        names="""SELECT name AS title, article, named FROM names ANTI JOIN
                 (SELECT title AS name, article FROM numbered) USING (name, article) ORDER BY ALL""",
        targets="SELECT title, article FROM followed",
    )
    return Census(counts, pages, links, whole=True, verdict=_dead_links(database))


def _check_ids(database: Database) -> None:
    if twice := _first_row(
        database,
        """SELECT kb_id, arg_min(place, page) AS first, arg_max(place, page) AS last FROM pages
           SEMI JOIN (SELECT kb_id FROM pages WHERE kb_id != '' GROUP BY kb_id HAVING count(*) > 1)
           USING (kb_id) GROUP BY kb_id ORDER BY min(page)""",
    ):
        raise InputError(
            f"{twice['last']}: the id {twice['kb_id']!r} is also that of {twice['first']}. "
            "Give each entity its own. Nothing was loaded."
        )


def _qualify_namesakes(database: Database) -> None:
    """Make `titled`. A namesake gets its qualifier if it alone has that, or else its id, or else a number."""
    database.run("""
        CREATE TABLE titled AS
        WITH shared AS (SELECT normal(title) AS key FROM pages GROUP BY key HAVING count(*) > 1),
        namesakes AS (
            SELECT page, CASE
                WHEN qualifier != '' AND count(*) OVER (PARTITION BY key, qualifier) = 1 THEN qualifier
                WHEN kb_id != '' THEN nfc_normalize(regexp_replace(kb_id, '[\\s\\pZ]+', ' ', 'g'))
                ELSE (row_number() OVER (PARTITION BY key ORDER BY page))::VARCHAR END AS mark
            FROM pages JOIN shared ON normal(title) = key)
        SELECT page, title || coalesce(' (' || translate(mark, '()', '[]') || ')', '') AS title,
               mark IS NOT NULL AS qualified
        FROM pages LEFT JOIN namesakes USING (page)""")
    # A title that was made so may be one that the catalogue has already.
    while database.number("""
        UPDATE titled SET title = title || ' (' || nth || ')'
        FROM (SELECT page, row_number() OVER (PARTITION BY normal(title) ORDER BY qualified, page) AS nth
              FROM titled) AS ranked
        WHERE titled.page = ranked.page AND nth > 1"""):
        pass
    database.run("""
        CREATE TABLE numbered AS
        SELECT page, title, (row_number() OVER (ORDER BY title) - 1)::INTEGER AS article FROM titled""")


def _list_names(database: Database) -> None:
    """Make `names`, and `redirected` with the aliases that can stand for a title."""
    database.run(f"""
        CREATE TABLE names AS
        WITH entries AS NOT MATERIALIZED (
            SELECT article, pages.title, aliases, hidden, forms FROM pages JOIN numbered USING (page))
        SELECT title AS name, article, {TITLE} AS named, true AS shown FROM entries
        UNION ALL SELECT unnest(aliases), article, {REDIRECT}, true FROM entries
        UNION ALL SELECT unnest(hidden), article, {REDIRECT}, false FROM entries
        UNION ALL SELECT unnest(forms), article, {LISTED}, false FROM entries;

        CREATE TABLE redirected AS
        WITH aliases AS (
            SELECT normal(name) AS title, min(article) AS article FROM names
            WHERE shown AND named = {REDIRECT} AND normal(name) NOT IN (SELECT normal(title) FROM numbered)
            GROUP BY ALL HAVING min(article) = max(article))
        SELECT title, (row_number() OVER (ORDER BY title) - 1)::INTEGER AS redirect, article
        FROM (FROM aliases
              UNION ALL SELECT normal(title), article FROM numbered WHERE normal(title) != title)
        WHERE title != ''""")


def _follow_links(database: Database) -> None:
    """Make `followed` and `articles`. A target is an id, or else a title, or else a name of one entry."""
    # The links of a held-out page count for nothing, but they are its gold.
    database.run(f"""
        INSERT INTO targets
        SELECT DISTINCT title, 0 FROM (SELECT unnest(targets) AS title FROM pages
                                       SEMI JOIN (FROM chosen WHERE role = {HELD_OUT}) USING (page))
        ANTI JOIN targets USING (title);

        CREATE TABLE followed AS
        WITH by_id AS (
            SELECT kb_id AS title, article FROM pages JOIN numbered USING (page) WHERE kb_id != ''),
        others AS (FROM targets ANTI JOIN by_id USING (title)),
        meanings AS (
            SELECT others.title, links, article, {TITLE} + 1 AS named FROM others JOIN numbered USING (title)
            UNION ALL
            SELECT title, links, article, named FROM others JOIN names ON folded(title) = folded(name))
        SELECT title, links, article FROM targets JOIN by_id USING (title)
        UNION ALL
        SELECT title, links, min(article)
        FROM (FROM meanings QUALIFY named = max(named) OVER (PARTITION BY title))
        GROUP BY ALL HAVING min(article) = max(article);

        CREATE TABLE articles AS
        SELECT title, article, coalesce(links, 0) AS links FROM numbered
        LEFT JOIN (SELECT article, sum(links)::BIGINT AS links FROM followed GROUP BY ALL) USING (article)""")


def _dead_links(database: Database) -> str:
    dead = database.number("SELECT sum(links) FROM targets ANTI JOIN followed USING (title)")
    first = dead and _first_row(
        database,
        f"""SELECT title, place FROM (SELECT page, place, unnest(targets) AS title FROM pages)
            ANTI JOIN followed USING (title) SEMI JOIN (FROM chosen WHERE role != {HELD_OUT}) USING (page)
            ORDER BY page, title""",
    )
    if not first:
        return ""
    return (
        f"Passed over links that lead to no one entity: {dead:,}. "
        f"The first is to {first['title'][:100]!r} in {first['place']}."
    )


def _first_row(database: Database, sql: str) -> dict[str, Any] | None:
    return next(iter(database.batches(f"{sql} LIMIT 1").read_all().to_pylist()), None)
