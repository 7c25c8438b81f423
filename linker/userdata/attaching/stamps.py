"""A stamp is a hash of a text and of all else that decides its links. A node that has its stamp is done.

Each relationship carries its stamp. Those of texts with no link are kept in :LinkerUnlinked nodes. So nothing
is written on the user's nodes, and nothing refers to one by an id, which a delete or a load would change.
"""

import hashlib
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from functools import partial
from importlib.metadata import version
from typing import TypeVar

from linker.core.errors import UnavailableError
from linker.graph.carrying.records import BLOCKS, ENTITIES, OWN_TYPES, key_of
from linker.graph.carrying.versions import versions_in
from linker.graph.interface import Graph
from linker.graph.neo4j.graph import Neo4jGraph
from linker.graph.snapshot.graph import SnapshotGraph
from linker.graph.storage import Home, UserData
from linker.methods.engine import Engine
from linker.methods.selection import Selection
from linker.userdata.overview import models_in, records_in

Result = TypeVar("Result")


def edition_of(graph: Graph) -> object:
    """What tells one load of a graph from another."""
    if isinstance(graph, Neo4jGraph):
        return [row["loaded"] for row in graph.connection.read("export/stamp")]
    assert isinstance(graph, SnapshotGraph)
    return graph.generation


def while_in_edition(graph: Graph, edition: object, results: Iterable[Result]) -> Iterator[Result]:
    """A load gives new ids, so what was worked out with the old ones in the caches is wrong."""
    for result in results:
        if edition_of(graph) != edition:
            raise UnavailableError(f"The graph in {graph.name} was replaced meanwhile. Run this again.")
        yield result


def state_of(home: Home, graph: Graph) -> str:
    """It changes with a load, a model, an entity, a block or a type, and with the size of any table."""
    models = {name: graph.model(name) or "" for name in models_in(home)}
    kinds = (ENTITIES, BLOCKS, OWN_TYPES)
    with ThreadPoolExecutor() as pool:  # in Neo4j, each takes a pass over the wiki
        records = dict(zip(kinds, pool.map(partial(records_in, home), kinds), strict=True))
    return key_of(edition_of(graph), home.counts(), sorted(versions_in(UserData(models, records))))


def stamper(state: str, engine: Engine, method: str, selection: Selection) -> Callable[[str], int]:
    options = asdict(selection) | {"types": sorted(selection.types or ())}
    key = key_of(version("graph-linker"), state, dict(engine.models.in_memory), method, options).encode()

    def stamp(text: str) -> int:
        digest = hashlib.blake2b(text.encode(errors="surrogatepass"), digest_size=8, key=key).digest()
        return int.from_bytes(digest, signed=True)

    return stamp
