"""`linker train`: learn the methods' weights."""

from pathlib import Path

import click

from linker.cli.options import encoding_option, graph_option, open_linker, refuse_to_guess
from linker.core.console import notice
from linker.core.errors import UsageError

MODELS = ("tagger", "learned", "node-score", "milne-witten")


@click.command("train")
@graph_option
@click.option(
    "--gold",
    type=click.Path(exists=True, path_type=Path),
    help="Adapt to these labelled texts, instead of learning from the wiki's own links.",
)
@click.option(
    "--model", "names", type=click.Choice(MODELS), multiple=True, help="Only this one. Default: all."
)
@click.option(
    "--reset", is_flag=True, help="Remove the graph's own models, so that the shipped ones are used."
)
@encoding_option
def command(graph: str | None, gold: Path | None, names: tuple[str, ...], reset: bool, encoding: str) -> None:
    """Learn the methods' weights and store them with the graph.

    \b
    Examples:
      linker train
      linker train --gold my-labels.jsonl
    """
    from linker.core.extras import require_extra

    if reset and gold:
        raise UsageError("--reset restores the shipped models, so it takes no --gold.")
    if reset:
        refuse_to_guess(graph)
    with open_linker(graph, for_files=True) as linker:
        # Gold files give no types, so they teach the tagger nothing.
        trained: dict[str, str | None] = dict.fromkeys(names or MODELS[1 if gold else 0 :])
        if not reset:
            from linker.evaluation.gold import read_gold
            from linker.fitting.training import train_models

            require_extra("train")
            linker.graph.check_writable()
            labelled = read_gold(gold, encoding=encoding) if gold else None
            trained |= train_models(linker.engine(), linker.home, list(trained), labelled)
        for name, model in trained.items():
            linker.graph.store_model(name, model)
        notice(
            f"{'Restored the shipped' if reset else 'Stored'} {', '.join(trained)} for {linker.graph.name}."
        )
