"""`linker senses`: what a phrase can mean."""

from dataclasses import asdict

import click

from linker.cli.options import graph_option, json_option, open_linker
from linker.cli.printing import print_json, print_table
from linker.core.console import notice


@click.command("senses")
@click.argument("words", metavar="PHRASE", nargs=-1, required=True)
@graph_option
@click.option("--limit", type=int, default=20, show_default=True, help="The most senses to list.")
@json_option
def command(words: tuple[str, ...], graph: str | None, limit: int, as_json: bool) -> None:
    """List the articles that a phrase can mean, the most common first.

    \b
    Example:
      linker senses mercury
    """

    phrase = " ".join(words)
    with open_linker(graph) as linker:
        senses = linker.senses(phrase, limit=limit)
    if as_json:
        print_json([asdict(sense) for sense in senses])
    elif senses:
        rows = [
            (s.title, s.type, s.count, f"{s.commonness:.1%}", s.in_degree, s.description or "")
            for s in senses
        ]
        print_table([("title", "type", "links", "commonness", "in-links", "description"), *rows])
        click.echo(f"\nlink probability {senses[0].link_probability:.1%}")
    else:
        notice(f"'{phrase}' names no article of this wiki.")
