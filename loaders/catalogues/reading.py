"""The entries of any catalogue. `linker load` and `linker add` both read through this."""

from collections.abc import Iterator
from pathlib import Path

from linker.core.errors import UsageError
from linker.core.files import content_suffix, unpacked

from ..report import Report
from .entries import Catalogue, Entry, Options
from .folders import NOTE_SUFFIXES, PAGE_SUFFIXES, Files, Folder, Listing
from .rows import ROW_SUFFIXES, Rows

_RDF_SYNTAXES = {
    **dict.fromkeys((".ttl", ".turtle", ".nt", ".n3"), "turtle"),
    **dict.fromkeys((".rdf", ".rdfs", ".owl", ".skos"), "xml"),
}
_RDF_NAMESPACE = b"http://www.w3.org/1999/02/22-rdf-syntax-ns#"
_PART_BYTES = 1 << 20


def open_catalogue(path: Path, options: Options) -> Catalogue | None:
    """None if the path is of no kind of catalogue. Each kind's libraries are imported when it is met."""
    suffix = content_suffix(path.name)
    if path.is_dir():
        return _open_folder(Listing.of(path), options)
    if path.suffix.lower() in NOTE_SUFFIXES + PAGE_SUFFIXES:
        return _open_folder(Listing(path.parent, [path.name], []), options)
    if suffix in ROW_SUFFIXES:
        return Rows(path, options)
    if suffix in _RDF_SYNTAXES or (suffix == ".xml" and _is_rdf(path)):
        from .skos import Thesaurus

        return Thesaurus(path, _RDF_SYNTAXES.get(suffix, "xml"), options)
    return None


def _open_folder(listing: Listing, options: Options) -> Files | None:
    notes, pages = (len(listing.ending_in(suffixes)) for suffixes in (NOTE_SUFFIXES, PAGE_SUFFIXES))
    if pages > notes:
        from .sites import Frame

        folder = Folder.of(listing, PAGE_SUFFIXES, options)
        frame = Frame.of(folder)
        return Files("site", folder, frame.read, listing.links_to_pages(), frame.language)
    if notes:
        from .notes import read_note

        return Files("notes", Folder.of(listing, NOTE_SUFFIXES, options), read_note, listing.links_to_pages())
    return None


def _is_rdf(path: Path) -> bool:
    with path.open("rb") as file, unpacked(file, str(path)) as content:
        return _RDF_NAMESPACE in content.read(1 << 14)


def catalogue_at(path: Path, options: Options) -> Catalogue:
    if (catalogue := open_catalogue(path, options)) is None:
        raise UsageError(
            f"{path}: entities come in a .csv, .tsv, .txt, .xlsx, .parquet or .jsonl file, "
            "as SKOS in a .ttl or .rdf file, or as a folder of Markdown or HTML."
        )
    return catalogue


def read_entries(catalogue: Catalogue) -> Iterator[Entry]:
    """Yield the good entries. Then raise an `InputError` that names the bad ones, if there are any."""
    total = Report()
    for part in catalogue.parts(_PART_BYTES):
        report = Report()
        yield from part.entries(report)
        total.add(report)
    total.conclude()
