"""MediaWiki's dumps as a source."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from linker.core.errors import InputError, UsageError
from linker.graph.classifying.inference import with_types
from linker.graph.tables import TableSource, WikiInfo

from . import dump
from .database import Database
from .download import is_wiki_name
from .page_props import is_page_props, read_page_props
from .pages import Page, find_lead, first_sentence
from .release_record import holds_a_release
from .report import Report
from .site import Site
from .titles import Census
from .vocabulary import DISAMBIGUATION_QUALIFIERS, NAMESAKE_QUALIFIERS
from .wiki_titles import resolve_titles
from .wikitext import Scanner

# Wikimedia's shards are named like pages-articles1.xml-p1p41242.bz2, and their indexes like index1.txt-….
_DUMP_NAME = re.compile(r"(?!\.|.*\.(txt|sql|json|tar)\b).*\.(xml|xml-p\d+p\d+|bz2|gz|7z)", re.IGNORECASE)


@dataclass(frozen=True)
class WikiPiece:
    site: Site
    xml: dump.Piece

    @property
    def size(self) -> int:
        return self.xml.end - self.xml.start

    def pages(self, report: Report) -> Iterator[Page]:
        site = self.site
        scanner, title_of = Scanner(site), cache(site.title)
        blank = scanner.scan("")
        for page in dump.read_pages(self.xml, site):
            title = site.title(page.title)
            try:
                if title is None:
                    raise InputError("MediaWiki allows no such title")
                scanned = scanner.scan(page.text) if page.redirect is None else blank
            except InputError as error:
                report.tell(f"Left out the page '{page.title[:100]}' of {self.xml.path.name}: {error}.")
                continue
            report.trails.update(scanned.trails)
            targets, spans = list(map(title_of, scanned.targets)), scanned.spans
            if None in targets:
                spans = spans[[target is not None for target in targets]]
            lead_start, lead_end = find_lead(scanned.text[: scanned.prose_length])
            yield Page(
                title=title,
                text=scanned.text,
                prose_length=scanned.prose_length,
                lead_start=lead_start,
                lead_end=lead_end,
                description=scanned.description or first_sentence(scanned.text[lead_start:lead_end]),
                categories=list(dict.fromkeys(filter(None, map(title_of, scanned.categories)))),
                targets=list(filter(None, targets)),
                starts=spans[:, 0].copy(),
                ends=spans[:, 1].copy(),
                page_id=page.id,
                revised=int("".join(filter(str.isdecimal, page.timestamp))[:14] or 0),
                is_redirect=page.redirect is not None,
                redirect=_redirect(page, site),
                disambiguation=scanned.disambiguation
                or scanned.namesakes
                or title.lower().endswith(DISAMBIGUATION_QUALIFIERS),
                namesakes=not scanned.disambiguation
                and (scanned.namesakes or title.lower().endswith(NAMESAKE_QUALIFIERS)),
                infobox=scanned.infobox,
            )


def _redirect(page: dump.Page, site: Site) -> str | None:
    target = (page.redirect or "").lstrip(" :")
    return None if site.is_elsewhere(target) else site.title(target)


@dataclass(frozen=True)
class Wiki:
    site: Site
    dumps: list[Path]
    properties: list[Path]

    @property
    def files(self) -> list[Path]:
        return self.dumps + self.properties

    @property
    def size(self) -> int:
        return sum(file.stat().st_size for file in self.dumps)

    def pieces(self, piece_bytes: int) -> Iterator[WikiPiece]:
        Scanner(self.site).scan("")  # compile here, once, and not in every worker
        for file in self.dumps:
            for xml in dump.cut_pieces(file, piece_bytes=piece_bytes):
                yield WikiPiece(self.site, xml)

    def resolve_titles(
        self, database: Database, folder: Path, *, whole: bool | None, hold_out: bool
    ) -> Census:
        if whole is None and holds_a_release(self.dumps):
            whole = True
        return resolve_titles(database, folder, self.properties, whole=whole, hold_out=hold_out)

    def info(self, census: Census, endings: tuple[str, ...]) -> WikiInfo:
        site = self.site
        return WikiInfo(
            site.name, site.language, site.url or "", census.pages, census.whole, site.capitalises, endings
        )

    def finished(self, counted: TableSource, folder: Path, *, quiet: bool) -> TableSource:
        return with_types(counted, quiet=quiet)


def open_wiki(paths: Sequence[Path]) -> Wiki:
    files: dict[Path, Path] = {}
    for path in paths:
        for file in _in_folder(path) if path.is_dir() else [path]:
            files.setdefault(file.resolve(), file.absolute())
    properties = [file for file in files.values() if is_page_props(file)]
    dumps = [file for file in files.values() if file not in properties]
    for file in properties:
        next(read_page_props(file), None)
    if not dumps:
        raise UsageError("There is no dump among the sources. Give an XML export, plain, .bz2, .gz or .7z.")
    site = dump.read_site(dumps[0])
    for file in dumps[1:]:
        other = dump.read_site(file)
        if (other.name, other.language) != (site.name, site.language):
            raise InputError(
                f"{dumps[0].name} is from {site.name} ({site.language}) and {file.name} is from "
                f"{other.name} ({other.language}). A graph holds one wiki: load each into its own --graph."
            )
    for file in properties:
        # Its page ids would give the articles the facts of another wiki's.
        wiki = file.name.partition("-")[0]
        if wiki != site.name and is_wiki_name(wiki) and is_wiki_name(site.name):
            raise InputError(f"{file.name} is not from {site.name}. Give the page_props of the same wiki.")
    return Wiki(site, dumps, properties)


def is_named_like_a_dump(path: Path) -> bool:
    return bool(_DUMP_NAME.fullmatch(path.name)) and path.is_file()


def _in_folder(folder: Path) -> list[Path]:
    files = [
        file
        for file in sorted(folder.iterdir())
        if is_named_like_a_dump(file)
        or ("page_props" in file.name and file.is_file() and is_page_props(file))
    ]
    if not files:
        raise UsageError(
            f"{folder} holds no Markdown, no HTML, and no file named like a dump: .xml, .bz2, .gz or .7z. "
            "Name the files themselves."
        )
    return files
