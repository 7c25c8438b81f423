"""The places where a graph can live, and which of them is meant by a `--graph` value, or by none."""

import os
import re
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from linker.core.console import notice
from linker.core.errors import UsageError
from linker.core.folders import data_folder, write_atomically
from linker.graph.storage import GIVEN_DRIVER, Home

if TYPE_CHECKING:
    from neo4j import Driver

    from linker.graph.interface import Graph

Location: TypeAlias = "str | os.PathLike[str] | Driver"

_URL = re.compile(r"([a-z][a-z0-9+]+)://", re.IGNORECASE)
_SCHEMES = {f"{name}{security}" for name in ("neo4j", "bolt") for security in ("", "+s", "+ssc")}
_RECORD = "last-graph"  # the names of the graphs loaded, the default last
_SEPARATOR = "\0"  # which no path holds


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


def latest(graph: "Graph") -> "Graph":
    """With all edits so far. Neo4j's ids outlast an edit. A snapshot's do not, so it gives another graph."""
    from linker.graph.snapshot.graph import SnapshotGraph

    return graph.latest() if isinstance(graph, SnapshotGraph) else graph


def last_loaded() -> str | None:
    """The default graph: the last one loaded or copied to that has not been unloaded."""
    return next(reversed(_loaded()), None)


def loaded_before() -> list[str]:
    """The graphs that were the default earlier, any of which the user may still have in mind."""
    return _still_there(but=last_loaded())


def remember(home: Home) -> None:
    """Make this the default graph."""
    if home.name != GIVEN_DRIVER:
        _record([*_still_there(but=home.name), home.name])


def forget(home: Home) -> None:
    """If this is the default graph, the one before it takes its place."""
    if home.name == last_loaded():
        _record(loaded_before())
    else:
        _record([name for name in _loaded() if name != home.name])


def is_snapshot(name: str) -> bool:
    """Of the names of homes, only a snapshot's is an absolute path."""
    return Path(name).is_absolute()


def _still_there(*, but: str | None) -> list[str]:
    return [name for name in _loaded() if name != but and (not is_snapshot(name) or Path(name).exists())]


def _loaded() -> list[str]:
    record = data_folder() / _RECORD
    return list(filter(None, record.read_text("utf-8").split(_SEPARATOR))) if record.exists() else []


def _record(names: list[str]) -> None:
    before = last_loaded()
    write_atomically(data_folder() / _RECORD, _SEPARATOR.join(names).encode())
    if (after := last_loaded()) == before or os.environ.get("LINKER_GRAPH"):  # which outranks the record
        return
    if after is None:
        notice("There is now no default graph. Name one with --graph, or load one.")
    else:
        notice(f"The default graph is now {after}." + (f" It was {before}." if before else ""))
