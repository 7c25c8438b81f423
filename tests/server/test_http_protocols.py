"""Each protocol through its real client, changed only in its URL."""

import html
from dataclasses import replace
from urllib.parse import quote_plus
from xml.sax.saxutils import quoteattr

import pynif
import pytest
import spacy
import spotlight
import tagme

from linker.server.routes.tagme import entity_id
from tests.server.running import HOSTILE, PLANETS, TOKEN, refusal
from tests.support import NAMED

SUN = "http://dbpedia.org/resource/Sun"


def in_utf16(text, start, end):
    return text.encode("utf-16-le")[2 * start : 2 * end].decode("utf-16-le")


def test_tagme_annotates_in_utf16_units(guarded, sample):
    reply = tagme.annotate(HOSTILE, TOKEN, api=f"{guarded.url}/tagme/tag")
    expected = sample.annotate(HOSTILE, threshold=0).mentions
    assert len(expected) >= 2
    assert [
        (in_utf16(HOSTILE, found.begin, found.end), found.entity_title, found.entity_id, found.score)
        for found in reply.get_annotations()
    ] == [(mention.text, mention.title, mention.page_id, mention.confidence) for mention in expected]
    assert tagme.annotate(HOSTILE, "another token", api=f"{guarded.url}/tagme/tag") is None


def test_tagme_spots(client, sample):
    spots = tagme.mentions(HOSTILE, "any", api=f"{client.url}/tagme/spot").mentions
    found = {in_utf16(HOSTILE, spot.begin, spot.end): spot.linkprob for spot in spots}
    assert found["Venus"] == sample.senses("Venus")[0].link_probability
    assert tagme.mentions("", "any", api=f"{client.url}/tagme/spot").mentions == []


def test_tagme_relates_titles_and_ids(client, sample, monkeypatch):
    monkeypatch.setattr(tagme.HTML_PARSER, "unescape", html.unescape, raising=False)  # gone since Python 3.9
    api, pair = f"{client.url}/tagme/rel", ("Mercury (planet)", "Sun")
    expected = sample.related(*pair).milne_witten
    assert list(tagme.relatedness_title([pair, ("Sun", "Nowhere at all")] * 60, "any", api=api)) == 60 * [
        (pair, expected),
        (("Sun", "Nowhere at all"), None),
    ]
    ids = tuple(sample.senses(title)[0].page_id for title in pair)
    by_id = tagme.relatedness_wid([(-5, ids[0]), ids, (0, 9_999_999_999)], "any", api=api)
    assert [value for _, value in by_id] == [None, expected, None]


def test_tagme_takes_a_query_string_and_describes(client, sample):
    query = {"text": PLANETS, "include_abstract": "true", "include_categories": "true", "epsilon": "0.3"}
    venus = sample.annotate(PLANETS, describe=True).mentions[-1]
    for verb in "GET", "POST":
        found = client.request(verb, "/tagme/tag", params=query).json()["annotations"][-1]
        assert (found["abstract"], found["dbpedia_categories"]) == (venus.description, venus.categories)
        assert found["type"] == venus.type


def test_an_article_with_no_page_id_has_a_steady_integer_id(sample):
    mention = replace(sample.annotate(PLANETS).mentions[0], page_id=None)
    ids = [entity_id(replace(mention, title=title)) for title in ("Évora", "Évora", "Evora")]
    assert ids[0] == ids[1] != ids[2]
    assert all(-(2**31) <= number < 0 for number in ids)


