"""The files of a folder of notes or pages, and which of them an address means. Nothing else is opened."""

import io
import os
import posixpath
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from urllib.parse import quote

from linker.core.errors import InputError
from linker.core.files import BOM, check_decoded, decoded, located

from ..report import Report
from .entries import NOT_TEXT, Entry, Link, Options
from .prose import unquoted

NOTE_SUFFIXES = (".md", ".markdown", ".mdx")
PAGE_SUFFIXES = (".html", ".htm", ".xhtml")
# A file of one of these names stands for its folder.
FRONT_PAGES = ("index", "readme", "_index")
MAX_FILE_BYTES = 20_000_000

_ELSEWHERE = re.compile(r"([a-z][a-z0-9+.-]*:)?//|(mailto|tel|sms|data|javascript|urn|doi|file|about):", re.I)
_FILE_BYTES = 1_000  # what a file costs besides its text
_SLOWER_THAN_XML = 3


@dataclass(frozen=True)
class Listing:
    """Paths inside `root`, with forward slashes. Hidden files and folders are left out."""

    root: Path
    files: list[str]
    symbolic_links: list[str]

    @staticmethod
    def of(root: Path) -> "Listing":
        files, links, waiting = [], [], [""]
        while waiting:
            folder = waiting.pop()
            with os.scandir(root / folder) as found:
                for item in found:
                    if item.name.startswith(".") or item.name in ("node_modules", "__MACOSX"):
                        continue
                    if item.is_symlink():
                        links.append(folder + item.name)
                    elif item.is_dir():
                        waiting.append(f"{folder}{item.name}/")
                    elif item.is_file():
                        files.append(folder + item.name)
        return Listing(root, sorted(files), sorted(links))

    def ending_in(self, suffixes: tuple[str, ...]) -> list[str]:
        return [file for file in self.files if file.lower().endswith(suffixes)]

    def links_to_pages(self) -> list[str]:
        """The symbolic links that are named like a page or a folder."""
        suffixes = ("", *NOTE_SUFFIXES, *PAGE_SUFFIXES)
        return [link for link in self.symbolic_links if posixpath.splitext(link)[1].lower() in suffixes]


@dataclass(frozen=True)
class Folder:
    """`pages` are the files that are entries, and `attachments` the folded names of the others."""

    root: Path
    pages: list[str]
    attachments: frozenset[str]
    options: Options

    @staticmethod
    def of(listing: Listing, suffixes: tuple[str, ...], options: Options) -> "Folder":
        others = (file for file in listing.files if not file.lower().endswith(suffixes))
        attachments = frozenset(_folded(posixpath.basename(file)) for file in others)
        return Folder(listing.root, listing.ending_in(suffixes), attachments, options)

    def place(self, page: str) -> str:
        return NOT_TEXT.sub("?", str(self.root / page))

    def content(self, page: str) -> bytes:
        with (self.root / page).open("rb") as file:
            if os.fstat(file.fileno()).st_size > MAX_FILE_BYTES:
                raise InputError(f"{self.place(page)}: it is larger than {MAX_FILE_BYTES:,} bytes. Split it.")
            return file.read()

    def decode(self, page: str, content: bytes, encoding: str = "") -> str:
        with decoded(
            io.BytesIO(content), self.place(page), encoding=encoding or self.options.encoding
        ) as file:
            text = file.read().lstrip(BOM).replace("\r\n", "\n").replace("\r", "\n")
        if NOT_TEXT.search(text):
            for number, line in enumerate(text.split("\n"), 1):
                with located(self.place(page), number):
                    check_decoded(line)
        return text

    def url(self, path: str) -> str:
        base = self.options.base_url
        return base and f"{base.rstrip('/')}/{quote(path)}"

    def followed(self, page: str, links: Iterable[Link]) -> list[Link]:
        """Links by address become links by id, or by name where there is no such file.

        Those to other sites, to attachments and to the page itself are dropped.
        """
        targets: dict[str, str | None] = {}
        kept = []
        for address, start, end in links:
            if address not in targets:
                targets[address] = self._target(page, address)
            if target := targets[address]:
                kept.append(Link(target, start, end))
        return kept

    def _target(self, page: str, address: str) -> str | None:
        address, base = address.strip(), self.options.base_url.rstrip("/")
        if base and address.startswith(f"{base}/"):
            address = address.removeprefix(base)
        name = unquoted(address.partition("#")[0]).strip()
        if not name or _ELSEWHERE.match(address):
            return None
        folder, folded = page.rpartition("/")[0], _folded(name)
        found = self._find(folder, name, folded)
        if not found and ("#" in address or "?" in address):
            # These marks open a part or a query, but a file's name may hold them too.
            paths = (unquoted(address), name.partition("?")[0])
            found = next(filter(None, (self._find(folder, path, _folded(path)) for path in paths)), None)
        if found:
            return None if found == page else id_of(found)
        return None if folded.rpartition("/")[2] in self.attachments else NOT_TEXT.sub("?", name)

    def _find(self, folder: str, path: str, folded: str) -> str | None:
        """Beside the page, or else from the top, or else the nearest file whose path ends so."""
        whole, endings = self._index
        ending_so = endings.get(folded, ())
        if len(ending_so) == 1 and folded not in whole:
            return ending_so[0]
        for start in (folder, ""):
            inside = posixpath.normpath(posixpath.join(start, path)).lstrip("/") or "."
            if found := whole.get(inside) or whole.get(_folded(inside)):
                return found
        return min(
            ending_so,
            key=lambda page: (-len(posixpath.commonpath([folder, page])), page.count("/"), page),
            default=None,
        )

    @cached_property
    def _index(self) -> tuple[dict[str, str], dict[str, list[str]]]:
        """The page for each way to write a whole path, and the pages for each end of one."""
        whole = {page: page for page in self.pages}
        endings: dict[str, list[str]] = {}
        front_pages: dict[str, str] = {}
        for page in self.pages:
            folded = _folded(page)
            bare = folded.rpartition(".")[0]
            for path in (page.rpartition(".")[0], folded, bare):
                whole.setdefault(path, page)
            for path in (folded, bare):
                while path := path.partition("/")[2]:
                    endings.setdefault(path, []).append(page)
            folder, _, stem = bare.rpartition("/")
            if stem in FRONT_PAGES:
                front_pages.setdefault(folder or ".", page)
        return front_pages | whole, endings


