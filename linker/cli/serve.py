"""`linker serve`: the HTTP API and the page."""

from contextlib import suppress
from pathlib import Path

import click

from linker.cli.options import graph_option, method_option, open_linker
from linker.core.console import notice
from linker.core.extras import require_extra
from linker.server import MAX_BODY_MB, PORT, TIME_LIMIT


@click.command("serve", context_settings={"show_default": True})
@graph_option
@method_option
@click.option("--port", type=click.IntRange(0, 65535), default=PORT, metavar="P", help="0 takes a free one.")
@click.option("--host", default="127.0.0.1", metavar="ADDRESS", help="Any but loopback needs a token.")
@click.option(
    "--token-file",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Holds the token that requests must carry. LINKER_TOKEN may hold it instead.",
)
@click.option(
    "--max-body", type=click.IntRange(min=1), default=MAX_BODY_MB, metavar="MB", help="The largest request."
)
@click.option(
    "--time-limit",
    type=click.IntRange(min=1),
    default=TIME_LIMIT,
    metavar="SECONDS",
    help="Stop a request with a slow method, such as ilp, after this long.",
)
def command(
    graph: str | None,
    method: str,
    port: int,
    host: str,
    token_file: Path | None,
    max_body: int,
    time_limit: int,
) -> None:
    """Serve the API, and a page to try and label text.

    Clients of TagMe, DBpedia Spotlight and NIF need only the new URL. /docs lists the routes.

    \b
    Examples:
      linker serve
      linker serve --host 0.0.0.0 --token-file token.txt
    """
    require_extra("serve")
    from linker.server.app import create_app
    from linker.server.listening import listen, read_token, server_for, url_of
    from linker.server.schemas import EXAMPLE

    token = read_token(token_file)
    with listen(host, port, token=token) as listener, open_linker(graph) as linker:
        app = create_app(linker, method=method, token=token, max_body=max_body * 10**6, time_limit=time_limit)
        # This checks the method, and spares the first request the start-up.
        linker.annotate(EXAMPLE, method=method)
        notice(f"Serving {linker.graph.info.wiki} at {url_of(listener)} (Ctrl-C stops it)")
        with suppress(KeyboardInterrupt):
            server_for(app).run([listener])
