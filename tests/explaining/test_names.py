"""What `explain` says of names and types."""

import json
from dataclasses import asdict

import pytest

from tests.explaining.test_explain import decision_on
from tests.explaining.texts import STORY
from tests.support import NAMED


@pytest.mark.parametrize("method", ["learned", "prior", "hill:scores=learned"])
@pytest.mark.parametrize(
    "options",
    [
        {"threshold": 0},
        {"names": True},
        {"names": True, "threshold": 0.99},
        {"names": True, "types": "place"},
        {"types": ["concept", "person"]},
        {"names": True, "spans": [(0, 15), (23, 34), (85, 91)]},
    ],
    ids=str,
)
def test_the_decisions_are_the_mentions_of_annotate(sample, method, options):
    text = f"{NAMED} {STORY}"
    explanation = sample.explain(text, method=method, **options)
    mentions = sample.annotate(text, method=method, **options).mentions
    assert explanation.mentions == mentions != []
    given = [d for d in explanation.decisions if d.entity and (d.title or options.get("names"))]
    assert [(d.start, d.end, d.title, d.type, d.entity) for d in given] == [
        (m.start, m.end, m.title, m.type, m.entity) for m in mentions if m.entity
    ]


def test_candidates_have_types_and_phrases_the_taggers_belief(sample):
    explanation = sample.explain(NAMED)
    singer, guitar = (decision_on(explanation, phrase) for phrase in ("Freddie Mercury", "guitar"))
    assert (singer.candidates[0].type, guitar.candidates[0].type) == ("person", "concept")
    assert singer.name_probability > 0.5 > guitar.name_probability
    assert next(iter(singer.name_types)) == "person"
    assert sum(singer.name_types.values()) == pytest.approx(1, abs=1e-3)


@pytest.mark.parametrize("names", [False, True])
def test_a_name_with_no_article_has_a_decision(sample, names):
    full, short = (d for d in sample.explain(NAMED, names=names).decisions if "Quorn" in d.text)
    assert (full.outcome, full.type, full.title) == ("no_article", "person", None)
    assert short.entity == full.entity and full.text in short.rule


def test_what_a_filter_leaves_out_says_so(sample):
    london = decision_on(sample.explain(NAMED, types="person", threshold=0), "London")
    assert (london.outcome, london.title) == ("filtered", None) and "place, is not among" in london.rule
    for method in "prior", "learned":
        guitar = decision_on(sample.explain(NAMED, method=method, names=True, threshold=0), "guitar")
        assert guitar.outcome == "filtered" and "names are asked for" in guitar.rule


def test_an_anchor_inside_a_name_or_over_an_acronym_is_passed_over_for_that(sample):
    skipped = {
        one.text: one for one in sample.explain("Yesterday Brian May said no to Freddie Mercury.").skipped
    }
    assert skipped["Mercury"].reason == "inside_name" and "“Freddie Mercury”" in skipped["Mercury"].rule
    skipped = {one.text: one for one in sample.explain("It is run by The BEATLES, they said.").skipped}
    assert skipped["The BEATLES"].reason == "hides_acronym"


def test_the_command(run, sample):
    options = ["explain", NAMED, "--graph=sample", "--names", "--types=person"]
    expected = asdict(sample.explain(NAMED, names=True, types="person"))
    assert json.loads(run(*options, "--json").stdout) == expected
    shown = run(*options).stdout
    assert "a name with no article  person" in shown and "If so: person" in shown
    assert run("explain", NAMED, "--graph=sample", "--types=city").exit_code == 2
