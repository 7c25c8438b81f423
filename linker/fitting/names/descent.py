"""Fit the tagger's vectors and layers. The loss is the log of the probability of the labelled readings."""

from dataclasses import replace

import numpy as np

from linker.candidates.models.network import random_layers
from linker.candidates.names.lattice import marginals
from linker.candidates.names.spans import ANCHOR_TYPES, SLOTS
from linker.candidates.names.tagger import (
    NAME_TYPES,
    Tagger,
    laid_out,
    total_and_shares,
    word_vectors,
)
from linker.candidates.names.words import OF_THE_LANGUAGE, WORD_FEATURES, widened
from linker.core.arrays import Array, owners_of, ranges
from linker.core.jit import jit
from linker.fitting.descent import Descent
from linker.fitting.names.samples import Samples
from linker.text.index import KeyIndex

WIDTH, HIDDEN = 20, (64, 32)
_MOST_VECTORS, _FEWEST_USES = 48_000, 3
_TANGLES_A_STEP = 256
_LAYER_STEP, _VECTOR_STEP = 2e-3, 0.1
_TUNING_PACE = 0.15
# How often each feature of a word is taken for an unknown one, so that unknown words are learned too.
_UNKNOWN_SHARES = {"word": 0.15, "prefix": 0.05, "suffix": 0.05}
_BLIND_SHARE = 0.04
_CERTAIN = 50.0  # log odds
_LARGEST_CODE = 127


def fitted(tagger: Tagger, samples: Samples, *, epochs: int, tuning: bool) -> Tagger:
    """`tagger`, fitted further if `tuning`, and else anew. Its antecedent network stays."""
    keys, vectors = _vectors_for(samples, tagger if tuning else None)
    words = (
        KeyIndex.of([widened(keys)]).find(widened(samples.words.ravel())).anchor.reshape(samples.words.shape)
    )
    # Past the keys' vectors come one that stays zero, for what is blinded, and the one for unknown keys.
    zero, unknown = len(keys), len(keys) + 1
    words = np.where(words < 0, unknown, words).astype(np.int32)
    unknown_shares = np.array([_UNKNOWN_SHARES.get(name, 0) for name in WORD_FEATURES], np.float32)
    typed = np.isin(tagger.inputs, ANCHOR_TYPES)

    random, count = np.random.default_rng(0), len(samples.bounds) - 1
    order = np.concatenate([random.permutation(count) for _ in range(epochs)])
    steps, pace = -(-len(order) // _TANGLES_A_STEP), _TUNING_PACE if tuning else 1
    widths = (len(SLOTS) * vectors.shape[1] + len(tagger.inputs), *HIDDEN, len(NAME_TYPES))
    layers = tagger.weights if tuning else random_layers(widths, seed=0)
    descent = Descent(layers, steps=steps, step=_LAYER_STEP * pace, tuning=tuning)
    gradients, squares = np.zeros_like(vectors), np.full(len(vectors), 0.01, np.float32)
    for chosen in np.array_split(order, steps):
        bounds, spans = ranges(samples.bounds[chosen], samples.bounds[chosen + 1])
        read, heads, slots = np.unique(samples.slots[spans], return_index=True, return_inverse=True)
        slots = np.where(samples.slots[spans] < 0, -1, slots.reshape(len(spans), -1))
        drawn = random.random((len(read), len(WORD_FEATURES)), np.float32)
        rows = np.where(drawn < unknown_shares, unknown, words[read]).astype(np.int64)
        blind = (random.random(len(chosen)) < _BLIND_SHARE)[owners_of(bounds)]
        rows[blind[heads // len(SLOTS)], : len(OF_THE_LANGUAGE)] = zero
        features = samples.features[spans] * ~(blind[:, None] & typed)

        scores = descent.forward(laid_out(word_vectors(vectors, rows), slots, features))
        rate = _VECTOR_STEP * pace * descent.pace
        first, end = samples.first[spans].astype(np.int64), samples.end[spans].astype(np.int64)
        slope = slope_of_loss(scores, bounds, first, end, samples.allowed[spans], samples.required[spans])
        slope = descent.backward(slope / np.float32(len(chosen)))
        of_slots = slope @ descent.weights[0][: len(SLOTS) * vectors.shape[1]].T * np.float32(len(chosen))
        _step_vectors(of_slots.reshape(*slots.shape, -1), slots, rows, rate, gradients, squares, vectors)
        vectors[zero] = 0

    step = float(abs(vectors).max()) / _LARGEST_CODE
    codes = np.round(np.delete(vectors, zero, axis=0) / step).astype(np.int8)
    return replace(tagger, keys=keys, vectors=codes, step=step, weights=descent.weights)


def _vectors_for(samples: Samples, start: Tagger | None) -> tuple[Array, Array]:
    """The keys met often enough, after those that `start` has, and the vectors to begin with."""
    met, uses = np.unique(samples.words, return_counts=True)
    met = met[np.argsort(-uses, kind="stable")[: min(_MOST_VECTORS, int((uses >= _FEWEST_USES).sum()))]]
    if start is None:
        return met, np.random.default_rng(0).normal(0, 0.03, (len(met) + 2, WIDTH)).astype(np.float32)
    new, known = met[~np.isin(met, start.keys)], start.vectors * np.float32(start.step)
    return np.append(start.keys, new), np.vstack([known[:-1], known[[-1] * (len(new) + 2)]])


def slope_of_loss(
    scores: Array, bounds: Array, first: Array, end: Array, allowed: Array, required: Array
) -> Array:
    """What the tagger expects of each span and type, less what it would expect if it knew the labels."""

    def expected(scores: Array) -> Array:
        totals, shares = total_and_shares(scores)
        expectations: Array = marginals(bounds, first, end, totals)[:, None] * shares
        return expectations

    prior = np.where(allowed, _CERTAIN * required[:, None], -_CERTAIN)
    slope: Array = (expected(scores) - expected(scores + prior)).astype(np.float32)
    # Denormal numbers would slow every product that follows.
    return np.where(abs(slope) > 1e-9, slope, np.float32(0))


@jit
def _step_vectors(
    slopes: Array, slots: Array, rows: Array, rate: float, gradients: Array, squares: Array, vectors: Array
) -> None:
    """AdaGrad, with one rate for each vector, on those that were read."""
    width = vectors.shape[1]
    of_words = np.zeros((len(rows), width), np.float32)
    for span in range(len(slots)):
        for slot in range(slots.shape[1]):
            if slots[span, slot] >= 0:
                for unit in range(width):
                    of_words[slots[span, slot], unit] += slopes[span, slot, unit]
    for word in range(len(rows)):
        for row in rows[word]:
            for unit in range(width):
                gradients[row, unit] += of_words[word, unit]
    for row in rows.ravel():
        square = 0.0
        for unit in range(width):
            square += gradients[row, unit] ** 2
        if square:
            squares[row] += square / width
            scale = rate / np.sqrt(squares[row])
            for unit in range(width):
                vectors[row, unit] -= scale * gradients[row, unit]
                gradients[row, unit] = 0
