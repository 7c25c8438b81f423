"""Options that several commands share."""

import sys
from importlib import import_module
from typing import TYPE_CHECKING

import click
from click.shell_completion import CompletionItem

from linker.core.console import notice
from linker.core.errors import UsageError
from linker.core.records import TYPES

if TYPE_CHECKING:
    from linker.api import Linker

# A name that stays a string, as the user wrote it, and that the shell completes as a path.
FILE = click.Path(readable=False)


def complete_file(_context: click.Context, _option: click.Parameter, typed: str) -> list[CompletionItem]:
    return [CompletionItem(typed, type="file")]


def complete_graph(_context: click.Context, _option: click.Parameter, typed: str) -> list[CompletionItem]:
    named = [CompletionItem(name) for name in ("local", "sample") if name.startswith(typed)]
    return named or [CompletionItem(typed, type="dir")]


def complete_method(_context: click.Context, _option: click.Parameter, typed: str) -> list[str]:
    from linker.methods.registry import built_in_names

    return [name for name in built_in_names() if name.startswith(typed)]


def _checked_encoding(_context: click.Context, _option: click.Parameter, name: str) -> str:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        raise click.BadParameter(f"{name!r} is no text encoding. Try utf-8, utf-16 or cp1252.") from None
    return name


def _checked_threshold(
    _context: click.Context, _option: click.Parameter, value: float | None
) -> float | None:
    if value is not None and not 0 <= value <= 1:
        raise click.BadParameter(f"{value} is not from 0 to 1.")
    return value


graph_option = click.option(
    "--graph",
    envvar="LINKER_GRAPH",
    metavar="GRAPH",
    shell_complete=complete_graph,
    help="'local', 'sample', a Neo4j URL or a snapshot's path. Default: LINKER_GRAPH, or the last loaded.",
)
method_option = click.option(
    "--method",
    default="learned",
    show_default=True,
    metavar="METHOD",
    shell_complete=complete_method,
    help="A method and its options, such as 'ilp' or 'combination:measure=comrel:tau=0.1'.",
)
encoding_option = click.option(
    "--encoding",
    default="utf-8",
    show_default=True,
    callback=_checked_encoding,
    help="The encoding of the input.",
)
threshold_option = click.option(
    "--threshold",
    type=float,
    metavar="0..1",
    callback=_checked_threshold,
    help="Leave out links less sure than this. Default: the method's own.",
)
names_option = click.option("--names", is_flag=True, help="Only names, and those with no article too.")
types_option = click.option(
    "--types", metavar="TYPE,...", help=f"Only mentions of these types: {', '.join(TYPES)}."
)
own_option = click.option("--own", is_flag=True, help="Only links to your own entities. The wiki is context.")
text_field_option = click.option(
    "--text-field",
    "--column",
    default="text",
    metavar="NAME",
    help="The field or column that holds the text.",
)
id_field_option = click.option(
    "--id-field", metavar="NAME", help="The field or column that names a document. Default: id."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def chosen_graph(graph: str | None, *, for_files: bool = False) -> str:
    """The graph that a command reads: the one named, else the last loaded, else the sample for one text."""
    from linker.graph.homes import last_loaded

    if graph is not None:
        return graph
    if last := last_loaded():
        notice(f"Using the graph last loaded: {last}")
        return last
    if for_files:
        raise UsageError("No wiki is loaded yet. Run 'linker load', or name one with --graph (try 'sample').")
    notice(
        "No wiki is loaded yet, so this uses the small sample wiki. 'linker load --help' has the next step."
    )
    return "sample"


def refuse_to_guess(graph: str | None, *, in_neo4j: bool = False) -> None:
    """A command that deletes takes the default graph only if the user can have no other in mind."""
    from linker.graph.homes import is_snapshot, last_loaded, loaded_before

    if graph is None and (others := [n for n in loaded_before() if not (in_neo4j and is_snapshot(n))]):
        raise UsageError(
            f"This deletes, and could mean {last_loaded()} or {others[-1]}. Name the graph with --graph."
        )


def open_linker(graph: str | None, *, for_files: bool = False) -> "Linker":
    from linker.api import Linker  # which `--help` and completion should not wait for

    name = chosen_graph(graph, for_files=for_files)
    if (name == "local" or "://" in name) and "pandas" not in sys.modules:
        _import_driver_without_pandas()
    return Linker(name)


def _import_driver_without_pandas() -> None:
    """Neo4j's driver imports pandas if it can, which takes longer than linking a sentence."""
    sys.modules["pandas"] = None  # type: ignore[assignment]
    try:
        import_module("neo4j")
    finally:
        del sys.modules["pandas"]
