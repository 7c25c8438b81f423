"""`linker reproduce`: a paper's tables and figures."""

from importlib import import_module
from pathlib import Path

import click

from linker.cli.compare import out_option, seed_option, show
from linker.cli.options import encoding_option, graph_option, json_option, open_linker
from linker.core.console import notice


@click.command("reproduce")
@click.argument("paper", type=click.Choice(["makris", "kulkarni"], case_sensitive=False))
@click.argument("gold", type=click.Path(exists=True, path_type=Path))
@graph_option
@click.option("--all", "whole", is_flag=True, help="Use all of a large gold set, and not a sample.")
@encoding_option
@seed_option
@out_option
@json_option
def command(
    paper: str,
    gold: Path,
    graph: str | None,
    whole: bool,
    encoding: str,
    seed: int,
    out: Path | None,
    as_json: bool,
) -> None:
    """Rerun a paper's experiments on GOLD, with its settings and beside its published figures.

    makris is Makris and Simos (2014), on short texts with given spans. kulkarni is Kulkarni et al. (2009),
    on whole documents. With no gold of your own, 'linker load --hold-out DIR' cuts some from the wiki.

    \b
    Examples:
      linker reproduce makris held-out/fragments.jsonl --out makris
      linker reproduce kulkarni iitb/ --out kulkarni
    """
    from linker.comparing.folder import prepare
    from linker.evaluation.gold import read_gold

    documents = read_gold(gold, encoding=encoding)
    with open_linker(graph, for_files=True) as linker:
        if out:
            prepare(out)
        else:
            notice("This prints the tables. To draw the figures too, add --out DIR.")
        experiments = import_module(f"linker.comparing.{paper}")
        report = experiments.reproduce(
            linker, documents, seed=seed, characters=None if whole else experiments.CHARACTERS
        )
    show(report, out, as_json=as_json)
