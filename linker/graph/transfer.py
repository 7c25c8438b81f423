"""Put tables into a home, carrying over what the user had stored there."""

from typing import Literal

from linker.graph.homes import remember
from linker.graph.storage import Home, UserData
from linker.graph.tables import TableSource

# What becomes of the user data that a home already has. All of it stays, but `overwrite` lets an entity
# or model that is brought replace another version of itself, which `merge` refuses. None stays on `discard`.
Existing = Literal["merge", "overwrite", "discard"]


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

    kept = UserData() if existing == "discard" else home.user_data()
    return carry(tables, kept, brought or UserData(), overwrite=existing == "overwrite")
