import bz2
import random
import shutil
import time

import pytest
from filelock import FileLock

from linker.core.errors import LinkerError, UsageError
from linker.loaders.download import download_wiki, is_wiki_name
from linker.loaders.mirror import ATTEMPTS, Mirror
from tests.loaders.dumps import dump_xml, loaded
from tests.loaders.stand_in import serving

PAGES = random.Random(0).randbytes(1 << 16)
NAME = "xxwiki-20260901-pages-articles-multistream.xml.bz2"


@pytest.fixture
def server():
    with serving() as server:
        server.add_classic("xxwiki", "20260901", {"multistream.xml.bz2": PAGES}, b"props")
        yield server


@pytest.fixture
def fetch(server, tmp_path):
    def fetch(wiki="xxwiki"):
        found = download_wiki(wiki, mirror=Mirror(server.url, pause=0), folder=tmp_path)
        return [path.read_bytes() for path in found.dumps], [path.read_bytes() for path in found.page_props]

    return fetch


def ranges(server):
    return [wanted for name, wanted in server.requests if name == NAME]


def test_says_the_size_first_and_downloads_once(server, fetch, capsys):
    assert fetch() == fetch() == ([PAGES], [b"props"])
    assert capsys.readouterr().err.startswith("The dump of xxwiki from 2026-09-01 is 65.5 kB")
    assert ranges(server) == [None]


def test_passes_over_unfinished_and_older_dumps(server, fetch):
    server.add_classic("xxwiki", "20260801", {"multistream.xml.bz2": b"old"}, b"old")
    server.add_classic("xxwiki", "20260920", {"multistream.xml.bz2": b"half"}, b"half", status="in-progress")
    server.add_export("xxwiki", "2026-09-01", [b"the same day"])
    server.add_export("xxwiki", "2026-10-01", [b"half"], complete=False)
    server.files["/xxwiki/20261001/dumpstatus.json"] = b'{"jobs": {'
    assert fetch() == ([PAGES], [b"props"])


def test_a_newer_content_export_takes_page_props_from_the_classic_layout(server, fetch):
    server.add_export("xxwiki", "2026-10-01", [b"older"])
    server.add_export("xxwiki", "2026-11-01", [b"one", b"two"])
    assert fetch() == ([b"one", b"two"], [b"props"])


def test_a_wiki_with_only_a_content_export(server, fetch, capsys):
    server.add_export("yywiki", "2026-11-01", [b"one"])
    assert fetch("yywiki") == ([b"one"], [])
    assert "no Wikidata ids" in capsys.readouterr().err


def test_takes_the_shards_and_not_their_union_too(server, fetch):
    pages = {
        "multistream1.xml-p1p9.bz2": b"a",
        "multistream2.xml-p10p19.bz2": b"b",
        "multistream.xml.bz2": b"ab",
    }
    server.add_classic("xxwiki", "20261001", pages, b"new")
    assert fetch() == ([b"a", b"b"], [b"new"])


def test_resumes_for_as_long_as_it_advances(server, fetch):
    server.faults[NAME] = ["cut"] * (ATTEMPTS + 2)
    server.faults["dumpstatus.json"] = ["cut"]
    assert fetch()[0] == [PAGES]
    assert ranges(server)[:3] == [None, "bytes=32768-", "bytes=49152-"]


def test_a_server_that_ignores_ranges(server, fetch):
    server.faults[NAME] = ["cut", "no-range"]
    assert fetch()[0] == [PAGES]
    assert len(ranges(server)) == 2


def test_waits_as_long_as_a_429_asks(server, fetch, monkeypatch):
    waits = []
    monkeypatch.setattr(time, "sleep", waits.append)
    server.faults[NAME] = [429, 503]
    assert fetch()[0] == [PAGES]
    assert waits == [1, 0]


def test_gives_up_and_a_later_run_carries_on(server, fetch, tmp_path):
    server.faults[NAME] = ["cut"] + [503] * ATTEMPTS
    with pytest.raises(LinkerError, match="HTTP 503"):
        fetch()
    assert not (tmp_path / NAME).exists()
    assert fetch()[0] == [PAGES]
    assert ranges(server)[-1] == "bytes=32768-"


@pytest.fixture
def begun(server, fetch):
    """A content export, of which one shard and a half are here."""
    server.add_export("xxwiki", "2026-10-01", [b"one", b"second"])
    server.faults["xxwiki-2026-10-01-p20p29.xml.bz2"] = [None, "cut"] + [503] * ATTEMPTS
    with pytest.raises(LinkerError, match="HTTP 503"):
        fetch()


