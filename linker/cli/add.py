"""`linker add`: put the user's own entities into the graph."""

from pathlib import Path

import click

from linker.cli.options import chosen_graph, encoding_option, graph_option, open_linker
from linker.cli.printing import print_table
from linker.core.console import notice
from linker.core.errors import UsageError
from linker.core.records import TYPES, type_index


@click.command("add")
@click.argument("files", metavar="CATALOGUE...", nargs=-1, type=click.Path(readable=False, path_type=Path))
@graph_option
@encoding_option
@click.option("--type", "type_", metavar="TYPE", help=f"For entities that give none: {', '.join(TYPES)}.")
@click.option("--language", default="", metavar="CODE", help="Of the labels to take from a thesaurus.")
@click.option("--base-url", default="", metavar="URL", help="Where a folder of notes or pages is published.")
@click.option("--list", "listing", is_flag=True, help="List your entities instead.")
def command(
    files: tuple[Path, ...], graph: str | None, type_: str | None, listing: bool, **reading: str
) -> None:
    """Add or update entities of your own: rows, a SKOS thesaurus, or a folder of Markdown or HTML.

    A row has a title, and may have an id, aliases, a type, a description, a url, related articles and
    categories. In a CSV, put | between the items of a list. If any row is bad, nothing is added.

    \b
    Example:
      linker add products.csv
    \b
    where products.csv is:
      id,title,aliases,description,related
      P1,Mercury (database),Mercury|MercuryDB,Our database server,Database|SQL
    """
    from linker.userdata.entity_files import read_entities

    if listing == bool(files):
        raise UsageError("Name a file of entities to add, or give --list alone.")
    if type_ is not None and type_index(type_) is None:
        raise UsageError(f"--type takes one of {', '.join(TYPES)}, not '{type_}'.")
    if listing:
        _list(chosen_graph(graph))
        return
    entities = [
        entity for file in files for entity in read_entities(file, default_type=type_ or "", **reading)
    ]
    with open_linker(graph) as linker:
        added = linker.add(entities)
    click.echo(
        f"{len(added.new):,} added, {len(added.updated):,} updated, {len(added.unchanged):,} unchanged."
    )


def _list(graph: str) -> None:
    from linker.graph.carrying.identity import kb_id_of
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
            kb_id_of(entity) or "",
        )
        for entity in entities
    ]
    if rows:
        print_table([("title", "type", "phrases", "related", "url", "description", "id"), *sorted(rows)])
    else:
        notice("The graph has no entities of yours.")
