"""Learn the node score: a ranking SVM among a spot's candidates, then a model of whether to link."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

import lightgbm
import numpy as np
from scipy.optimize import minimize, minimize_scalar

from linker.candidates.batch import Batch
from linker.candidates.features.score import MODEL, NodeScore, node_score_in
from linker.candidates.longest import longest_spots
from linker.candidates.models import Content, shipped_content
from linker.candidates.models.linear import Linear
from linker.candidates.models.trees import Forest
from linker.core.arrays import Array, PerOption, best_of, bounds_of, owners_of, ranges, sigmoid, softmax
from linker.core.console import progress
from linker.core.errors import InputError
from linker.core.records import GoldDocument
from linker.evaluation.gold import finished_among, has_links
from linker.fitting.examples import examples_of, labelled_batches, precedents_of
from linker.methods.engine import Engine

_RANKING_ARTICLES = 3_000
_LINKING_ARTICLES = 1_000
# How strongly weights are held to where they start, so that a few examples move them little.
_RANKING_PULL = 100.0
_LINKING_PULL = 20.0
_MARGIN = 2.0
_TREES = 120
_BOOSTING = {
    "objective": "cross_entropy",
    "learning_rate": 0.06,
    "num_leaves": 12,
    "max_depth": 5,
    "min_data_in_leaf": 40,
    "feature_fraction": 0.4,
    "lambda_l2": 20,
    "max_bin": 63,
}
REPEATABLE = {"deterministic": True, "force_row_wise": True, "num_threads": 1, "seed": 0, "verbose": -1}
_FEWEST_FOR_TREES = 1_000

Loss = Callable[[Array], tuple[float, Array]]


def train(engine: Engine, gold: Sequence[GoldDocument] | None, *, start: Content | None = None) -> Content:
    """The model's content. It reads the features that `start` names, and starts from its weights.

    By default that is the shipped model, or for gold the graph's own.
    """
    graph, settings = engine.graph, engine.plan("hill:scores=node").settings
    if start is None and gold is not None:
        model = node_score_in(engine.models)
    else:
        model = NodeScore.of_json(shipped_content(MODEL) if start is None else start, graph)

    def batches(articles: int, *, given: bool) -> Iterator[tuple[Batch, PerOption]]:
        # No feature of a candidate depends on other spots, so ranking needs none but the given ones.
        spotting = replace(settings, min_link_probability=1) if given else settings
        return labelled_batches(
            engine, examples_of(graph, gold, articles=articles), longest_spots, spotting, given=given
        )

    with progress("Learning the node score", 2) as advance:
        labelled = list(examples_of(graph, gold, articles=0))
        model = model._replace(precedents=precedents_of(engine, labelled, longest_spots, settings))
        model = model._replace(ranker=_ranker(batches(_RANKING_ARTICLES, given=True), model))
        advance(1)
        if model.link.inputs and (gold is None or has_links(finished_among(gold))):
            model = _with_link(batches(_LINKING_ARTICLES, given=False), model)
        return model.to_json()


def _ranker(batches: Iterable[tuple[Batch, PerOption]], prior: NodeScore) -> Linear:
    """The right candidate must beat each rival by a margin. The weights are then scaled to log odds."""
    inputs = prior.ranker.inputs
    differences, sizes = [np.empty((0, len(inputs)))], []
    for batch, right_options in batches:
        right = batch.candidate_means(right_options)
        winners = np.flatnonzero(right)
        spot = batch.owner[winners]
        bounds, rivals = ranges(batch.spots[spot], batch.spots[spot + 1])
        winner, wrong = owners_of(bounds), right[rivals] == 0
        rows = prior.rows(batch).for_ranking(inputs)
        differences.append(rows[winners[winner[wrong]]] - rows[rivals[wrong]])
        sizes += np.unique(winner[wrong], return_counts=True)[1].tolist()
    leads, firsts = np.concatenate(differences), bounds_of(sizes)[:-1]
    if not len(leads):
        return prior.ranker

    def hinge(lead: Array) -> tuple[float, Array]:
        short = np.maximum(_MARGIN - lead, 0)
        rounded = np.minimum(short, 1)  # the hinge's corner, so that the loss has a slope everywhere
        return float((rounded * (short - rounded / 2)).sum()), -rounded

    weights = _minimised(hinge, leads, prior.ranker.weights, _RANKING_PULL)
    lead = leads @ weights

    def surprise(scale: float) -> float:
        rivals = np.add.reduceat(np.exp(np.minimum(-scale * lead, 100)), firsts)
        return float(np.log1p(rivals).sum() + _RANKING_PULL * np.log(scale) ** 2)

    return Linear(inputs, weights * float(minimize_scalar(surprise, bounds=(0.1, 10), method="bounded").x))


def _with_link(batches: Iterable[tuple[Batch, PerOption]], prior: NodeScore) -> NodeScore:
    """The whole model, once the spot's term is fitted to the candidates that `prior` ranks first."""
    inputs, parts = prior.link.inputs, []
    for batch, right in batches:
        ranks = prior.rank(features := prior.rows(batch))
        best = best_of(ranks, batch.spots)
        rows = np.column_stack(
            [features.for_linking(inputs, best, softmax(ranks, batch.spots)), np.ones(len(best))]
        )
        parts.append((rows, batch.candidate_means(right)[best], np.sqrt(batch.repeats)))
    if not any(share.any() for _, share, _ in parts):
        raise InputError(
            "There is nothing to learn from: the wiki has too few links, or no link of the gold is among its "
            "candidates. The present weights stay in use."
        )
    rows, share, importance = map(np.concatenate, zip(*parts, strict=True))

    def logistic(odds: Array) -> tuple[float, Array]:
        return float(importance @ (np.logaddexp(0, odds) - share * odds)), importance * (
            sigmoid(odds) - share
        )

    link, trees = (
        _minimised(logistic, rows, np.append(prior.link.weights, prior.link.bias), _LINKING_PULL),
        None,
    )
    if len(rows) >= _FEWEST_FOR_TREES:
        examples = lightgbm.Dataset(
            rows[:, :-1], share, weight=importance, init_score=rows @ link, feature_name=list(inputs)
        )
        trees = Forest.of_booster(lightgbm.train(_BOOSTING | REPEATABLE, examples, _TREES))
    return prior._replace(link=Linear(inputs, link[:-1], float(link[-1])), trees=trees)


def _minimised(loss: Loss, rows: Array, start: Array, pull: float) -> Array:
    """The `w` with the least `loss(rows @ w) + pull · |w - start|² / 2`, for features of unit spread."""
    # The features are strongly correlated, so the search runs in a basis where they are not.
    spread = rows.std(axis=0) + 0.01
    curvature = 0.1 * rows.T @ rows + np.diag(pull * spread**2)
    basis = np.linalg.inv(np.linalg.cholesky(curvature)).T

    def goal(step: Array) -> tuple[float, Array]:
        moved = basis @ step
        value, slopes = loss(rows @ (start + moved))
        held = pull * spread**2 * moved
        return value + float(held @ moved) / 2, (slopes @ rows + held) @ basis

    found: Array = start + basis @ minimize(goal, np.zeros(len(start)), jac=True, method="L-BFGS-B").x
    return found
