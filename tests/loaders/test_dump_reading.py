import bz2
import gzip
import io
import threading

import py7zr
import pytest

from linker.core.errors import InputError, UsageError
from linker.loaders import compression, dump
from linker.loaders.dump import cut_pieces, read_pages, read_site
from linker.loaders.sources import find_source
from tests.loaders.dumps import HEADER, dump_xml, loaded, page_xml, random_pages, write_dump

PAGES = random_pages(500) | {"Ωmega 😀": "x" * 300_000}
XML = dump_xml(PAGES)


def in_streams(xml, size):
    return b"".join(bz2.compress(xml[start : start + size]) for start in range(0, len(xml), size))


def in_7z(members, **options):
    packed = io.BytesIO()
    options = options or {"filters": [{"id": py7zr.FILTER_LZMA2, "preset": 0}]}
    with py7zr.SevenZipFile(packed, "w", **options) as archive:
        for name, content in members.items():
            archive.writestr(content, name)
    return packed.getvalue()


PACKINGS = {
    "7z": lambda xml: in_7z({"pages": xml}),
    "7z with other files": lambda xml: in_7z({"titles.txt": b"a", "dump/pages.XML": xml, "log": b"b"}),
    "plain": lambda xml: xml,
    "gzip": gzip.compress,
    "bz2 of several blocks": lambda xml: bz2.compress(xml, 1),
    "bz2 streams that end anywhere": lambda xml: in_streams(xml, 7_001),
    "bz2 with the closing tag split": lambda xml: in_streams(xml, len(xml) - 5),
    "UTF-16 in bz2": lambda xml: bz2.compress(xml.decode().encode("utf-16")),
    "byte-order mark and CRLF": lambda xml: (
        b"\xef\xbb\xbf<?xml version='1.0'?>\n" + xml.replace(b"\n", b"\r\n")
    ),
}


@pytest.fixture
def read(tmp_path):
    def read(content, piece_bytes=40_000):
        path = tmp_path / "dump"
        path.write_bytes(content)
        site = read_site(path)
        return [
            page for piece in cut_pieces(path, piece_bytes=piece_bytes) for page in read_pages(piece, site)
        ]

    return read


@pytest.mark.parametrize("packing", PACKINGS)
@pytest.mark.parametrize("piece_bytes", [9_001, 1 << 24])
def test_each_page_is_read_once_however_the_file_is_packed_and_cut(read, packing, piece_bytes):
    pages = read(PACKINGS[packing](XML), piece_bytes)
    assert [(page.title, page.text) for page in pages] == list(PAGES.items())


def test_one_bz2_stream_is_shared_among_pieces(tmp_path):
    path = tmp_path / "dump"
    path.write_bytes(bz2.compress(XML, 1))
    shares = [
        len(list(read_pages(piece, read_site(path)))) for piece in cut_pieces(path, piece_bytes=100_000)
    ]
    assert max(shares) < len(PAGES) / 2


