"""`linker block`: rule out a wrong sense."""

import click

from linker.cli.options import chosen_graph, graph_option, open_linker
from linker.cli.printing import print_table
from linker.core.console import notice, printable
from linker.core.errors import UsageError


@click.command("block")
@click.argument("phrase", required=False)
@click.argument("title", required=False)
@graph_option
@click.option("--undo", is_flag=True, help="Lift the block.")
@click.option("--list", "listing", is_flag=True, help="List the blocks instead.")
def command(phrase: str | None, title: str | None, graph: str | None, undo: bool, listing: bool) -> None:
    """Never link PHRASE to the article TITLE.

    \b
    Examples:
      linker block mercury "Mercury (element)"
      linker block mercury "Mercury (element)" --undo
    """

    if listing and phrase is None and not undo:
        _list(chosen_graph(graph))
        return
    if listing or phrase is None or title is None:
        raise UsageError("Give a PHRASE and a TITLE, or --list alone.")
    with open_linker(graph) as linker:
        changed = linker.unblock(phrase, title) if undo else linker.block(phrase, title)
    state = f"{'is now' if changed else 'was already'} {'allowed' if undo else 'blocked'}"
    click.echo(printable(f"'{phrase}' as '{title}' {state}."))


def _list(graph: str) -> None:
    from linker.graph.carrying.records import BLOCKS
    from linker.graph.homes import home_of
    from linker.userdata.overview import records_in

    rows = [(block["text"], block["article"]["title"]) for block in records_in(home_of(graph), BLOCKS)]
    if rows:
        print_table([("phrase", "title"), *sorted(rows)])
    else:
        notice("The graph has no blocks.")
