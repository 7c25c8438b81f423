"""`linker unload`: remove a graph."""

import sys

import click

from linker.cli.options import complete_graph
from linker.core.console import notice, printable
from linker.core.errors import UsageError
from linker.graph.homes import forget, home_of
from linker.graph.storage import Home


@click.command("unload")
@click.option(
    "--graph",
    envvar="LINKER_GRAPH",
    metavar="GRAPH",
    shell_complete=complete_graph,
    help="'local', a Neo4j URL or a snapshot's path. Required, unless LINKER_GRAPH is set.",
)
@click.option(
    "--discard",
    is_flag=True,
    help="Also delete your entities, blocks, documents, labels and models, and what 'attach' wrote.",
)
def command(graph: str | None, discard: bool) -> None:
    """Remove a graph. Nodes and files that are not Linker's stay.

    If you have stored anything with the graph, this asks first, or needs --discard.

    \b
    Example:
      linker unload --graph old.snapshot
    """
    if graph is None:
        raise UsageError("Name the graph to remove with --graph.")
    home = home_of(graph)
    if not discard:
        _confirm(home)
    notice(f"Unloading {home.name}.")
    home.unload()
    notice(f"{home.name} now holds no graph.")
    forget(home)


def _confirm(home: Home) -> None:
    from linker.userdata.attaching.target import attached_in
    from linker.userdata.overview import counts_in, in_words

    counts = counts_in(home)
    if not (stored := in_words(counts | {"mentions from your nodes": attached_in(home)})):
        return
    fact = f"{home.name} holds your data ({stored})."
    if not sys.stdin.isatty():
        keep = "Keep it with 'linker copy', and add" if any(counts.values()) else "Add"
        raise UsageError(f"{fact} {keep} --discard to delete it here.")
    click.confirm(printable(f"{fact} Delete it for good?"), abort=True, err=True)
