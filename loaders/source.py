"""All that a load knows of what it reads. `wiki` and `catalogues` each make a Source."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Protocol

from linker.graph.tables import TableSource, WikiInfo

from .database import Database
from .pages import Piece
from .titles import Census


class Source(Protocol):
    @property
    def files(self) -> Sequence[Path]:
        """Every file that is read, by its absolute path."""
        ...

    @property
    def size(self) -> int:
        """In bytes. The sizes of the pieces add up to it."""
        ...

    def pieces(self, piece_bytes: int) -> Iterator[Piece]:
        """Each costs about as much memory as `piece_bytes` of a dump's XML. Every call cuts alike."""
        ...

    def resolve_titles(
        self, database: Database, folder: Path, *, whole: bool | None, hold_out: bool
    ) -> Census:
        """Decide which of the scanned pages are articles, and where each link leads."""
        ...

    def info(self, census: Census, endings: tuple[str, ...]) -> WikiInfo:
        """`endings` are the usual link trails."""
        ...

    def finished(self, counted: TableSource, folder: Path, *, quiet: bool) -> TableSource:
        """The tables with what counting does not give, such as types."""
        ...
