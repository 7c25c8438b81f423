import csv
import io
import json

import networkx as nx
import pytest
from openpyxl import load_workbook
from playwright.sync_api import sync_playwright

from linker.documents.rows import read_rows
from linker.userdata.entity_files import read_entities
from tests.explaining.texts import ELEMENT, SENTENCE, STORY
from tests.support import error_of

TEXTS = [
    *STORY.split("\n\n"),
    SENTENCE,
    ELEMENT,
    "",
    "Zelda Quorn of NASA will speak about Venus <script>alert(1)</script> in Paris.",
    "Yesterday Zelda Quorn visited the Louvre in Paris with Hubert Plimsoll.",
]
SAMPLE = "--graph", "sample"


@pytest.fixture
def texts(sample, tmp_path):
    rows = (json.dumps({"id": f"<b>{number}", "text": text}) + "\n" for number, text in enumerate(TEXTS))
    (file := tmp_path / "texts.jsonl").write_text("".join(rows))
    return file


@pytest.fixture
def table(run):
    def table(*arguments, **options):
        result = run("entities", *arguments, "--format", "csv", **options)
        assert result.exit_code == 0, result.stderr
        return list(csv.DictReader(io.StringIO(result.stdout)))

    return table


def counts(rows):
    return {row["entity"]: (row["type"], int(row["documents"]), int(row["mentions"])) for row in rows}


def test_the_table_counts_what_annotate_finds(sample, table, texts):
    rows, annotations = table("-i", texts, *SAMPLE), list(sample.annotate_many(TEXTS, entities=True))
    for row in rows:
        its = [[one for one in each.mentions if one.entity == row["entity"]] for each in annotations]
        assert (int(row["documents"]), int(row["mentions"])) == (sum(map(bool, its)), sum(map(len, its)))
    linked = {one.title for each in annotations for one in each.mentions if one.title}
    assert {row["title"] for row in rows} == linked | {"Zelda Quorn"}
    assert [row["title"] for row in rows] == [one.title for one in sample.entities(TEXTS).entities]
    assert table("-i", texts, *SAMPLE, "--top", 2) == rows[:2]


@pytest.mark.parametrize("name", ["links.jsonl.gz", "links.csv", "links.xlsx", "links.parquet"])
def test_the_output_of_annotate_gives_the_same_as_its_texts(run, table, texts, name):
    links = texts.with_name(name)
    run("annotate", "-i", texts, "-o", links, "--entities", *SAMPLE)
    for options in (), ("--types", "person,place"):
        assert table("-i", links, *options, *SAMPLE) == table("-i", texts, *options, *SAMPLE)


def test_links_without_entities_are_counted_as_they_stand(run, table, texts):
    links, expected = texts.with_name("links.jsonl"), table("-i", texts, "--names", *SAMPLE)
    run("annotate", "-i", texts, "-o", links, "--names", *SAMPLE)
    assert table("-i", links, *SAMPLE) == table("-i", links) == expected
    run("annotate", "-i", texts, "-o", links.with_suffix(".csv"), "--names", *SAMPLE)
    assert counts(rows := table("-i", links.with_suffix(".csv"), *SAMPLE)) == counts(expected)
    assert {row["salience"] for row in rows} == {""}
    links.write_text(links.read_text().replace('"entity":"Louvre"', '"entity":"A museum"'))
    assert "A museum" in counts(table("-i", links, *SAMPLE))


def test_links_without_types_take_those_of_their_articles(table, tmp_path):
    mentions = [
        {"start": 0, "end": 1, "title": title, "confidence": 1} for title in ("Venus", "NASA", "\ud800")
    ]
    (file := tmp_path / "links.jsonl").write_text(json.dumps({"text": "V", "mentions": mentions}))
    assert sorted(row["type"] for row in table("-i", file, *SAMPLE)) == ["", "organisation", "place"]


def test_posts_with_mentions_and_entities_of_their_own_are_texts(table, tmp_path):
    posts = [
        {"text": SENTENCE, "mentions": mentions, "entities": {"urls": []}} for mentions in ([], ["@nasa"])
    ]
    (file := tmp_path / "posts.jsonl").write_text("\n".join(map(json.dumps, posts)))
    assert counts(table("-i", file, *SAMPLE))["Venus"] == ("place", 2, 2)


@pytest.mark.parametrize("suffix", ["csv.gz", "tsv", "jsonl", "xlsx", "parquet"])
def test_every_table_has_the_same_rows(run, sample, texts, suffix):
    run("entities", "-i", texts, "-o", file := texts.with_name(f"top.{suffix}"), *SAMPLE)
    collection = sample.entities(TEXTS)
    collection.save(saved := texts.with_name(f"saved.{suffix}"))
    rows, same = ([row for _, row in read_rows(one, required=["title"])] for one in (file, saved))
    assert rows == same
    assert counts(rows) == {
        one.entity: (one.type, one.documents, one.mentions) for one in collection.entities
    }


def test_graphml_is_the_network(run, texts):
    run("entities", "-i", texts, "-o", file := texts.with_name("top.graphml"), *SAMPLE)
    network = nx.read_graphml(file)
    assert network.edges["Louvre", "Paris"] == {"weight": 2, "association": round(2 / 6**0.5, 4)}
    assert network.nodes["Paris"]["documents"] == 3 and not network.has_edge("Louvre", "Venus")


