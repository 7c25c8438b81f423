"""Make the shipped model of salience again, and report its NDCG@5 on texts that it was not fitted to.

python benchmarks/ship_salience.py GRAPH ../shared/data/gold/topics.jsonl

Each line of the gold file has a news story's `text`, and its `salience`: a score from 0 to 3 for each title.
The stories are short, so the graph's own articles teach what matters in a long text.
"""

import re
import sys
import unicodedata
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import lightgbm
import numpy as np
import orjson

from linker import Linker
from linker.candidates.models import SHIPPED, to_json
from linker.candidates.models.trees import Forest
from linker.core.arrays import Array
from linker.fitting.node_score import REPEATABLE
from linker.graph.interface import Graph
from linker.methods.engine import Engine
from linker.methods.registry import DEFAULT_METHOD
from linker.methods.salience.entities import Entities, name_of
from linker.methods.salience.ranking import MODEL, inputs_of
from linker.methods.selection import Selection

TOP_SCORE, LEAD_SCORE = 3, 1.5
DEPTH, FOLDS, TREES, ARTICLES = 5, 5, 350, 150
BOOSTING = {
    "objective": "cross_entropy",
    "learning_rate": 0.06,
    "max_depth": 5,
    "num_leaves": 16,
    "min_data_in_leaf": 60,
    "feature_fraction": 0.3,
    "lambda_l2": 10,
    "extra_trees": True,
    "max_bin": 63,
}
# So few texts could otherwise teach that a further or an earlier mention makes a thing matter less.
RISING = {"mentions", "mentions_share", "early_mentions", "early_mentions_share", "early_confidence"}
RISING |= {"total_confidence", "in_headline", "spread", "paragraph_share"}
FALLING = {"first_word", "early_mentions_rank", "early_confidence_rank"}


class Labelled(NamedTuple):
    text: str
    scores: dict[str, float]  # by title

    def bare(self) -> "Labelled":
        """Without its headline or lead, and with no line ends, as many texts come."""
        return self._replace(text=" ".join(self.text.partition("\n\n")[2].split()))


class Rows(NamedTuple):
    """A row for each entity that was found in some texts."""

    gold: list[dict[str, float]]  # for each text, by `loose` title
    inputs: list[str]
    values: Array
    text: Array
    titles: list[str]
    gain: Array
    weight: float


def loose(title: str) -> str:
    """Without a qualifier, a leading "the", case, accents and punctuation."""
    bare = re.sub(r"^the | \(.*\)$", "", title.casefold())
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", bare)))


def articles_of(graph: Graph) -> Iterator[Labelled]:
    """An article is about its subject, and less so about what its first paragraph links to."""
    for title, text, links in graph.examples():
        lead, _, rest = text.partition("\n\n")
        if title in lead and len(rest) > len(lead):
            linked = (target for _, end, target in links if end <= len(lead))
            yield Labelled(text, dict.fromkeys(linked, LEAD_SCORE) | {title: TOP_SCORE})


def rows_of(engine: Engine, texts: list[Labelled], weight: float, *, names: bool = False) -> Rows:
    selection = Selection(unknown=True, names=names)
    annotations = list(engine.annotate_many((one.text for one in texts), DEFAULT_METHOD, selection))
    entities = Entities.of(annotations)
    columns = inputs_of(engine.models, engine.articles, annotations, entities)
    gold = [{loose(title): score for title, score in one.scores.items()} for one in texts]
    titles = [loose(name_of(head)) for head in entities.heads]
    gain = np.array([gold[text].get(title, 0) for text, title in zip(entities.text, titles, strict=True)])
    values = np.column_stack(list(columns.values())).astype(np.float32)
    return Rows(gold, list(columns), values, entities.text, titles, gain, weight)


def fit(sets: list[Rows], *, without_fold: int | None = None) -> Forest:
    inputs, kept = sets[0].inputs, np.concatenate([rows.text % FOLDS != without_fold for rows in sets])
    data = lightgbm.Dataset(
        np.vstack([rows.values for rows in sets])[kept],
        np.concatenate([rows.gain for rows in sets])[kept] / TOP_SCORE,
        weight=np.concatenate([np.full(len(rows.gain), rows.weight) for rows in sets])[kept],
        feature_name=inputs,
    )
    directions = {"monotone_constraints": [(name in RISING) - (name in FALLING) for name in inputs]}
    return Forest.of_booster(lightgbm.train(BOOSTING | directions | REPEATABLE, data, TREES))


def ndcg(rows: Rows, scores: Array) -> float:
    """The ideal is taken over all of a text's gold titles, found or not. A title gains once."""

    def discounted(gains: list[float]) -> float:
        return sum(gain / np.log2(place + 2) for place, gain in enumerate(gains[:DEPTH]))

    shares, bounds = [], np.searchsorted(rows.text, range(len(rows.gold) + 1))
    for gains, (start, end) in zip(rows.gold, pairwise(bounds), strict=True):
        left, ranked = dict(gains), start + np.argsort(-scores[start:end], kind="stable")
        found = discounted([left.pop(rows.titles[row], 0) for row in ranked])
        shares.append(found / discounted(sorted(gains.values(), reverse=True)))
    return 100 * float(np.mean(shares))


def main(graph: str, file: Path) -> None:
    lines = map(orjson.loads, file.read_bytes().splitlines())
    stories = [Labelled(line["text"], line["salience"]) for line in lines]
    with Linker(graph) as linker:
        engine, articles = linker.engine(), list(articles_of(linker.graph))
        articles = articles[:: max(len(articles) // ARTICLES, 1)][:ARTICLES]
        sets = {
            "stories": rows_of(engine, stories, 1),
            "stories, bare": rows_of(engine, [one.bare() for one in stories], 0.4),
            "stories, names": rows_of(engine, stories, 0.4, names=True),
            "articles": rows_of(engine, articles, 0.3),
            "articles, bare": rows_of(engine, [one.bare() for one in articles], 0.3),
        }
    forests = [fit(list(sets.values()), without_fold=fold) for fold in range(FOLDS)]
    print(f"NDCG@{DEPTH}, in {FOLDS} folds by text: by mentions, by salience, in the best order")
    for name, rows in sets.items():
        unseen = np.choose(rows.text % FOLDS, [forest.predict(rows.values) for forest in forests])
        orders = (rows.values[:, rows.inputs.index("mentions")], unseen, rows.gain)
        print(f"{name:15}", *(f"{ndcg(rows, scores):5.1f}" for scores in orders))
    (SHIPPED / f"{MODEL}.json").write_text(to_json(fit(list(sets.values())).to_json()) + "\n")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
