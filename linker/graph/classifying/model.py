"""A linear classifier on hashed features. `benchmarks/ship_types.py` makes its weights."""

from functools import cache
from pathlib import Path

import numpy as np

from linker.core.arrays import Array, owners_of
from linker.core.jit import jit
from linker.core.records import CONCEPT, OTHER, TYPES
from linker.graph.classifying.evidence import CATEGORY, DESCRIPTION, QUALIFIER, Articles, features_of
from linker.graph.titles import split_qualifier
from linker.text.tokens import tokenise
from linker.text.word_frequencies import RARE, token_frequencies

WEIGHTS = Path(__file__).with_name("english.npz")
STEP = 0.125  # of the weights, in log odds
_BUCKET_SHIFT = 14
_SURE, _LIKELY = 0.9, 0.5


class Classifier:
    """`weights` has a row of int8 for each of the sorted `keys`, and a column for each type."""

    def __init__(self, keys: Array, weights: Array) -> None:
        self._keys, self._weights = keys, weights
        self._buckets = np.searchsorted(keys, np.arange((1 << 32 - _BUCKET_SHIFT) + 1) << _BUCKET_SHIFT)

    def types(self, articles: Articles, *, catalogue: bool = False) -> Array:
        """Capitals mark a name in Wikipedia's titles, but not in a user's, such as "Churn Rate".

        So a user's entity is `other`, unless its type is sure, or is the one that it is described as, or is
        likely and its title has a word that is no ordinary one.
        """
        scores, described = np.zeros((2, len(articles.titles), len(TYPES)))
        for view, article, key, value in features_of(articles):
            sums = described if view in (QUALIFIER, DESCRIPTION, CATEGORY) else scores
            _add_scores(article, key, value, self._buckets, self._keys, self._weights, sums)
        # Rounded, so that a tie does not go by the order in which a home lists the categories.
        scores, described = (scores + described).round(6), described.round(6)
        totals = np.logaddexp.reduce(STEP * scores, axis=1)
        scores[articles.own, CONCEPT] = -np.inf  # what a user adds is a name, unless they say otherwise
        described[:, CONCEPT] = -np.inf
        types: Array = scores.argmax(axis=1).astype(np.uint8)
        chance = np.exp(STEP * scores.max(axis=1) - totals)
        borne_out = (described.argmax(axis=1) == types) & (STEP * described.max(axis=1) >= 1)
        doubtful = (articles.own | catalogue) & (types != CONCEPT) & (chance < _SURE) & ~borne_out
        if len(likely := np.flatnonzero(doubtful & (chance >= _LIKELY))):
            words = tokenise([split_qualifier(articles.titles[row])[0] for row in likely.tolist()])
            doubtful[likely[owners_of(words.bounds)[token_frequencies(words, "en") <= RARE]]] = False
        types[doubtful] = OTHER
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
