"""Excel and Parquet, in and out."""

import json
from datetime import datetime
from decimal import Decimal
from zipfile import ZipFile

import openpyxl
import pyarrow as pa
import pytest
from pyarrow import parquet

from linker.core.errors import InputError
from linker.documents import xlsx
from linker.documents.rows import read_rows

AWKWARD = ["=1+1", "#N/A", "007", "a\r\nb _x0041_", 2**60]


@pytest.fixture
def annotate(run, sample, tmp_path):
    def annotate(ids, output, *options):
        posts = tmp_path / "posts.jsonl"
        posts.write_text("\n".join(json.dumps({"id": one, "text": "Venus"}) for one in ids))
        result = run(
            "annotate", "--graph=sample", "--method=prior", "-i", posts, "-o", tmp_path / output, *options
        )
        assert result.exit_code == 0
        return tmp_path / output

    return annotate


def read(path, column="text"):
    return list(read_rows(path, required=[column], optional=["id"]))


def test_a_workbook_holds_numbers_as_numbers_and_text_as_text(annotate):
    path = annotate([7, *AWKWARD, "\x00\ud83d"], "out.xlsx")
    header, first, *_ = openpyxl.load_workbook(path).active.values
    assert (header[:4], first[:4]) == (("id", "start", "end", "text"), (7, 0, 5, "Venus"))
    assert [row["id"] for _, row in read(path)] == ["7", *map(str, AWKWARD), "\ufffd\ufffd"]
    assert b"<f>" not in ZipFile(path).read("xl/worksheets/sheet1.xml")


@pytest.mark.parametrize(("count", "heights"), [(0, [1]), (4, [3, 3]), (5, [3, 3, 2])])
def test_a_full_sheet_goes_on_in_the_next(annotate, monkeypatch, count, heights):
    monkeypatch.setattr(xlsx, "SHEET_ROWS", 3)
    path = annotate(range(count), "out.xlsx")
    assert [sheet.max_row for sheet in openpyxl.load_workbook(path)] == heights
    assert [row["id"] for _, row in read(path)] == list(map(str, range(count)))


@pytest.mark.parametrize(
    ("ids", "stored"), [([1, 2**60], [1, 2**60]), (AWKWARD, list(map(str, AWKWARD))), ([], [])]
)
def test_parquet_has_typed_columns(annotate, ids, stored):
    table = parquet.read_table(annotate(ids, "out.parquet", "--describe"))
    assert table["id"].to_pylist() == stored
    assert table["title"].to_pylist() == ["Venus"] * len(ids)
    types = [table[name].type for name in ("start", "confidence", "wikidata", "categories")]
    assert types == [pa.int64(), pa.float64(), pa.string(), pa.list_(pa.string())]


def test_a_workbook_reads_like_its_csv(tmp_path, capsys):
    workbook = openpyxl.Workbook()
    workbook.active.append(["About these posts"])
    posts = workbook.create_sheet()
    for row in ["May"], [], ["ID", "Text", "day"], [1.0, 1984, datetime(2024, 5, 1)], [], [2]:
        posts.append(row)
    workbook.save(tmp_path / "a.xlsx")
    assert read(tmp_path / "a.xlsx") == [
        (4, {"id": "1", "text": "1984", "day": "2024-05-01"}),
        (6, {"id": "2", "text": "", "day": ""}),
    ]
    assert "Left out the sheet 'Sheet'" in capsys.readouterr().err
    with pytest.raises(InputError, match="no header names the column 'body'"):
        read(tmp_path / "a.xlsx", "body")


def test_a_workbook_that_unpacks_past_the_limit_is_refused(annotate, monkeypatch):
    monkeypatch.setattr(xlsx, "MAX_UNPACKED_SIZE", 1_000)
    with pytest.raises(InputError, match="over 1,000 bytes"):
        read(annotate([1], "out.xlsx"))


def test_parquet_reads_like_json_lines(tmp_path):
    row = {"id": 1, "text": "Venus", "mentions": [{"start": 0, "end": 5}]}
    table = pa.Table.from_pylist([row | {"price": Decimal("1.10")}]).rename_columns({"text": "Text"})
    parquet.write_table(table.append_column("at", pa.array([1], pa.timestamp("ns"))), tmp_path / "a.parquet")
    assert read(tmp_path / "a.parquet") == [
        (1, row | {"price": "1.10", "at": "1970-01-01 00:00:00.000000001"})
    ]
    with pytest.raises(InputError, match=r"column 'body'.*'Text'"):
        read(tmp_path / "a.parquet", "body")