@pytest.mark.parametrize(
    ("path", "form", "field"),
    [
        ("/tagme/tag", {"lang": "en"}, "text"),
        ("/tagme/tag", {"text": "a", "lang": "de"}, "lang"),
        ("/tagme/rel", {"tt": "Sun"}, "tt"),
        ("/tagme/rel", {"id": "1 x"}, "id"),
        ("/tagme/rel", {"tt": ["Sun Venus"] * 101}, "tt"),
        ("/rest/annotate", {"text": "a", "confidence": "high"}, "confidence"),
        ("/rest/annotate", {"text": "a", "types": "DBpedia:Place,DBpedia:City"}, "types"),
        ("/rest/annotate", {"text": "a", "policy": "greylist"}, "policy"),
        ("/rest/annotate", {"text": "a", "sparql": "SELECT"}, "sparql"),
        ("/rest/disambiguate", {"text": "no XML"}, "text"),
        (
            "/rest/disambiguate",
            {"text": '<annotation text="a b"><surfaceForm name="b"/></annotation>'},
            "text",
        ),
        ("/rest/disambiguate", {"text": '<a text="a b"><surfaceForm name="b" offset="0"/></a>'}, "text"),
        ("/rest/disambiguate", {"text": '<a text="a b"><surfaceForm name="b" offset="-1"/></a>'}, "text"),
        ("/rest/disambiguate", {"text": '<!DOCTYPE a [<!ENTITY e "x">]><a text="&e;"/>'}, "text"),
        ("/nif", "not Turtle", "body"),
    ],
)
def test_a_bad_form_names_its_field(client, path, form, field):
    assert refusal(client.post(path, data=form)) == (422, field)


def test_a_form_typed_for_curl_is_read_as_utf8(client):
    assert client.post("/rest/annotate", data="text=Zürich 😀".encode()).json()["@text"] == "Zürich 😀"
    assert refusal(client.post("/rest/annotate", data="text=Z%FCrich")) == (400, "body")


def test_pyspotlight(client, sample):
    found = spotlight.annotate(f"{client.url}/rest/annotate", HOSTILE)
    assert [(one["offset"], one["surfaceForm"], one["similarityScore"]) for one in found] == [
        (mention.start, mention.text, mention.confidence)
        for mention in sample.annotate(HOSTILE, threshold=0).mentions
    ]
    support = sample.senses("Sun")[0].in_degree
    assert {one["URI"]: one["support"] for one in found}[SUN] == support
    fewer = spotlight.annotate(f"{client.url}/rest/annotate", HOSTILE, support=support + 1)
    assert SUN not in [one["URI"] for one in fewer]
    assert spotlight.annotate(f"{client.url}/rest/annotate", "") == []
    assert spotlight.candidates(f"{client.url}/rest/candidates", PLANETS)[-1]["resource"]["uri"] == "Venus"


@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        ({"types": "DBpedia:Person"}, ["Freddie Mercury", "Brian May"]),
        ({"types": "Schema:Place, DBpedia:Event"}, ["London"]),
        ({"types": "http://dbpedia.org/ontology/Place,unknown"}, ["London", "guitar"]),
        ({"types": "person", "policy": "Blacklist"}, ["London", "guitar"]),
        ({"policy": "blacklist"}, ["Freddie Mercury", "London", "Brian May", "guitar"]),
    ],
    ids=str,
)
def test_spotlight_filters_by_class(client, filters, expected):
    found = spotlight.annotate(f"{client.url}/rest/annotate", NAMED, filters=filters)
    assert [one["surfaceForm"] for one in found] == expected
    classes = {"London": "Schema:Place,DBpedia:Place", "guitar": ""}
    assert [one["types"] for one in found] == [
        classes.get(phrase, "Schema:Person,DBpedia:Person") for phrase in expected
    ]


@pytest.mark.parametrize("process", ["annotate", "candidates"])
def test_spacy_dbpedia_spotlight_filters_by_class(client, process):
    nlp = spacy.blank("en")
    config = {"dbpedia_rest_endpoint": f"{client.url}/rest", "process": process, "types": "DBpedia:Place"}
    nlp.add_pipe("dbpedia_spotlight", config=config)
    assert [entity.text for entity in nlp(NAMED).ents] == ["London"]


def units(text):
    return len(text.encode("utf-16-le")) // 2


