"""Make the shipped model of salience again, and report its NDCG@5 on stories that it was not fitted to.

python benchmarks/ship_salience.py GRAPH ../shared/data/gold/topics.jsonl

Each line of the gold file has a story's `text`, and its `salience`: a score from 0 to 3 for each title.
"""

import re
import sys
import unicodedata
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
from linker.core.records import UNKNOWN
from linker.fitting.node_score import REPEATABLE
from linker.methods.engine import Engine
from linker.methods.prominence import Entities
from linker.methods.registry import DEFAULT_METHOD
from linker.methods.salience import MODEL, inputs_of
from linker.methods.selection import Selection

TOP_SCORE, DEPTH, FOLDS, TREES = 3, 5, 5, 200
BOOSTING = {
    "objective": "cross_entropy",
    "learning_rate": 0.04,
    "max_depth": 4,
    "min_data_in_leaf": 30,
    "feature_fraction": 0.4,
    "lambda_l2": 5,
    "extra_trees": True,
}


class Rows(NamedTuple):
    """A row for each entity that was found in some stories."""

    inputs: list[str]
    values: Array
    story: Array
    titles: list[str]
    gain: Array


def loose(title: str) -> str:
    """Without a qualifier, a leading "the", case, accents and punctuation."""
    bare = re.sub(r"^the | \(.*\)$", "", title.casefold())
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", bare)))


def rows_of(engine: Engine, texts: list[str], gold: list[dict[str, float]], *, names: bool = False) -> Rows:
    annotations = list(engine.annotate_many(texts, DEFAULT_METHOD, Selection(unknown=True, names=names)))
    entities = Entities.of(annotations)
    columns = inputs_of(engine.models, engine.articles, annotations, entities)
    titles = [loose(head.entity.removeprefix(UNKNOWN)) for head in entities.heads]
    gain = [gold[story].get(title, 0) for story, title in zip(entities.text, titles, strict=True)]
    return Rows(list(columns), np.column_stack(list(columns.values())), entities.text, titles, np.array(gain))


def fit(sets: list[Rows], stories: Array) -> Forest:
    kept = np.isin(np.concatenate([rows.story for rows in sets]), stories)
    values, gain = np.vstack([rows.values for rows in sets]), np.concatenate([rows.gain for rows in sets])
    data = lightgbm.Dataset(values[kept].astype("f4"), gain[kept] / TOP_SCORE, feature_name=sets[0].inputs)
    return Forest.of_booster(lightgbm.train(BOOSTING | REPEATABLE, data, TREES))


def ndcg(rows: Rows, scores: Array, gold: list[dict[str, float]]) -> float:
    """The ideal is taken over all of a story's gold titles, found or not. A title gains once."""

    def discounted(gains: list[float]) -> float:
        return sum(gain / np.log2(place + 2) for place, gain in enumerate(gains[:DEPTH]))

    shares = []
    for gains, (start, end) in zip(
        gold, pairwise(np.searchsorted(rows.story, range(len(gold) + 1))), strict=True
    ):
        left, ranked = dict(gains), start + np.argsort(-scores[start:end], kind="stable")
        found = discounted([left.pop(rows.titles[row], 0) for row in ranked])
        shares.append(found / discounted(sorted(gains.values(), reverse=True)))
    return 100 * float(np.mean(shares))


def main(graph: str, file: Path) -> None:
    stories = [orjson.loads(line) for line in file.read_bytes().splitlines()]
    texts = [story["text"] for story in stories]
    gold = [{loose(title): score for title, score in story["salience"].items()} for story in stories]
    with Linker(graph) as linker:
        engine = linker.engine()
        # Every story has a headline, and many texts have none.
        sets = {
            "as written": rows_of(engine, texts, gold),
            "no headline": rows_of(engine, [text.partition("\n\n")[2] for text in texts], gold),
            "names only": rows_of(engine, texts, gold, names=True),
        }
    numbers = np.arange(len(stories))
    forests = [fit(list(sets.values()), numbers[numbers % FOLDS != fold]) for fold in range(FOLDS)]
    print(f"NDCG@{DEPTH}, {FOLDS} folds by story: by mentions, by salience, in the best order")
    for name, rows in sets.items():
        unseen = np.choose(rows.story % FOLDS, [forest.predict(rows.values) for forest in forests])
        orders = (rows.values[:, rows.inputs.index("mentions")], unseen, rows.gain)
        print(f"{name:12}", *(f"{ndcg(rows, scores, gold):5.1f}" for scores in orders))
    (SHIPPED / f"{MODEL}.json").write_text(to_json(fit(list(sets.values()), numbers).to_json()) + "\n")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
