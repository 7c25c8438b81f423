"""The compiled features against their formulas, written out slowly."""

import math
from collections import Counter

import numpy as np
import pytest

from linker import Document
from linker.candidates.features import coherence, texts
from linker.candidates.features.surroundings import sentences
from linker.candidates.features.title_words import COMPARISONS, SHAPES, title_matches
from linker.candidates.features.votes import VOTES, votes
from linker.candidates.relatedness import rel
from linker.text.bags import COUNTS

TEXTS = [
    "The planet Mercury is closer to the Sun than Venus, but the element mercury is a metal like gold.",
    "",
    "A jaguar hunts in the Amazon rainforest. Python and Java run on Linux. Python is a snake too.",
]


@pytest.fixture(scope="module")
def batch(sample):
    engine = sample.engine()
    return engine.batch([Document(text) for text in TEXTS], engine.plan("learned"))


def options(batch):
    for place in range(len(batch.spot_of)):
        for row in range(*batch.options.bounds[place : place + 2]):
            yield place, row, batch.options.values[row]


def test_text_matches(batch):
    graph, tokens = batch.reading.graph, batch.reading.tokens

    def idf(term):
        return graph.vocabulary().idf(np.array([term]))[0]

    def norm(bag):
        return math.sqrt(sum((count * idf(term)) ** 2 for term, count in bag.items())) or 1

    found = texts.text_matches(batch)
    assert found[:, :, 0].any()
    for place, row, candidate in options(batch):
        first, length = batch.occurrences.first[place], batch.occurrences.length[place]
        block = range(*batch.reading.token_blocks[batch.reading.block_of(first) :][:2])
        near = [t for t in block if 0 < max(first - t, t - first - length + 1) <= texts.CONTEXT_TOKENS]
        window = Counter(term for term in tokens.term[near].tolist() if idf(term))
        for number, column in enumerate(texts.TEXTS):
            bag = {
                e >> 8: COUNTS[e & 255]
                for e in graph.bags(column, batch.senses.article[[candidate]]).values.tolist()
            }
            common = window.keys() & bag.keys()
            expected = [
                sum(window[term] * bag[term] for term in common),
                sum(window[term] * bag[term] * idf(term) ** 2 for term in common) / norm(window) / norm(bag),
                len(common) / len(window.keys() | bag.keys()),
            ]
            assert found[row, number, :3] == pytest.approx(expected, rel=1e-5)


def test_block_votes(batch):
    graph, voters = batch.reading.graph, coherence.voters(batch)
    linking = [set(graph.inlinks(batch.senses.article[[c]]).values.tolist()) for c in range(len(batch.owner))]
    first, after = batch.occurrences.first, batch.occurrences.first + batch.occurrences.length
    found = votes(batch, voters)[:, VOTES.index("block_rel")]
    assert found.any()
    for place, row, candidate in options(batch):
        ours, block = batch.places.row(batch.spot_of[place]), batch.reading.block_of(first[place])
        overlapping = {
            voters.voter_of[o] for p in ours for o in np.flatnonzero((first < after[p]) & (first[p] < after))
        }
        total = weight = 0
        for voter in set(range(*voters.blocks[block : block + 2])) - overlapping:
            weight += voters.weight[voter]
            for member in range(*voters.bounds[voter : voter + 2]):
                other = voters.candidate[member]
                if batch.senses.article[other] != batch.senses.article[candidate]:
                    a, b = linking[candidate], linking[other]
                    total += (
                        voters.weight[voter]
                        * voters.belief[member]
                        * rel(len(a & b), len(a), len(b), graph.info.pages)
                    )
        assert found[row] == pytest.approx(total / (weight + 1), abs=1e-6)


def test_near_and_sentence_votes(batch):
    graph, voters = batch.reading.graph, coherence.voters(batch)
    linking = [set(graph.inlinks(batch.senses.article[[c]]).values.tolist()) for c in range(len(batch.owner))]
    first, after = batch.occurrences.first, batch.occurrences.first + batch.occurrences.length
    sentence, found = sentences(batch)[first], votes(batch, voters)

    def lift(voter, candidate):
        members = range(*voters.bounds[voter : voter + 2])
        apart = [
            m for m in members if batch.senses.article[voters.candidate[m]] != batch.senses.article[candidate]
        ]
        others = [(voters.belief[m], linking[voters.candidate[m]]) for m in apart]
        shared = sum(
            belief * len(linking[candidate] & other) / max(len(other), 1) for belief, other in others
        )
        log = np.log((shared * graph.info.pages + 8) / (len(linking[candidate]) + 8))
        return log if len(apart) == len(members) else max(log, 0)

    for place, row, candidate in options(batch):
        ours = batch.places.row(batch.spot_of[place])
        barred = {
            voters.voter_of[o] for p in ours for o in np.flatnonzero((first < after[p]) & (first[p] < after))
        }
        near, close = [(0.5, 0)], [(0.5, 0)]
        for other in np.flatnonzero(batch.text_of == batch.text_of[place]):
            voter, gap = voters.voter_of[other], max(first[other] - after[place], first[place] - after[other])
            if voter >= 0 and voter not in barred and gap <= 20:
                near.append((voters.weight[voter] * 6 / (6 + gap), lift(voter, candidate)))
                close += [(voters.weight[voter], near[-1][1])] * int(sentence[other] == sentence[place])
        for name, ballots in (("near_lift", near), ("sentence_lift", close)):
            weights, lifts = np.array(ballots).T
            assert found[row, VOTES.index(name)] == pytest.approx(
                np.average(lifts, weights=weights), abs=1e-5
            )
    assert (found[:, VOTES.index("near_lift")] != found[:, VOTES.index("sentence_lift")]).any()


def test_a_qualifier_in_the_text_is_noticed_on_its_side(batch):
    found, titles = title_matches(batch), batch.reading.graph.titles(batch.senses.article)
    place = int(np.flatnonzero(batch.occurrences.first == 2)[0])
    rows = {
        titles[c]: dict(zip(SHAPES + COMPARISONS, found[row], strict=True))
        for p, row, c in options(batch)
        if p == place
    }
    planet, element = rows["Mercury (planet)"], rows["Mercury (element)"]
    assert (planet["qualified"], planet["phrase_covered"], planet["added_words"]) == (1, 1, 1)
    assert planet["added_before"] > 0 == planet["added_after"]
    assert element["added_far"] > 0 == element["added_near"]
