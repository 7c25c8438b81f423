"""`linker add`: put the user's own entities into the graph."""

from dataclasses import replace
from pathlib import Path

import click

from linker.cli.options import chosen_graph, encoding_option, graph_option, open_linker
from linker.cli.printing import print_table
from linker.core.console import notice
from linker.core.errors import UsageError
from linker.core.records import TYPES, type_index


@click.command("add")
@click.argument("files", metavar="FILE...", nargs=-1, type=click.Path(readable=False, path_type=Path))
@graph_option
@encoding_option
@click.option("--type", "type_", metavar="TYPE", help=f"For rows that give none: {', '.join(TYPES)}.")
@click.option("--list", "listing", is_flag=True, help="List your entities instead.")
def command(
    files: tuple[Path, ...], graph: str | None, encoding: str, type_: str | None, listing: bool
) -> None:
    """Add or update entities of your own, from CSV or JSON Lines. Needs Neo4j.

    A row has a title, and may have aliases, a type, a description, a url, the titles of related articles,
    and categories. In a CSV, put | between the items of a list. If any row is bad, nothing is added.

    \b
    Example:
      linker add products.csv
    \b
    where products.csv is:
      title,aliases,description,related
      Mercury (database),Mercury|MercuryDB,Our database server,Database|SQL
    """
    from linker.userdata.entity_files import read_entities

    if listing == bool(files):
        raise UsageError("Name a file of entities to add, or give --list alone.")
    if type_ is not None and type_index(type_) is None:
        raise UsageError(f"--type takes one of {', '.join(TYPES)}, not '{type_}'.")
    if listing:
        _list(chosen_graph(graph))
        return
    entities = [entity for file in files for entity in read_entities(file, encoding=encoding)]
    with open_linker(graph) as linker:
        added = linker.add(replace(entity, type=entity.type or type_ or "") for entity in entities)
    click.echo(
        f"{len(added.new):,} added, {len(added.updated):,} updated, {len(added.unchanged):,} unchanged."
    )


def _list(graph: str) -> None:
    from linker.graph.carrying.records import ENTITIES
    from linker.graph.homes import home_of
    from linker.userdata.access import articles_titled
    from linker.userdata.overview import records_in

    home, types = home_of(graph), {}
    entities = records_in(home, ENTITIES)
    if entities and home.info():  # an unfinished load has entities, but no graph
        with open_linker(graph) as linker:
            articles = articles_titled(linker.graph, [entity["title"] for entity in entities])
        types = {title: article.type for title, article in articles.items()}
    rows = [
        (
            entity["title"],
            types.get(entity["title"], ""),
            " | ".join(sense["text"] for sense in entity["senses"]),
            " | ".join(other["title"] + (" (gone)" if other["lost"] else "") for other in entity["related"]),
            entity["url"] or "",
            entity["description"] or "",
        )
        for entity in entities
    ]
    if rows:
        print_table([("title", "type", "phrases", "related", "url", "description"), *sorted(rows)])
    else:
        notice("The graph has no entities of yours.")
