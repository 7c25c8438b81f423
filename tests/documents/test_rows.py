import csv
import gzip
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from linker.core.errors import InputError
from linker.documents.delimited import split_table
from linker.documents.rows import read_rows
from linker.documents.tables import Columns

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


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le"])
@pytest.mark.parametrize("name", ["plain.csv", "plain.jsonl"])
def test_a_byte_order_mark_names_the_encoding(tmp_path, name, encoding):
    content = ("\ufeff" + SAME[name]).encode(encoding)
    for path in saved(tmp_path, name, content), saved(tmp_path, f"{name}.gz", gzip.compress(content)):
        assert [row for _, row in read(path)] == [row for _, row in read(path, encoding="cp1252")] == ROWS


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman"])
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


def split(content, **options):
    rows = split_table(io.StringIO(content, newline=""), Columns(["text"], ["id"]), **options)
    return [(line, None if isinstance(row, InputError) else row["text"]) for line, row in rows]


@pytest.mark.parametrize(
    "content",
    [
        "id,body,type\n1,a,photo\n2,b,text\n3,c,text\n",
        ",body,type\n\n0,a,Text\n\n1,b,photo\n",
        "id;body;type\n1;a,text,b;photo\n",
        'id,body\n1,"a\ntext\nb"\n',
        "body\na\ntext\nb\n",
    ],
)
def test_a_cell_that_holds_a_columns_name_is_no_header(content):
    with pytest.raises(InputError, match=r"no header names the column 'text'.*'body'"):
        split(content)


def test_a_title_is_noticed_and_one_column_loses_no_row(capsys):
    assert split("Posts\n\ntext\na\ntext\n") == [(4, "a"), (5, "text")]
    assert "Row 3 is read as the header" in capsys.readouterr().err


@pytest.mark.parametrize(
    "texts",
    [
        ['"Paris', "is", "far"],
        ['"Paris', "is", 'far"', "away"],
        ['"Paris', 'is 5"'],
        ['"Paris" is', '"far', '"away'],
        ['"', '"'],
    ],
)
@pytest.mark.parametrize("row", ["{0}\t{1}\n", "{1}\t{0}\n", "{0}\t{1}\tday\n"])
def test_a_quote_in_a_tsv_is_text(texts, row):
    content = row.format("id", "text") + "".join(row.format(*pair) for pair in enumerate(texts))
    assert split(content) == list(enumerate(texts, 2))


@given(st.lists(st.text('a ",\r\n').filter(str.strip), max_size=5), st.sampled_from(",\t"), st.booleans())
def test_what_a_spreadsheet_quotes_comes_back(texts, delimiter, text_first):
    file, rows = io.StringIO(), [("id", "text"), *enumerate(texts)]
    csv.writer(file, delimiter=delimiter).writerows(row[::-1] if text_first else row for row in rows)
    assert [text for _, text in split(file.getvalue())] == texts


def test_an_unclosed_quote_spoils_only_its_own_line():
    rest = "".join(f"{line},t{line}\n" for line in range(3, 1002))
    assert split('id,text\n2,"a\n' + rest) == [(2, None), *((line, f"t{line}") for line in range(3, 1002))]
    assert split('id,text\n2,"a\n3,b\n4,"c,\nd"\n6,"e\n7,f') == [
        (2, None),
        (3, "b"),
        (4, "c,\nd"),
        (6, None),
        (7, "f"),
    ]


def test_an_unclosed_quote_looks_only_so_far_for_its_end(monkeypatch):
    monkeypatch.setattr("linker.documents.delimited.MAX_ROW_LENGTH", 200)
    rest = "".join(f"{line},t\n" for line in range(3, 20))
    assert split(f'id,text\n2,"a\n{rest}20,5"') == [
        (2, None),
        *((line, "t") for line in range(3, 20)),
        (20, '5"'),
    ]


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
        ("a.jsonl.gz", "", "cannot be unpacked"),
        ("a.xlsx", TABLE, "no Excel workbook"),
        ("a.parquet", TABLE, "no Parquet file"),
    ],
)
def test_a_bad_file_is_refused_with_its_line(tmp_path, name, content, message):
    with pytest.raises(InputError, match=message):
        read(saved(tmp_path, name, content))
