from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from linker import Linker
from linker.candidates.models import shipped_content
from linker.methods.salience import centrality
from linker.methods.salience.entities import Entities
from linker.methods.salience.ranking import inputs_of
from linker.text import passages
from tests.support import NAMED

STORY = (
    "NASA sends a probe to Mars\n\nNASA has launched a probe to Mars, and will steer it to the surface of "
    "Mars next year.\n\nThe launch was seen in London. A guest there, Zelda Quorn, played the guitar."
)
TEXTS = [STORY, "", NAMED, "of the", "Mercury is closer to the Sun than Venus.", "Zelda Quorn 😀"]


PIECES = ["Venus", "NASA", "the Sun", "Zelda Quorn", " ", " ", ". ", "\n\n", '"', "&amp;", "😀"]


def inputs(sample, annotations):
    engine = sample.engine()
    return inputs_of(engine.models, engine.articles, annotations, Entities.of(annotations))


def test_there_is_an_entity_for_each_article_and_unknown_name(sample):
    annotation = sample.annotate(NAMED, entities=True)
    entities = {one.entity: one for one in annotation.entities}
    assert {key: one.mentions for key, one in entities.items()} == Counter(
        m.entity for m in annotation.mentions
    )
    stranger = entities["unknown:Zelda Quorn"]
    assert (stranger.title, stranger.type, stranger.mentions, stranger.url) == (
        "Zelda Quorn",
        "person",
        2,
        None,
    )
    assert entities["London"].url.endswith("/London")

    plain = sample.annotate(NAMED)
    assert plain.entities is None
    assert [mention for mention in annotation.mentions if mention.title] == plain.mentions


def test_what_a_story_is_about_comes_first(sample):
    entities = sample.annotate(STORY, entities=True).entities
    assert {one.title for one in entities[:2]} == {"NASA", "Mars"}
    scores = [one.salience for one in entities]
    assert scores == sorted(scores, reverse=True) and 1 >= scores[0] > 2 * scores[-1] >= 0


def test_salience_depends_on_neither_the_batch_nor_the_engine(sample):
    annotations = list(sample.annotate_many(TEXTS, entities=True))
    assert annotations == [sample.annotate(text, entities=True) for text in TEXTS]
    assert annotations[1].entities == []
    with Linker("sample") as fresh:  # which has to look the titles up, as for a stored output
        assert fresh.engine().entities(annotations) == [one.entities for one in annotations]


@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=12).map("".join), max_size=3))
def test_no_input_depends_on_the_neighbouring_texts(sample, texts):
    annotations = list(sample.annotate_many([*texts, NAMED, *texts], entities=True))
    apart = [inputs(sample, [one]) for one in annotations if one.entities]
    for name, column in inputs(sample, annotations).items():
        assert column.tolist() == np.concatenate([one[name] for one in apart]).tolist(), name


def test_headlines_paragraphs_and_quotes_are_told(sample):
    text = 'NASA is late\n\nIt is so. We told NASA.\n\n"I am in London," said Brian May.'
    annotation = sample.annotate(text, names=True)
    assert [mention.title for mention in annotation.mentions] == ["NASA", "NASA", "London", "Brian May"]
    columns = inputs(sample, [annotation])
    expected = {
        "in_headline": [1, 0, 0],
        "first_in_body": [5, 9, 11],
        "first_sentence": [2, 3, 3],
        "first_paragraph": [1, 2, 2],
        "paragraph_share": [2 / 3, 1 / 3, 1 / 3],
        "quoted": [0, 1, 0],
    }
    assert {name: columns[name].tolist() for name in expected} == expected


def test_relatedness_is_the_weighted_mean_over_the_leaders(sample, monkeypatch):
    monkeypatch.setattr(centrality, "LEADERS", 2)
    monkeypatch.setattr(centrality, "_AT_ONCE", 3)
    annotation = sample.annotate(" ".join(TEXTS), entities=True)
    columns, titles = inputs(sample, [annotation]), [one.title for one in Entities.of([annotation]).heads]
    weights = {
        title: weight for title, weight in zip(titles, columns["early_mentions"], strict=True) if title
    }
    leaders = sorted(weights, key=weights.get, reverse=True)[:2]

    def mean(title):
        others = [one for one in leaders if one != title]
        rel = [sample.related(title, other).milne_witten for other in others]
        return np.average(rel, weights=[weights[other] for other in others])

    assert len(weights) > 6 and columns["relatedness"].any()
    assert columns["relatedness"] == pytest.approx([mean(title) if title else 0 for title in titles])


@pytest.mark.parametrize("together", [False, True])
def test_a_filter_changes_no_salience(sample, together):
    def entities(**options):
        return [
            one.entities for one in sample.annotate_many(TEXTS, entities=True, together=together, **options)
        ]

    people = [[one for one in found if one.type == "person"] for found in entities()]
    assert entities(types="person") == people and any(people)
    assert entities(own=True) == [[]] * len(TEXTS)


def test_a_text_of_several_parts_has_one_list(sample, monkeypatch):
    monkeypatch.setattr(passages, "BATCH_LENGTH", 2 * len(STORY))
    annotation = sample.annotate("\n\n".join([STORY] * 5), entities=True, types="organisation")
    assert [(one.title, one.mentions) for one in annotation.entities] == [("NASA", 10)]


def test_given_spans_that_name_nothing_are_no_entities(sample):
    annotation = sample.annotate("Venus , zzz", spans=[(0, 5), (0, 5), (6, 7), (8, 11)], entities=True)
    assert [(one.title, one.mentions) for one in annotation.entities] == [("Venus", 2)]


def test_a_wiki_in_another_language_has_entities_but_no_unknown_names():
    with Linker("sample", models={"tagger": shipped_content("tagger") | {"language": "fr"}}) as linker:
        entities = linker.annotate(NAMED, entities=True).entities
    assert entities and all(one.url for one in entities)
