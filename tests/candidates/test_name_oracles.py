"""The tagger's fast parts, each against a slow and obvious one."""

import math
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from linker import Document
from linker.candidates.models.network import random_layers, through_layers
from linker.candidates.names.lattice import marginals, tangles
from linker.candidates.names.short_forms import ENDING, INITIALS, OPENING, possible_pairs
from linker.core.arrays import take_logs
from linker.text.index import first_equal
from linker.text.tokens import tokenise


def reading_of(linker, *texts):
    engine = linker.engine()
    return engine.batch(list(map(Document, texts)), engine.plan("learned")).reading


def written(reading, spans):
    names, tokens = reading.names, reading.tokens
    first, last = names.spans.first[spans], (names.spans.first + names.spans.length - 1)[spans]
    return tokens.texts(tokens.start[first], tokens.end[last])


@given(st.dictionaries(st.tuples(st.integers(0, 9), st.integers(1, 4)), st.floats(-30, 30), max_size=8))
def test_a_marginal_is_the_share_of_the_readings_that_have_the_span(scores):
    spans = sorted(scores)
    readings = [
        reading
        for size in range(len(spans) + 1)
        for reading in combinations(spans, size)
        if all(a[0] + a[1] <= b[0] for a, b in combinations(reading, 2))
    ]
    weights = [math.exp(sum(scores[span] for span in reading)) for reading in readings]
    expected = [
        sum(weight for reading, weight in zip(readings, weights, strict=True) if span in reading)
        / sum(weights)
        for span in spans
    ]
    first, length = np.array(spans, np.int64).reshape(-1, 2).T.copy()
    found = marginals(
        tangles(first, first + length), first, first + length, np.array([scores[s] for s in spans])
    )
    assert found == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize("widths", [(1, 1), (7, 5, 3), (230, 64, 32, 7)])
def test_layers_multiply_as_numpy_does_wherever_a_row_stands(widths):
    layers, rows = random_layers(widths, seed=1), np.random.default_rng(0).normal(size=(333, widths[0]))
    for layer in layers:
        layer[-1] = 0.1
    expected = rows
    for layer in layers:
        expected = expected @ layer[:-1] + layer[-1]
        expected = expected if layer is layers[-1] else np.maximum(expected, 0)
    found = through_layers(layers, rows)
    assert found == pytest.approx(expected, abs=1e-4)
    assert (through_layers(layers, rows[200:203]) == found[200:203]).all()


def test_logarithms_hold_to_six_places():
    values = np.geomspace(1e-7, 1e9, 5_000).astype(np.float32)
    expected = np.log(values.astype(np.float64))
    take_logs(values, len(values))
    assert values == pytest.approx(expected, rel=1e-6, abs=1e-6)


@given(st.lists(st.tuples(st.sampled_from("pqrstu"), st.integers(0, 5))))
def test_first_equal(pairs):
    keys, groups = tokenise([letter for letter, _ in pairs]).key, np.array([group for _, group in pairs])
    assert first_equal(keys, groups).tolist() == [pairs.index(pair) for pair in pairs]


def test_spans_are_runs_of_capitals_with_small_words_inside(sample):
    reading = reading_of(
        sample, "so the Bank of Zorb met J. Quorn, Ulmar 7 and several al-Zub leaders.\n\nVex"
    )
    assert set(written(reading, np.arange(len(reading.names.probability)))) == {
        *("Bank", "Bank of Zorb", "Bank of Zorb met J", "Bank of Zorb met J. Quorn"),
        *("Zorb", "Zorb met J", "Zorb met J. Quorn", "J", "J. Quorn", "Quorn"),
        *("Ulmar", "Ulmar 7", "al-Zub", "Zub", "Vex"),
    }


def test_pairs_are_the_nearest_fuller_names_on_each_side(sample):
    texts = [
        "Quorn spoke to Zelda Quorn and then to Abel Quorn. Later Quorn met Vera Quorn, said Zelda.",
        "He joined the Blorvak Research Institute, so BRI paid him. Then Quorn left Blorvak for good.",
    ]
    reading = reading_of(sample, *texts)
    found = reading.names.found.tolist()
    words = dict(zip(found, map(str.split, written(reading, reading.names.found)), strict=True))
    text = dict(zip(found, reading.tokens.text_number(reading.names.spans.first[found]), strict=True))
    shortens = {
        OPENING: lambda short, full: full[: len(short)] == short,
        ENDING: lambda short, full: full[-len(short) :] == short,
        INITIALS: lambda short, full: ["".join(word[0] for word in full)] == short,
    }
    expected = set()
    for short in found:
        for kind, fits in shortens.items():
            fuller = [n for n in found if text[n] == text[short] and len(words[n]) > len(words[short])]
            fuller = [n for n in fuller if fits(words[short], words[n])]
            nearest = [n for n in fuller if n < short][-1:] + [n for n in fuller if n > short][:1]
            expected |= {(short, full, kind) for full in nearest}
    assert {kind for _, _, kind in expected} == set(shortens)
    assert set(zip(*possible_pairs(reading.tokens, reading.names), strict=True)) == expected
