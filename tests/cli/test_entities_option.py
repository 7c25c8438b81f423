"""`annotate --entities`, in each format."""

import csv
import json
from dataclasses import asdict

import pytest
from lxml import html
from pyarrow.parquet import read_table
from rdflib import Graph, URIRef

from tests.support import NAMED


@pytest.fixture
def annotate(run, sample):
    return lambda *options, input=None: run("annotate", "--graph=sample", *options, input=input).stdout


@pytest.fixture(scope="module")
def annotation(sample):
    return sample.annotate(NAMED, entities=True)


def test_a_line_has_the_entities_and_keeps_an_inputs_own(annotate, annotation):
    def again(row, *options):
        return json.loads(annotate("--input-format=jsonl", "--format=jsonl", *options, input=json.dumps(row)))

    post = {"text": NAMED, "entities": {"hashtags": []}}
    line = again(post, "--entities")
    assert line["entities"] == list(map(asdict, annotation.entities))
    assert line["input_entities"] == again(post)["entities"] == post["entities"]
    assert again(line, "--entities") == line
    assert "entities" not in again(line)


def test_rows_and_phrases_have_their_entitys_salience(annotate, annotation, tmp_path):
    expected = [annotation.salience()[mention.entity] for mention in annotation.mentions]
    rows = csv.DictReader(annotate(NAMED, "--entities", "--format=csv").splitlines())
    assert [float(row["salience"]) for row in rows] == expected
    annotate(NAMED, "--entities", "-o", tmp_path / "a.parquet")
    assert read_table(tmp_path / "a.parquet")["salience"].to_pylist() == expected
    triples = Graph().parse(data=annotate(NAMED, "--entities", "--format=nif"))
    assert sorted(map(float, triples.objects(None, URIRef("urn:linker:salience")))) == sorted(expected)


def test_the_table_and_the_page_list_them_in_order(annotate, annotation):
    _, *lines = annotate(NAMED, "--entities").split("\n\n")[1].splitlines()
    assert [line.split("  ")[3] for line in lines] == [one.entity for one in annotation.entities]
    page = html.fromstring(annotate(NAMED, "--entities", "--format=html"))
    assert page.xpath("//li/*[1]/text()") == [one.title for one in annotation.entities]


def test_a_field_that_makes_way_overwrites_no_other(run, sample):
    post = {"body": "Venus", "text": 1, "input_text": 2, "entities": 3, "input_entities": 4}
    options = "--graph=sample", "--entities", "--format=jsonl", "--text-field=body"
    line = json.loads(run("annotate", *options, input=json.dumps(post)).stdout)
    kept = {name: value for name, value in line.items() if name.startswith("input_")}
    assert kept == {"input_input_text": 1, "input_text": 2, "input_input_entities": 3, "input_entities": 4}
