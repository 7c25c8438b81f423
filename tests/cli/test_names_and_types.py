"""`--names` and `--types`, in `annotate` with each format and in `evaluate`."""

import csv
import json
from dataclasses import asdict

import pytest
from lxml import html
from pyarrow.parquet import read_table
from rdflib import Graph, Namespace

from linker.cli import bulk
from linker.documents.nif import ITSRDF, NIF
from tests.cli.test_annotate_command import fill_the_disk_midway, rows
from tests.support import NAMED


@pytest.fixture
def annotate(run, sample, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *options, input=None: run("annotate", "--graph=sample", *options, input=input)


@pytest.fixture(scope="module")
def names(sample):
    mentions = sample.annotate(NAMED, names=True).mentions
    assert [mention.title for mention in mentions] == ["Freddie Mercury", None, "London", None, "Brian May"]
    return mentions


def found(annotate, *options, input=None):
    return [row["mentions"] for row in rows(annotate(*options, "--format=jsonl", input=input))]


def test_names_come_with_their_types_and_a_stranger_has_one_key(annotate, names):
    [mentions] = found(annotate, NAMED, "--names")
    assert mentions == list(map(asdict, names))
    assert [mention["type"] for mention in mentions] == ["person", "person", "place", "person", "person"]
    assert mentions[1]["entity"] == mentions[3]["entity"] == f"unknown:{mentions[1]['text']}"
    assert all(mention["title"] for mention in found(annotate, NAMED)[0])


def test_types_filter(annotate):
    def titles(*options):
        return [mention["title"] for mention in found(annotate, NAMED, "--threshold=0", *options)[0]]

    assert titles("--types", "Place, concept") == ["London", "Guitar"]
    assert titles("--types=person") == ["Freddie Mercury", "Brian May"]
    assert titles("--types=person", "--names") == ["Freddie Mercury", None, None, "Brian May"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--types=city"], "no type 'city'"),
        (["--types="], "no type"),
        (["--types=concept", "--names"], "no name"),
    ],
)
def test_a_wrong_type_is_refused_before_anything_is_written(annotate, tmp_path, options, message):
    result = annotate(NAMED, *options, "-o", "out.csv")
    assert result.exit_code == 2 and message in result.stderr and not list(tmp_path.iterdir())


def table_in(path):
    if path.suffix == ".parquet":
        return read_table(path).to_pylist()
    if path.suffix == ".xlsx":
        from linker.documents.sources import InputOptions, parse_record, read_records

        documents = (parse_record(r, InputOptions()) for r in read_records([str(path)], InputOptions()))
        return [{"text": document.text, **document.fields} for document in documents]
    lines = path.read_text("utf-8").splitlines()
    return list(csv.DictReader(lines, delimiter="," if path.suffix == ".csv" else "\t"))


@pytest.mark.parametrize("describe", [[], ["--describe"]])
@pytest.mark.parametrize("suffix", ["csv", "tsv", "xlsx", "parquet"])
def test_tables(annotate, names, tmp_path, suffix, describe):
    assert annotate(NAMED, "--names", *describe, "-o", f"out.{suffix}").exit_code == 0
    assert [
        (row["text"], row.get("title") or None, row["type"], row["entity"])
        for row in table_in(tmp_path / f"out.{suffix}")
    ] == [(name.text, name.title, name.type, name.entity) for name in names]


def test_the_table_for_reading(annotate, names):
    _, *lines = annotate(NAMED, "--names").stdout.splitlines()
    assert [line.split()[-3:-1] for line in lines] == [
        [(name.title or "-").split()[-1], name.type] for name in names
    ]


def test_html_marks_a_name_with_no_article(annotate, names):
    marks = html.fromstring(annotate(NAMED, "--names", "--format=html").stdout).xpath("//p/*")
    assert [(mark.tag, mark.text) for mark in marks] == [("a" if n.title else "mark", n.text) for n in names]
    assert all(name.type in mark.get("title") for mark, name in zip(marks, names, strict=True))


def test_nif_gives_a_class_to_every_name_and_an_identity_to_links(annotate, names):
    graph = Graph().parse(data=annotate(NAMED, "--names", "--format=nif").stdout, format="turtle")
    nif, its = Namespace(NIF), Namespace(ITSRDF)
    assert {
        (int(graph.value(phrase, nif.beginIndex)), str(kind), bool(graph.value(phrase, its.taIdentRef)))
        for phrase, kind in graph.subject_objects(its.taClassRef)
    } == {(n.start, f"http://dbpedia.org/ontology/{n.type.title()}", bool(n.title)) for n in names}


def test_jobs_and_resuming_change_nothing(annotate, tmp_path, monkeypatch):
    monkeypatch.setattr(bulk, "BATCH_LENGTH", 600)
    (tmp_path / "posts.txt").write_text("".join(f"{NAMED}\n" for _ in range(40)))
    options = ["-i", "posts.txt", "--input-format=lines", "--names", "--types=person", "--format=csv"]
    expected = annotate(*options).stdout_bytes
    assert expected.count(b"unknown:") == 80 and b"London" not in expected
    assert annotate(*options, "--jobs=2").stdout_bytes == expected
    fill_the_disk_midway(annotate, *options, "-o", "out")
    assert annotate(*options, "--types=place", "-o", "out", "--resume").exit_code == 2
    assert "Resuming after" in annotate(*options, "-o", "out", "--resume").stderr
    assert (tmp_path / "out").read_bytes() == expected


def test_together_a_stranger_has_one_key_through_the_documents(annotate, names):
    thread = NAMED.replace(". ", ".\n")
    first, second = found(annotate, "--input-format=lines", "--names", "--together", input=thread)
    assert first[1]["entity"] == second[0]["entity"] == names[1].entity


def test_of_given_spans_those_that_are_names_remain(annotate, names):
    spans = [{"start": one.start, "end": one.end} for one in names[:2]] + [{"start": 85, "end": 91}]
    row = json.dumps({"text": NAMED, "mentions": spans})
    [every], [only_names] = (found(annotate, "--given-spans", *more, input=row) for more in ([], ["--names"]))
    assert [(mention["title"], mention["type"]) for mention in every] == [
        ("Freddie Mercury", "person"),
        (None, "person"),
        ("Guitar", "concept"),
    ]
    assert only_names == every[:2]


def test_evaluate_selects_gold_as_it_does_links(run, names, tmp_path):
    mentions = [{"start": one.start, "end": one.end, "title": one.title} for one in names]
    gold = tmp_path / "gold.jsonl"
    gold.write_text(
        json.dumps({"text": NAMED, "mentions": [*mentions, {"start": 85, "end": 91, "title": "Guitar"}]})
    )

    def evaluate(*options):
        return run("evaluate", gold, "--graph=sample", *options)

    for options, links in (["--names"], 3), (["--types=place"], 1), (["--names", "--types=person"], 2):
        for more in [], ["--given-spans"]:
            summary = json.loads(evaluate(*options, *more, "--json").stdout)
            assert (summary["mentions"], summary["links"], summary["correct"]) == (links,) * 3
            if "--names" in options and not more:
                assert summary["names"]["f1"] == 1
    assert "names found" in evaluate("--names").stdout
    assert evaluate("--types=city").exit_code == 2
    nothing = evaluate("--types=event")
    assert nothing.exit_code == 1 and "no link of the types asked for" in nothing.stderr
