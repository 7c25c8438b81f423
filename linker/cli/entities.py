"""`linker entities`: what a collection is about."""

import sys
from collections.abc import Iterable
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from linker.cli.inputs import (
    inputs_option,
    jobs_option,
    kind_option,
    markup_option,
    output_option,
    reading_bar,
    reading_of,
    scheduler_option,
    unbroken,
)
from linker.cli.options import (
    FILE,
    chosen_graph,
    encoding_option,
    graph_option,
    id_field_option,
    method_option,
    names_option,
    own_option,
    text_field_option,
    threshold_option,
    types_option,
)
from linker.core.console import notice
from linker.core.errors import InputError, UsageError
from linker.core.files import packed
from linker.documents.output import check_apart, open_output
from linker.documents.sources import STDIN, InputOptions, Record, list_files, read_records

if TYPE_CHECKING:
    from linker.collection.collection import Collection

_FORMATS = ("table", "csv", "tsv", "jsonl", "html", "graphml")
_NO_GRAPH = (
    "No wiki is loaded, so the small sample wiki stands in where salience is missing, and in telling which "
    "titles are taken. Name the graph that linked these texts with --graph."
)


@click.command("entities")
@click.argument("more", metavar="[FILE]...", nargs=-1, type=FILE)
@inputs_option
@output_option
@click.option("--format", type=click.Choice(_FORMATS), help="Default: by the output's suffix, else table.")
@click.option(
    "--top",
    type=click.IntRange(min=1),
    metavar="N",
    help="Rows of a table (all), nodes of GraphML (200), or a page's entities of each type (12).",
)
@names_option
@types_option
@own_option
@click.option("--unknown", is_flag=True, help="Only the names with no article, for 'linker add'.")
@click.option(
    "--min-mentions",
    type=click.IntRange(min=1),
    default=2,
    metavar="N",
    help="Leave out names with no article that have fewer. Default: 2.",
)
@graph_option
@method_option
@threshold_option
@kind_option
@text_field_option
@id_field_option
@markup_option
@encoding_option
@jobs_option
@scheduler_option
def command(more: tuple[str, ...], inputs: tuple[str, ...], output: Path | None, **options: Any) -> None:
    """Count the entities of many texts, those in most documents first.

    It reads whatever 'linker annotate' reads, and what that writes. It writes a table, one HTML page, or the
    network of the entities that turn up together.

    \b
    Examples:
      linker entities -i news/ -o top.csv
      linker entities -i links.jsonl --types person,organisation -o news.html
      linker entities -i news/ --unknown -o new.csv && linker add new.csv
    """
    from linker.collection.writing import check_top, content_of, format_named

    if options["unknown"] and options["own"]:
        raise UsageError("--unknown and --own leave nothing. Give one of them.")
    form = format_named(output.name if output else "", options["format"])
    check_top(form, options["top"])
    names = [*inputs, *more]
    if not names and sys.stdin and sys.stdin.isatty():
        raise UsageError("Name files or folders with -i, or pipe texts in.")
    reading = _for_stdin(reading_of(options), names)
    files = list_files(names or [STDIN], reading)
    check_apart(files, output)
    with open_output(output) as sink:
        with reading_bar(files, output) as advance:
            records = unbroken(read_records(files, reading, advance), output)
            collection, bad = _count(records, reading, options, with_examples=form == "html")
        if bad and not collection.documents:
            raise InputError("No document could be read, so nothing is written.")
        if options["unknown"]:
            collection.entities = collection.unknown
            if not collection.entities:
                notice("No such name is frequent. 'annotate' writes them only with --names or --entities.")
        content = content_of(collection, form, options["top"])
        sink.write(packed(content, output.suffix.lower() if output else ""))
    if any(entity.salience is None for entity in collection.entities):
        notice("A table from 'annotate' has no texts, so it gives salience only if made with --entities.")
    if bad:
        raise InputError(
            f"{bad:,} of {bad + collection.documents:,} documents could not be read. The rest are counted."
        )


def _for_stdin(reading: InputOptions, names: list[str]) -> InputOptions:
    """A pipe has no suffix to tell that it brings rows, such as those of `annotate`."""
    if names not in ([], [STDIN]) or reading.kind or not sys.stdin:
        return reading
    start = sys.stdin.buffer.peek(16) if hasattr(sys.stdin.buffer, "peek") else b""
    if start.startswith((b"id,start,end,", b"id\tstart\tend\t")):
        return replace(reading, kind="csv")
    return replace(reading, kind="jsonl") if reading.names_fields or start.startswith(b'{"') else reading


def _count(
    records: Iterable[Record], reading: InputOptions, options: dict[str, Any], *, with_examples: bool
) -> tuple["Collection", int]:
    """With it, the number of records that could not be read."""
    from linker.api import Linker
    from linker.cli.bulk_annotations import annotations_of
    from linker.collection.collecting import count_linked
    from linker.collection.counting import EXAMPLES, Counter
    from linker.collection.stored import annotations_in, by_content
    from linker.graph.homes import last_loaded
    from linker.methods.selection import Selection, types_named

    filters = {name: options[name] for name in ("threshold", "names", "own")}
    selection = Selection(**filters, types=types_named(options["types"]))
    counter = Counter(min_mentions=options["min_mentions"], examples=EXAMPLES if with_examples else 0)
    graph = chosen_graph(options["graph"]) if options["graph"] is not None or last_loaded() else None
    bad = 0

    def report(problem: str) -> None:
        nonlocal bad
        bad += 1
        notice(problem)

    with ExitStack() as stack:
        # The sample may have to be built, which a command that is about to be refused should not wait for.
        linker = cache(lambda: stack.enter_context(Linker("sample" if graph is None else graph)))
        for content, run in by_content(records):
            if content != "texts":
                stored = annotations_in(run, content, reading, report)
                count_linked(counter, linker().engine(), stored, options["method"], selection)
            elif graph is None:
                raise UsageError("No wiki is loaded yet. Run 'linker load', or name one with --graph.")
            else:
                with closing(annotations_of(linker(), run, reading, options, report)) as batches:
                    for batch in batches:
                        counter.add(batch)
        if graph is None:
            notice(_NO_GRAPH)
        return counter.collection(linker().graph), bad
