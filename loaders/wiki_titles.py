"""Decide which of a wiki's titles are articles, and follow its redirects."""

from collections.abc import Sequence
from pathlib import Path

import pyarrow.parquet as pq

from linker.core.errors import InputError
from linker.core.folders import drafted
from linker.graph.tables import REDIRECT

from . import page_props
from .database import Database
from .pages import PAGES
from .spill import part_path
from .titles import EXAMPLE, Census, choose_roles, save_titles
from .vocabulary import DISAMBIGUATION_QUALIFIERS

MAX_REDIRECT_HOPS = 10
# Of the Mirandese Wikipedia's redirects 99% lead to pages, and of those in four fifths of it, 89%.
_ENOUGH_REDIRECTS, _SOUND_REDIRECTS = 20, 0.95
# Of its 100 most linked titles 63 have pages, and in samples of larger wikis, 6 at most.
_HUBS, _HUBS_WITH_PAGES = 100, 0.25


def resolve_titles(
    database: Database, folder: Path, properties: Sequence[Path], *, whole: bool | None, hold_out: bool
) -> Census:
    _save_properties(folder, properties)
    database.attach_parts(PAGES)
    database.attach_parts("properties")
    _choose_newest(database)
    pages, links = choose_roles(database, hold_out=hold_out)
    if not pages:
        raise InputError("The dumps hold no articles. Give a dump with the pages of the main namespace.")
    links_to_pages = database.number("SELECT sum(links) FROM targets SEMI JOIN newest USING (title)")
    if whole is None:
        whole = 2 * links_to_pages > links or not links or _is_whole_but_thin(database)
    _number_articles(database, whole=whole)
    counts = save_titles(
        database,
        folder,
        names=f"SELECT title, article, {REDIRECT} AS named FROM redirected ORDER BY redirect",
        targets="SELECT title, article FROM articles UNION ALL SELECT title, article FROM redirected",
    )
    return Census(counts, pages, links, whole, _verdict(links_to_pages / max(links, 1), whole=whole))


def _verdict(share_to_pages: float, *, whole: bool) -> str:
    share = f"{share_to_pages:.0%} of the links lead to pages in the dumps."
    if whole:
        return f"{share} Loading a whole wiki: links to missing pages are dropped (--part keeps them)."
    return f"{share} Loading part of a wiki: missing pages are kept as articles (--whole drops them)."


def _save_properties(folder: Path, files: Sequence[Path]) -> None:
    with drafted(part_path(folder, "properties")) as draft, pq.ParquetWriter(draft, page_props.SCHEMA) as out:
        for file in files:
            for table in page_props.read_page_props(file):
                out.write_table(table)


def _choose_newest(database: Database) -> None:
    """Make `newest`, with one page for each title."""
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
