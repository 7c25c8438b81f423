"""Graphs of format 1, as the release wrote them, with some of every kind of user data."""

import json
import lzma
import os
import subprocess
import sys
import tarfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from linker import Linker
from linker.core.errors import GraphError
from linker.core.records import TYPES
from linker.graph import transfer
from linker.graph.homes import home_of
from linker.graph.neo4j import export, migration
from linker.graph.storage import UserData
from linker.graph.tables import ARTICLES, FORMAT
from tests.support import ROOT
from tests.userdata.wikis import contents_of

RELEASED = ROOT / "tests" / "released"
DUMP = json.loads(lzma.decompress((RELEASED / "neo4j.json.xz").read_bytes()))
EXPECTED = {"Galileo Galilei": "person", "NASA": "organisation", "Iron": "concept", "Zelda Quorn": "person"}
DIE_BEFORE_THE_MANIFEST = """
import os, sys
from linker.graph.snapshot.home import SnapshotHome
SnapshotHome._write_manifest = lambda *_: os._exit(9)
SnapshotHome(__import__("pathlib").Path(sys.argv[1])).open()
"""


@pytest.fixture
def snapshot(tmp_path):
    with tarfile.open(RELEASED / "snapshot.tar.xz") as archive:
        for member in filter(tarfile.TarInfo.isfile, archive):
            (tmp_path / member.name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / member.name).write_bytes(archive.extractfile(member).read())
    return tmp_path / "snapshot"


@pytest.fixture
def database(neo4j_server):
    neo4j_server.hold_sample()  # for the constraints, which format 2 did not change
    neo4j_server.clear()
    (created,) = neo4j_server.cypher(
        "UNWIND $rows AS row CREATE (node:$(row[1])) SET node = row[2] RETURN collect(id(node)) AS ids",
        rows=DUMP["nodes"],
    )
    ids = dict(zip((node[0] for node in DUMP["nodes"]), created["ids"], strict=True))
    neo4j_server.cypher(
        """UNWIND $rows AS row MATCH (a) WHERE id(a) = row[0] MATCH (b) WHERE id(b) = row[1]
           CREATE (a)-[link:$(row[2])]->(b) SET link = row[3]""",
        rows=[[ids[start], ids[end], *rest] for start, end, *rest in DUMP["relationships"]],
    )
    neo4j_server.cypher("MATCH (graph:LinkerGraph) SET graph.loaded = datetime(graph.loaded)")
    return neo4j_server


def types_in(location):
    with Linker(location) as linker:
        assert linker.graph.info.format == FORMAT
        return {a.title: a.type for a in linker.graph.articles(linker.graph.resolve(list(EXPECTED)))}


def as_released(value, released):
    """Without the keys that format 2 adds."""
    if isinstance(released, dict):
        return {key: as_released(value[key], old) for key, old in released.items()}
    if isinstance(released, list):
        return [as_released(*pair) for pair in zip(value, released, strict=True)]
    return value


def check_whole(location):
    assert types_in(location) == EXPECTED
    assert home_of(location).info().format == FORMAT
    data = home_of(location).user_data()
    assert data.models == DUMP["models"]
    assert len(DUMP["records"]) == 4
    for kind, released in DUMP["records"].items():
        assert as_released(data.records[kind], released) == released
    with Linker(location) as linker:
        assert "Mercury (element)" not in [sense.title for sense in linker.senses("mercury")]
        assert linker.annotate("Quorn", spans=[(0, 5)], method="hill").mentions[0].title == "Zelda Quorn"


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_snapshot_is_migrated_once_and_stays_readable_to_others(snapshot, capsys):
    before, umask = files_in(snapshot), os.umask(0o077)
    try:
        check_whole(snapshot)
    finally:
        os.umask(umask)
    assert capsys.readouterr().err.count("format 1") == 1
    changed = [path for path, content in files_in(snapshot).items() if before.get(path) != content]
    assert {path.name for path in changed} == {
        "linker-snapshot.json",
        "articles.type",
        "articles.inferredType",
    }
    assert {path.stat().st_mode for path in changed} == {next(snapshot.glob("*/articles.own")).stat().st_mode}


def test_a_snapshot_survives_a_kill_and_then_two_openings_at_once(snapshot):
    assert subprocess.run([sys.executable, "-c", DIE_BEFORE_THE_MANIFEST, snapshot]).returncode == 9
    assert home_of(snapshot).info().format == 1
    next(snapshot.glob("*/articles.type")).write_bytes(b"\0")  # as an earlier kill would leave it
    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(types_in, [snapshot] * 2)) == [EXPECTED] * 2
    check_whole(snapshot)


def test_a_snapshot_that_cannot_be_written_works_as_it_is(snapshot, tmp_path, run):
    lock = snapshot / ".linker-snapshot.lock"
    lock.unlink(missing_ok=True)
    lock.mkdir()  # which stops even root, as a read-only disk does
    before = files_in(snapshot)
    assert types_in(snapshot) == EXPECTED
    assert "cannot be written" in run("copy", snapshot, tmp_path / "copy").stderr
    assert files_in(snapshot) == before
    check_whole(tmp_path / "copy")


def test_a_load_replaces_format_1_and_keeps_its_data(snapshot):
    home = home_of(snapshot)
    with home.reserve(replace=True), home_of("sample").export() as tables:
        transfer.store(tables, home)
    check_whole(snapshot)


def test_neo4j_survives_a_kill_and_gets_the_types_that_a_snapshot_gets(database, snapshot, monkeypatch):
    with database.driver() as driver:
        monkeypatch.setattr(driver, "session", partial(driver.session, default_access_mode="READ"))
        with pytest.raises(GraphError, match="format 1, and must be upgraded once"):
            Linker(driver)

    def write_once(*arguments, **parameters):
        write(*arguments, **parameters)
        raise KeyboardInterrupt

    write = migration._write
    monkeypatch.setitem(export._ROWS, ARTICLES, 200)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(migration, "_write", write_once)
        Linker(database.url)
    assert database.cypher("MATCH (a:WikiArticle) RETURN count(a.type) AS typed") == [{"typed": 200}]
    (corrected,) = database.cypher(
        """MATCH (a:WikiArticle) WHERE a.type IS NULL AND NOT a.title IN $checked
           WITH a LIMIT 1 SET a.type = 'Ours' RETURN a.title AS title""",
        checked=list(EXPECTED),
    )
    assert home_of(database.url).info().format == 1

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(types_in, [database.url] * 2)) == [EXPECTED] * 2
    check_whole(database.url)
    stored = database.cypher("MATCH (a:WikiArticle) RETURN a.title AS title, a.type AS type")
    assert {a["title"]: a["type"] for a in stored} == {
        a["title"]: TYPES[a["type"]] for a in contents_of(snapshot)["articles"]
    } | {corrected["title"]: "Ours"}


def test_a_load_that_the_release_left_unfinished_keeps_its_data(neo4j_empty):
    content = json.dumps({name: DUMP[name] for name in ("models", "records")}).encode()
    neo4j_empty.cypher(
        "CREATE (:LinkerStash {part: 0, json: $json, wiki: 'samplewiki', format: 1})", json=content
    )
    assert home_of(neo4j_empty.url).user_data() == UserData(DUMP["models"], DUMP["records"])
