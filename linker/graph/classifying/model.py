"""A linear classifier on hashed features. `benchmarks/ship_types.py` makes its weights."""

from functools import cache
from pathlib import Path

import numpy as np

from linker.core.arrays import Array
from linker.core.jit import jit
from linker.core.records import CONCEPT, TYPES
from linker.graph.classifying.evidence import Articles, features_of

WEIGHTS = Path(__file__).with_name("english.npz")
_BUCKET_SHIFT = 14


class Classifier:
    """`weights` has a row of int8 for each of the sorted `keys`, and a column for each type."""

    def __init__(self, keys: Array, weights: Array) -> None:
        self._keys, self._weights = keys, weights
        self._buckets = np.searchsorted(keys, np.arange((1 << 32 - _BUCKET_SHIFT) + 1) << _BUCKET_SHIFT)

    def types(self, articles: Articles) -> Array:
        scores = np.zeros((len(articles.titles), len(TYPES)))
        scores[articles.own, CONCEPT] = -np.inf  # what a user adds is a name, unless they say otherwise
        for _, article, key, value in features_of(articles):
            _add_scores(article, key, value, self._buckets, self._keys, self._weights, scores)
        # Rounded, so that a tie does not go by the order in which a home lists the categories.
        types: Array = scores.round(6).argmax(axis=1).astype(np.uint8)
        return types

    def save(self, path: Path) -> None:
        np.savez_compressed(
            path, gaps=np.diff(self._keys, prepend=np.uint32(0)), weights=self._weights.T.copy()
        )


@cache
def english() -> Classifier:
    with np.load(WEIGHTS) as stored:
        return Classifier(np.cumsum(stored["gaps"], dtype=np.uint32), stored["weights"].T.copy())


@jit
def _add_scores(
    article: Array, key: Array, value: Array, buckets: Array, keys: Array, weights: Array, scores: Array
) -> None:
    for feature in range(len(key)):
        bucket = key[feature] >> _BUCKET_SHIFT
        for row in range(buckets[bucket], buckets[bucket + 1]):
            if keys[row] == key[feature]:
                for column in range(scores.shape[1]):
                    scores[article[feature], column] += value[feature] * weights[row, column]
