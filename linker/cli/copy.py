"""`linker copy`: move a graph from one home to another."""

from collections.abc import Mapping

import click

from linker.cli.options import complete_graph
from linker.cli.printing import print_table
from linker.core.console import notice
from linker.core.errors import UsageError
from linker.graph import transfer
from linker.graph.homes import home_of, is_snapshot
from linker.graph.storage import Home, UserData
from linker.graph.tables import NODES, RELATIONSHIPS, TABLES, TableSource


@click.command("copy")
@click.argument("source", metavar="FROM", shell_complete=complete_graph)
@click.argument("target", metavar="TO", shell_complete=complete_graph)
@click.option("--replace", is_flag=True, help="Replace the wiki that TO already holds.")
@click.option("--top", type=click.IntRange(min=1), metavar="N", help="Keep only the N most linked articles.")
@click.option("--dry-run", is_flag=True, help="Count the nodes and relationships, and leave TO alone.")
@click.option(
    "--existing",
    type=click.Choice(["merge", "overwrite", "discard"]),
    default="merge",
    show_default=True,
    help="What to do with your data in TO. 'merge' keeps all that FROM has not removed since the last copy, "
    "and refuses if TO has its own version of an entity or model. 'overwrite' lets FROM's version win. "
    "'discard' keeps none.",
)
def command(
    source: str, target: str, replace: bool, top: int | None, dry_run: bool, existing: transfer.Existing
) -> None:
    """Copy a graph, with your entities, blocks, documents, labels and models.

    FROM and TO are 'local', a Neo4j URL or a snapshot's path. FROM may also be 'sample'.

    \b
    Examples:
      linker copy sample local
      linker copy local wiki.snapshot --replace
      linker copy local neo4j+s://example.com --top 20000 --dry-run
    """
    origin, home = home_of(source), home_of(target)
    if origin.name == home.name and top is None:
        raise UsageError(f"FROM and TO are both {home.name}. Name another home for the copy.")
    if dry_run:
        _print_counts(_counts(origin, top), origin.user_data())
        return
    origin.open().close()  # a mistyped FROM should not set up a Neo4j first
    with transfer.reserved(home, replace=replace), origin.export() as whole:
        # Read after the tables, so that every entity in them has its record.
        tables, data = _part(whole, top), origin.user_data()
        nodes, relationships = _totals({name: tables.count(table) for name, table in TABLES.items()}, data)
        notice(f"Copying {nodes:,} nodes and {relationships:,} relationships.")
        transfer.store(tables, home, data, existing=existing)
    notice(f"Copied {tables.info.wiki} to {home.name}.")
    if origin.name != home.name:
        _report_attached(origin)


def _report_attached(origin: Home) -> None:
    if is_snapshot(origin.name) or origin.name == "sample":  # which need not wait for the driver's import
        return
    from linker.userdata.attaching.target import attached_in

    if mentions := attached_in(origin):
        notice(f"Your own nodes, with the {mentions:,} mentions attached to them, are only in {origin.name}.")


def _part(tables: TableSource, top: int | None) -> TableSource:
    from linker.graph.top import most_linked

    return tables if top is None else most_linked(tables, top)


def _counts(home: Home, top: int | None) -> Mapping[str, int]:
    if top is None:
        return home.counts()
    with home.export() as whole:
        tables = _part(whole, top)
        return {name: tables.count(table) for name, table in TABLES.items()}


def _totals(counts: Mapping[str, int], data: UserData) -> tuple[int, int]:
    from linker.userdata.overview import size_in_neo4j

    nodes, relationships = size_in_neo4j(data)
    nodes += 1 + sum(counts[table.name] for table in NODES)  # the one is :LinkerGraph
    return nodes, relationships + sum(counts[table.name] for table in RELATIONSHIPS)


def _print_counts(counts: Mapping[str, int], data: UserData) -> None:
    nodes, relationships = _totals(counts, data)
    print_table(
        [
            ("nodes", nodes),
            *((f"  :{table.label}", counts[table.name]) for table in NODES),
            ("relationships", relationships),
            *((f"  :{table.label}", counts[table.name]) for table in RELATIONSHIPS),
        ]
    )
