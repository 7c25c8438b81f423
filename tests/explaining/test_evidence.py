"""What is worked out for a whole batch, against the same for one candidate at a time."""

import numpy as np
import pytest
from rich.cells import cell_len

from linker import Document
from linker.candidates.features import coherence
from linker.candidates.features.telling_words import telling_words
from linker.candidates.features.texts import CONTEXT_TOKENS, TEXTS, surprise_of
from linker.candidates.features.votes import lifts_in
from linker.explaining.report import report
from linker.methods.default.evidence import backers_of
from linker.text.bags import COUNTS
from tests.explaining.texts import ELEMENT, STORY


@pytest.fixture(scope="module")
def batch(sample):
    engine = sample.engine()
    return engine.batch([Document(f"{STORY}\n\n{ELEMENT}")], engine.plan("learned:block_tokens=60"))


def tokens_at(batch, place):
    return range(
        batch.occurrences.first[place], batch.occurrences.first[place] + batch.occurrences.length[place]
    )


def test_telling_words_are_the_nearby_words_that_a_candidates_texts_have(batch):
    graph, term, found = batch.reading.graph, batch.reading.tokens.term, telling_words(batch)
    for option, (place, candidate) in enumerate(zip(batch.place_of, batch.options.values, strict=True)):
        own = tokens_at(batch, place)
        block = batch.reading.block_of(np.array([own.start]))[0]
        seen, expected = {term[token] for token in own}, {}
        bags = [graph.bags(name, batch.senses.article[[candidate]]).values for name in TEXTS]
        for token in range(*batch.reading.token_blocks[block : block + 2]):
            if own.start - CONTEXT_TOKENS <= token < own.stop + CONTEXT_TOKENS and term[token] not in seen:
                seen.add(term[token])
                counts = np.concatenate([COUNTS[bag[bag >> 8 == term[token]] & 255] for bag in bags])
                if gain := np.log1p(counts * surprise_of(graph.vocabulary().idf(term[token]))).sum():
                    expected[token] = gain
        assert dict(found[option]) == pytest.approx(expected)
        assert found[option] == sorted(found[option], key=lambda word: -word[1])
    assert any(found) and len(batch.blocks) > 2


def test_backers_are_the_voters_that_lift_a_candidate_and_stand_apart_from_it(batch):
    voters, (cells, row, column), found = coherence.voters(batch), batch.shared, backers_of(batch)

    def tokens_of(candidate):
        return {
            token for place in batch.places.row(batch.owner[candidate]) for token in tokens_at(batch, place)
        }

    for block in range(len(batch.blocks) - 1):
        first, last = batch.spots[batch.blocks[block : block + 2]]
        for candidate, lifts in zip(range(first, last), lifts_in(batch, voters, block).T, strict=True):
            expected = []
            for voter, lift in enumerate(lifts, voters.blocks[block]):
                if lift > 0:
                    its = slice(*voters.bounds[voter : voter + 2])
                    other = voters.candidate[its][voters.belief[its].argmax()]
                    if cells[row[candidate] + column[other]] and not tokens_of(candidate) & tokens_of(other):
                        expected.append((other, voters.weight[voter] * lift))
            assert found[candidate] == sorted(expected, key=lambda backer: -backer[1])
    assert any(found)


@pytest.mark.parametrize("width", [56, 80])
def test_the_report_fits_the_terminal_and_loses_no_word_of_a_rule(sample, width):
    text = f"{STORY} {'東京' * 50}"
    explanation = sample.explain(text, spans=[(0, 7), (len(STORY) + 1, len(text))])
    lines = ["".join(piece for piece, _ in line) for line in report(explanation, width, everything=True)]
    assert max(cell_len(line.rstrip()) for line in lines) <= width
    printed = "".join("".join(lines).split())
    assert all(
        "".join(one.rule.split()) in printed and one.text in printed for one in explanation.decisions[-3:]
    )
