"""The Cypher queries for people, as text to paste into Neo4j Browser."""

import re

from linker.core.errors import UsageError
from linker.graph.neo4j.statements import names_in, statement

_PARAM = "// :param "
_EXAMPLE = re.compile(r'(\w+): ("[^"]*"|[\w.]+)')


def summaries() -> dict[str, str]:
    """The first line of each query's comment, by its name."""
    return {
        name.replace("_", "-"): statement(f"people/{name}").splitlines()[0].removeprefix("// ")
        for name in names_in("people")
    }


def query(name: str) -> str:
    """A query for people, with its example parameters written in, so that one paste runs it."""
    if name.replace("_", "-") not in summaries():
        raise UsageError(f"There is no query '{name}'. Choose from {', '.join(summaries())}.")
    return _filled(statement(f"people/{name.replace('-', '_')}"))


def picture_query(exploration: str) -> str:
    """What draws an exploration. Its name is a hash, so no text of the user's enters the Cypher."""
    lines = _filled(statement("explore/picture"), exploration=f'"{exploration}"').splitlines()
    return "\n".join(line for line in lines if not line.startswith("//"))


def _filled(cypher: str, **literals: str) -> str:
    lines = cypher.splitlines()
    values = dict(_EXAMPLE.findall(next(line for line in lines if line.startswith(_PARAM)))) | literals
    return "\n".join(
        re.sub(r"\$(\w+)", lambda parameter: values[parameter[1]], line)
        for line in lines
        if not line.startswith(_PARAM)
    )