def id_of(page: str) -> str:
    """macOS and Linux spell one accented name in two ways."""
    return unicodedata.normalize("NFC", page)


def stem_of(page: str) -> str:
    return page.rpartition("/")[2].rpartition(".")[0]


def name_of(page: str) -> str:
    """
    >>> name_of("moons/Io.md"), name_of("moons/index.md"), name_of("README.md")
    ('Io', 'moons', '')
    """
    stem = stem_of(page)
    return posixpath.basename(posixpath.dirname(page)) if stem.lower() in FRONT_PAGES else stem


def qualifier_of(page: str, title: str) -> str:
    """The last step of its path that the title does not say."""
    steps, said = [*page.split("/")[:-1], name_of(page)], _letters(title)
    return next((step for step in reversed(steps) if step != title and _letters(step) != said), "")


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, _folded(name)))


def _folded(path: str) -> str:
    return unicodedata.normalize("NFC", path).casefold()


Reader = Callable[[Folder, str, Report], Entry | None]


@dataclass(frozen=True)
class Files:
    """A Catalogue with an entry for each page of a folder."""

    kind: str
    folder: Folder
    read: Reader
    symbolic_links: list[str]
    language: str = ""

    @property
    def name(self) -> str:
        return NOT_TEXT.sub("?", Path(os.path.abspath(self.folder.root)).name) or self.kind  # noqa: PTH100

    @property
    def files(self) -> list[Path]:
        return [self.folder.root / page for page in self.folder.pages]

    def parts(self, part_bytes: int) -> Iterator["_SomeFiles"]:
        pages: list[str] = []
        size = 0
        for page in self.folder.pages:
            if pages and _SLOWER_THAN_XML * (size + _FILE_BYTES * len(pages)) >= part_bytes:
                yield _SomeFiles(self.folder, self.read, pages, size, [])
                pages, size = [], 0
            pages.append(page)
            size += (self.folder.root / page).stat().st_size
        yield _SomeFiles(self.folder, self.read, pages, size, self.symbolic_links)


@dataclass(frozen=True)
class _SomeFiles:
    folder: Folder
    read: Reader
    pages: list[str]
    size: int
    symbolic_links: list[str]

    def entries(self, report: Report) -> Iterator[Entry]:
        for link in self.symbolic_links:
            report.pass_over("symbolic links", self.folder.place(link))
        for page in self.pages:
            try:
                if NOT_TEXT.search(page):
                    raise InputError(f"{self.folder.place(page)}: its name is not text. Rename it.")
                if entry := self.read(self.folder, page, report):
                    yield entry
            except InputError as error:
                report.bad.add("", error)
            except OSError as error:
                report.bad.add(self.folder.place(page), f"{error.strerror}.")
