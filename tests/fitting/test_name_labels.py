"""What an article's links say of the names in its text, which is model-written."""

import re

import numpy as np
import pytest

from linker.candidates.names.lattice import marginals, tangles
from linker.candidates.names.tagger import NAME_TYPES, total_and_shares
from linker.fitting.names.descent import slope_of_loss
from linker.fitting.names.labels import labels_of_wiki
from linker.fitting.tagger import Passage
from linker.fitting.wiki_mentions import wiki_mentions
from linker.graph.interface import Example
from linker.text.tokens import tokenise

TEXT = (
    "When young Isaac Newton read of gold, young Newton saw Paris and wrote to Maud Newton about it. "
    "He never joined the Paris Zorblat Club, but he did visit the Blorvak Widget Works, and later Quornby."
)
LINKS = {"Isaac Newton": "Isaac Newton", "gold": "Gold", "(?<=saw )Paris": "Paris", "(?<=the )Paris": "Paris"}


@pytest.fixture(scope="module")
def labelled(sample):
    links = sorted((*re.search(words, TEXT).span(), title) for words, title in LINKS.items())
    tokens = tokenise([TEXT])
    mentions = wiki_mentions(sample.graph, Example("Venus", TEXT, links), tokens)
    return tokens, mentions, labels_of_wiki(tokens, mentions, Passage.of(sample.graph, tokens).gazetteer())


def written(tokens, first, length):
    return tokens.texts(tokens.start[first], tokens.end[first + length - 1])


def test_a_surname_repeats_a_link_but_a_relatives_does_not(sample, labelled):
    tokens, mentions, _ = labelled
    repeats = np.flatnonzero(~mentions.is_link)
    assert tokens.start[mentions.first[repeats]].tolist() == [TEXT.index("Newton saw")]
    assert sample.graph.titles(mentions.article[repeats]) == ["Isaac Newton"]


def test_whole_links_and_unlinked_runs_are_names(labelled):
    tokens, _, labels = labelled
    types = [{kind for kind, may in zip(NAME_TYPES, row, strict=True) if may} for row in labels.types]
    assert list(zip(written(tokens, labels.first, labels.length), types, strict=True)) == [
        ("Isaac Newton", {"person"}),
        ("Newton", {"person"}),
        ("Paris", {"place"}),
        ("Maud Newton", set(NAME_TYPES)),
        ("Blorvak Widget Works", set(NAME_TYPES)),
    ]
    outside, inside = (written(tokens, np.flatnonzero(flags), 1) for flags in (labels.outside, labels.inside))
    assert {"gold", "joined"} <= set(outside) and not {"Paris", "Zorblat", "Club"} & set(outside)
    assert "Quornby" in inside


def test_the_slope_is_that_of_the_log_probability_of_the_labels():
    first, end = np.array([0, 0, 1, 2]), np.array([1, 2, 2, 3])
    allowed, required = np.zeros((4, len(NAME_TYPES)), np.bool_), np.array([0, 1, 0, 0], np.uint8)
    allowed[1, 0] = allowed[3] = True

    def loss(scores):
        totals, shares = total_and_shares(scores)
        return -np.log(marginals(tangles(first, end), first, end, totals)[1] * shares[1, 0])

    scores = np.random.default_rng(0).normal(size=allowed.shape)
    steps = 1e-5 * np.eye(scores.size).reshape(-1, *scores.shape)
    expected = [(loss(scores + step) - loss(scores - step)) / 2e-5 for step in steps]
    found = slope_of_loss(scores, tangles(first, end), first, end, allowed, required)
    assert found.ravel() == pytest.approx(expected, abs=1e-5)
