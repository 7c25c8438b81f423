"""`linker labels`: the documents to label, and what the labellers made of them."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from linker.cli.inputs import reading_of
from linker.cli.options import (
    FILE,
    encoding_option,
    graph_option,
    id_field_option,
    json_option,
    method_option,
    open_linker,
    refuse_to_guess,
    text_field_option,
)
from linker.cli.printing import print_json, print_table
from linker.core.console import notice, printable
from linker.core.errors import InputError, UsageError
from linker.core.files import packed
from linker.documents.formats import check_json_lines_name
from linker.documents.output import open_output
from linker.documents.sources import KINDS, list_files, parse_record, read_records


@click.group("labels")
def command() -> None:
    """Make gold from your own documents. The labelling itself is on the page of 'linker serve'.

    \b
    Example:
      linker labels add notes/
      linker serve
      linker labels export -o gold.jsonl
    """


@command.command()
@click.argument("files", metavar="FILE...", type=FILE, nargs=-1, required=True)
@graph_option
@click.option("--given-spans", is_flag=True, help="Label the spans in the input's mentions.")
@click.option("--input-format", "kind", type=click.Choice(KINDS), help="Default: by each file's suffix.")
@text_field_option
@id_field_option
@encoding_option
def add(files: tuple[str, ...], graph: str | None, **options: Any) -> None:
    """Add documents to label: all of them, or none if one is bad.

    \b
    Example:
      linker labels add posts.csv --column body
    """
    from linker.userdata.known_texts import under_known_ids
    from linker.userdata.labelling.flow import add_documents

    reading = reading_of(options)
    records = read_records(list_files(files, reading), reading)
    with open_linker(graph, for_files=True) as linker:
        documents = under_known_ids(linker.graph, (parse_record(record, reading) for record in records))
        keys = add_documents(linker.graph, documents)
    notice(f"Documents ready to label: {len(set(keys)):,}. Run 'linker serve', and choose Label.")


@command.command("list")
@graph_option
@method_option
@click.option("--labeller", metavar="NAME", help="Count only this labeller's answers.")
@json_option
def list_documents(graph: str | None, method: str, labeller: str | None, as_json: bool) -> None:
    """List the documents, least sure first, with how many of their spans are checked.

    \b
    Example:
      linker labels list
    """
    from linker.userdata.labelling.flow import queue

    with open_linker(graph, for_files=True) as linker:
        entries = queue(linker.engine(), method, labeller)
    if as_json:
        print_json(list(map(asdict, entries)))
    elif not entries:
        notice("There is no document to label. Add some with 'linker labels add'.")
    else:
        rows = ([entry.key[:8], f"{entry.done}/{entry.total}", entry.name] for entry in entries)
        print_table([["key", "checked", "document"], *rows])


@command.command()
@click.argument("name", metavar="DOCUMENT")
@graph_option
@click.option("--with-labels", is_flag=True, help="Remove it even if it has answers, and them too.")
def remove(name: str, graph: str | None, with_labels: bool) -> None:
    """Remove a document, by its id or its key as listed.

    \b
    Example:
      linker labels remove notes/draft.txt
    """
    from linker.userdata.labelling.answers import name_of
    from linker.userdata.labels import LabelStore

    refuse_to_guess(graph, in_neo4j=True)
    with open_linker(graph, for_files=True) as linker:
        store = LabelStore(linker.graph)
        keys = [one.key for one in store.documents() if name in (name_of(one), one.key, one.key[:8])]
        if len(keys) != 1:
            raise InputError(
                f"{len(keys)} documents are called '{name}'. Give a key from 'linker labels list'."
            )
        if store.labels(keys[0]) and not with_labels:
            raise UsageError(f"'{name}' has answers. Add --with-labels to remove them too.")
        store.remove_document(keys[0])


@command.command("agreement")
@graph_option
@json_option
def report_agreement(graph: str | None, as_json: bool) -> None:
    """Report how far each two labellers agree, and the spans where they differ.

    \b
    Example:
      linker labels agreement
    """
    from linker.userdata.labelling.agreement import agreement
    from linker.userdata.labels import LabelStore

    with open_linker(graph, for_files=True) as linker:
        report = agreement(LabelStore(linker.graph))
    if as_json:
        print_json(asdict(report))
        return
    lines = [f"{name}: {count:,} answered" for name, count in report.labellers.items()]
    for pair in report.pairs:
        kappa = "undefined" if pair.kappa is None else f"{pair.kappa:.2f}"
        lines.append(
            f"{' and '.join(pair.labellers)}: agree on {pair.agreement:.1%} of {pair.spans:,}, kappa {kappa}"
        )
    for dispute in report.disputes:
        lines += ["", f"{dispute.document} {dispute.start}-{dispute.end} {dispute.text}"]
        lines += (f"  {name}: {answer}" for name, answer in dispute.answers.items())
    for line in lines:
        click.echo(printable(line))
    if not report.pairs:
        notice("No span has been answered by two labellers yet.")


@command.command()
@graph_option
@method_option
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="Default: stdout.")
@click.option("--labeller", metavar="NAME", help="Export this labeller's answers. Default: the majority's.")
@click.option("--finished", is_flag=True, help="Leave out documents that have unchecked spans.")
def export(graph: str | None, method: str, output: Path | None, labeller: str | None, finished: bool) -> None:
    """Write the confirmed answers as gold, for evaluate, fit and train.

    \b
    Example:
      linker labels export -o gold.jsonl
    """
    from linker.userdata.labelling.export import export_gold

    file = output or Path()
    check_json_lines_name(file.name)
    with open_linker(graph, for_files=True) as linker:
        gold = export_gold(linker.engine(), method, labeller, finished)
    with open_output(output) as sink:
        sink.write(packed(gold.lines(), file.suffix.lower()))
    if gold.ties:
        notice(f"Spans left out for want of a majority: {gold.ties:,}. 'linker labels agreement' lists them.")
    if unfinished := sum(not row["finished"] for row in gold.rows):
        notice(
            f"Documents with unchecked spans: {unfinished:,} of {len(gold.rows):,}. "
            "Only their checked spans will count. --finished leaves them out."
        )
