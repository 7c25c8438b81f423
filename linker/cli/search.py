"""`linker search`: find saved documents by what they mention."""

from dataclasses import asdict
from typing import TYPE_CHECKING

import click

from linker.cli.options import graph_option, json_option, open_linker
from linker.cli.printing import print_json
from linker.core.console import notice, printable

if TYPE_CHECKING:
    from linker.userdata.search import Hit


@click.command("search")
@click.argument("entities", metavar="[ENTITY]...", nargs=-1)
@graph_option
@click.option("--category", "categories", multiple=True, metavar="NAME", help="Any article of this category.")
@click.option("--related", is_flag=True, help="Let closely related articles stand in for an entity.")
@click.option("--any", "match_any", is_flag=True, help="One entity or category is enough. Default: all.")
@click.option("--limit", type=int, default=20, show_default=True, help="The most documents to list.")
@json_option
def command(
    entities: tuple[str, ...],
    graph: str | None,
    categories: tuple[str, ...],
    related: bool,
    match_any: bool,
    limit: int,
    as_json: bool,
) -> None:
    """Find the documents that mention articles, among those that 'annotate --save' stored. Needs Neo4j.

    An ENTITY is an article's title, or a phrase with only one sense.

    \b
    Examples:
      linker search "Mercury (planet)" Venus
      linker search Sun --related --json
    """

    with open_linker(graph) as linker:
        hits = linker.search(
            entities, categories=categories, related=related, match_any=match_any, limit=limit
        )
    if as_json:
        print_json([asdict(hit) for hit in hits])
    elif hits:
        click.echo("\n\n".join(map(_shown, hits)))
    else:
        notice("No saved document matches. 'linker annotate --save' stores documents.")


def _shown(hit: "Hit") -> str:
    name = "(no id)" if hit.id is None else str(hit.id)
    lines = [printable(f"{hit.score:.2f}  {name}" + (f"  in {hit.source}" if hit.source else ""))]
    for snippet in hit.snippets:
        text, start, end = snippet.text, snippet.start, snippet.end
        mention = text[start:end]
        link = f"[{mention}]" if mention == snippet.title else f"[{mention} → {snippet.title}]"
        marked = click.style(printable(link), bold=True)
        lines.append(f"      {printable(text[:start])}{marked}{printable(text[end:])}")
    return "\n".join(lines)
