"""`linker attach`: link the nodes that a Neo4j already holds."""

import json
from dataclasses import asdict
from typing import TYPE_CHECKING

import click

from linker.cli.options import (
    chosen_graph,
    graph_option,
    json_option,
    method_option,
    names_option,
    open_linker,
    own_option,
    refuse_to_guess,
    threshold_option,
    types_option,
)
from linker.core.errors import UsageError
from linker.graph.homes import home_of

if TYPE_CHECKING:
    from linker.userdata.attaching.linking import Attached


@click.command("attach")
@click.option("--label", metavar="LABEL", help="The label of your nodes.")
@click.option(
    "--property", "text_property", metavar="NAME", help="The property that holds their text. Default: text."
)
@graph_option
@click.option(
    "--to",
    metavar="URL",
    help="The Neo4j that holds your nodes, if the graph is elsewhere. It gets the articles mentioned. "
    "NEO4J_TO_USERNAME, NEO4J_TO_PASSWORD and NEO4J_TO_DATABASE stand in there for the NEO4J_ variables.",
)
@method_option
@threshold_option
@names_option
@types_option
@own_option
@click.option(
    "--redo", is_flag=True, help="Link the unchanged nodes too, as after an edit of the wiki in Cypher."
)
@click.option("--undo", is_flag=True, help="Remove what was written for this label and property, or for all.")
@json_option
def command(
    label: str | None,
    text_property: str | None,
    graph: str | None,
    to: str | None,
    method: str,
    threshold: float | None,
    names: bool,
    types: str | None,
    own: bool,
    redo: bool,
    undo: bool,
    as_json: bool,
) -> None:
    """Link the texts of your own Neo4j nodes, in place.

    It writes (node)-[:MENTIONS {confidence, salience, ...}]->(:WikiArticle), and changes none of your nodes.
    A second run does only what is new or changed.

    \b
    Examples:
      linker attach --label Chunk --property text
      linker attach --label Chunk --graph wiki.snapshot --to neo4j+s://example.com
      linker attach --label Chunk --undo
    """
    if undo and redo:
        raise UsageError("Give either --undo or --redo.")
    if undo:
        removed = _undo(label, text_property, graph, to)
        click.echo(json.dumps({"removed": removed}) if as_json else f"Relationships removed: {removed:,}.")
        return
    if label is None:
        raise UsageError("Name the label of your nodes with --label, as in '--label Chunk'.")
    with open_linker(graph, for_files=True) as linker:
        counts = linker.attach(
            label,
            "text" if text_property is None else text_property,
            to=to,
            method=method,
            threshold=threshold,
            names=names,
            types=types,
            own=own,
            redo=redo,
        )
    click.echo(json.dumps(asdict(counts)) if as_json else _in_words(counts))


def _undo(label: str | None, text_property: str | None, graph: str | None, to: str | None) -> int:
    from linker.userdata.attaching.linking import detach

    if to is not None:
        return detach(None, label, text_property, to=to)
    refuse_to_guess(graph, in_neo4j=True)
    return detach(home_of(chosen_graph(graph, for_files=True)), label, text_property, to=None)


def _in_words(counts: "Attached") -> str:
    passed_over = {
        "without the property": counts.without_property,
        "whose value is no text, or too long": counts.not_text,
        "that changed meanwhile": counts.changed_meanwhile,
    }
    reasons = "; ".join(f"{count:,} {reason}" for reason, count in passed_over.items() if count)
    return (
        f"Nodes linked: {counts.linked:,}. Unchanged: {counts.unchanged:,}. "
        f"Relationships written: {counts.relationships:,}."
        + (f"\nPassed over: {reasons}." if reasons else "")
    )
