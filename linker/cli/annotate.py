"""`linker annotate`: link a text, or files of them."""

import os
import sys
from collections.abc import Iterable
from contextlib import closing
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any
from uuid import uuid4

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
    size_of,
    unbroken,
)
from linker.cli.options import (
    complete_file,
    encoding_option,
    graph_option,
    id_field_option,
    method_option,
    names_option,
    open_linker,
    own_option,
    text_field_option,
    threshold_option,
    types_option,
)
from linker.core.console import notice
from linker.core.errors import InputError, UsageError
from linker.documents.formats import FORMATS, format_for
from linker.documents.output import Output, check_apart, fingerprint, open_output
from linker.documents.sources import (
    STDIN,
    WHOLE_KINDS,
    InputOptions,
    Record,
    check_options,
    list_files,
    read_records,
)

if TYPE_CHECKING:
    from linker.api import Linker
    from linker.cli.bulk import Finished, Job


@click.command("annotate")
@click.argument("words", metavar="[TEXT]", nargs=-1, shell_complete=complete_file)
@inputs_option
@output_option
@click.option("--format", type=click.Choice(FORMATS), help="Default: by the output's suffix, else table.")
@graph_option
@method_option
@threshold_option
@names_option
@types_option
@own_option
@click.option(
    "--entities", is_flag=True, help="Add each document's articles and unknown names, the most salient first."
)
@click.option("--given-spans", is_flag=True, help="Link exactly the spans in the input's mentions.")
@click.option("--describe", is_flag=True, help="Add each article's description and categories.")
@click.option("--together", is_flag=True, help="Let the documents be each other's context, as in a thread.")
@kind_option
@text_field_option
@id_field_option
@markup_option
@encoding_option
@click.option(
    "--save", is_flag=True, help="Keep the documents and their links in Neo4j, for 'linker search'."
)
@click.option("--resume", is_flag=True, help="Carry on with an unfinished --output.")
@jobs_option
@scheduler_option
def command(words: tuple[str, ...], inputs: tuple[str, ...], output: Path | None, **options: Any) -> None:
    """Link the phrases of TEXT, of files, or of stdin to articles.

    Files may be plain text, Markdown, HTML, PDF, Word, CSV, TSV, Excel, Parquet, JSON Lines or NIF. A bad
    document is reported with its line, the rest are written, and the exit status is 1.

    \b
    Examples:
      linker annotate "Mercury is closer to the Sun than Venus."
      linker annotate --names --types person,place -i story.txt
      linker annotate --entities -i report.pdf
      linker annotate -i posts.csv --column body -o links.jsonl --jobs 2
      linker annotate -i notes/ --format html > notes.html
    """
    from linker.cli.bulk import annotate_batches, annotate_on_workers, batches_of

    reading = reading_of(options)
    text = None if inputs else _one_text(words, reading)
    if text is None and inputs in ((), (STDIN,)) and reading.names_fields and not reading.kind:
        reading = replace(reading, kind="jsonl")
    files = [] if text is not None else list_files([*inputs, *words] if inputs else [STDIN], reading)
    if options["save"]:  # a file that is named twice is saved once
        files = list({Path(name).resolve(): name for name in files}.values())
    is_one_text = files in ([], [STDIN]) and reading.kind_of(STDIN) in WHOLE_KINDS
    workers = {name: options[name] for name in ("jobs", "scheduler")}
    on_workers = workers != {"jobs": 1, "scheduler": None} and not is_one_text
    if options["together"] and (on_workers or options["resume"]):
        raise UsageError("--together reads documents as one, so it takes no --jobs, --scheduler or --resume.")
    if options["resume"] and not (output and fingerprint(files, None)):
        raise UsageError("--resume needs files to read again: name them with -i, and the output with -o.")
    options["format"] = format_for(output.name if output else "", options["format"])
    if options["describe"] and options["format"] == "nif":
        raise UsageError("NIF holds no descriptions. Leave out --describe, or choose another format.")
    check_apart(files, output)

    with open_linker(options["graph"], for_files=not is_one_text) as linker:
        job = _job(linker, reading, output or Path(), options, with_ids=not is_one_text)
        job = replace(job, pages=any(reading.kind_of(name) == "pdf" for name in files))
        stamp = _stamp(job, linker, files, save=options["save"]) if output else ""
        if options["save"]:
            job = _saving(job, linker, files, run=stamp or uuid4().hex)
        with (
            open_output(output, job=stamp, resume=options["resume"], convert=job.writer().convert) as sink,
            reading_bar(files, output) as advance,
        ):
            records: Iterable[Record] = (
                read_records(files, reading, advance) if text is None else [_record_of(text, reading)]
            )
            batches = batches_of(islice(unbroken(records, output), sink.tally.records, None))
            results = (
                annotate_on_workers(job, batches, **workers)
                if on_workers
                else annotate_batches(linker, job, batches)
            )
            with closing(results):
                _write(results, job, sink)
    if sink.tally.bad:
        raise InputError(
            f"{sink.tally.bad:,} of {sink.tally.records:,} documents could not be read. The rest are written."
        )


