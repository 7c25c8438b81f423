"""What every home of a graph does: hold tables and the user's data, and give them back."""

import hashlib
from collections.abc import Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Protocol, TypedDict

from linker.core.errors import GraphError, UsageError
from linker.graph.tables import TableSource, WikiInfo

if TYPE_CHECKING:
    from linker.graph.interface import Graph

SAMPLE_WIKI = "samplewiki"
GIVEN_DRIVER = "the given driver"  # the one name that leads no other process to its home


class Copy(TypedDict):
    """What one copy brought. See linker.graph.carrying.versions."""

    number: int  # it counts the copies between two graphs, in both directions
    versions: list[str]


@dataclass(frozen=True)
class History:
    """Where some user data has been. A home gives a new graph its identity, which lasts until `unload`."""

    wiki: str | None = None  # that it is stored with
    identity: str | None = None
    copies: Mapping[str, Copy] = field(default_factory=dict)  # the last from each graph, by its `key`
    folder: str | None = None  # of a snapshot: its duplicates have its identity, but are other graphs

    @property
    def key(self) -> str:
        return hashlib.sha256(repr((self.identity, self.folder)).encode()).hexdigest()[:32]


@dataclass
class UserData:
    """What a user has stored with a graph that no table holds: models, and JSON records by kind."""

    models: dict[str, str] = field(default_factory=dict)
    records: Mapping[str, list[dict[str, Any]]] = field(default_factory=dict)
    history: History = field(default_factory=History, compare=False)


class Home(Protocol):
    """A place for one graph. Making the object touches nothing."""

    @property
    def name(self) -> str:
        """The `--graph` value that means this home from any folder. It holds no password."""
        ...

    def info(self) -> WikiInfo | None:
        """What whole graph is here, if any."""
        ...

    def open(self) -> "Graph":
        """Raises GraphError if no whole graph is here."""
        ...

    def export(self) -> AbstractContextManager[TableSource]: ...

    def counts(self) -> dict[str, int]:
        """The rows of each table, by its name."""
        ...

    def user_data(self) -> UserData:
        """Empty if there is none. It can be read even when a load was left unfinished."""
        ...

    def reserve(self, *, replace: bool) -> AbstractContextManager[None]:
        """Keep other writers out, or say at once why nothing can be written here (see `check_free`)."""
        ...

    def write(self, tables: TableSource, user_data: UserData) -> None:
        """Put this graph and user data in place of what is here. Call it inside `reserve`."""
        ...

    def unload(self) -> None:
        """Remove all that is Linker's, and nothing else."""
        ...


def check_free(home: Home, *, replace: bool) -> None:
    """Only the sample wiki is replaced unasked."""
    info = home.info()
    if info is not None and not replace and info.wiki != SAMPLE_WIKI:
        raise UsageError(f"{home.name} already holds {info.wiki}. Add --replace to put the new graph there.")


def busy(name: str) -> GraphError:
    return GraphError(f"Another load or copy is writing to {name}. Wait for it to end.")
