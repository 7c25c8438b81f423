"""A large wiki, such as one that was generated: loading it, and annotating from it in both homes."""

import os
import shutil
from pathlib import Path

from benchmarks.annotating import annotate, words_a_unit, words_a_unit_on_neo4j
from benchmarks.measuring import LINKER, MIB, fastest, figures, number, report, run, size_of
from benchmarks.workspace import SENTENCE, Workspace
from linker.graph.homes import home_of

_GB = 1e9


def _graph_of(space: Workspace, dumps: Path) -> Path:
    return space.folder / f"large-{dumps.name}"


def load(space: Workspace, dumps: Path, memory: str) -> None:
    figures(f"Loading {size_of(dumps) / _GB:.1f} GB of dumps to a snapshot, with `--memory {memory}`")
    graph = _graph_of(space, dumps)
    shutil.rmtree(graph, ignore_errors=True)
    loaded = run(LINKER, "load", dumps, "--graph", graph, "--memory", memory, watch=space.folder)
    counts = ", ".join(f"{rows:,} {name}" for name, rows in home_of(graph).counts().items())
    report("time", loaded.seconds / space.unit, "units", note=f"{loaded.seconds:.0f} s; {counts}")
    report("peak disk", loaded.disk * MIB / _GB, "GB")
    report("snapshot", size_of(graph) / _GB, "GB")
    with_maps = f"{loaded.python_memory * MIB / _GB:.1f} GB with mapped files"
    report("memory", loaded.private_memory * MIB / _GB, "GB", note=with_maps)


def snapshot(space: Workspace, dumps: Path) -> None:
    figures("The default method on that snapshot")
    graph, texts = _graph_of(space, dumps), space.documents
    _report_speed(space, "long documents", words_a_unit(space, graph, "learned", texts))
    sentence = LINKER, "annotate", "--graph", graph, SENTENCE
    report("one sentence, whole command", fastest(3, *sentence).seconds / space.unit, "units")
    _leave_page_cache(graph)
    report("the same, page cache cold", run(*sentence).seconds / space.unit, "units")
    _leave_page_cache(graph)
    cold = texts.words / run(*annotate(graph, "learned", texts.file)).seconds * space.unit
    _report_speed(space, "long documents, page cache cold, with start-up", cold)


def neo4j(space: Workspace, dumps: Path) -> None:
    figures("The default method on that graph in `local`")
    graph = _graph_of(space, dumps)
    _report_speed(space, "long documents, cold client", words_a_unit_on_neo4j(space, graph, "learned"))
    with space.neo4j(graph) as folder:
        sentence = fastest(3, LINKER, "annotate", "--graph", "local", SENTENCE)
    report("one sentence, whole command", sentence.seconds / space.unit, "units")
    report("Neo4j's folder", size_of(folder) / _GB, "GB")


def _report_speed(space: Workspace, work: str, speed: float) -> None:
    report(work, speed, "words a unit", note=f"{number(speed / space.unit)} a second")


def _leave_page_cache(folder: Path) -> None:
    for path in filter(Path.is_file, folder.rglob("*")):
        with path.open("rb") as file:
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
