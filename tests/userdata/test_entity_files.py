import pytest

from linker import Entity
from linker.core.errors import InputError, UsageError
from linker.userdata.entities import senses_of
from linker.userdata.entity_files import read_entities

FORGE = Entity(
    "Forge", ["Acme Forge", "AF"], "Casts iron, and gold", "https://a.example/f", ["Iron", "Gold"], []
)
HEAD = "title,aliases,description,url,related\n"
MIDDLE = '"Casts iron, and gold",https://a.example/f'


def read(tmp_path, name, content):
    (tmp_path / name).write_text(content, newline="")
    return read_entities(tmp_path / name)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", f"{HEAD}Forge,Acme Forge|AF,{MIDDLE},Iron|Gold\n"),
        ("a.csv", f"\ufeff{HEAD.title()} Forge ,Acme Forge ; AF;,{MIDDLE},Iron; Gold\r\n,,,,\r\n"),
        ("a.csv", f'{HEAD}Forge,"[""Acme Forge"", ""AF""]",{MIDDLE},"[\'Iron\', \'Gold\']"\n'),
        ("a.csv", f'{HEAD}Forge,"Acme Forge\r\nAF",{MIDDLE},Iron|Gold|\n'),
        (
            "a.jsonl",
            '{"title": "Forge", "aliases": ["Acme Forge", "AF"], "description": "Casts iron, and gold", '
            '"url": "https://a.example/f", "related": "Iron|Gold", "categories": null, "price": 3}',
        ),
    ],
)
def test_files_as_people_save_them_give_the_same_entity(tmp_path, name, content):
    assert read(tmp_path, name, content) == [FORGE]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        (
            "a.csv",
            "title,url\nA,\n,https://b.example\nC,javascript:x\n",
            "line 3: the title is empty.*line 4: the url",
        ),
        ("a.csv", 'title,aliases\nA,"b, c"\n', "line 2: 'b, c' could be one of aliases or several"),
        ("a.csv", "title,alias\nA,b\n", "'alias' is not a field. Call it 'aliases'"),
        ("a.csv", "title,aliases\n", "holds no entity"),
        ("a.csv", 'title,aliases\nA,"[""b"", ""c]"\n', "line 2: aliases is not a whole list"),
        ("a.jsonl", '{"title": "A", "aliases": [["b"]]}', "line 1: each of aliases must be a text"),
        ("a.jsonl", '{"title": "A", "related": {}}', "line 1: related must be a list"),
        ("a.jsonl", '{"title": "A\\ud800"}', "line 1: the title holds a character that is not text"),
        ("a.jsonl", '{"title": "%s"}' % ("a" * 256), "line 1: the title may have 255 characters"),
        ("a.jsonl", '{"title": ""}\n{"title": "A"', "line 1: the title is empty.*line 2: not valid JSON"),
    ],
)
def test_bad_rows_are_named(tmp_path, name, content, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, name, content)


def test_a_bar_keeps_commas_and_semicolons_inside_a_name(tmp_path):
    (entity,) = read(tmp_path, "a.csv", 'title,aliases,related\nA,"Acme, Inc.|Steins;Gate","Paris, Texas"\n')
    assert (entity.aliases, entity.related) == (["Acme, Inc.", "Steins;Gate"], ["Paris, Texas"])


def test_another_kind_of_file_is_refused(tmp_path):
    with pytest.raises(UsageError, match=r"\.csv"):
        read(tmp_path, "a.ods", "PK")


def test_each_name_is_a_sense_as_the_spotter_folds_it():
    senses = senses_of("Café (product)", ["CAFÉ", "Acme, Inc."])
    assert [(sense["text"], sense["named"]) for sense in senses] == [
        ("acme inc", 2),
        ("cafe", 2),
        ("cafe product", 3),
        ("café", 2),
        ("café product", 3),
    ]
    assert [senses[0]["punctuated"], senses[1]["punctuated"]] == [True, False]
