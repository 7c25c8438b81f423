import gzip

import pytest

from linker.core.errors import InputError
from linker.loaders import page_props
from linker.loaders.page_props import read_page_props

ROWS = [
    rb"(1,'defaultsort','(7,\'wikibase_item\',\'Q7\',NULL)',NULL)",
    rb"(1,'wikibase-shortdesc','Zo" + "ë".encode() + rb"\'s \"planet\"),(\\',NULL)",
    rb"(1,'wikibase_item','Q308',NULL)",
    rb"(2,'disambiguation','',NULL)",
    b"(3,'templatedata','\x1f\x8b\xff',1.5)",
]
EXPECTED = [(1, None, 'Zoë\'s "planet"),(\\', False), (1, "Q308", None, False), (2, None, None, True)]


def dump(separator=b","):
    return b"INSERT INTO `page_props` VALUES " + separator.join(ROWS) + b";\n-- Dump completed\n"


def rows_of(path):
    return [tuple(row.values()) for table in read_page_props(path) for row in table.to_pylist()]


@pytest.mark.parametrize("separator", [b",", b",\n", b",\r\n"])
@pytest.mark.parametrize("block_size", [30, 100, 1 << 20])
def test_rows_many_to_a_line_or_one(tmp_path, monkeypatch, separator, block_size):
    monkeypatch.setattr(page_props, "BLOCK_SIZE", block_size)
    path = tmp_path / "props.sql.gz"
    path.write_bytes(gzip.compress(dump(separator)))
    assert rows_of(path) == EXPECTED


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.sql", dump()[:150], "middle of a statement"),
        ("a.sql.gz", gzip.compress(dump())[:-20], "cannot be unpacked"),
        ("a.sql.gz", dump(), "cannot be unpacked"),
        ("a.sql", b"INSERT INTO `redirect` VALUES (1,0,'A');", "not a dump of page_props"),
        ("a.sql", b"", "not a dump of page_props"),
    ],
    ids=["cut", "cut gzip", "not gzip", "another table", "empty"],
)
def test_a_bad_file_is_refused(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=message):
        rows_of(tmp_path / name)
