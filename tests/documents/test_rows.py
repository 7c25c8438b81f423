import gzip

import pytest

from linker.core.errors import InputError
from linker.documents.rows import read_rows

ROWS = [{"id": "1", "text": 'Zoë said "hi", twice'}, {"id": "2", "text": "Paris"}]
TABLE = 'id,text\n1,"Zoë said ""hi"", twice"\n2,Paris\n'
LINES = '{"id": "1", "text": "Zoë said \\"hi\\", twice"}\n{"id": "2", "text": "Paris"}\n'
SAME = {
    "plain.csv": TABLE,
    "windows.CSV": "\ufeff" + TABLE.replace("\n", "\r\n") + "\x1a",
    "mac.csv": TABLE.replace("\n", "\r"),
    "semicolons.csv": 'sep=;\nid;text\n1;"Zoë said ""hi"", twice"\n2;Paris',
    "tabs.tsv": 'id\ttext\n1\tZoë said "hi", twice\n2\tParis\n',
    "typed.csv": 'ID, Text \n1, "Zoë said ""hi"", twice"\n\n2, Paris\n',
    "titled.csv": "Posts of May,\n,\n" + TABLE + ",\n",
    "padded.csv": TABLE.replace("\n", ",,\n"),
    "joined.csv": TABLE.replace("2,", "\ufeffid,text\n2,"),
    "plain.jsonl": LINES,
    "windows.jsonl": "\ufeff" + LINES.replace("\n", "\r\n\r\n"),
    "array.json": "[" + LINES.replace("}\n{", "},{").strip() + "]",
    "indented.json": "[\n" + LINES.replace("}\n{", "},\n{").replace("{", "{\n  ") + "]\n",
    "indented.jsonl": LINES.replace("{", "{\n  "),
}


def read(path, **options):
    return list(read_rows(path, required=["text"], optional=["id"], **options))


def saved(folder, name, content):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder / name


@pytest.mark.parametrize("name", SAME)
def test_a_file_as_people_save_it(tmp_path, name):
    assert [row for _, row in read(saved(tmp_path, name, SAME[name]))] == ROWS


def test_compressed(tmp_path):
    assert [row for _, row in read(saved(tmp_path, "a.csv.gz", gzip.compress(TABLE.encode())))] == ROWS


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["plain.csv", "plain.jsonl"])
def test_another_encoding_must_be_named(tmp_path, name, encoding):
    path = saved(tmp_path, name, SAME[name].encode(encoding))
    assert [row for _, row in read(path, encoding=encoding)] == ROWS
    with pytest.raises(InputError, match="--encoding"):
        read(path)


def test_a_row_has_the_line_where_it_starts(tmp_path):
    path = saved(tmp_path, "a.csv", 'Title\nid,text\n1,"a\r\nb"\n\n2, c\n')
    assert read(path) == [(3, {"id": "1", "text": "a\r\nb"}), (6, {"id": "2", "text": " c"})]


def test_with_one_column_commas_are_text(tmp_path):
    rows = read(saved(tmp_path, "a.csv", 'text\nParis, Texas\n"Mars; Venus"\n'))
    assert [row["text"] for _, row in rows] == ["Paris, Texas", "Mars; Venus"]


def test_json_keeps_long_numbers_and_half_an_emoji(tmp_path):
    path = saved(tmp_path, "a.jsonl", '{"id": 123456789012345678901234567890, "text": "\\ud83d\u2028"}')
    assert read(path) == [(1, {"id": 123456789012345678901234567890, "text": "\ud83d\u2028"})]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "id,body\n1,a\n", "column 'text'.*'id', 'body'"),
        ("a.csv", "text,Text\na,b\n", "two columns"),
        ("a.csv", "id,text\n1,Paris, Texas\n", "line 2: the row has 3 cells"),
        ("a.csv", 'id,text\n1,a\n2,"b\n3,c\n', "line 3: bad quoting"),
        ("a.csv", "id,text\n1\n", "line 2: there is no field 'text'"),
        ("a.jsonl", '{"text": "a"}\n{"text": \n', "line 2: not valid JSON"),
        ("a.jsonl", '{"text": "a"} {"text": "b"}\n', "line 1: expected one JSON object"),
        ("a.jsonl", '"a"\n', "line 1: expected one JSON object"),
        pytest.param("a.jsonl", '{"text": ' + "[" * 100_000 + "}", "nested too deeply", id="deep"),
        ("a.json", '[\n{"text": "a"},\n', "cut short"),
        ("a.jsonl.gz", LINES, "cannot be unpacked"),
    ],
)
def test_a_bad_file_is_refused_with_its_line(tmp_path, name, content, message):
    with pytest.raises(InputError, match=message):
        read(saved(tmp_path, name, content))
