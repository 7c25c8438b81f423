"""Names, their types and their short forms, with the shipped weights. The texts are model-written."""

import json
from functools import partial

import pytest

from linker import Linker
from linker.core.errors import GraphError, UsageError
from linker.fitting import tagger, training


@pytest.fixture(scope="module")
def real(shard):
    with Linker(shard) as linker:
        yield linker


def links(linker, text, **options):
    return [(mention.text, mention.title) for mention in linker.annotate(text, **options).mentions]


def test_names_come_with_types_and_unknown_ones_share_a_key(sample):
    text = "Zelda Quorn of the Blorvak Research Institute flew to Paris. Ms Quorn said that gold is a metal."
    found = [(m.text, m.title, m.type, m.entity) for m in sample.annotate(text, names=True).mentions]
    assert found == [
        ("Zelda Quorn", None, "person", "unknown:Zelda Quorn"),
        ("Blorvak Research Institute", None, "organisation", "unknown:Blorvak Research Institute"),
        ("Paris", "Paris", "place", "Paris"),
        ("Quorn", None, "person", "unknown:Zelda Quorn"),
    ]
    plain = sample.annotate(text).mentions
    assert all(mention.title for mention in plain)
    assert ("Gold", "concept") in [(mention.title, mention.type) for mention in plain]


@pytest.mark.parametrize("method", ["learned", "prior", "hill"])
def test_any_method_gives_names_and_types(sample, method):
    text = "Isaac Newton told Zelda Quorn about gold in Paris."
    found = links(sample, text, method=method, names=True, types=["person"])
    assert found == [("Isaac Newton", "Isaac Newton"), ("Zelda Quorn", None)]
    assert links(sample, text, method=method, types="Place, work") == [("Paris", "Paris")]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"types": "people"}, "no type 'people'"),
        ({"types": []}, "No type"),
        ({"types": "concept", "names": True}, "no name"),
    ],
)
def test_a_wrong_type_is_refused(sample, options, message):
    with pytest.raises(UsageError, match=message):
        sample.annotate("Paris", **options)


@pytest.mark.parametrize(
    "text",
    [
        "Maud Newton runs the village shop. Newton opens at nine.",
        "Newton was late again, said her boss. Maud Newton has worked here since May.",
        "We hired Paris Oduya and Florence Quillby last week.",
    ],
)
def test_a_stranger_is_not_linked_to_a_namesake(sample, text):
    assert not {"Newton", "Paris"} & {phrase for phrase, _ in links(sample, text)}


def test_two_people_with_one_surname_keep_apart(sample):
    text = "Isaac Newton wrote on light. Newton was right.\n\nMaud Newton runs a shop. Newton opens at nine."
    found = [m.entity for m in sample.annotate(text, names=True).mentions if m.text == "Newton"]
    assert found == ["Isaac Newton", "unknown:Maud Newton"]


def test_a_name_is_linked_whole_or_not_at_all(real):
    assert links(real, "She moved to Canada.") == [("Canada", "Canada")]
    assert links(real, "She chairs the Zorblat Canada Trading Company.") == []


def test_a_headline_reads_like_running_text(real):
    assert dict(links(real, "France Warns Russia Over Talks With China", names=True)) == {
        name: name for name in ("France", "Russia", "China")
    }


def test_a_given_span_with_no_link_has_a_type(sample):
    text = "We asked Zelda Quorn's office about blorping."
    found = sample.annotate(text, spans=[(9, 22), (36, 44)]).mentions
    assert [(m.title, m.type, m.entity) for m in found] == [
        (None, "person", "unknown:Zelda Quorn"),
        (None, "concept", None),
    ]


def test_overlaps_are_settled_at_the_threshold_in_force(real, shared):
    lines = (shared / "gold" / "wiki-articles.jsonl").read_text("utf-8").splitlines()[:20]
    texts = [json.loads(line)["text"] for line in lines]

    def spans(threshold):
        annotations = enumerate(real.annotate_many(texts, threshold=threshold))
        return {(number, m.start, m.end): m.confidence for number, one in annotations for m in one.mentions}

    low, high = spans(0.4), spans(0.7)
    assert high.keys() >= {span for span, confidence in low.items() if confidence >= 0.7}
    freed = high.keys() - low.keys()
    assert freed
    for number, start, end in freed:
        rivals = [sure for (n, a, b), sure in low.items() if n == number and a < end and start < b]
        assert rivals and max(rivals) < 0.7


def test_names_do_not_depend_on_the_rest_of_the_batch(sample):
    texts = [
        "Zelda Quorn",
        "",
        "Quorn met Isaac Newton.",
        "NEWTON IN PARIS",
        "newton in paris",
        "Mr. Q",
        "of",
    ]
    assert list(sample.annotate_many(texts, names=True)) == [sample.annotate(t, names=True) for t in texts]


def test_another_language_is_refused_until_its_names_are_learned(shared, run, tmp_path, monkeypatch):
    monkeypatch.setattr(tagger, "wiki_samples", partial(tagger.wiki_samples, articles=500))
    monkeypatch.setattr(tagger, "_ANTECEDENT_ARTICLES", 50)
    monkeypatch.setattr(training, "_MANY_EXAMPLES", 10**9)  # so that it is trained in this process
    (dump,) = (shared / "whole-wikis").glob("vep*")
    assert run("load", dump, "--graph", tmp_path / "veps", "--jobs", 1).exit_code == 0
    text = "Moskv om Venäman pälidn. Sigä eläb Zelda Kvorn."
    with Linker(tmp_path / "veps") as linker:
        assert ("Moskv", "Moskv") in links(linker, text)
        with pytest.raises(GraphError, match="linker train"):
            linker.annotate(text, names=True)
        assert run("train", "--graph", tmp_path / "veps", "--model", "tagger").exit_code == 0
        found = links(linker, text, names=True)
    assert ("Moskv", "Moskv") in found and ("Zelda Kvorn", None) in found
