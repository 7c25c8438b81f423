"""What decides a graph's answers, as a value that can be compared with one from another process."""

import json
from hashlib import sha256

from linker.candidates.models import SHIPPED
from linker.graph.carrying.records import BLOCKS, ENTITIES, OWN_TYPES
from linker.graph.neo4j.user_records import read_kind
from linker.graph.snapshot.graph import SnapshotGraph
from linker.graph.snapshot.home import SnapshotHome
from linker.graph.storage import Home
from linker.methods.engine import Engine
from linker.methods.plan import fit_name
from linker.userdata.access import connection_of


def revision_of(home: Home, engine: Engine, method: str) -> str:
    """It changes with a load, a model, an own entity, a block or a type, but not with stored texts."""
    graph, declared = engine.graph, engine.plan(method).method
    weights = {file.stem for file in SHIPPED.glob("*.json") if not file.stem.startswith("fit-")}
    models = sorted({*weights, fit_name(declared), *filter(None, [declared.model])})
    facts: list[object] = [graph.info, home.counts(), [graph.model(name) for name in models]]
    if isinstance(home, SnapshotHome):
        facts.append(home.generation())
    elif not isinstance(graph, SnapshotGraph):
        connection = connection_of(graph, "Resuming")
        facts.append([row["loaded"] for row in connection.read("export/stamp")])
        for kind in ENTITIES, BLOCKS, OWN_TYPES:
            facts.append(sorted(json.dumps(record, sort_keys=True) for record in read_kind(connection, kind)))
    return sha256(ascii(facts).encode()).hexdigest()
