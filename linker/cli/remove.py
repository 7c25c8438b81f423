"""`linker remove`: take own entities or saved documents out of the graph."""

from pathlib import Path

import click

from linker.cli.options import graph_option, open_linker, refuse_to_guess
from linker.core.errors import InputError, UsageError


@click.command("remove")
@click.argument("titles", metavar="[TITLE]...", nargs=-1)
@graph_option
@click.option(
    "--saved-from",
    type=click.Path(readable=False, path_type=Path),
    metavar="FILE",
    help="Remove the documents saved from this file.",
)
@click.option("--all-saved", is_flag=True, help="Remove all saved documents.")
def command(titles: tuple[str, ...], graph: str | None, saved_from: Path | None, all_saved: bool) -> None:
    """Remove entities of your own, by title or id, or saved documents.

    \b
    Examples:
      linker remove "Mercury (database)"
      linker remove --saved-from posts.jsonl
    """
    from linker.userdata.saving import remove_documents

    if bool(titles) + (saved_from is not None) + all_saved != 1:
        raise UsageError("Name entities to remove, or give one of --saved-from and --all-saved.")
    refuse_to_guess(graph, in_neo4j=not titles)
    with open_linker(graph) as linker:
        if titles:
            removed = len(linker.remove(*titles))
        else:
            removed = remove_documents(linker.graph, str(saved_from.resolve()) if saved_from else None)
    if saved_from and not removed:
        raise InputError(f"No document was saved from {saved_from.resolve()}.")
    click.echo(f"{removed:,} removed.")
