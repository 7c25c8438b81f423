"""Which candidate does an occurrence mean, and should it have a link at all?"""

from collections.abc import Mapping

import numpy as np

from linker.candidates.models.linear import Linear
from linker.core.arrays import Array, PerOption, sigmoid
from linker.methods.default.catalogue.features import features_of
from linker.methods.default.model import Model
from linker.methods.default.ranking import EXCLUDED, Beliefs
from linker.methods.default.spots import NameBatch

# A span that the user gave is some name, so only its being another thing's is in doubt.
_GIVEN_ODDS = 3.0
_LEAST_GIVEN_CHANCE = 0.3


def inputs_of(batch: NameBatch, model: Model) -> dict[str, PerOption]:
    return features_of(batch) | model.precedents.features(batch)


def rows_for(linear: Linear, inputs: Mapping[str, PerOption]) -> Array:
    return np.stack([inputs[name] for name in linear.inputs], axis=1, dtype=np.float64)


def beliefs_in(batch: NameBatch, model: Model) -> Beliefs:
    inputs = inputs_of(batch, model)
    scores, odds = (linear.predict(rows_for(linear, inputs)) for linear in model.catalogue)
    given = (batch.occurrences.given >= 0)[batch.place_of]
    chance = np.where(given, np.maximum(sigmoid(odds + _GIVEN_ODDS), _LEAST_GIVEN_CHANCE), sigmoid(odds))
    borrowed = batch.borrowed[batch.options.values]
    return Beliefs(np.where(borrowed, EXCLUDED, scores), np.where(borrowed, 0, chance))
