"""`linker info`: describe a graph."""

import click

from linker.cli.options import chosen_graph, graph_option, json_option
from linker.cli.printing import print_json, print_table
from linker.core.console import notice
from linker.graph.homes import home_of

_SHOWN = ("articles", "links", "anchors", "senses", "redirects", "categories")


@click.command("info")
@graph_option
@json_option
def command(graph: str | None, as_json: bool) -> None:
    """Tell which wiki a graph holds, how large it is, and what you have stored with it.

    \b
    Example:
      linker info --graph sample --json
    """
    from linker.graph.carrying.models import set_aside
    from linker.userdata.overview import counts_in, models_in

    home = home_of(chosen_graph(graph))
    opened = home.open()
    opened.close()
    info, counts, yours = opened.info, home.counts(), counts_in(home)
    if yours["models"] and (unused := set_aside(models_in(home))):
        notice(f"Models of another wiki are kept, but not used: {', '.join(unused)}.")
    if as_json:
        stored = {name.replace(" ", "_"): count for name, count in yours.items()}
        print_json({"graph": home.name, **info.properties(), "counts": counts, "user_data": stored})
        return
    extent = "whole" if info.whole else "a part, in which articles that are only linked to have no page"
    print_table(
        [
            ("graph", home.name),
            ("catalogue" if info.catalogue else "wiki", f"{info.wiki} ({info.catalogue or extent})"),
            ("language", info.language or "unknown"),
            ("URLs", info.base or ("each entity's own" if info.catalogue else "none")),
            ("format", str(info.format)),
            ("pages", f"{info.pages:,}"),
            *((name, f"{counts[name]:,}") for name in _SHOWN),
            *((name, f"{count:,}") for name, count in yours.items()),
        ]
    )
