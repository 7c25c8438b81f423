"""Make the shipped weights for articles' types again, from a snapshot of English Wikipedia or of a part.

    python benchmarks/ship_types.py SNAPSHOT [LABELS...]

The rules in type_seeds.py label some articles. LABELS has more, each a line of title, type and weight, with
tabs between. A softmax regression learns from them with whole views of the evidence hidden at random, so that
pages teach titles, and titles teach the contexts of links. It then labels the articles that it is sure of,
and learns again.
"""

import sys
from pathlib import Path
from typing import NamedTuple

import numba
import numpy as np
import type_seeds as seeds

from linker.core.arrays import Ragged, bounds_of
from linker.core.records import CONCEPT, TYPES
from linker.graph.classifying import evidence
from linker.graph.classifying.model import STEP, WEIGHTS, Classifier
from linker.graph.classifying.usage import Usage, usage_of
from linker.graph.homes import home_of
from linker.graph.tables import ARTICLES

ROUNDS, EPOCHS, RATE, SURE = 1, 3, 0.25, 0.85
LEAST_MASS, KEPT_FEATURES = 1.5, 125_000
# How often each view is hidden: title, qualifier, infobox, description, category, case, context.
HIDDEN = np.array([0.2, 0.5, 0.5, 0.35, 0.35, 0.15, 0.2])
PAGE_HIDDEN, FEATURE_HIDDEN = 0.4, 0.15
# The weight of an example, by where its label came from.
PREDICTED, SEEDED, PAGED, DEFINED = 0.3, 0.5, 1.5, 4.0


class Examples(NamedTuple):
    """A sparse matrix, with a row for each article."""

    bounds: np.ndarray
    feature: np.ndarray
    value: np.ndarray
    source: np.ndarray  # its view


def definitions():
    """An article for each word of the rules, since a part of a wiki lacks many. Each has one view."""
    kinds, boxes = list(seeds.KINDS), list(seeds.KINDS | seeds.INFOBOXES)
    boxes = [name if name.endswith("box") else f"infobox {name}" for name in boxes]
    blank, count = [""] * len(kinds), 2 * len(kinds) + len(boxes)
    categories = evidence.category_words(list(map(seeds.plural, kinds)))
    articles = evidence.Articles(
        titles=[""] * count,
        descriptions=[*kinds, *blank, *[""] * len(boxes)],
        infoboxes=[*blank, *blank, *boxes],
        own=np.zeros(count, np.bool_),
        categories=Ragged(bounds_of([0] * len(kinds) + [1] * len(kinds) + [0] * len(boxes)), categories),
        usage=Usage.none(count),
        bags={},
    )
    return articles, np.array([*seeds.KINDS.values()] * 2 + [*(seeds.KINDS | seeds.INFOBOXES).values()])


def examples_of(batches):
    """The examples, and the key of each feature."""
    parts, lengths = [], []
    for articles in batches:
        features = list(evidence.features_of(articles))
        article, key, value = map(np.concatenate, list(zip(*features, strict=True))[1:])
        view = np.repeat([f.view for f in features], [len(f.key) for f in features]).astype(np.uint8)
        order = np.argsort(article, kind="stable")
        parts.append((key[order], value[order], view[order]))
        lengths.append(np.bincount(article, minlength=len(articles.titles)))
    key, value, view = map(np.concatenate, zip(*parts, strict=True))
    keys = np.sort(key)
    keys = keys[np.append(True, keys[1:] != keys[:-1])]
    buckets = np.searchsorted(keys, np.arange((1 << 22) + 1) << 10).astype(np.int32)
    return Examples(bounds_of(np.concatenate(lengths)), numbered(key, keys, buckets), value, view), keys


@numba.njit(cache=True)
def numbered(key, keys, buckets):
    rows = np.empty(len(key), np.int32)
    for place in range(len(key)):
        rows[place] = buckets[key[place] >> 10]
        while keys[rows[place]] != key[place]:
            rows[place] += 1
    return rows


def seed_labels(columns, titles, usage):
    """A type or -1 for each article, and the weight of each."""
    places = seeds.places_in(titles)
    labels = np.array([-1 if (type_ := seeds.of_title(t, places)) is None else type_ for t in titles])
    weights = np.full(len(titles), SEEDED)
    paged = np.flatnonzero(columns.values("articles", "pageId"))
    memberships = columns.ends("memberships")
    pages = zip(
        paged, *(columns.texts("articles", name, paged) for name in ("description", "infobox")), strict=True
    )
    for row, description, infobox in pages:
        type_ = seeds.of_page(
            description, infobox, columns.texts("categories", "title", memberships.row(row))
        )
        if type_ is not None and labels[row] != CONCEPT:
            labels[row] = type_
        weights[row] = PAGED
    plain = np.array([title[1:] == title[1:].lower() for title in titles])
    linked_small = 2 * usage.named_lower >= np.maximum(usage.named_links, 1)
    seen_small = (usage.seen_lower >= 3 + 3 * usage.seen_capital) & (usage.named_links <= 2) & (labels < 0)
    labels[plain & (linked_small | seen_small)] = CONCEPT
    return labels, weights