def _job(
    linker: "Linker", reading: InputOptions, output: Path, options: dict[str, Any], *, with_ids: bool
) -> "Job":
    from linker.cli.bulk import Job

    # Bad options are refused before any file is touched.
    linker.annotate_many((), **{name: options[name] for name in ("method", "names", "types")})
    return Job(
        graph=linker.home.name,
        reading=reading,
        with_ids=with_ids,
        output_suffix=output.suffix.lower(),
        **{name: options[name] for name in ("format", "method", "threshold", "describe", "together")},
        **{name: options[name] for name in ("names", "types", "own", "entities")},
    )


def _stamp(job: "Job", linker: "Linker", files: list[str], *, save: bool) -> str:
    """The run's `fingerprint`. A run of one batch has nothing to resume, and is spared the cost."""
    from linker.cli.bulk import fit_one_batch

    if job.together or fit_one_batch(size_of(files)):
        return ""
    from linker.userdata.revision import revision_of

    return fingerprint(files, (job, save, revision_of(linker.home, linker.engine(), job.method)))


def _saving(job: "Job", linker: "Linker", files: list[str], *, run: str) -> "Job":
    from linker.cli.bulk import Saving
    from linker.userdata.saving import prepare_sources

    prepare_sources(linker.graph, [Path(name).resolve() for name in files if name != STDIN])
    return replace(job, saving=Saving(Path.cwd(), run))


def _one_text(words: tuple[str, ...], reading: InputOptions) -> str | None:
    if len(words) > 1:
        raise UsageError("Put the text in quotes, or name files with -i.")
    if not words or words == (STDIN,):
        if sys.stdin and sys.stdin.isatty():
            notice("Reading the text from the keyboard. End it with Ctrl-D.")
        return None
    if reading.names_fields or reading.kind not in (None, *WHOLE_KINDS) or reading.encoding != "utf-8":
        raise UsageError("TEXT has no spans, columns or encoding. Name a file with -i, or pipe it in.")
    check_options({"TEXT": reading.kind or "text"}, reading)
    if "." in words[0].strip(".") and os.path.isfile(words[0]):  # noqa: PTH113 (Path raises on a long text)
        notice(f"Linking the words '{words[0]}'. To read that file, put -i before it.")
    return words[0]


def _record_of(text: str, reading: InputOptions) -> Record:
    return "", reading.kind or "text", 0, text


def _write(results: "Iterable[Finished]", job: "Job", sink: Output) -> None:
    writer = job.writer()
    for finished in results:
        for line in (*finished.problems, *finished.warnings):
            notice(line)
        head = writer.head if not sink.tally.records else b""
        sink.write(head + finished.output, records=finished.records, bad=len(finished.problems))
    if sink.tally.bad == sink.tally.records > 0:
        raise InputError("No document could be read, so nothing is written.")
    sink.write((b"" if sink.tally.records else writer.head) + writer.tail)