@pytest.mark.parametrize(
    ("path", "quoted", "count"),
    [
        pytest.param(
            "/rest/disambiguate", lambda text: f'"{quote_plus(text)}"', units, id="as GERBIL sends it"
        ),
        ("/rest/disambiguate", quoteattr, units),
        ("/rest/annotate?spotter=SpotXmlParser", quoteattr, len),
    ],
)
def test_spotlight_disambiguates_the_spans_in_its_xml(client, path, quoted, count):
    text = f"{HOSTILE} 1 + 1 is 100% of 2."
    offsets = {name: count(text[: text.index(name)]) for name in ('"Mercury"', "onerror=alert", "Venus")}
    forms = "".join(f'<surfaceForm name={quoted(name)} offset="{at}" />' for name, at in offsets.items())
    xml = f'<?xml version="1.0" encoding="UTF-8"?><annotation text={quoted(text)}>{forms}</annotation>'
    headers = {
        "Content-Type": "application/x-www-form-urlencoded;charset=UTF-8",
        "Accept": "application/json",
    }
    reply = client.post(path, data=f"text={quote_plus(xml)}", headers=headers).json()
    assert reply["@text"] == text
    assert [(one["@surfaceForm"], one["@offset"], one["@URI"]) for one in reply["Resources"]] == [
        ('"Mercury"', str(offsets['"Mercury"']), "http://dbpedia.org/resource/Mercury_(planet)"),
        ("Venus", str(offsets["Venus"]), "http://dbpedia.org/resource/Venus"),
    ]


@pytest.mark.parametrize("text", [HOSTILE, "Sun", "zzz", ""])
def test_spotlight_answers_in_turtle_as_elevant_asks(client, text):
    form = {"text": text, "confidence": 0.1}
    reply = client.post("/rest/annotate", data=form, headers={"Accept": "text/turtle"})
    (context,) = pynif.NIFCollection.loads(reply.content).contexts
    assert {(phrase.beginIndex, phrase.mention, phrase.taIdentRef) for phrase in context.phrases} == {
        (int(one["@offset"]), one["@surfaceForm"], one["@URI"])
        for one in client.post("/rest/annotate", data=form).json()["Resources"]
    }
    assert bool(context.phrases) == ("Sun" in text)


@pytest.mark.parametrize(
    ("accept", "kind"),
    [
        ("*/*", "application/json"),
        ("application/json, text/turtle", "application/json"),
        ("text/turtle;q=0.5, application/json", "application/json"),
        ("application/json;q=0.5, text/turtle;charset=utf-8", "text/turtle"),
        ("application/x-turtle", "application/x-turtle"),
    ],
)
def test_spotlight_gives_the_type_that_the_client_prefers(client, accept, kind):
    reply = client.get("/rest/annotate?text=Sun", headers={"Accept": accept})
    assert reply.headers["Content-Type"].partition(";")[0] == kind


@pytest.mark.parametrize("process", ["annotate", "candidates", "spot"])
def test_spacy_dbpedia_spotlight(guarded, process):
    nlp = spacy.blank("en")
    endpoint = guarded.url.replace("//", f"//linker:{TOKEN.replace('/', '%2F')}@") + "/rest"
    nlp.add_pipe(
        "dbpedia_spotlight", config={"dbpedia_rest_endpoint": endpoint, "process": process, "confidence": 0}
    )
    entities = {entity.text: entity.kb_id_ for entity in nlp(f"😀 {PLANETS}").ents}
    assert entities["Sun"] == ("" if process == "spot" else SUN)
    assert nlp("zzz").ents == ()


@pytest.mark.parametrize("headers", [{}, {"Content-Type": "application/x-turtle"}])
def test_pynif(client, sample, headers):
    def link(*spans):
        collection = pynif.NIFCollection(uri="http://example.org/set")
        context = collection.add_context(uri="http://example.org/a", mention=HOSTILE)
        for start, end in spans:
            context.add_phrase(beginIndex=start, endIndex=end)
        reply = client.post("/nif", data=collection.dumps().encode(), headers=headers)
        (context,) = pynif.NIFCollection.loads(reply.text).contexts
        assert (str(context.uri), context.mention) == ("http://example.org/a", HOSTILE)
        return {(phrase.beginIndex, phrase.endIndex): phrase.taIdentRef for phrase in context.phrases}

    sun = HOSTILE.index("Sun"), HOSTILE.index("Sun") + 3
    assert (
        set(link())
        == {(mention.start, mention.end) for mention in sample.annotate(HOSTILE).mentions}
        != set()
    )
    assert link(sun, (0, 2)) == {sun: SUN, (0, 2): None}