def test_a_table_of_mentions_may_have_been_through_a_spreadsheet(table, tmp_path):
    (file := tmp_path / "links.csv").write_text(
        "Id;Start;End;Text;Title;Confidence;Type;Salience\n1;0.0;5.0;Venus;Venus;0,9; Place ;0,25\n"
    )
    [row] = table("-i", file, *SAMPLE)
    assert (row["title"], row["type"], row["salience"]) == ("Venus", "place", "0.25")


def test_a_workbook_says_what_it_holds(run, texts):
    run("entities", "-i", texts, "-o", file := texts.with_name("top.xlsx"), *SAMPLE)
    assert load_workbook(file).sheetnames == ["entities"]


@pytest.fixture
def editable(run, sample, tmp_path):
    run("copy", "sample", copy := tmp_path / "copy.snapshot")
    return "--graph", copy


@pytest.mark.parametrize("options", [["top.csv"], ["top.parquet"], ["new.csv", "--unknown"]])
def test_add_takes_the_unknown_names_of_a_table_as_it_comes_out(run, table, texts, editable, options):
    run("entities", "-i", texts, *SAMPLE, "-o", file := texts.with_name(options[0]), *options[1:])
    result = run("add", file, *editable)
    assert result.stdout.startswith("1 added") and "Left out" not in result.stderr
    assert ("Passed over rows that are articles" in result.stderr) == ("--unknown" not in options)
    assert counts(table("-i", texts, "--own", *editable)) == {"Zelda Quorn": ("person", 2, 2)}

    run("entities", "-i", texts, *editable, "-o", file := texts.with_name("again.csv"))
    assert run("add", file, *editable).stdout == "0 added, 0 updated, 0 unchanged.\n"


def test_add_takes_a_table_that_went_through_a_spreadsheet(tmp_path):
    (file := tmp_path / "top.csv").write_text(
        "Title,Documents,Mentions,Salience,Entity\nSun,1,1,1,Sun\n'@Home Network,1,2,0.5,\n"
    )
    assert [entity.title for entity in read_entities(file)] == ["@Home Network"]


def test_the_page_stands_alone_and_its_drawing_leads_to_examples(run, texts, chromium):
    run("entities", "-i", texts, "-o", file := texts.with_name("top.html"), *SAMPLE)
    with sync_playwright() as playwright:
        page, asked = playwright.chromium.launch(executable_path=chromium).new_page(), []
        page.on("request", lambda request: asked.append(request.url))
        page.goto(file.as_uri())
        boxes = page.locator("svg text").evaluate_all("all => all.map(one => one.getBoundingClientRect())")
        assert len(boxes) > 20
        for number, a in enumerate(boxes):
            for b in boxes[:number]:
                assert min(a["right"], b["right"]) < max(a["x"], b["x"]) or min(
                    a["bottom"], b["bottom"]
                ) < max(a["y"], b["y"])
        page.locator("svg a", has_text="Zelda Quorn").locator("circle").click()
        examples = page.locator("details[open] blockquote").all_inner_texts()
        assert f"{TEXTS[-2]}\n<b>6" in examples and len(examples) == 2
        assert asked == [file.as_uri()] and not page.locator("script").count()


@pytest.mark.parametrize("suffix", ["html", "graphml", "xlsx", "parquet", "txt"])
@pytest.mark.parametrize("text", ["", SENTENCE])
def test_one_text_or_no_entity_is_no_failure(run, sample, tmp_path, suffix, text):
    assert run("entities", "-o", file := tmp_path / f"top.{suffix}", *SAMPLE, input=text).exit_code == 0
    assert file.stat().st_size


def test_a_bad_document_is_named_and_the_rest_are_counted(run, texts):
    links, top = texts.with_name("links.jsonl"), texts.with_name("top.csv")
    run("annotate", "-i", texts, "-o", links, *SAMPLE)
    mention = {"start": 0, "end": 1, "title": 5, "confidence": 1}
    links.write_text(f"{{\n{links.read_text()}{json.dumps({'text': 'a', 'mentions': [mention]})}")
    texts.write_text(texts.read_text() + "[]")
    result = run("entities", "-i", links, texts, "-o", top, *SAMPLE)
    assert "3 of 19 documents" in error_of(result) and "links.jsonl, line 10: the mention" in result.stderr
    assert "\nParis,place,6,6," in top.read_text()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["-o", "top.ttl", *SAMPLE], "no .ttl file"),
        (["-o", "top.png", *SAMPLE], ".graphml"),
        (["-o", "top.html", "--top", 5000, *SAMPLE], "at most 200"),
        (["--types", "animal", *SAMPLE], "no type 'animal'"),
        (["--method", "none", *SAMPLE], "none"),
        ([], "No wiki is loaded"),
    ],
)
def test_bad_usage_writes_nothing(run, texts, monkeypatch, arguments, message):
    monkeypatch.chdir(texts.parent)
    result = run("entities", "-i", texts, "-o", "top.csv", *arguments)
    assert result.exit_code == 2 and message in result.stderr
    assert list(texts.parent.iterdir()) == [texts]
