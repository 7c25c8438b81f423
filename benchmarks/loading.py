"""`linker load`: against wikipedia2vec, by size, from one file, and within a memory budget."""

import bz2
import shutil
from functools import cache
from pathlib import Path

from benchmarks.measuring import LINKER, MIB, Run, figures, report, run, size_of
from benchmarks.workspace import Workspace
from linker.core.cluster import usable_cores

WIKIPEDIA2VEC_UNITS = 160
_BUDGET_MIB = 1024


def _load(space: Workspace, sources: list[Path], name: str, *options: object) -> Run:
    graph = space.folder / name
    shutil.rmtree(graph, ignore_errors=True)
    return run(LINKER, "load", *sources, "--graph", graph, *options, watch=space.folder)


@cache
def _corpus_load(space: Workspace) -> Run:
    _shard_load(space)
    return _load(space, space.shards, "corpus")


@cache
def _shard_load(space: Workspace) -> Run:
    """The faster of two, since the first may have to compile."""
    return min(_load(space, space.shards[:1], "scratch") for _ in range(2))


@cache
def _local_load(space: Workspace) -> tuple[Run, int]:
    """And the bytes that it leaves. Neo4j is installed beforehand."""
    with space.neo4j() as folder:
        loaded = run(LINKER, "load", *space.shards, "--graph", "local", "--replace", watch=space.folder)
        return loaded, size_of(folder)


def _joined_dump(space: Workspace) -> Path:
    """The pages of all shards in one bzip2 stream, which has no stream ends to cut it at."""
    file = space.folder / "enwiki-joined.xml.bz2"
    if not file.exists():
        with bz2.open(draft := file.with_suffix(".part"), "wb") as joined:
            for shard in space.shards:
                xml = bz2.decompress(shard.read_bytes())
                joined.write(
                    xml[0 if shard == space.shards[0] else xml.index(b"<page>") : xml.rindex(b"</med")]
                )
            joined.write(b"</mediawiki>\n")
        draft.rename(file)
    return file


def _against(space: Workspace, home: str, loaded: Run, peer_units: float, factor: int) -> None:
    units = loaded.seconds / space.unit
    report(
        f"to {home}",
        units,
        "units",
        peer=f"wikipedia2vec: {peer_units:.0f}",
        at_most=round(peer_units / factor, 1),
        note=f"{peer_units / units:.1f}× as fast; {loaded.seconds:.0f} s",
    )


def _memory(loaded: Run) -> None:
    report("memory of all Python processes", loaded.python_memory, "MiB", peer="TagMe: 2,560", at_most=2048)


def to_snapshot(space: Workspace) -> None:
    figures("Loading the corpus to a snapshot")
    loaded, shard = _corpus_load(space), _shard_load(space)
    _against(space, "a snapshot", loaded, WIKIPEDIA2VEC_UNITS, 10)
    _memory(loaded)
    note = f"one takes {shard.seconds:.1f} s"
    report("ten shards against one", loaded.seconds / shard.seconds, "×", at_most=11, note=note)
    report("disk", size_of(space.snapshot) / MIB, "MiB", note=f"{loaded.disk:,.0f} MiB while loading")


def to_local(space: Workspace) -> None:
    figures("Loading the corpus to `local`")
    loaded, size = _local_load(space)
    _against(space, "`local`", loaded, WIKIPEDIA2VEC_UNITS, 4)
    _memory(loaded)
    report("disk", size / MIB, "MiB", note=f"{loaded.disk:,.0f} MiB while loading")


def growth(space: Workspace) -> None:
    figures("Loading one large file, and within a budget")
    one = _load(space, [_joined_dump(space)], "scratch")
    note = f"of {usable_cores()}; {one.seconds / space.unit:.1f} units"
    report("the corpus as one bzip2 stream", one.cpu_seconds / one.seconds, "cores busy", note=note)
    tight = _load(space, space.shards, "scratch", "--memory", f"{_BUDGET_MIB}MB")
    note = f"{tight.python_memory:,.0f} MiB with mapped files; {tight.seconds / space.unit:.1f} units"
    report(f"`--memory {_BUDGET_MIB}MB`", tight.private_memory, "MiB", at_most=_BUDGET_MIB, note=note)


def beside_wikipedia2vec(space: Workspace, program: Path) -> None:
    figures("wikipedia2vec on the same dump")
    folder = space.folder / "wikipedia2vec"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    pages, words = folder / "pages", folder / "dictionary"
    steps = {
        "build-dump-db": [_joined_dump(space), pages],
        "build-dictionary": [pages, words, "--min-entity-count", 1],
        "build-link-graph": [pages, words, folder / "links"],
        "build-mention-db": [pages, words, folder / "mentions"],
    }
    total = 0.0
    for step, arguments in steps.items():
        seconds = run(program, step, *arguments, "--pool-size", usable_cores()).seconds
        report(f"`{step}`", seconds / space.unit, "units", note=f"{seconds:.0f} s")
        total += seconds / space.unit
    _against(space, "a snapshot", _corpus_load(space), total, 10)
    _against(space, "`local`", _local_load(space)[0], total, 4)
