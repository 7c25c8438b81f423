"""Each step of the default method, alone."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from linker import Document
from linker.candidates.features.rows import Rows
from linker.candidates.occurrences import overlapped
from linker.core.arrays import best_of
from linker.methods.default import abstaining, ranking
from linker.methods.default.abstaining import Refusal
from linker.methods.default.model import model_in


def prepared(linker, text):
    engine = linker.engine()
    batch, model = engine.batch([Document(text)], engine.plan("learned")), model_in(engine.models)
    return batch, model, Rows.of(batch, model.names(), model.precedents)


def test_ranking_scores_only_options_with_a_rival(sample):
    batch, model, rows = prepared(sample, "Mercury is the planet nearest the Sun, in the Solar System.")
    scores = ranking.rank(model.ranker, rows)
    alone = np.diff(rows.bounds)[batch.place_of] == 1
    assert alone.any() and not scores[alone].any()
    assert (
        scores[~alone].tolist()
        == model.ranker.predict(rows.for_ranking(model.ranker.inputs))[~alone].tolist()
    )
    winner = batch.options.values[best_of(scores, rows.bounds)[0]]
    assert sample.graph.titles(batch.senses.article[[winner]]) == ["Mercury (planet)"]


def test_an_occurrence_whose_options_are_all_excluded_is_refused(sample):
    batch, model, rows = prepared(sample, "Mercury and Venus")
    scores = np.where(batch.place_of == 0, ranking.EXCLUDED, ranking.rank(model.ranker, rows))
    chance = abstaining.link_chance(batch, model, rows, scores)
    assert chance[0] == 0 and chance[1] > 0.5
    assert abstaining.refusals(batch, scores, best_of(scores, rows.bounds)).tolist() == [
        Refusal.NO_CANDIDATE,
        Refusal.NONE,
    ]


@given(
    st.lists(st.tuples(st.integers(0, 12), st.integers(1, 4), st.integers(0, 5), st.booleans()), max_size=10)
)
def test_overlaps_are_settled_greedily_with_the_sure_first(phrases):
    kept = []
    for number in sorted(range(len(phrases)), key=lambda n: (not phrases[n][3], -phrases[n][2])):
        first, length, *_ = phrases[number]
        if all(first + length <= phrases[k][0] or phrases[k][0] + phrases[k][1] <= first for k in kept):
            kept.append(number)
    first, length, merits, sure = np.array(phrases, np.int64).reshape(-1, 4).T.copy()
    assert np.flatnonzero(~overlapped(first, length, np.lexsort((-merits, sure == 0)))).tolist() == sorted(
        kept
    )
