"""Every method and command, on a sentence and on a book, from the command line and from Python."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmarks.annotating import annotate
from benchmarks.measuring import LINKER, fastest, number, row, run, table
from benchmarks.workspace import SENTENCE, Workspace
from linker import Entity, Linker
from linker.methods.registry import built_in_names

_CHAPTER, _BOOK = 100_000, 1_000_000  # characters


def _seconds(call: Callable[[], object], times: int = 1) -> float:
    def once() -> float:
        started = time.perf_counter()
        call()
        return time.perf_counter() - started

    return min(once() for _ in range(times))


def methods(space: Workspace) -> None:
    table(
        "Every method, on a snapshot",
        *(
            "method",
            "sentence, command (s)",
            "sentence, Python (ms)",
            "100 kB, Python (s)",
            "1 MB, Python (s)",
        ),
        *("1 MB against 100 kB", "1 MB, command (s)", "memory for 100 kB and 1 MB (MiB)"),
    )
    chapter, book = space.book(_CHAPTER), space.book(_BOOK)
    for method in built_in_names():
        sentence = fastest(2, *annotate(space.snapshot, method, space.sentence.file))
        short, long = (run(*annotate(space.snapshot, method, file)) for file in (chapter, book))
        with Linker(space.snapshot) as linker:
            link = partial(linker.annotate, method=method)
            link(space.articles[-1])
            warm = _seconds(partial(link, SENTENCE), 5)
            tenth, whole = (_seconds(partial(link, file.read_text("utf-8"))) for file in (chapter, book))
        times = sentence.seconds, 1000 * warm, tenth, whole, whole / tenth, long.seconds
        row(f"`{method}`", *map(number, times), f"{short.memory:.0f}, {long.memory:.0f}")


def awkward_texts(space: Workspace) -> None:
    """Texts on which a careless step would be quadratic."""
    names = ("iterative", "hill", "learned")
    table("Awkward texts: seconds for a tenth, then for all", "text", *(f"`{name}`" for name in names))
    prose = space.book(_BOOK).read_text("utf-8")
    texts = {
        "one word 200,000 times": ("Mercury " * 200_000, False),
        "1 MB with no space": ("Mercury" * 143_000, False),
        "1 MB with no pause": (" ".join(filter(str.isalpha, prose.split())), False),
        "a name and its initials 40,000 times": ("United States (US) " * 40_000, False),
        "1 MB with 50,000 given spans": (prose, True),
    }
    with Linker(space.snapshot) as linker:

        def seconds(method: str, text: str, given: bool) -> str:
            spans = [(start, start + 7) for start in range(0, len(text) - 7, 20)] if given else None
            return number(_seconds(partial(linker.annotate, text, method=method, spans=spans)))

        for method in names:
            seconds(method, space.articles[-1], given=True)
        for label, (text, given) in texts.items():
            sizes = text[: len(text) // 10], text
            row(label, *(", ".join(seconds(method, part, given) for part in sizes) for method in names))


def _command(label: str, *arguments: object, python: Callable[[], object] | None = None) -> None:
    """A quick one is timed again, since its first run may have had to compile."""
    seconds = run(LINKER, *arguments).seconds
    if seconds < 10:
        seconds = min(seconds, run(LINKER, *arguments).seconds)
    row(label, number(seconds), number(1000 * _seconds(python, 2)) if python else "")


def commands(space: Workspace) -> None:
    table("Other commands", "command", "whole command (s)", "Python (ms)")
    _command("`--help`", "--help")
    _on_snapshot(space, space.snapshot)
    with space.neo4j(space.snapshot):
        _on_neo4j(space)


def _on_snapshot(space: Workspace, snapshot: Path) -> None:
    graph, scratch = ("--graph", snapshot), space.folder / "scratch"
    chapter, book, gold = (
        space.book(_CHAPTER),
        space.book(_BOOK),
        space.data / "gold" / "wiki-fragments.jsonl",
    )
    with Linker(snapshot) as linker:
        _command("`info`", "info", *graph)
        _command("`senses`", "senses", "mercury", *graph, python=partial(linker.senses, "mercury"))
        _command(
            "`related`",
            "related",
            "Plato",
            "Aristotle",
            *graph,
            python=partial(linker.related, "Plato", "Aristotle"),
        )
        _command("`explain`, sentence", "explain", SENTENCE, *graph, python=partial(linker.explain, SENTENCE))
        explain = partial(linker.explain, chapter.read_text("utf-8"))
        _command("`explain`, 100 kB (its limit)", "explain", "-i", chapter, *graph, python=explain)
        documents, count = space.documents.file, partial(linker.entities, space.articles)
        _command("`entities`, the held-out articles", "entities", "-i", documents, *graph, python=count)
    _command("`entities --format html`, the same", "entities", "-i", documents, "--format", "html", *graph)
    for form in ("table", "csv", "html", "nif"):
        _command(f"`annotate --format {form}`, 1 MB", "annotate", "-i", book, "--format", form, *graph)
    _command("`evaluate`, 4,137 fragments", "evaluate", gold, "--given-spans", *graph)
    three = "--methods", "tagme,iterative,hill"
    _command("`compare`, the same, three methods", "compare", gold, *three, "--given-spans", *graph)
    _command("`copy`, snapshot to snapshot", "copy", snapshot, scratch, "--replace")
    _command("`fit`, the same fragments, `vote`", "fit", gold, "--method", "vote", "--graph", scratch)


def _on_neo4j(space: Workspace) -> None:
    graph, book = ("--graph", "local"), space.book(_BOOK)
    entities = space.folder / "entities.csv"
    entities.write_text("title\nMercury (database)\n", "utf-8")
    with Linker("local") as linker:
        annotate = partial(linker.annotate, SENTENCE)
        _command("Neo4j: `annotate`, sentence", "annotate", SENTENCE, *graph, python=annotate)
        _command("Neo4j: `annotate`, 1 MB", "annotate", "-i", book, *graph)
        _command("Neo4j: `annotate --save`, 1 MB", "annotate", "-i", book, "--save", *graph)
        search = partial(linker.search, ["United States"])
        _command("Neo4j: `search`", "search", "United States", *graph, python=search)
        _command(
            "Neo4j: `explore`, sentence",
            "explore",
            SENTENCE,
            *graph,
            python=partial(linker.explore, SENTENCE),
        )
        add = partial(linker.add, [Entity("Mercury (database)")])
        _command("Neo4j: `add`", "add", entities, *graph, python=add)
        block = partial(linker.block, "mercury", "Mercury (element)")
        _command("Neo4j: `block`", "block", "mercury", "Mercury (element)", *graph, python=block)
        linker.unblock("mercury", "Mercury (element)")
        linker.remove("Mercury (database)")
    run(LINKER, "explore", "--clear", *graph)
    run(LINKER, "remove", "--saved-from", book, *graph)


def training(space: Workspace) -> None:
    table("Training", "command", "whole command (s)", "memory (MiB)")
    scratch = space.folder / "scratch"
    run(LINKER, "copy", space.snapshot, scratch, "--replace")
    trained = run(LINKER, "train", "--graph", scratch)
    row("`train`", number(trained.seconds), number(trained.memory))