@pytest.mark.parametrize(
    ("date", "afterwards"), [("20261001", [b"one", b"second"]), ("20261020", [b"classic"])]
)
def test_a_rerun_finishes_its_release_and_only_then_takes_a_later_one(server, fetch, begun, date, afterwards):
    server.add_classic("xxwiki", date, {"multistream.xml.bz2": b"classic"}, b"new")
    assert fetch() == ([b"one", b"second"], [b"props"])
    assert server.requests[-2] == ("xxwiki-2026-10-01-p20p29.xml.bz2", "bytes=3-")
    assert fetch()[0] == afterwards


def test_a_release_that_left_the_mirror_is_given_up(server, fetch, begun, tmp_path, capsys):
    server.files = {path: data for path, data in server.files.items() if "2026-10-01" not in path}
    assert fetch()[0] == [PAGES]
    assert not list(tmp_path.glob("*.part"))
    assert "also holds 3 bytes of other dumps" in capsys.readouterr().err


def test_a_downloaded_wiki_is_whole_however_red_its_links(server, tmp_path):
    shards = [bz2.compress(dump_xml({title: "[[Red]] [[Redder]]"})) for title in "AB"]
    server.add_export("testwiki", "2026-10-01", shards)
    dumps = download_wiki("testwiki", mirror=server.url, folder=tmp_path).dumps
    assert loaded(*dumps)["info"].whole
    assert not loaded(dumps[0])["info"].whole and not loaded(*dumps, whole=False)["info"].whole


def test_a_403_asks_for_a_contact_which_goes_into_the_user_agent(server, fetch, tmp_path):
    server.faults["dumpstatus.json"] = [403]
    with pytest.raises(LinkerError, match=r"HTTP 403.*--contact"):
        fetch()
    server.agents.clear()
    download_wiki("xxwiki", mirror=server.url, contact="me@example.org", folder=tmp_path)
    assert [agent.partition(" ")[2] for agent in server.agents] == ["(me@example.org)"]
    with pytest.raises(UsageError, match="one line"):
        Mirror(server.url, contact="me@example.org\nand more")


def test_a_wrong_checksum_is_fetched_again_and_then_refused(server, fetch, tmp_path):
    server.faults[NAME] = ["corrupt"] * 3
    with pytest.raises(LinkerError, match="sha1 checksum"):
        fetch()
    assert not list(tmp_path.glob("xxwiki*"))
    assert fetch()[0] == [PAGES]


def test_a_file_damaged_on_disk_is_fetched_again(fetch, tmp_path):
    (tmp_path / NAME).write_bytes(PAGES[::-1])
    assert fetch()[0] == [PAGES]


def test_checks_the_disk_before_downloading(server, fetch, tmp_path, monkeypatch):
    nearly_full = shutil.disk_usage(tmp_path)._replace(free=1000)
    monkeypatch.setattr(shutil, "disk_usage", lambda _path: nearly_full)
    with pytest.raises(LinkerError, match=r"needs 65\.5 kB.*1\.0 kB free"):
        fetch()
    assert ranges(server) == []


def test_two_downloads_at_once(fetch, tmp_path):
    with FileLock(tmp_path / ".lock"), pytest.raises(LinkerError, match="Another run"):
        fetch()


def test_an_unknown_wiki(fetch):
    with pytest.raises(LinkerError, match="no complete dump of 'zzwiki'"):
        fetch("zzwiki")


def test_a_listed_name_cannot_leave_the_folder(server, fetch):
    server.add_classic("xxwiki", "20261001", {"x/../../multistream.xml.bz2": b"elsewhere"})
    assert fetch()[0] == [PAGES]


@pytest.mark.parametrize(
    "url", ["127.0.0.1", "file:///dumps", "http://me:secret@127.0.0.1", "http://127.0.0.1:x"]
)
def test_a_bad_mirror_is_refused_without_repeating_it(url):
    with pytest.raises(UsageError) as refusal:
        Mirror(url)
    assert url not in str(refusal.value)


def test_wiki_names():
    assert all(map(is_wiki_name, ["simplewiki", "zh_min_nanwiki", "enwiktionary", "frwikivoyage"]))
    assert not any(map(is_wiki_name, ["wiki", "dumps", "enwiki.xml", "../enwiki", "enwiki/"]))
