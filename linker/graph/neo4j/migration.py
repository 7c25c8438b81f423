"""From format 1 to 2 in Neo4j: the articles get their types.

Each batch is harmless to repeat, and the format is set last. So a migration that is killed is simply run
again, and two that run at once agree.
"""

from typing import Any

from linker.core.console import notice, progress
from linker.core.errors import GraphError, UnavailableError
from linker.core.records import TYPES
from linker.graph.classifying.evidence import COLUMNS_READ
from linker.graph.classifying.inference import infer_types
from linker.graph.neo4j.connection import Connection
from linker.graph.neo4j.export import exported
from linker.graph.tables import ARTICLES, FORMAT, WikiInfo, numbered


def migrate(connection: Connection, info: WikiInfo, counts: dict[str, int]) -> None:
    _check_writable(connection)
    notice(
        f"Upgrading {connection.name} to format {FORMAT}, which gives each article a type. This happens once."
    )
    connection.write("schema/linker_saved_names")
    (stamp,) = connection.read("export/stamp")
    rows = sum(counts[name] for name in COLUMNS_READ)
    with exported(connection, info, rows, only=COLUMNS_READ) as tables:
        types = infer_types(tables)
        with progress(f"Writing to {connection.name}", len(types)) as advance:
            for place, batch in numbered(tables, ARTICLES):
                pairs = list(zip(batch["title"].to_pylist(), (TYPES[t] for t in types[place]), strict=True))
                _write(connection, "migration/set_types", stamp["loaded"], rows=pairs)
                advance(len(pairs))
    _write(connection, "migration/finish", stamp["loaded"], format=FORMAT)


def _check_writable(connection: Connection) -> None:
    try:
        with connection.transaction(commit=False) as transaction:
            transaction.run("entities/take_turn")
    except GraphError as error:
        if isinstance(error, UnavailableError):
            raise
        raise GraphError(
            f"The graph in {connection.name} has format 1, and must be upgraded once: run 'linker info' "
            f"on it as a user who may write. {error}"
        ) from error


def _write(connection: Connection, statement: str, loaded: str, **parameters: Any) -> None:
    with connection.transaction() as transaction:
        transaction.run("entities/take_turn")
        if [row["loaded"] for row in transaction.run("export/stamp")] != [loaded]:
            raise UnavailableError(f"The graph in {connection.name} was replaced meanwhile. Try again.")
        transaction.run(statement, **parameters)
