"""`linker related`: how close two articles are."""

from dataclasses import asdict

import click

from linker.cli.options import graph_option, json_option, open_linker
from linker.cli.printing import print_json, print_table


@click.command("related")
@click.argument("title")
@click.argument("other")
@graph_option
@json_option
def command(title: str, other: str, graph: str | None, as_json: bool) -> None:
    """Measure how related two articles are, by the articles that link to both.

    \b
    Example:
      linker related "Mercury (planet)" Venus
    """

    with open_linker(graph) as linker:
        found = linker.related(title, other)
    if as_json:
        print_json(asdict(found))
        return
    print_table(
        [
            *((f"in-links of {name}", n) for name, n in zip(found.titles, found.in_degrees, strict=True)),
            ("shared in-links", found.shared),
            ("srel", f"{found.srel:.4f}"),
            ("Milne-Witten", f"{found.milne_witten:.4f}"),
        ]
    )
