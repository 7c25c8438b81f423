"""`linker load`: build a graph from dumps or a catalogue."""

from pathlib import Path

import click

from linker.cli.options import complete_graph, encoding_option
from linker.core.console import notice
from linker.core.errors import UsageError
from linker.core.sizes import bytes_in
from linker.graph import tables, transfer
from linker.graph.homes import home_of, last_loaded


def _size(_context: click.Context, _option: click.Parameter, value: str | None) -> int | None:
    if value is None:
        return None
    if (size := bytes_in(value)) is None:
        raise click.BadParameter(f"'{value}' is no size. Write it like 8GB or 1500MB.")
    return size


_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command("load")
@click.argument("sources", nargs=-1, required=True, metavar="SOURCE...", type=click.Path(readable=False))
@click.option(
    "--graph",
    envvar="LINKER_GRAPH",
    metavar="GRAPH",
    shell_complete=complete_graph,
    help="'local', a Neo4j URL or a snapshot's path. Default: LINKER_GRAPH, or 'local'.",
)
@click.option("--replace", is_flag=True, help="Replace the wiki that the graph already holds.")
@click.option("--jobs", type=click.IntRange(min=1), help="Worker processes. Default: one for each core.")
@click.option(
    "--memory",
    callback=_size,
    metavar="SIZE",
    help="Such as 8GB. Default: half of the machine's or container's.",
)
@click.option("--top", type=click.IntRange(min=1), metavar="N", help="Keep only the N most linked articles.")
@click.option(
    "--whole/--part",
    default=None,
    help="Drop links to missing pages, or keep those pages as articles. Default: as the links suggest.",
)
@click.option("--hold-out", type=_FOLDER, help="Leave some articles out, and write them here as gold files.")
@click.option(
    "--language", default="", metavar="CODE", help="Of a catalogue, such as de. Default: its own, or en."
)
@click.option("--base-url", default="", metavar="URL", help="Where a folder of notes or pages is published.")
@encoding_option
@click.option("--mirror", envvar="LINKER_MIRROR", metavar="URL", help="Where to download a named wiki from.")
@click.option(
    "--contact",
    envvar="LINKER_CONTACT",
    metavar="ADDRESS",
    help="Your email address or URL, which Wikimedia asks of those who download.",
)
@click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster, which must share the files.")
@click.option("--work-dir", type=_FOLDER, help="Where to spill. Default: in Linker's data folder.")
@click.option("--no-disk-check", is_flag=True, help="Start even if the disk seems too small.")
def command(
    sources: tuple[str, ...],
    graph: str | None,
    replace: bool,
    jobs: int | None,
    memory: int | None,
    top: int | None,
    whole: bool | None,
    hold_out: Path | None,
    language: str,
    base_url: str,
    encoding: str,
    mirror: str | None,
    contact: str | None,
    scheduler: str | None,
    work_dir: Path | None,
    no_disk_check: bool,
) -> None:
    """Build a graph from a wiki, or from a catalogue of your own.

    A wiki's SOURCE is an XML dump (plain, bz2, gzip or 7z), a page_props SQL dump, a folder of these, or the
    name of a Wikimedia wiki, which is downloaded. A catalogue is a folder of Markdown or of HTML, a SKOS
    thesaurus, or a table with a title in each row (CSV, TSV, XLSX, JSON Lines).

    \b
    Examples:
      linker load simplewiki
      linker load dumps/ --graph wiki.snapshot --memory 8GB
      linker load notes/ --graph notes.snapshot
    """
    from linker.loaders.build import build_tables
    from linker.loaders.catalogues.entries import Options

    if graph is None and replace and (last := last_loaded()) not in (None, "local"):
        raise UsageError(f"--replace could mean local or the default graph, {last}. Name one with --graph.")
    home = home_of("local" if graph is None else graph)
    with (
        transfer.reserved(home, replace=replace),
        build_tables(
            [path for source in sources for path in _files(source, mirror, contact)],
            jobs=jobs,
            memory=memory,
            scheduler=scheduler,
            work_dir=work_dir,
            whole=whole,
            hold_out=hold_out,
            top=top,
            home=home,
            check_disk=not no_disk_check,
            options=Options(encoding=encoding, language=language, base_url=base_url),
        ) as loaded,
    ):
        transfer.store(loaded, home)
        shown = (tables.ARTICLES, tables.LINKS, tables.ANCHORS, tables.REDIRECTS)
        counts = ", ".join(f"{loaded.count(table):,} {table.name}" for table in shown)
    notice(f"Loaded {loaded.info.wiki} into {home.name}: {counts}.")


def _files(source: str, mirror: str | None, contact: str | None) -> list[Path]:
    from linker.loaders.download import download_wiki, is_wiki_name

    if Path(source).exists() or not is_wiki_name(source):
        return [Path(source)]
    download = download_wiki(source, mirror=mirror, contact=contact)
    return [*download.dumps, *download.page_props]
