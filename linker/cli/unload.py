"""`linker unload`: remove a graph."""

import sys

import click

from linker.cli.options import graph_option
from linker.core.console import notice, printable
from linker.core.errors import UsageError
from linker.graph.homes import home_of, last_loaded, remember
from linker.graph.storage import Home


@click.command("unload")
@graph_option
@click.option(
    "--discard", is_flag=True, help="Also delete your entities, blocks, documents, labels and models."
)
def command(graph: str | None, discard: bool) -> None:
    """Remove a graph. Nodes and files that are not Linker's stay.

    If you have stored anything with the graph, this asks first, or needs --discard.

    \b
    Example:
      linker unload --graph old.snapshot
    """
    last = last_loaded()
    if (location := last if graph is None else graph) is None:
        raise UsageError("No wiki is loaded. Name a graph with --graph.")
    home = home_of(location)
    if not discard:
        _confirm(home, named=graph is not None)
    home.unload()
    if last == home.name:
        remember(None)
    notice(f"{home.name} now holds no graph.")


def _confirm(home: Home, *, named: bool) -> None:
    from linker.userdata.overview import counts_in, in_words

    stored = in_words(counts_in(home))
    fact = f"{home.name} holds your data ({stored})." if stored else f"The graph last loaded is {home.name}."
    if sys.stdin.isatty() and (stored or not named):
        click.confirm(printable(f"{fact} Delete it for good?"), abort=True, err=True)
    elif stored:
        raise UsageError(f"{fact} Keep it with 'linker copy', and add --discard to delete it here.")
