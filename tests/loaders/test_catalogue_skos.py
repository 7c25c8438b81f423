import gzip

import pytest
from rdflib import Graph

from linker.core.errors import InputError, UsageError
from tests.loaders.catalogues import entries_in, write_files

TURTLE = """@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
@prefix xl: <http://www.w3.org/2008/05/skos-xl#> .
@prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix : <https://t.example/> .
: a skos:ConceptScheme ; skos:prefLabel "Terms"@en ; owl:imports <other.ttl> .
:1 a skos:Concept ; skos:prefLabel "Color"@en, "Colour"@en-GB, "Farbe"@de ; skos:altLabel "Hue"@en ;
   skos:hiddenLabel "Collor"@en ; skos:definition "How light looks."@en, "Wie Licht wirkt."@de .
:2 a skos:Concept ; xl:prefLabel [ xl:literalForm "Red"@en ] ; skos:broader :1 ; skos:related :gone .
:3 a skos:Concept ; skos:prefLabel "Tint"@en ; owl:deprecated true .
"""
RDF_XML = """<?xml version="1.0"?>{}
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://www.w3.org/2004/02/skos/core#">
<Concept rdf:about="#a"><prefLabel>Red{}</prefLabel></Concept></rdf:RDF>"""
NESTED = "".join(f'<!ENTITY e{level + 1} "{f"&e{level};" * 10}">' for level in range(9))
SWELLING = f'<!DOCTYPE r [<!ENTITY e0 "ha">{NESTED}]>'
ONE, TWO = "https://t.example/1", "https://t.example/2"


def read(tmp_path, name, content, **options):
    return entries_in(write_files(tmp_path, {name: content}) / name, **options)


@pytest.mark.parametrize("name", ["a.ttl", "a.rdf.gz", "a.xml", "a.nt"])
def test_each_syntax_gives_the_same_concepts(tmp_path, name):
    syntax = {"a.ttl": "turtle", "a.nt": "nt"}.get(name, "xml")
    content = Graph().parse(data=TURTLE).serialize(format=syntax, encoding="utf-8")
    color, red = read(tmp_path, name, gzip.compress(content) if name.endswith("gz") else content).values()
    assert (color.id, color.url, color.title, color.description) == (ONE, ONE, "Color", "How light looks.")
    assert (color.aliases, color.hidden) == (["Colour", "Hue"], ["Collor"])
    assert [link.target for link in color.links] == [TWO]
    assert (red.title, red.categories) == ("Red", ["Color"])
    assert [link.target for link in red.links] == [ONE, "https://t.example/gone"]


def test_a_language_is_chosen_and_untranslated_concepts_stay(tmp_path):
    color, red = read(tmp_path, "a.ttl", TURTLE, language="de").values()
    assert (color.title, color.aliases, color.text, red.title) == ("Farbe", [], "Wie Licht wirkt.", "Red")
    assert read(tmp_path, "a.ttl", TURTLE, language="en-gb")[ONE].title == "Colour"
    with pytest.raises(UsageError, match="one of de, en"):
        read(tmp_path, "a.ttl", TURTLE, language="fr")


def test_an_external_entity_is_not_read(tmp_path):
    (tmp_path / "other.txt").write_text("outside")
    doctype = f'<!DOCTYPE r [<!ENTITY in "dish"><!ENTITY out SYSTEM "{(tmp_path / "other.txt").as_uri()}">]>'
    assert read(tmp_path, "a.rdf", RDF_XML.format(doctype, "&in;&out;"))["#a"].title == "Reddish"


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.ttl", TURTLE.replace(":2 a", "no:2 a"), r"a\.ttl, line 8: not valid Turtle"),
        ("a.ttl", TURTLE.replace("Red", "Réd").encode("cp1252"), r"a\.ttl, line 8: byte 0xE9"),
        ("a.ttl", TURTLE[:-30], r"a\.ttl, line 9: not valid Turtle"),
        ("a.rdf", RDF_XML.format(SWELLING, "&e9;"), r"a\.rdf, line 1: the entity 'e3' stands for over"),
        ("a.ttl", "", "holds no SKOS concept"),
        ("a.rdf", RDF_XML.format("", "&"), r"a\.rdf, line 3: not valid RDF/XML"),
        ("a.rdf", RDF_XML.format("", "").replace("about", "ID"), r"a\.rdf, line 3: not valid RDF/XML"),
    ],
)
def test_a_bad_thesaurus_is_refused_by_its_line(tmp_path, name, content, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, name, content)
