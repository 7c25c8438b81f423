"""`linker compare`: methods side by side."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from linker.cli.options import (
    complete_method,
    encoding_option,
    graph_option,
    json_option,
    open_linker,
)
from linker.cli.printing import print_json
from linker.core.console import notice
from linker.core.errors import UsageError
from linker.documents.sources import KINDS, InputOptions

if TYPE_CHECKING:
    from linker.comparing.report import Report

DEFAULT_METHODS = "prior,tagme,hill,learned"

out_option = click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Write report.html, with the plots, and the data as CSV. Files of your own there are kept.",
)
seed_option = click.option(
    "--seed", type=click.IntRange(min=0), default=0, metavar="N", help="For folds and resampling. Default: 0."
)


def _numbers(_context: click.Context, _option: click.Parameter, text: str | None) -> list[float] | None:
    try:
        return None if text is None else [] if text == "none" else list(map(float, text.split(",")))
    except ValueError:
        raise click.BadParameter("give numbers, such as 1,10,100, or 'none'.") from None


@click.command("compare")
@click.argument("gold", type=click.Path(exists=True, path_type=Path))
@graph_option
@click.option(
    "--methods",
    "--method",
    multiple=True,
    metavar="A,B,...",
    shell_complete=complete_method,
    help=f"Each may have options, as in vote:measure=rel. Default: {DEFAULT_METHODS}.",
)
@click.option("--given-spans", is_flag=True, help="Link the gold spans, and report accuracy.")
@click.option("--fit", is_flag=True, help="Fit options on some documents and score on the others, in turn.")
@click.option("--train", is_flag=True, help="As --fit, and learn the methods' weights there too.")
@click.option("--folds", type=click.IntRange(2, 20), metavar="N", help="As --fit, in N parts. Default: 2.")
@click.option(
    "--sweep",
    callback=_numbers,
    metavar="λ,λ,...",
    help="Run the solvers again at each λ, or at 'none'. Default, if two are named: from 1 to 300.",
)
@click.option("--document", metavar="ID", help="The document whose topics the report draws.")
@click.option("--input-format", type=click.Choice(KINDS), help="Read GOLD as unlabelled texts of this kind.")
@encoding_option
@seed_option
@out_option
@json_option
def command(
    gold: Path,
    graph: str | None,
    methods: tuple[str, ...],
    given_spans: bool,
    fit: bool,
    train: bool,
    folds: int | None,
    sweep: list[float] | None,
    document: str | None,
    input_format: str | None,
    encoding: str,
    seed: int,
    out: Path | None,
    as_json: bool,
) -> None:
    """Run methods side by side on GOLD, or on unlabelled texts. Nothing is stored in the graph.

    Given judged pairs of articles, such as WiRe.csv, it scores the measures of relatedness instead.

    \b
    Examples:
      linker compare gold.jsonl --methods ilp,lp,hill --out report
      linker compare gold.jsonl --methods tagme,vote,learned --given-spans --fit
    """
    from linker.comparing import folder, inputs, relatedness
    from linker.comparing.compare import compare
    from linker.evaluation.gold import read_gold

    fit = fit or folds is not None
    pairs = not input_format and inputs.holds_pairs(gold, encoding=encoding)
    if pairs and (methods or given_spans or fit or train or document or sweep):
        raise UsageError(
            f"{gold} holds pairs of articles, which score measures and not methods. Give it alone."
        )
    with open_linker(graph, for_files=True) as linker:
        if out:
            folder.prepare(out)
        if pairs:
            judged = relatedness.read_pairs(gold, encoding=encoding)
            report = relatedness.compare_relatedness(linker.graph, judged, seed=seed)
        else:
            labelled = not input_format and inputs.holds_gold(gold, encoding=encoding)
            reading = InputOptions(kind=input_format, encoding=encoding, given_spans=given_spans)
            texts = read_gold(gold, encoding=encoding) if labelled else inputs.read_texts(gold, reading)
            report = compare(
                linker,
                texts,
                ",".join(methods or [DEFAULT_METHODS]).split(","),
                given_spans=given_spans,
                fit=fit,
                train=train,
                folds=folds or 2,
                seed=seed,
                document=document,
                sweep=sweep,
            )
    show(report, out, as_json=as_json)


def show(report: "Report", out: Path | None, *, as_json: bool) -> None:
    from linker.comparing.folder import write_report

    try:
        if out:
            notice(f"Wrote {write_report(report, out)}")
    finally:
        # A full disk must not cost the results, nor a closed pipe the files.
        if as_json:
            print_json(report.as_json())
        else:
            click.echo(report.as_text(), nl=False)
