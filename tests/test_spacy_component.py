from dataclasses import asdict

import pytest
import spacy
from spacy import displacy
from spacy.tokens import Doc

from linker.core.errors import UsageError
from tests.server.running import PLANETS
from tests.support import NAMED

TEXT = f"😀 {PLANETS} Zzyzx came in 1990."


def pipeline(entities=None, **config):
    nlp = spacy.blank("en")
    if entities:
        nlp.add_pipe("entity_ruler").add_patterns([{"pattern": a, "label": b} for a, b in entities.items()])
    nlp.add_pipe("linker", config={"graph": "sample", **config})
    return nlp


def links(spans):
    return [(span.text, span.label_, span.kb_id_) for span in spans]


def test_a_doc_keeps_its_main_entities(sample):
    doc = pipeline()(NAMED)
    assert doc._.linker_entities is None
    nlp = spacy.blank("en")
    nlp.add_pipe("linker", config={"graph": "sample", "entities": True})
    stored = Doc(nlp.vocab).from_bytes(nlp(NAMED).to_bytes())
    assert list(stored._.linker_entities) == list(map(asdict, sample.annotate(NAMED, entities=True).entities))


def test_it_finds_its_own_entities(sample):
    doc, mentions = pipeline()(TEXT), sample.annotate(TEXT).mentions
    assert (
        links(doc.ents) == links(doc.spans["linker"]) == [(m.text, m.type, m.title) for m in mentions] != []
    )
    assert [(span._.linker_url, span._.linker_confidence) for span in doc.ents] == [
        (mention.url, mention.confidence) for mention in mentions
    ]


def test_names_and_types(sample, tmp_path):
    pipeline(names=True, types=["person"]).to_disk(tmp_path)
    doc, mentions = spacy.load(tmp_path)(NAMED), sample.annotate(NAMED, names=True, types="person").mentions
    assert (
        links(doc.ents)
        == links(doc.spans["linker"])
        == [(m.text, "person", m.title or "NIL") for m in mentions]
    )
    assert [(span._.linker_type, span._.linker_entity) for span in doc.ents] == [
        (mention.type, mention.entity) for mention in mentions
    ]
    assert [span.kb_id_ for span in doc.ents].count("NIL") == 2


def test_an_entity_of_the_pipeline_keeps_its_label_beside_its_type():
    doc = pipeline({"London": "GPE", "Brian May": "PER"}, types="place")(NAMED)
    assert links(doc.ents) == [("London", "GPE", "London"), ("Brian May", "PER", "")]
    assert [span._.linker_type for span in doc.ents] == ["place", None]


def test_it_links_the_entities_of_the_pipeline():
    nlp = pipeline({"Mercury": "LOC", "Zzyzx": "PERSON", "1990": "DATE"})
    assert links(nlp(TEXT).ents) == [
        ("Mercury", "LOC", "Mercury (planet)"),
        ("Zzyzx", "PERSON", "NIL"),
        ("1990", "DATE", ""),
    ]


def test_an_entity_keeps_its_determiner_and_possessive_and_is_linked_without_them():
    nlp = pipeline({"Mercury's": "LOC", "the Sun's": "LOC"})
    assert links(nlp("Mercury's orbit is in the Sun's glare, inside that of Venus.").ents) == [
        ("Mercury's", "LOC", "Mercury (planet)"),
        ("the Sun's", "LOC", "Sun"),
    ]


def test_a_text_where_the_recogniser_found_nothing_gets_no_entities():
    assert pipeline({"Zzyzx": "PERSON"})(PLANETS).ents == ()


def test_its_own_entities_never_displace_those_of_the_pipeline():
    doc = pipeline({"Mercury": "LOC", "the Sun": "STAR"}, spans="own", threshold=0.0)(PLANETS)
    assert links(doc.ents) == [
        ("Mercury", "LOC", "Mercury (planet)"),
        ("the Sun", "STAR", ""),
        ("Venus", "place", "Venus"),
    ]
    assert "Sun" in [span.kb_id_ for span in doc.spans["linker"]]


def test_pipe_batches_and_agrees_with_single_calls(monkeypatch):
    from linker.methods.engine import Engine

    nlp, texts = pipeline(), [TEXT, "", "Jaguar makes cars.", PLANETS] * 5
    expected = [links(nlp(text).ents) for text in texts]
    sizes, batch = [], Engine.batch
    monkeypatch.setattr(
        Engine,
        "batch",
        lambda self, docs, plan, own: sizes.append(len(docs)) or batch(self, docs, plan, own=own),
    )
    assert [links(doc.ents) for doc in nlp.pipe(texts)] == expected
    assert sizes == [len(texts)]


def test_displacy_shows_the_links():
    assert "Mercury (planet)" in displacy.render(pipeline()(PLANETS), style="ent", jupyter=False)


def test_a_saved_pipeline_loads_with_its_options(sample, tmp_path):
    pipeline(kb_id="url").to_disk(tmp_path)
    assert spacy.load(tmp_path)(PLANETS).ents[0].kb_id_ == sample.annotate(PLANETS).mentions[0].url


@pytest.mark.parametrize(
    "config",
    [{"method": "best"}, {"threshold": 2.0}, {"kb_id": "name"}, {"spans": "all"}, {"types": ["city"]}],
)
def test_bad_options_are_refused_at_once(config):
    with pytest.raises(UsageError):
        pipeline(**config)
