"""Start-up and throughput of `linker annotate`, on the corpus and on a graph with hubs."""

from functools import cache, partial
from pathlib import Path

from benchmarks.generated import GeneratedGraph
from benchmarks.measuring import LINKER, MIB, fastest, figures, number, report, run, size_of
from benchmarks.workspace import SENTENCE, Texts, Workspace
from linker.graph.snapshot.home import SnapshotHome
from linker.graph.storage import UserData

# Words a unit.
TAGME_FAST = 235_000
TAGME_FAST_ON_FRAGMENTS = 365_000
TAGME_LIGHT = 52_000

SENTENCE_WITH_HUBS = "The United States and France fought Germany in World War II."


def annotate(graph: Path | str, method: str, file: Path, *options: object) -> list[object]:
    return [
        LINKER,
        "annotate",
        "--graph",
        graph,
        "--method",
        method,
        "-i",
        file,
        "--format",
        "jsonl",
        *options,
    ]


@cache
def words_a_unit(
    space: Workspace, graph: Path | str, method: str, texts: Texts, jobs: int = 1, *, names: bool = False
) -> float:
    """Each run is a new process. Start-up is the time that the same command takes for one sentence."""
    options = ["--jobs", jobs, *["--names"] * names]
    start_up = fastest(3, *annotate(graph, method, space.sentence.file, *options))
    whole = fastest(space.repeats, *annotate(graph, method, texts.file, *options))
    return texts.words / (whole.seconds - start_up.seconds) * space.unit


@cache
def words_a_unit_on_neo4j(space: Workspace, snapshot: Path, method: str) -> float:
    """One run, on a server that other texts have warmed up."""
    with space.neo4j(snapshot):
        run(*annotate("local", method, space.corpus_articles("warm-up", slice(100)).file))
        start_up = fastest(2, *annotate("local", method, space.sentence.file))
        whole = run(*annotate("local", method, space.documents.file))
    return space.documents.words / (whole.seconds - start_up.seconds) * space.unit


def start_up(space: Workspace) -> None:
    figures("One sentence, whole command, snapshot, default method")
    best = fastest(6, LINKER, "annotate", "--graph", space.snapshot, SENTENCE)
    seconds = f"{best.seconds:.2f} s"
    report("time", best.seconds / space.unit, "units", peer="TagMe fast: 1.3", at_most=0.6, note=seconds)
    report("memory", best.memory, "MiB", peer="TagMe fast: 900", at_most=300)


def _against(space: Workspace, work: str, speed: float, peer: int, factor: float) -> None:
    report(
        work,
        speed,
        "words a unit",
        peer=f"TagMe {'light' if peer == TAGME_LIGHT else 'fast'}: {peer:,}",
        at_least=factor * peer,
        note=f"{speed / peer:.1f}× the peer; {number(speed / space.unit)} a second",
    )


def snapshot(space: Workspace) -> None:
    figures("Throughput on a snapshot, one core")
    for kind, texts, methods, peer in (
        ("long documents", space.documents, ("tagme", "iterative"), TAGME_FAST),
        ("30-word fragments", space.fragments, ("tagme", "iterative"), TAGME_FAST_ON_FRAGMENTS),
        ("long documents", space.documents, ("hill",), TAGME_LIGHT),
    ):
        for method in methods:
            _against(
                space, f"`{method}`, {kind}", words_a_unit(space, space.snapshot, method, texts), peer, 2
            )
    default = partial(words_a_unit, space, space.snapshot, "learned", space.documents)
    _against(space, "`learned`, long documents", default(), TAGME_FAST, 1)
    names = default(names=True)
    note = f"{number(names / space.unit)} a second"
    report(
        "the same with `--names`", names, "words a unit", peer="spaCy: 15,000", at_least=160_000, note=note
    )


def jobs(space: Workspace) -> None:
    figures("Two jobs against one, on a snapshot")
    for method, articles in (("learned", 800), ("iterative", 4000)):
        texts = space.corpus_articles(f"articles-{articles}", slice(articles))
        one, two = (words_a_unit(space, space.snapshot, method, texts, count) for count in (1, 2))
        report(f"`{method}`, `--jobs 2`", two / one, "×", at_least=1.7, note=f"{number(two)} words a unit")


def neo4j(space: Workspace) -> None:
    figures("Throughput on Neo4j, all cores")
    for method, factor in (("iterative", 1), ("learned", 0.5)):
        speed = words_a_unit_on_neo4j(space, space.snapshot, method)
        _against(space, f"`{method}`, long documents", speed, TAGME_LIGHT, factor)


def generated_snapshot(space: Workspace) -> Path:
    home = SnapshotHome(space.folder / "generated")
    if home.info() is None:
        with home.reserve(replace=False):
            home.write(GeneratedGraph(SnapshotHome(space.snapshot).columns()), UserData())
    return home.folder


def _slowdown(method: str, on_corpus: float, on_hubs: float, at_most: int) -> None:
    note = f"{number(on_hubs)} words a unit, against {number(on_corpus)}"
    report(f"`{method}`, long documents", on_corpus / on_hubs, "× slower", at_most=at_most, note=note)


def hubs(space: Workspace) -> None:
    graphs = space.snapshot, generated_snapshot(space)
    figures("The generated graph against the corpus, on a snapshot")
    for method in ("tagme", "iterative", "learned", "hill"):
        on_corpus, on_hubs = (words_a_unit(space, graph, method, space.documents) for graph in graphs)
        _slowdown(method, on_corpus, on_hubs, 3)
    report("disk", size_of(graphs[1]) / MIB, "MiB")


def hubs_on_neo4j(space: Workspace) -> None:
    graphs = space.snapshot, generated_snapshot(space)
    figures("The generated graph against the corpus, on Neo4j")
    for method in ("iterative", "learned"):
        on_corpus, on_hubs = (words_a_unit_on_neo4j(space, graph, method) for graph in graphs)
        _slowdown(method, on_corpus, on_hubs, 5)
    with space.neo4j(graphs[1]):
        best = fastest(6, LINKER, "annotate", "--graph", "local", SENTENCE_WITH_HUBS)
    note = f"{best.seconds:.2f} s"
    report("a sentence with hubs, whole command", best.seconds / space.unit, "units", at_most=0.6, note=note)


def streaming(space: Workspace) -> None:
    figures("Memory of bulk input, without mapped files")
    for articles in (2000, 8000):
        texts = space.corpus_articles(f"articles-{articles}", slice(articles))
        watched = run(*annotate(space.snapshot, "iterative", texts.file), watch=space.folder / "home")
        report(f"`iterative`, {number(texts.words)} words", watched.private_memory, "MiB")
