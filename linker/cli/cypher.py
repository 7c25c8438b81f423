"""`linker cypher`: queries to paste into Neo4j Browser."""

import click

from linker.explaining.queries import query, summaries
from linker.graph.neo4j.style import style_sheet


def _listed() -> dict[str, str]:
    return summaries() | {"style": "Colours and captions for Browser."}


def _complete(_context: click.Context, _argument: click.Parameter, typed: str) -> list[str]:
    return [name for name in _listed() if name.startswith(typed)]


@click.command("cypher")
@click.argument("name", required=False, shell_complete=_complete)
def command(name: str | None) -> None:
    """Print a query to paste into Neo4j Browser, or list them all.

    Each comes with example values that work on the sample wiki. 'style' is Browser's style sheet.

    \b
    Examples:
      linker cypher most-related
      linker cypher style
    """
    if name == "style":
        click.echo(f":style\n{style_sheet()}")
    elif name is not None:
        click.echo(query(name))
    else:
        click.echo("\n".join(f"{known:16}{summary}" for known, summary in _listed().items()))
