"""`linker fit`: fit a method's options to labelled texts."""

from pathlib import Path

import click

from linker.cli.options import (
    complete_method,
    encoding_option,
    graph_option,
    json_option,
    open_linker,
    refuse_to_guess,
)
from linker.cli.printing import print_json
from linker.core.console import notice, progress
from linker.core.errors import UsageError


@click.command("fit")
@click.argument("gold", type=click.Path(exists=True, path_type=Path), required=False)
@graph_option
@click.option(
    "--method",
    required=True,
    metavar="METHOD",
    shell_complete=complete_method,
    help="The method, with any options to hold fixed.",
)
@click.option("--given-spans", is_flag=True, help="Fit λ for accuracy on the gold's spans, and leave ρ_NA.")
@click.option("--reset", is_flag=True, help="Remove the method's fit, so that the shipped values are used.")
@encoding_option
@json_option
def command(
    gold: Path | None,
    graph: str | None,
    method: str,
    given_spans: bool,
    reset: bool,
    encoding: str,
    as_json: bool,
) -> None:
    """Fit a method's options to labelled texts, and store them with the graph.

    It finds tau (τ) for tagme, vote and combination, and coherence (λ) and na (ρ_NA) for local, hill, lp,
    ilp and topics. Those two are fitted for F1, on finished documents: any phrase that those leave
    unlabelled counts as no link.

    \b
    Examples:
      linker fit my-labels.jsonl --method hill
      linker fit my-labels.jsonl --method vote:measure=rel
      linker fit --method hill --reset
    """
    from linker.candidates.models import to_json
    from linker.evaluation.gold import read_gold
    from linker.fitting import fit
    from linker.methods.plan import fit_name
    from linker.methods.registry import find, split

    if reset == (gold is not None):
        raise UsageError("Give a gold file to fit to, or --reset, but not both. See 'linker fit --help'.")
    declared = find(split(method)[0])
    if reset:
        refuse_to_guess(graph)
    with open_linker(graph, for_files=True) as linker:
        if gold is None:
            linker.graph.store_model(fit_name(declared), None)
            notice(f"Restored the shipped options of {declared.name} for {linker.graph.name}.")
            return
        linker.graph.check_writable()
        with progress(f"Fitting {declared.name}"):
            fitted = fit(linker.engine(), read_gold(gold, encoding=encoding), method, given_spans=given_spans)
        linker.graph.store_model(fit_name(declared), to_json(fitted))
        if as_json:
            print_json(fitted)
        else:
            click.echo("\n".join(f"{name} = {value}" for name, value in fitted.items()))
        notice(f"Stored for {linker.graph.name}. Judge it on other texts than these, with 'linker evaluate'.")
