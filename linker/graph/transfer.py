"""Put tables into a home, carrying over what the user had stored there."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Literal

from linker.core.console import notice
from linker.core.errors import GraphError
from linker.graph.homes import remember
from linker.graph.storage import Home, UserData
from linker.graph.tables import TableSource

# What becomes of the user data that a home already has. It stays, but for what the source has removed since
# the last copy. `overwrite` lets an entity or model that is brought replace a version that the home made,
# which `merge` refuses. None stays on `discard`.
Existing = Literal["merge", "overwrite", "discard"]


@contextmanager
def reserved(home: Home, *, replace: bool) -> Iterator[None]:
    """`home.reserve`, which also says what is about to be replaced, while there is time to stop."""
    with home.reserve(replace=replace):
        if present := home.info():
            notice(f"Replacing {present.wiki} in {home.name}.")
        yield


def store(
    tables: TableSource, home: Home, brought: UserData | None = None, *, existing: Existing = "merge"
) -> None:
    """Call it inside `home.reserve`. `brought` is the user data of the graph that the tables come from."""
    home.write(*with_user_data(tables, home, brought, existing=existing))
    remember(home)


def with_user_data(
    tables: TableSource, home: Home, brought: UserData | None = None, *, existing: Existing = "merge"
) -> tuple[TableSource, UserData]:
    """What `store` would write."""
    from linker.graph.carrying.merging import carry

    kept = _emptied(home) if existing == "discard" else home.user_data()
    return carry(tables, kept, brought or UserData(), overwrite=existing == "overwrite")


def _emptied(home: Home) -> UserData:
    """It stays the same graph, so that its own copies follow. Data that is damaged can be discarded too."""
    with suppress(GraphError):
        return UserData(history=home.user_data().history)
    return UserData()
