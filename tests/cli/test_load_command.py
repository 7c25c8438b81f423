import bz2
import gzip
import json
import os
import signal
import subprocess
import sys
import threading

import psutil
import pytest

from linker.core.cluster import Workers
from linker.core.folders import work_folder
from linker.graph.homes import home_of
from linker.loaders.budget import Budget
from linker.loaders.build import build_tables
from linker.loaders.counting import count_piece
from linker.loaders.database import open_database
from tests.graph.random_wiki import exported_from
from tests.loaders.dumps import dump_xml, random_pages, rows_in_order, write_dump
from tests.loaders.stand_in import serving
from tests.support import files_limited_to

PAGES = random_pages(60)


@pytest.fixture(autouse=True)
def work(tmp_path, monkeypatch):
    """Where loads spill. A home of its own keeps these loads from becoming other tests' default graph."""
    monkeypatch.setenv("LINKER_HOME", str(tmp_path / "home"))
    return tmp_path / "home" / "work"


@pytest.fixture
def dump(tmp_path):
    return write_dump(tmp_path, PAGES)


@pytest.fixture
def graph(tmp_path):
    return tmp_path / "graph"


@pytest.fixture
def load(run, graph):
    return lambda *arguments: run("load", *arguments, "--graph", graph, "--jobs", 1)


@pytest.fixture
def old_graph(load, graph, tmp_path):
    assert load(write_dump(tmp_path, {"Old": "[[Older]]"}, "old.xml")).exit_code == 0
    return exported_from(home_of(graph))


def test_an_occupied_graph_is_refused_before_the_dump_is_read(load, dump, graph, old_graph, work):
    refused = load(dump)
    assert refused.exit_code == 2 and "--replace" in refused.stderr and "Reading" not in refused.stderr
    result = load(dump, "--replace", "--top", 10)
    assert "whole wiki" in result.stderr and "10 articles" in result.stderr and not result.stdout
    assert home_of(graph).counts()["articles"] == 10
    assert not list(work.iterdir())


@pytest.mark.parametrize(
    "option", [("--memory", "lots"), ("--memory", "10MB"), ("--top", 0), ("missing.xml",)]
)
def test_bad_usage(load, dump, graph, option):
    result = load(dump, *option)
    assert result.exit_code == 2 and len(result.stderr.splitlines()) == 1 and not graph.exists()


def test_memory_bounds_the_jobs():
    assert [Budget.of(memory=gib << 30, jobs=16).jobs for gib in (1, 2, 16)] == [1, 3, 16]


def test_a_wiki_is_loaded_by_its_name(load, graph):
    properties = gzip.compress(b"INSERT INTO `page_props` VALUES (1,'wikibase_item','Q7',NULL);\n")
    with serving() as mirror:
        mirror.add_classic(
            "testwiki", "20240101", {"multistream.xml.bz2": bz2.compress(dump_xml(PAGES))}, properties
        )
        assert load("testwiki", "--mirror", mirror.url).exit_code == 0
    articles = exported_from(home_of(graph))["articles"]
    assert [(row["title"], row["wikidata"]) for row in articles if row["wikidata"]] == [
        (next(iter(PAGES)), "Q7")
    ]


def test_held_out_articles_are_gold_and_teach_the_graph_nothing(load, run, dump, graph, tmp_path):
    gold = tmp_path / "gold"
    assert load(dump, "--hold-out", gold).exit_code == 0
    articles, fragments = (
        [json.loads(line) for line in (gold / name).read_text().splitlines()]
        for name in ("articles.jsonl", "fragments.jsonl")
    )
    held = {article["id"].removeprefix("held-out:") for article in articles}
    tables = exported_from(home_of(graph))
    assert len(held) == 6 and tables["info"].pages == 54
    assert not held & {link["source"] for link in tables["links"]}
    assert not held & {example["title"] for example in tables["examples"]}
    assert not held & {row["title"] for row in tables["articles"] if row["pageId"] or row["body"]}
    for article in articles:
        wikitext = PAGES[article["id"].removeprefix("held-out:")]
        assert all(
            f"[[{m['title']}|{article['text'][m['start'] : m['end']]}]]" in wikitext
            for m in article["mentions"]
        )
    assert fragments
    for fragment in fragments:
        assert 20 <= len(fragment["text"].split()) <= 30 and fragment["mentions"]
        for mention in fragment["mentions"]:
            anchor = fragment["text"][mention["start"] : mention["end"]].lower()
            senses = [s["article"] for s in tables["senses"] if s["anchor"] == anchor and s["count"]]
            assert len(senses) > 1 and mention["title"] in senses
    scored = run("evaluate", gold / "fragments.jsonl", "--given-spans", "--method=prior", "--graph", graph)
    assert scored.exit_code == 0

    assert load(dump, "--hold-out", gold, "--replace").exit_code == 0
    for file in (gold / "articles.jsonl", gold / "fragments.jsonl"):
        written = file.read_text()
        edited = "".join(written.splitlines(keepends=True)[:-1])
        file.write_text(edited)
        refused = load(dump, "--hold-out", gold, "--replace")
        assert refused.exit_code == 2 and f"{file} exists, and may hold your edits" in refused.stderr
        assert file.read_text() == edited
        file.write_text(written)


