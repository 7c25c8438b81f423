"""`linker explain`: why each sense won."""

import json
from pathlib import Path
from typing import Any

import click

from linker.cli.one_text import document_of, text_options
from linker.cli.options import (
    graph_option,
    json_option,
    method_option,
    names_option,
    open_linker,
    own_option,
    threshold_option,
    types_option,
)
from linker.core.console import notice


@click.command("explain")
@text_options
@graph_option
@method_option
@threshold_option
@names_option
@types_option
@own_option
@click.option(
    "--all", "everything", is_flag=True, help="Show every repeat, rival, factor and phrase passed over."
)
@json_option
@click.option(
    "-o",
    "--out",
    type=click.Path(dir_okay=False, readable=False, path_type=Path),
    help="Also write the candidate graph, as .png, .svg, .pdf or .graphml.",
)
def command(
    graph: str | None,
    method: str,
    threshold: float | None,
    names: bool,
    types: str | None,
    own: bool,
    everything: bool,
    as_json: bool,
    out: Path | None,
    **source: Any,
) -> None:
    """Show each spot's rivals, and what decided among them.

    The links are exactly those of 'linker annotate' with the same options.

    \b
    Examples:
      linker explain "Mercury is closer to the Sun than Venus."
      linker explain -i story.txt --method hill --out story.png
      linker explain "Jaguar builds cars in Coventry." --span Jaguar --json
    """
    from rich.console import Console

    from linker.explaining.report import report
    from linker.explaining.terminal import rendered

    if out:
        from linker.explaining import picture

        picture.check_destination(out)
    document = document_of(**source)
    with open_linker(graph) as linker:
        explanation = linker.explain(
            document, method=method, threshold=threshold, names=names, types=types, own=own
        )
    for warning in explanation.warnings:
        notice(warning)
    if out:
        picture.save(explanation, out)
        notice(f"Wrote {out}")
    if as_json:
        click.echo(json.dumps(explanation, default=vars))
        return
    console = Console()
    click.echo(rendered(report(explanation, console.width, everything=everything), console), color=True)
