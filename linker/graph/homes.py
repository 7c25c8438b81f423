"""The places where a graph can live, and which of them a `--graph` value means."""

import os
import re
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from linker.core.errors import UsageError
from linker.core.folders import data_folder, write_atomically
from linker.graph.storage import Home

if TYPE_CHECKING:
    from neo4j import Driver

Location: TypeAlias = "str | os.PathLike[str] | Driver"

_URL = re.compile(r"([a-z][a-z0-9+]+)://", re.IGNORECASE)
_SCHEMES = {f"{name}{security}" for name in ("neo4j", "bolt") for security in ("", "+s", "+ssc")}


def home_of(location: Location) -> Home:
    if location == "sample":
        from linker.graph.sample import SampleHome

        return SampleHome()
    if location == "local":
        from linker.graph.local.home import LocalHome

        return LocalHome()
    if isinstance(location, str) and (url := _URL.match(location)):
        if url[1].lower() not in _SCHEMES:
            raise UsageError(f"A graph's URL starts with neo4j:// or bolt://, not {url[0]}")
    elif isinstance(location, str | os.PathLike):
        if location == "":
            raise UsageError("The graph's name is empty. Give 'local', 'sample', a Neo4j URL or a path.")
        from linker.graph.snapshot.home import SnapshotHome

        return SnapshotHome(Path(location))
    from linker.graph.neo4j.home import Neo4jHome

    return Neo4jHome(location)


def last_loaded() -> str | None:
    record = data_folder() / "last-graph"
    return record.read_text("utf-8") if record.exists() else None


def remember(home: Home | None) -> None:
    """Make this the graph that commands use when none is named."""
    record = data_folder() / "last-graph"
    if home is None:
        record.unlink(missing_ok=True)
    else:
        write_atomically(record, home.name.encode())
