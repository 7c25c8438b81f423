"""What each group of the default method's features is worth: train without it, and score again.

The scores are on a fifth of the wiki's training articles, set aside. They hold eight times as many
ambiguous links as a gold set does, and a gold set's noise hides what one group adds.

python benchmarks/features.py GRAPH
"""

from collections.abc import Collection

import click
import numpy as np

from linker import Linker
from linker.candidates.features.table import GROUP_OF
from linker.candidates.models.network import Network
from linker.core.arrays import best_of, sigmoid, softmax
from linker.fitting.descent import TrainingSet, descend
from linker.fitting.labelled_rows import LabelledRows
from linker.fitting.learned import LINKING_LAYERS, RANKER_LAYERS, wiki_rows
from linker.methods.default.model import model_in

TOGETHER = (GROUP_OF["body_cosine"], GROUP_OF["block_rel"])
_EPOCHS = 4


def blanked(parts: list[LabelledRows], without: Collection[str]) -> list[LabelledRows]:
    names = parts[0].rows.names._asdict()
    kept = {kind: np.array([GROUP_OF[name] not in without for name in names[kind]]) for kind in names}
    return [
        part._replace(
            rows=part.rows._replace(**{kind: getattr(part.rows, kind) * kept[kind] for kind in kept})
        )
        for part in parts
    ]


def trained(
    parts: list[TrainingSet], inputs: tuple[str, ...], layers: tuple[int, ...]
) -> tuple[Network, TrainingSet]:
    """A network, and the rows that it has not seen."""
    taught = TrainingSet.joined([part for number, part in enumerate(parts) if number % 5])
    network = descend(Network.untrained(inputs, taught.rows, layers, seed=0), taught, epochs=_EPOCHS)
    return network, TrainingSet.joined(parts[::5])


@click.command(help=__doc__)
@click.argument("graph")
def main(graph: str) -> None:
    engine = Linker(graph).engine()
    names = model_in(engine.models).names()
    rows = wiki_rows(engine, names)
    groups = dict.fromkeys(GROUP_OF[name] for name in names.options + names.occurrences)

    print(
        "| without | ranker's accuracy | ranker's log loss | spotter's log loss |\n| --- | --- | --- | --- |"
    )
    for without in [(), *((group,) for group in groups), TOGETHER]:
        ranker, links = trained(
            [p.for_ranker() for p in blanked(rows.given, without)], names.ranking_inputs(), RANKER_LAYERS
        )
        shares = softmax(ranker.predict(links.rows), links.bounds)
        accuracy = links.right[best_of(shares, links.bounds)].mean()
        loss = -np.log(np.add.reduceat(shares * links.right, links.bounds[:-1])).mean()
        found = [part.for_spotter(ranker) for part in blanked(rows.found, without)]
        spotter, phrases = trained(found, names.linking_inputs(), LINKING_LAYERS)
        missed = abs(sigmoid(spotter.predict(phrases.rows)) - phrases.right)
        name = " and ".join(without) or f"nothing ({len(links.bounds) - 1:,} links, {len(missed):,} phrases)"
        print(f"| {name} | {100 * accuracy:.1f} | {loss:.3f} | {-np.log1p(-missed).mean():.3f} |", flush=True)


if __name__ == "__main__":
    main()
