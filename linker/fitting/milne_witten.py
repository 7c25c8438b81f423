"""Learn the two classifiers of Milne and Witten (2008), each a bag of trees."""

from collections.abc import Iterator, Sequence

import lightgbm
import numpy as np

from linker.candidates.longest import longest_spots
from linker.candidates.models import Content, shipped_content
from linker.candidates.models.trees import Forest
from linker.core.arrays import Array, PerCandidate, best_of
from linker.core.console import notice, progress
from linker.core.records import GoldDocument
from linker.fitting.examples import examples_of, labelled_batches
from linker.fitting.node_score import REPEATABLE
from linker.methods.baselines.milne_witten import MODEL, link_features, rated, sense_features
from linker.methods.choosing import spot_maxima
from linker.methods.engine import Engine
from linker.methods.problems import Problems, problems_of

_ARTICLES = 1_200
_TREES = 16
# With fewer examples, trees would know less than the shipped ones.
_FEWEST = 1_000
_BAGGING = {
    "objective": "regression",  # of 0 and 1, so that a leaf holds a share
    "boosting": "rf",
    "bagging_fraction": 0.63,
    "bagging_freq": 1,
    "num_leaves": 64,
    "max_depth": 10,
    "min_data_in_leaf": 40,
}


def train(engine: Engine, gold: Sequence[GoldDocument] | None) -> Content:
    plan = engine.plan(MODEL)

    def batches(*, given: bool) -> Iterator[tuple[Problems, PerCandidate]]:
        examples = examples_of(engine.graph, gold, articles=_ARTICLES)
        for batch, right in labelled_batches(engine, examples, longest_spots, plan.settings, given=given):
            yield problems_of(batch, plan.method.needs, na=0, coherence=0), batch.candidate_means(right) > 0

    with progress("Learning milne-witten", 2) as advance:
        parts = []
        for problems, right in batches(given=True):
            answered = spot_maxima(problems, right)[problems.owner]
            parts.append(
                (
                    {name: values[answered] for name, values in sense_features(problems).items()},
                    right[answered],
                )
            )
        sense = _bagged("sense", parts)
        advance(1)
        parts = []
        for problems, right in batches(given=False):
            senses = sense_features(problems)
            chances = rated(sense, senses).clip(0, 1)
            chosen = best_of(chances, problems.spots)
            parts.append((link_features(problems, senses, chances, chosen), right[chosen]))
        return {"sense": sense.to_json(), "link": _bagged("link", parts).to_json()}


def _bagged(name: str, parts: list[tuple[dict[str, Array], Array]]) -> Forest:
    if (examples := sum(len(right) for _, right in parts)) < _FEWEST:
        notice(f"{examples} examples are too few for the {name} classifier of {MODEL}. It stays as shipped.")
        return Forest.of_json(shipped_content(MODEL)[name])
    rows = np.concatenate([np.column_stack(list(features.values())) for features, _ in parts])
    data = lightgbm.Dataset(
        rows, np.concatenate([right for _, right in parts]) * 1.0, feature_name=list(parts[0][0])
    )
    return Forest.of_booster(lightgbm.train(_BAGGING | REPEATABLE, data, _TREES))