def test_a_marker_inside_a_block_is_passed_over(monkeypatch):
    file = io.BytesIO(bz2.compress(XML, 1))
    blocks, markers = list(compression.bz2_blocks(file, 0)), compression._markers
    chance = (8 * (blocks[1][0] + 500), compression._BLOCK)
    monkeypatch.setattr(
        compression,
        "_markers",
        lambda file, start: iter(sorted([*markers(file, start), *[chance] * (start <= chance[0] // 8)])),
    )
    assert list(compression.bz2_blocks(file, 0)) == blocks
    assert list(compression.bz2_blocks(file, blocks[1][0] + 100)) == blocks[2:]


def test_dumps_joined_end_to_end(read):
    joined = bz2.compress(dump_xml({"A": "a"})) + bz2.compress(dump_xml({"B": "b"}))
    assert [page.title for page in read(joined)] == ["A", "B"]


def test_an_old_schema_with_several_revisions(read):
    def revision(day, text):
        return f"<revision><id>9</id><timestamp>2005-01-0{day}T00:00:00Z</timestamp>{text}</revision>"

    pages = {
        "Sun": revision(2, "<text>new</text>") + revision(1, "<text>old</text>"),
        "Sol": revision(1, "<text>#redirect: [[Sun#Name]]</text>"),
        "Empty": revision(1, "<text/>"),
        "Portal:Sun": revision(1, "<text>x</text>"),
        "Alien: Earth": revision(1, "<text>#1 [[Sun]]</text>"),
    }
    xml = "".join(f"<page><title>{title}</title><id>7</id>{body}</page>" for title, body in pages.items())
    found = {
        page.title: (page.id, page.redirect, page.text[:3])
        for page in read(f"{HEADER}{xml}</mediawiki>".encode())
    }
    assert found == {
        "Sun": (7, None, "new"),
        "Sol": (7, "Sun#Name", "#re"),
        "Empty": (7, None, ""),
        "Alien: Earth": (7, None, "#1 "),
    }


@pytest.mark.parametrize(
    "packing", ["plain", "gzip", "bz2 of several blocks", "bz2 streams that end anywhere"]
)
@pytest.mark.parametrize("share", [0.5, 0.99])
def test_a_truncated_dump_is_refused(read, packing, share):
    content = PACKINGS[packing](XML)
    with pytest.raises(InputError, match="cut short"):
        read(content[: int(len(content) * share)])


def test_a_dump_that_stops_between_two_pages_is_refused(read):
    with pytest.raises(InputError, match="cut short"):
        read(in_streams(XML[: XML.rindex(b"<page>")], 50_000))


def test_a_damaged_byte_never_goes_unnoticed(read):
    first, second = in_streams(XML[:300_000], 100_000), in_streams(XML[300_000:], 100_000)
    content = first + second
    for place in (*range(len(first) - 11, len(first) - 5), *range(len(first) + 4, len(first) + 15), -5_000):
        damaged = bytearray(content)
        damaged[place] ^= 0x55
        with pytest.raises(InputError, match="damaged"):
            read(damaged, 1 << 24)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not a MediaWiki"),
        (b"\x89PNG\r\n\0\xff", "not a MediaWiki"),
        (b"<html><body>404 <mediawiki></body></html>", "not a MediaWiki"),
        (b'<!DOCTYPE m [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]>' + dump_xml({"A": "a"}), "DOCTYPE"),
        (dump_xml({"A": "secret"}).replace(b"secret", b"&file;"), "damaged"),
        (dump_xml({"A": "é"}).replace("é".encode(), b"\xe9"), "damaged"),
    ],
)
def test_what_is_no_sound_dump_is_refused(read, content, cause):
    with pytest.raises(InputError, match=cause):
        read(content)


@pytest.mark.parametrize("packing", ["plain", "bz2 of several blocks"])
def test_a_page_past_the_limit_is_refused(read, monkeypatch, packing):
    monkeypatch.setattr(dump, "MAX_PAGE_XML_BYTES", 200_000)
    with pytest.raises(InputError, match="has a page of over"):
        read(PACKINGS[packing](XML))


def test_a_7z_that_cannot_be_read_says_why_and_leaves_no_thread(read):
    xml, threads = dump_xml({"A": "b"}), threading.active_count()
    sound = in_7z({"a.xml": XML})
    for content, cause in [
        (in_7z({"a.xml": xml, "b.xml": xml}), "holds 2 files"),
        (in_7z({"a.xml": xml}, password="secret"), "needs a password"),
        (in_7z({"a.txt": b"text" * 500_000}), "not a MediaWiki"),
        (sound[:-40], "cut short"),
        (sound[:9000] + b"damage" + sound[9006:], "damaged"),
    ]:
        with pytest.raises(InputError, match=cause):
            read(content)
    assert threading.active_count() == threads


def test_a_folder_gives_its_dumps_once_and_nothing_else(tmp_path):
    dumps = [write_dump(tmp_path, {"A": "a"}, name) for name in ("a.xml", "w-pages-articles1.xml-p1p9.bz2")]
    for other in ("SHA256SUMS", "w-index1.txt-p1p9.bz2", "w-redirect.sql.gz", "._a.xml", "dumpstatus.json"):
        (tmp_path / other).write_text("x")
    assert find_source([tmp_path, dumps[0]]).dumps == dumps
    with pytest.raises(UsageError, match="does not exist"):
        find_source([tmp_path / "missing.xml"])


def test_files_of_two_wikis_are_refused(tmp_path):
    ours = write_dump(tmp_path, {"A": "a"})
    (tmp_path / "other.xml").write_bytes(ours.read_bytes().replace(b"testwiki", b"dewiki"))
    (tmp_path / "dewiki-1-page_props.sql").write_text("CREATE TABLE `page_props` ();")
    with pytest.raises(InputError, match="one wiki"):
        find_source([ours, tmp_path / "other.xml"])
    with pytest.raises(InputError, match="not from testwiki"):
        find_source([ours, tmp_path / "dewiki-1-page_props.sql"])


def test_a_company_wiki_keeps_its_case_and_its_address(tmp_path):
    header = HEADER.replace("first-letter", "case-sensitive").replace("/wiki/Main", "/w/index.php?title=Main")
    (tmp_path / "a.xml").write_text(
        header + page_xml("iPod", "[[IPod]]") + page_xml("IPod", "[[iPod]]") + "</mediawiki>"
    )
    tables = loaded(tmp_path)
    assert tables["links"] == [{"target": "IPod", "source": "iPod"}, {"target": "iPod", "source": "IPod"}]
    assert (tables["info"].base, tables["info"].capitalised) == (
        "https://test.example/w/index.php?title=",
        False,
    )


@pytest.mark.parametrize(
    ("name", "anchor", "title"),
    [
        ("bgwiki-utf16.xml.bz2", "папа", "Папа"),
        ("dewiki-small.xml.bz2", "immanuel kants", "Immanuel Kant"),
        ("elwiki-small.xml.bz2", "γερμανικά", "Γερμανική γλώσσα"),
        ("enwiki-2016-p10p30302.bz2", "anarchism", "Anarchism"),
        ("itwiki-schema-0.8.xml.gz", "roma", "Roma"),
        ("jawiki-small.xml.bz2", "ドイツ", "ドイツ"),
    ],
)
def test_real_dumps_load(shared, name, anchor, title):
    tables = loaded(shared / "dumps" / name)
    assert any((s["anchor"], s["article"]) == (anchor, title) and s["count"] for s in tables["senses"])
    assert tables["categories"]
    strays = (
        "Datei:",
        "Kategorie:",
        "File:",
        "Immagine:",
        "Categoria:",
        "Αρχείο:",
        "Категория:",
        "ファイル:",
        "De:",
    )
    assert not [row["title"] for row in tables["articles"] if row["title"].startswith(strays)]
