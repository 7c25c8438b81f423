"""An entity as any kind of catalogue gives it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Protocol

from linker.core.errors import UsageError

from ..report import Report

MAX_NAME_LENGTH = 255
MAX_URL_LENGTH = 2_000

WEB_URL = re.compile(r"https?://[^\s<>\"]+")
NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff]")
_LANGUAGE = re.compile(r"[a-zA-Z]{2,8}(-[a-zA-Z0-9]{1,8})*")


@dataclass(frozen=True)
class Options:
    """How to read a catalogue."""

    encoding: str = "utf-8"
    language: str = ""  # of the labels to take from a thesaurus, and of the graph
    base_url: str = ""  # where a folder is published

    def __post_init__(self) -> None:
        if self.language and not _LANGUAGE.fullmatch(self.language):
            raise UsageError(f"--language takes a code such as de or pt-BR, not {self.language!r}.")
        if self.base_url and not WEB_URL.fullmatch(self.base_url):
            raise UsageError("--base-url must start with https:// or http://, and hold no space.")


class Link(NamedTuple):
    """`target` is the id of another entry, or else a name as it was written. It may lead nowhere."""

    target: str
    start: int = 0  # of its words in the entry's text, if it has any
    end: int = 0


class Entry(NamedTuple):
    """Two entries may have one title. What a catalogue does not give is empty."""

    id: str  # a row's id, a concept's URI, or a file's path inside its folder
    title: str
    place: str  # the file and the line, for messages
    aliases: Sequence[str] = ()
    hidden: Sequence[str] = ()  # names to find and never to show, such as misspellings
    type: str = ""  # as written, so perhaps none of TYPES
    description: str = ""
    url: str = ""
    text: str = ""  # plain, with a blank line between paragraphs
    links: Sequence[Link] = ()  # in text order
    categories: Sequence[str] = ()
    qualifier: str = ""  # what may tell it from a namesake in a title, such as its folder
    has_article: bool = False  # as a row from `linker entities` may say


class Part(Protocol):
    """As much of a catalogue as one task reads. It pickles."""

    @property
    def size(self) -> int:
        """Its share of the bytes of the catalogue's files."""
        ...

    def entries(self, report: Report) -> Iterable[Entry]: ...


class Catalogue(Protocol):
    @property
    def kind(self) -> str:
        """As `WikiInfo.catalogue` has it."""
        ...

    @property
    def name(self) -> str: ...

    @property
    def language(self) -> str:
        """The one that it declares, if any."""
        ...

    @property
    def files(self) -> Sequence[Path]: ...

    def parts(self, part_bytes: int) -> Iterator[Part]: ...


def name_of_file(path: Path) -> str:
    return NOT_TEXT.sub("?", path.name.partition(".")[0] or path.name)


def primary_language(tag: str | None) -> str:
    return (tag or "").lower().partition("-")[0]
