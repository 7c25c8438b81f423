"""`linker neo4j`: run the local server."""

from typing import TYPE_CHECKING

import click

from linker.cli.options import json_option
from linker.cli.printing import print_json, print_table

if TYPE_CHECKING:
    from linker.graph.local.server import LocalServer


def _server() -> "LocalServer":
    from linker.graph.local.server import LocalServer

    return LocalServer()


@click.group("neo4j")
def command() -> None:
    """Run the Neo4j that holds the graph 'local'.

    Other commands start it when they need it. It listens on this machine only.

    \b
    Example:
      linker neo4j start
    """


@command.command()
def start() -> None:
    """Start Neo4j and its Browser, downloading them the first time.

    \b
    Example:
      LINKER_NEO4J_MEMORY=4g linker neo4j start
    """
    server = _server()
    server.start()
    _print(_describe(server))


@command.command()
def stop() -> None:
    """Stop Neo4j. The graph stays on disk.

    \b
    Example:
      linker neo4j stop
    """
    click.echo("Neo4j stopped." if _server().stop() else "Neo4j was not running.")


@command.command()
@json_option
def status(as_json: bool) -> None:
    """Tell whether Neo4j runs, where, and how to sign in.

    \b
    Example:
      linker neo4j status --json
    """
    facts = _describe(_server())
    if as_json:
        print_json(facts)
    else:
        _print(facts)


def _describe(server: "LocalServer") -> dict[str, object]:
    from linker.graph.local.jars import NEO4J_VERSION
    from linker.graph.local.server import USERNAME

    process, address = server.process(), server.address()
    facts: dict[str, object] = {"state": "running" if address else "starting" if process else "stopped"}
    if process and address:
        facts |= {
            "browser": address.browser_url,
            "bolt": address.bolt_url,
            "username": USERNAME,
            "password_file": str(server.password_file),
            "process": process.pid,
        }
    return facts | {"version": NEO4J_VERSION, "folder": str(server.folder)}


def _print(facts: dict[str, object]) -> None:
    print_table((name.replace("_", " "), str(value)) for name, value in facts.items())
