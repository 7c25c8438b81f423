"""Adapt the default method's two linear models for catalogues to a user's labels."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np
from scipy.optimize import minimize

from linker.candidates.models.linear import Linear
from linker.core.arrays import Array, best_of, bounds_of, owners_of, softmax
from linker.core.errors import InputError
from linker.core.records import GoldDocument
from linker.fitting.descent import TrainingSet
from linker.fitting.examples import completed, examples_of, labelled_batches, precedents_of
from linker.methods.default.catalogue.scoring import inputs_of, rows_for
from linker.methods.default.catalogue.weights import Weights
from linker.methods.default.model import NAME, Model
from linker.methods.default.spots import all_spots
from linker.methods.engine import Engine

# The variance of each weight about the shipped one, so that a few labels move it only a little.
_PRIOR_VARIANCE = 1.0


def adapted(engine: Engine, gold: Sequence[GoldDocument], base: Model) -> Model:
    graph, settings, spot = engine.graph, engine.plan(NAME).settings, partial(all_spots, adapted=True)
    precedents = precedents_of(engine, list(examples_of(graph, gold)), spot, settings)
    model, (ranker, spotter) = replace(base, precedents=precedents), base.catalogue
    whole = completed(engine.with_models({NAME: base.to_json()}), gold, NAME)
    choices, links = [], []
    for batch, right in labelled_batches(engine, examples_of(graph, whole), spot, settings, given=False):
        inputs, bounds = inputs_of(batch, model), batch.options.bounds
        by_itself = np.bincount(batch.place_of, batch.borrowed[batch.options.values]) == 0
        answerable = by_itself & (np.bincount(batch.place_of, right) > 0)
        rows, kept = rows_for(ranker, inputs), answerable[batch.place_of]
        choices.append(TrainingSet(rows[kept], bounds_of(np.diff(bounds)[answerable]), right[kept]))
        # To link or not is a choice between the best option and a row of zeros.
        pairs = np.zeros((by_itself.sum(), 2, len(spotter.inputs)))
        pairs[:, 0] = rows_for(spotter, inputs)[best_of(ranker.predict(rows), bounds)[by_itself]]
        answers = np.stack([answerable[by_itself], ~answerable[by_itself]], axis=1).ravel()
        links.append(
            TrainingSet(pairs.reshape(-1, len(spotter.inputs)), 2 * np.arange(len(pairs) + 1), answers)
        )
    if not any(choice.right.any() for choice in choices):
        raise InputError("No labelled span has its entity among its candidates, so nothing can be learned.")
    weights = Weights(
        _refitted(ranker, TrainingSet.joined(choices)), _refitted(spotter, TrainingSet.joined(links))
    )
    return replace(base, catalogue=weights, precedents=precedents.anonymous(graph), base=base.to_json())


def _refitted(prior: Linear, data: TrainingSet) -> Linear:
    """The most probable weights of a softmax over each group of rows, under a Gaussian prior."""
    group = owners_of(data.bounds)

    def loss_and_gradient(weights: Array) -> tuple[float, Array]:
        probability, shift = softmax(data.rows @ weights, data.bounds), weights - prior.weights
        of_right = np.bincount(group, probability * data.right) + 1e-12
        errors = probability - probability * data.right / of_right[group]
        loss = shift @ shift / (2 * _PRIOR_VARIANCE) - np.log(of_right).sum()
        return loss, errors @ data.rows + shift / _PRIOR_VARIANCE

    return prior._replace(weights=minimize(loss_and_gradient, prior.weights, jac=True, method="L-BFGS-B").x)
