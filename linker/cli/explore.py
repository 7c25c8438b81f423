"""`linker explore`: a text's candidate graph in Neo4j Browser."""

import os
import shlex
import sys
import webbrowser
from typing import TYPE_CHECKING, Any

import click

from linker.cli.one_text import document_of, text_options
from linker.cli.options import chosen_graph, complete_method, graph_option, threshold_option
from linker.core.console import notice
from linker.core.errors import UsageError

if TYPE_CHECKING:
    from linker.explaining.exploring import Exploration
    from linker.graph.storage import Home


@click.command("explore")
@text_options
@graph_option
@click.option(
    "--method",
    "methods",
    multiple=True,
    metavar="METHOD",
    shell_complete=complete_method,
    help="A method and its options. Repeat it to store several, and compare them in Cypher.",
)
@threshold_option
@click.option(
    "--spots",
    type=click.IntRange(1, 100),
    default=8,
    show_default=True,
    metavar="N",
    help="The most spots to draw. All are stored.",
)
@click.option("--no-open", is_flag=True, help="Print the link, and open no browser.")
@click.option("--clear", is_flag=True, help="Remove all explorations, and nothing else.")
def command(
    graph: str | None,
    methods: tuple[str, ...],
    threshold: float | None,
    spots: int,
    no_open: bool,
    clear: bool,
    **source: Any,
) -> None:
    """Store a text's spots, candidates and relatedness in Neo4j, and draw them in Neo4j Browser.

    The Cypher that draws them goes to stdout. Before any wiki is loaded, this starts the local Neo4j
    with the sample wiki.

    \b
    Examples:
      linker explore "Mercury is closer to the Sun than Venus."
      linker explore -i story.txt --method prior --method hill
      linker explore --clear
    """
    from linker.api import Linker
    from linker.graph.homes import home_of, last_loaded
    from linker.methods.registry import DEFAULT_METHOD, find, split

    location = "local" if graph is None and last_loaded() is None else chosen_graph(graph)
    if clear:
        if source["text"] is not None or source["file"] is not None:
            raise UsageError("--clear takes no text. It removes every exploration.")
        _clear(location)
        return
    document = document_of(**source)
    methods = tuple(dict.fromkeys(methods)) or (DEFAULT_METHOD,)
    for method in methods:
        find(split(method)[0])  # before the wait for Neo4j
    if location == "local":
        _fill_if_empty(home_of(location))
    with Linker(location) as linker:
        for method in methods:
            linker.engine().plan(method)
        explorations = [linker.explore(document, method=m, threshold=threshold, spots=spots) for m in methods]
    for exploration in explorations:
        _show(exploration)
    _guide(linker.home, explorations[0].url, may_open=not no_open and explorations[0].drawn > 0)


def _clear(location: str) -> None:
    from linker.api import Linker
    from linker.explaining.exploring import clear
    from linker.graph.homes import home_of
    from linker.userdata.access import connection_of

    count = 0
    if location != "local" or home_of(location).info() is not None:
        with Linker(location) as linker:
            count = clear(connection_of(linker.graph, "Exploring"))
    click.echo(f"Removed {count:,} exploration{'s' * (count != 1)}.")


def _fill_if_empty(home: "Home") -> None:
    """The sample does not become the graph last loaded: no file should be linked against it unasked."""
    from linker.graph.homes import home_of
    from linker.graph.transfer import with_user_data

    if home.info() is None:
        notice(
            "The local Neo4j is empty, so this puts the small sample wiki in it. 'linker load' replaces it."
        )
        with home.reserve(replace=False), home_of("sample").export() as tables:
            home.write(*with_user_data(tables, home))  # an unfinished load may have left some


def _show(exploration: "Exploration") -> None:
    from linker.explaining.pruning import LEADING

    for warning in exploration.explanation.warnings:
        notice(warning)
    stored = (
        f"{exploration.explanation.method}: stored {exploration.spots:,} spot{'s' * (exploration.spots != 1)}"
    )
    if not exploration.spots:
        notice(f"{stored}, so the picture is empty.")
    elif exploration.drawn < exploration.spots:
        notice(f"{stored}. This Cypher draws {exploration.drawn} of them; --spots draws more.")
    else:
        notice(f"{stored}. This Cypher draws the picture.")
    if exploration.left_out:
        notice(
            f"Each spot is drawn with its {LEADING} leading candidates, which leaves out "
            f"{exploration.left_out:,}. 'linker cypher why-it-won' lists all."
        )
    click.echo(exploration.cypher + "\n")


def _guide(home: "Home", url: str | None, *, may_open: bool) -> None:
    from linker.graph.local.home import LocalHome
    from linker.graph.local.server import USERNAME

    if url is None or not isinstance(home, LocalHome):
        user = os.environ.get("NEO4J_USERNAME") or "neo4j"
        notice(
            f"Paste it into the Neo4j Browser of {home.name}, signed in as {user} with your NEO4J_PASSWORD."
        )
        notice("For colours, first paste what 'linker cypher style' prints.")
        return
    # With no display, webbrowser would start a text browser, which cannot run Neo4j's.
    has_display = sys.platform != "linux" or any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    )
    opened = may_open and has_display and webbrowser.open(url)
    notice(f"{'Opened' if opened else 'Open'} Neo4j Browser at {url}")
    file = str(home.server.password_file)
    show = f'type "{file}"' if sys.platform == "win32" else f"cat {shlex.quote(file)}"
    notice(f"Sign in as {USERNAME}, then press ▶ to run the query. To see the password: {show}")