def test_gold_that_is_edited_during_a_load_is_kept(dump, tmp_path):
    gold = tmp_path / "gold"
    with build_tables([dump], jobs=1, hold_out=gold):
        (gold / "articles.jsonl").write_text("mine")
    assert [file.read_text() for file in gold.glob("articles-edited-*.jsonl")] == ["mine"]
    assert "held-out:" in (gold / "articles.jsonl").read_text()


def test_a_truncated_dump_leaves_the_old_graph(load, dump, graph, old_graph, work):
    dump.write_bytes(dump.read_bytes()[:-500])
    result = load(dump, "--replace")
    assert result.exit_code == 1 and "cut short" in result.stderr.splitlines()[-1]
    assert exported_from(home_of(graph)) == old_graph and not list(work.iterdir())


@pytest.mark.parametrize("size", [2_000, 50_000])
def test_a_full_disk_leaves_the_old_graph(load, dump, graph, old_graph, work, size):
    with files_limited_to(size):
        result = load(dump, "--replace")
    assert result.exit_code == 1 and "--work-dir" in result.stderr.splitlines()[-1]
    assert exported_from(home_of(graph)) == old_graph and not list(work.iterdir())


@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGKILL])
def test_a_stopped_load_leaves_the_old_graph_and_no_process(load, dump, graph, old_graph, work, sent):
    command = [sys.executable, "-c", "from linker.cli import main; main()", "load", dump, "--graph", graph]
    with psutil.Popen(
        [*command, "--replace", "--jobs=2"], stderr=subprocess.PIPE, text=True, start_new_session=True
    ) as process:
        assert any("Resolving" in line for line in process.stderr)
        process.suspend()
        workers = process.children()
        second = load(dump, "--replace")
        (os.killpg if sent == signal.SIGINT else os.kill)(process.pid, sent)
        process.resume()
        last_words = process.stderr.read()  # ends when the workers, which share the pipe, have ended too
    assert second.exit_code == 1 and "Another load" in second.stderr
    assert workers and process.returncode != 0 and "Traceback" not in last_words
    assert exported_from(home_of(graph)) == old_graph
    assert bool(list(work.iterdir())) == (sent == signal.SIGKILL)
    assert load(dump, "--replace").exit_code == 0
    assert not list(work.iterdir())


def test_ctrl_c_during_a_query_is_an_interrupt(tmp_path):
    with pytest.raises(KeyboardInterrupt), open_database(tmp_path, memory=1 << 28, threads=1) as database:
        threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
        database.number("SELECT max(hash(range)) FROM range(10_000_000_000)")


def test_a_load_clears_only_abandoned_work_folders(tmp_path):
    (tmp_path / "linker-load-notes").mkdir()
    with work_folder(tmp_path) as first, work_folder(tmp_path):
        assert first.exists()
    assert [path.name for path in tmp_path.iterdir()] == ["linker-load-notes"]


def test_a_cluster_that_loses_a_worker_builds_the_same_tables(dump, monkeypatch):
    from distributed import LocalCluster

    expected, ordered_map = rows_in_order(dump, jobs=1), Workers.map
    with LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as cluster:
        victims = [cluster.workers[0].pid]

        def map_and_kill(workers, function, items):
            for result in ordered_map(workers, function, items):
                if victims and getattr(function, "func", None) is count_piece:
                    os.kill(victims.pop(), signal.SIGKILL)
                yield result

        monkeypatch.setattr(Workers, "map", map_and_kill)
        assert rows_in_order(dump, scheduler=cluster.scheduler_address, piece_bytes=5_000) == expected
    assert not victims
