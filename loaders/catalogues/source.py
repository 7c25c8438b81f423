"""Catalogues as a source."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from linker.core.errors import UsageError
from linker.core.records import CONCEPT, TYPES, type_index
from linker.graph.classifying.inference import with_types
from linker.graph.tables import TableSource, WikiInfo

from ..database import Database
from ..pages import NO_TYPE, Page, find_lead, first_sentence
from ..report import Report
from ..titles import Census
from .entries import Catalogue, Entry, Options, Part
from .inflection import endings_of, forms_of
from .stated import with_stated
from .titles import resolve_titles


@dataclass(frozen=True)
class CataloguePiece:
    part: Part
    language: str
    default_type: str  # or none, for it to be inferred

    @property
    def size(self) -> int:
        return self.part.size

    def pages(self, report: Report) -> Iterator[Page]:
        for entry in self.part.entries(report):
            yield _page_of(entry, type_index(entry.type or self.default_type), self.language)


def _page_of(entry: Entry, known_type: int | None, language: str) -> Page:
    lead_start, lead_end = find_lead(entry.text)
    # A type of the user's own still says what kind of thing this is.
    categories = [*entry.categories, entry.type] if entry.type and known_type is None else entry.categories
    title, aliases = _tidy(entry.title), list(map(_tidy, entry.aliases))
    # Its names and categories tell it from a namesake, as its text does. An acronym stands inside a
    # sentence, where its capitals are counted.
    with_acronyms = ", ".join([title, *filter(str.isupper, (title, *aliases))])
    return Page(
        title=title,
        text="\n\n".join([entry.text, with_acronyms, *aliases, *categories, entry.qualifier]),
        prose_length=len(entry.text),
        lead_start=lead_start,
        lead_end=lead_end,
        description=entry.description or first_sentence(entry.text[lead_start:lead_end]),
        categories=list(dict.fromkeys(map(_tidy, categories))),
        targets=[link.target for link in entry.links],
        starts=[link.start for link in entry.links],
        ends=[link.end for link in entry.links],
        kb_id=entry.id,
        url=entry.url,
        type=NO_TYPE if known_type is None else known_type,
        aliases=aliases,
        forms=forms_of((title, *aliases), known_type, language),
        hidden=list(map(_tidy, entry.hidden)),
        qualifier=_tidy(entry.qualifier),
        place=entry.place,
    )


def _tidy(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split()))


@dataclass(frozen=True)
class CatalogueSource:
    catalogues: Sequence[Catalogue]
    options: Options

    @cached_property
    def files(self) -> list[Path]:
        return [file.absolute() for catalogue in self.catalogues for file in catalogue.files]

    @cached_property
    def size(self) -> int:
        return sum(file.stat().st_size for file in self.files)

    def pieces(self, piece_bytes: int) -> Iterator[CataloguePiece]:
        for catalogue in self.catalogues:
            default_type = TYPES[CONCEPT] if catalogue.kind == "thesaurus" else ""
            for part in catalogue.parts(piece_bytes):
                yield CataloguePiece(part, self.language, default_type)

    @property
    def language(self) -> str:
        return self.options.language or self.catalogues[0].language or "en"

    def resolve_titles(
        self, database: Database, folder: Path, *, whole: bool | None, hold_out: bool
    ) -> Census:
        if hold_out and all(one.kind in ("table", "thesaurus") for one in self.catalogues):
            raise UsageError("--hold-out needs links in running text, and a table or a thesaurus has none.")
        return resolve_titles(database, folder, self.catalogues[0].name, hold_out=hold_out)

    def info(self, census: Census, endings: tuple[str, ...]) -> WikiInfo:
        first = self.catalogues[0]
        return WikiInfo(
            wiki=first.name,
            language=self.language,
            base="",
            pages=census.pages,
            whole=True,
            capitalised=False,
            endings=endings_of(self.language),
            catalogue=first.kind,
        )

    def finished(self, counted: TableSource, folder: Path, *, quiet: bool) -> TableSource:
        return with_stated(with_types(counted, quiet=quiet), folder)
