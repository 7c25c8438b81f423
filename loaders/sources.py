"""Which files to load, checked before the long work starts."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from linker.core.errors import InputError, UsageError

from .download import is_wiki_name
from .dump import read_site
from .page_props import is_page_props, read_page_props
from .site import Site

# Wikimedia's shards are named like pages-articles1.xml-p1p41242.bz2, and their indexes like index1.txt-….
_DUMP_NAME = re.compile(r"(?!\.|.*\.(txt|sql|json|tar)\b).*\.(xml|xml-p\d+p\d+|bz2|gz|7z)", re.IGNORECASE)


class Sources(NamedTuple):
    site: Site
    dumps: list[Path]
    properties: list[Path]


def find_sources(paths: Sequence[Path]) -> Sources:
    files: dict[Path, Path] = {}
    for path in map(Path, paths):
        if not path.exists():
            raise UsageError(
                f"{path} does not exist. Give a dump, a folder of dumps, or a name like simplewiki."
            )
        if not (path.is_dir() or path.is_file()):
            raise UsageError(
                f"{path} is no regular file. Save the dump to a file first; it may stay compressed."
            )
        for file in _in_folder(path) if path.is_dir() else [path]:
            files.setdefault(file.resolve(), file.absolute())
    properties = [file for file in files.values() if is_page_props(file)]
    dumps = [file for file in files.values() if file not in properties]
    for file in properties:
        next(read_page_props(file), None)
    if not dumps:
        raise UsageError("There is no dump among the sources. Give an XML export, plain, .bz2, .gz or .7z.")
    site = read_site(dumps[0])
    for dump in dumps[1:]:
        other = read_site(dump)
        if (other.name, other.language) != (site.name, site.language):
            raise InputError(
                f"{dumps[0].name} is from {site.name} ({site.language}) and {dump.name} is from "
                f"{other.name} ({other.language}). A graph holds one wiki: load each into its own --graph."
            )
    for file in properties:
        # Its page ids would give the articles the facts of another wiki's.
        wiki = file.name.partition("-")[0]
        if wiki != site.name and is_wiki_name(wiki) and is_wiki_name(site.name):
            raise InputError(f"{file.name} is not from {site.name}. Give the page_props of the same wiki.")
    return Sources(site, dumps, properties)


def _in_folder(folder: Path) -> list[Path]:
    files = [
        file
        for file in sorted(folder.iterdir())
        if file.is_file()
        and (_DUMP_NAME.fullmatch(file.name) or ("page_props" in file.name and is_page_props(file)))
    ]
    if not files:
        raise UsageError(
            f"{folder} holds no file named like a dump: .xml, .bz2, .gz or .7z. Name the files themselves."
        )
    return files