@numba.njit(cache=True, fastmath=True)
def softmax_of(examples, places, weights, shares):
    shares[:] = 0
    for place in places:
        for type_ in range(len(shares)):
            shares[type_] += examples.value[place] * weights[examples.feature[place], type_]
    shares[:] = np.exp(shares - shares.max())
    shares /= shares.sum()


@numba.njit(cache=True, fastmath=True)
def train(examples, labels, allowed, order):
    """AdaGrad, on the examples that `order` lists."""
    np.random.seed(0)
    weights, squares = np.zeros((len(allowed), len(TYPES)), np.float32), np.ones(len(allowed), np.float32)
    shares, places = np.zeros(len(TYPES), np.float32), np.empty(np.diff(examples.bounds).max(), np.int64)
    for row in order:
        hidden = np.random.random(len(HIDDEN)) < HIDDEN
        if np.random.random() < PAGE_HIDDEN:
            hidden[evidence.INFOBOX : evidence.CATEGORY + 1] = True
        count = 0
        for place in range(examples.bounds[row], examples.bounds[row + 1]):
            shown = allowed[examples.feature[place]] and not hidden[examples.source[place]]
            if shown and np.random.random() >= FEATURE_HIDDEN:
                places[count] = place
                count += 1
        softmax_of(examples, places[:count], weights, shares)
        shares[labels[row]] -= 1
        size = (shares**2).sum()
        for place in places[:count]:
            feature, value = examples.feature[place], examples.value[place]
            squares[feature] += size * value**2
            step = RATE * value / np.sqrt(squares[feature])
            for type_ in range(len(shares)):
                weights[feature, type_] -= step * shares[type_]
    return weights


@numba.njit(cache=True, fastmath=True)
def predict(examples, weights):
    shares = np.empty((len(examples.bounds) - 1, len(TYPES)), np.float32)
    for row in range(len(shares)):
        softmax_of(examples, range(examples.bounds[row], examples.bounds[row + 1]), weights, shares[row])
    return shares


def fit(examples, labels, importance, allowed):
    """A weighty example is drawn more often, and not pushed harder, so that more of its views are seen."""
    random = np.random.default_rng(0)
    draws = random.poisson(EPOCHS * importance * (labels >= 0))
    order = random.permutation(np.repeat(np.arange(len(labels)), draws))
    return train(examples, labels, allowed, order)


def learn(examples, labels, importance, links):
    """The weights of the KEPT_FEATURES that matter most, and zeros."""
    importance = np.where(labels < 0, PREDICTED, importance) * (1 + np.log1p(links) ** 2 / 8)
    mass = np.bincount(examples.feature, examples.value * np.repeat(importance, np.diff(examples.bounds)))
    allowed = mass >= LEAST_MASS
    weights = fit(examples, labels, importance, allowed)
    for done in range(1, ROUNDS + 1):
        shares = predict(examples, weights)
        guessed = np.where(shares.max(axis=1) >= SURE, shares.argmax(axis=1), -1)
        if done == ROUNDS:
            worth = np.sqrt(mass) * (weights**2).sum(axis=1)
            allowed = worth >= np.sort(worth)[-min(KEPT_FEATURES, len(worth))]
        weights = fit(examples, np.where(labels < 0, guessed, labels), importance, allowed)
    return weights


def ship(keys, weights):
    # Adding one number to a whole row changes nothing, and zeros compress well.
    steps = np.round((weights - np.median(weights, axis=1, keepdims=True)) / STEP).clip(-127, 127)
    used = steps.any(axis=1)
    Classifier(keys[used], steps[used].astype(np.int8)).save(WEIGHTS)


def main(snapshot, *label_files):
    columns = home_of(snapshot).columns()
    titles = columns.texts("articles", "title", np.arange(columns.count(ARTICLES)))
    labels, importance = seed_labels(columns, titles, usage_of(columns))
    rows = {title: row for row, title in enumerate(titles)}
    for file in label_files:
        for title, type_, weight in (line.split("\t") for line in Path(file).read_text("utf-8").splitlines()):
            if title in rows:
                labels[rows[title]], importance[rows[title]] = TYPES.index(type_), float(weight)
    defined, their_labels = definitions()
    examples, keys = examples_of([*(articles for _, articles in evidence.articles_in(columns)), defined])
    links = np.pad(np.diff(columns.index("links")), (0, len(their_labels)))
    importance = np.pad(importance, (0, len(their_labels)), constant_values=DEFINED)
    ship(keys, learn(examples, np.append(labels, their_labels), importance, links))


if __name__ == "__main__":
    main(*sys.argv[1:])
