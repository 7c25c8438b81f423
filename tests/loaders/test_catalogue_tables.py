import pytest

from linker.core.errors import InputError
from linker.core.records import TYPES
from linker.evaluation.gold import read_gold
from linker.loaders.catalogues.inflection import other_forms
from tests.loaders.catalogues import tables_of, write_files

PRODUCTS = """id,title,aliases,description,related,type,url
p1,Mercury,Hg|MercuryDB,A database server.,p3|Nothing,product,https://a.example/1
p2,Mercury,,A chat app.,OS_PATH|Mercury,Widget,
p3,os_path,Hg,,mercurydb,place,
,Mercury (product),,,,,
,Twin,,,,,
,Twin,,,,,
"""


def test_rows_keep_their_ids_and_types_and_namesakes_get_titles(tmp_path):
    source = write_files(tmp_path, {"a.csv": PRODUCTS}) / "a.csv"
    tables = tables_of(source)
    articles = tables["articles"]
    assert [(row["title"], row["kbId"]) for row in articles] == [
        ("Mercury (Widget)", "p2"),
        ("Mercury (product)", ""),
        ("Mercury (product) (2)", "p1"),
        ("Twin (1)", ""),
        ("Twin (2)", ""),
        ("os_path", "p3"),
    ]
    assert (articles[2]["url"], TYPES[articles[5]["type"]]) == ("https://a.example/1", "place")
    assert all(row["type"] == row["inferredType"] for row in articles)
    assert [(row["source"], row["target"]) for row in tables["links"]] == [(5, 2), (0, 5), (2, 5)]
    assert [row["title"] for row in tables["redirects"]] == ["MercuryDB", "os path"]
    assert [row["title"] for row in tables["categories"]] == ["Widget"]
    assert tables_of(source, piece_bytes=1) == tables


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("id,title\n1,A\n2,B\n1,C\n", r"line 4: the id '1' is also that of .*line 2"),
        ("id,title\n1,A\n2,\n", r"line 3: the title is empty\. Nothing was loaded"),
        ("id,title\n", "holds no entity"),
    ],
)
def test_bad_rows_refuse_the_load(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        tables_of(write_files(tmp_path, {"a.csv": content}) / "a.csv")


@pytest.mark.parametrize(
    ("singular", "plural"),
    [("Policy", "Policies"), ("Tax box", "Tax boxes"), ("Analysis", "Analyses"), ("Matrix", "Matrices")],
)
def test_a_name_is_found_in_either_number(singular, plural):
    assert plural in other_forms(singular, inflects=True)
    assert singular in other_forms(plural, inflects=True)
    assert not other_forms(plural, inflects=False)


def test_a_held_out_note_keeps_its_names_and_gives_its_links_as_gold(tmp_path):
    notes = {f"N{number}.md": f"Before [[N{(number + 1) % 10}]]." for number in range(10)}
    tables = tables_of(write_files(tmp_path / "notes", notes), hold_out=tmp_path)
    (gold,) = read_gold(tmp_path / "articles.jsonl")
    assert [mention.titles for mention in gold.mentions] == [{gold.text[7:9]}]
    assert gold.id.removeprefix("held-out:") in notes
    assert ([row["kbId"] for row in tables["articles"]], len(tables["links"])) == (list(notes), 9)


def test_a_type_is_inferred_only_on_good_evidence(tmp_path):
    # So many links, and none after "the", would show that a wiki is not in English.
    notes = {"Churn Rate.md": "", "Tomasz Kowalczyk.md": "", "John Smith.md": "[[Acme]] " * 200}
    articles = tables_of(write_files(tmp_path, notes | {"Acme.md": "A company that makes anvils."}))[
        "articles"
    ]
    assert {row["title"]: TYPES[row["type"]] for row in articles} == {
        "Acme": "organisation",
        "Churn Rate": "other",
        "Tomasz Kowalczyk": "person",
        "John Smith": "person",
    }
