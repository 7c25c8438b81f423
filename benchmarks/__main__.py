"""Print Linker's speed and memory beside its peers and targets, as Markdown.

Name some PARTS to run only those. Graphs are built when first needed and kept in the work folder; the
parts that time a load always build anew. The machine should be otherwise idle.

\b
Examples:
  python -m benchmarks
  python -m benchmarks start-up snapshot
  python -m benchmarks wikipedia2vec --wikipedia2vec peer-venv/bin/wikipedia2vec
  python -m benchmarks large-load large-snapshot --large dumps/ --memory 8GB
"""

import platform
import traceback
from collections.abc import Callable
from pathlib import Path

import click
import psutil

from benchmarks import annotating, commands, large, loading, serving
from benchmarks.measuring import figures, report
from benchmarks.workspace import Workspace
from linker.core.cluster import usable_cores


def http(space: Workspace) -> None:
    figures("HTTP, default method")
    share = serving.throughput(str(space.snapshot), documents=40, rounds=3)["http_share"]
    report("long documents", 100 * share, "% of the library's throughput", at_least=70)
    _many_clients("snapshot", str(space.snapshot))
    with space.neo4j(space.snapshot):
        _many_clients("Neo4j", "local")


def _many_clients(home: str, graph: str) -> None:
    seen = serving.many_clients(graph)
    note = (
        f"{seen['requests']:,} requests; median {seen['median_ms']} ms, 99th percentile {seen['p99_ms']} ms"
    )
    wrong = seen["errors"] + seen["different_answers"]
    report(f"32 clients for a minute, {home}", wrong, "errors or other answers", at_most=0, note=note)
    memory = seen["memory_mb"]
    report("memory, last half minute", memory[-1] - memory[2], "MB more", note=f"every 10 s: {memory}")


PARTS: dict[str, Callable[..., None]] = {
    "load": loading.to_snapshot,
    "start-up": annotating.start_up,
    "snapshot": annotating.snapshot,
    "jobs": annotating.jobs,
    "load-local": loading.to_local,
    "neo4j": annotating.neo4j,
    "hubs": annotating.hubs,
    "hubs-neo4j": annotating.hubs_on_neo4j,
    "http": http,
    "load-growth": loading.growth,
    "wikipedia2vec": loading.beside_wikipedia2vec,
    "streaming": annotating.streaming,
    "methods": commands.methods,
    "awkward": commands.awkward_texts,
    "commands": commands.commands,
    "training": commands.training,
    "large-load": large.load,
    "large-snapshot": large.snapshot,
    "large-neo4j": large.neo4j,
}


@click.command(help=__doc__, epilog=f"PARTS: {', '.join(PARTS)}.")
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)), metavar="[PARTS]...")
@click.option(
    "--data",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default="../shared/data",
    show_default=True,
    help="The folder with the corpus in wikipedia/ and the held-out texts in gold/.",
)
@click.option(
    "--work",
    type=click.Path(file_okay=False, path_type=Path),
    default="build/benchmarks",
    show_default=True,
    help="Where graphs and texts are kept between runs. It needs about 10 GB.",
)
@click.option(
    "--repeats",
    type=click.IntRange(min=1),
    default=3,
    show_default=True,
    help="Throughput is the best of these.",
)
@click.option(
    "--wikipedia2vec",
    "peer",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="The command of wikipedia2vec 2.0.0, in a virtual environment of its own.",
)
@click.option(
    "--large",
    "dumps",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder with the dumps of a large wiki, for the parts named large-.",
)
@click.option("--memory", default="4GB", show_default=True, help="The budget for loading those.")
def main(
    parts: tuple[str, ...],
    data: Path,
    work: Path,
    repeats: int,
    peer: Path | None,
    dumps: Path | None,
    memory: str,
) -> None:
    needs: dict[str, tuple[object, ...]] = {
        "wikipedia2vec": (peer,),
        "large-load": (dumps, memory),
        "large-snapshot": (dumps,),
        "large-neo4j": (dumps,),
    }
    possible = [name for name in PARTS if None not in needs.get(name, ())]
    if lacking := set(parts) - set(possible):
        option = "--wikipedia2vec" if "wikipedia2vec" in lacking else "--large"
        raise click.UsageError(f"These parts need {option}.")
    space = Workspace(data, work, repeats=repeats)
    if not space.shards:
        raise click.UsageError(f"There are no dumps in {data / 'wikipedia'}. Name the folder with --data.")
    machine = f"{usable_cores()} cores, {psutil.virtual_memory().total / (1 << 30):.0f} GiB"
    print(f"{platform.platform()}, Python {platform.python_version()}, {machine}.")
    print(f"One unit is {space.unit:.2f} s.", flush=True)
    failed = []
    for name in parts or possible:
        try:
            PARTS[name](space, *needs.get(name, ()))
        except Exception:  # the other parts still tell something, and a run is long
            traceback.print_exc()
            failed.append(name)
    if failed:
        raise click.ClickException(f"These parts failed: {', '.join(failed)}.")


if __name__ == "__main__":
    main()
