"""`linker evaluate`: score a method against a gold set."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from linker.cli.options import (
    encoding_option,
    graph_option,
    json_option,
    method_option,
    names_option,
    open_linker,
    threshold_option,
    types_option,
)
from linker.cli.printing import print_json
from linker.core.console import notice, printable, progress
from linker.core.errors import InputError
from linker.core.records import Annotation


@click.command("evaluate")
@click.argument("gold", type=click.Path(exists=True, path_type=Path))
@graph_option
@method_option
@click.option("--given-spans", is_flag=True, help="Link the gold spans, and report accuracy.")
@threshold_option
@names_option
@types_option
@encoding_option
@json_option
def command(
    gold: Path,
    graph: str | None,
    method: str,
    given_spans: bool,
    threshold: float | None,
    names: bool,
    types: str | None,
    encoding: str,
    as_json: bool,
) -> None:
    """Score a method against GOLD: JSON Lines, NIF, or the IITB set's folder.

    A link is right if its span and its title are, after redirects. With --given-spans the threshold is 0.
    With --names or --types, gold links to other types of article are left out too.

    \b
    Example:
      linker evaluate gold.jsonl --given-spans --method iterative
    """
    from linker.evaluation.gold import documents_of, read_gold, selected
    from linker.evaluation.scores import judge, spans_found, summarise
    from linker.methods.selection import Selection, types_named

    whole = read_gold(gold, encoding=encoding)
    with open_linker(graph, for_files=True) as linker:
        if threshold is None:
            threshold = 0.0 if given_spans else linker.engine().plan(method).method.threshold
        engine, texts = linker.engine(), documents_of(whole, given_spans=given_spans)
        selection = Selection(threshold=threshold, names=names, types=types_named(types))
        documents = selected(whole, linker.graph, selection.admits_type)
        if not any(mention.titles for document in documents for mention in document.mentions):
            raise InputError(f"{gold} has no link of the types asked for, so there is nothing to score.")
        every = replace(selection, unsure=True)
        annotations = _watched(engine.annotate_many(texts, method, every), len(texts))
        judged = judge(documents, annotations, linker.graph, given_spans=given_spans)
        summary = {"method": method, **summarise(judged, threshold)}
        if names and not given_spans:
            untyped = selected(whole, linker.graph, lambda kind: kind is None)
            summary["names"] = spans_found(documents, engine.annotate_many(texts, method, selection), untyped)
    if as_json:
        print_json(summary)
    else:
        click.echo(_report(summary))


def _watched(annotations: Iterable[Annotation], total: int) -> Iterator[Annotation]:
    with progress("Annotating", total, quiet=True) as advance:
        for annotation in annotations:
            for warning in annotation.warnings:
                notice(f"{annotation.document.id}: {warning}")
            advance(1)
            yield annotation


def _report(summary: dict[str, Any]) -> str:
    def figures(at: dict[str, float]) -> str:
        return f"precision {at['precision']:.1%}, recall {at['recall']:.1%}, F1 {at['f1']:.1%}"

    rows = {
        "method": printable(summary["method"]),
        "documents": f"{summary['documents']:,}",
        "gold links": f"{summary['mentions']:,}, of which {summary['in_graph']:.1%} lead into the graph",
    }
    if summary["given_spans"]:
        rows["accuracy"] = f"{summary['accuracy']:.1%}"
        if (unlinkable := summary["unlinkable"])["spans"]:
            rows["gold NA"] = f"{unlinkable['spans']:,}, of which {unlinkable['left_unlinked']:,} got no link"
    if not summary["given_spans"] or summary["threshold"]:
        rows[f"threshold {summary['threshold']:g}"] = figures(summary)
    if best := summary.get("best"):
        rows[f"best threshold {best['threshold']:g}"] = figures(best)
    if found := summary.get("names"):
        rows["names found"] = figures(found)
    rows["surest 60%"] = f"precision {summary['precision_on_surest_60']:.1%}"
    rows["calibration error"] = f"{summary['calibration_error']:.3f}"

    lines = [f"{name:<23}{value}" for name, value in rows.items()]
    lines += ["", "confidence    links  mean  right"]
    lines += [
        "{low:.1f} to {high:.1f} {links:>8,}  {confidence:.2f}   {precision:.2f}".format(**one)
        for one in summary["calibration"]
    ]
    return "\n".join(lines)
