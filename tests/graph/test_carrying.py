import json
import subprocess
import sys

import pytest

from linker import Document, Entity, Linker
from linker.graph import transfer
from linker.graph.carrying.records import references_in
from linker.graph.homes import home_of, last_loaded
from linker.graph.storage import UserData
from linker.userdata.labels import LabelStore
from tests.userdata.wikis import NEW, contents_of, user_data_of, write_dump

TEXT = "Mercury mercury Venus Pluto Ceres Anvil"
TITLES = ["Mercury (planet)", "Mercury (element)", "Venus", "Pluto", "Ceres", "Anvil"]
FOLLOWED = ["Planet Mercury", "Quicksilver", "Hesperus", "Pluto", "Ceres", "Anvil (own)"]
SPANS = [(0, 7), (8, 15), (16, 21), (22, 27), (28, 33), (34, 39)]
ENTITIES = [
    Entity(
        "Anvil", ["Steel, Tools"], "Our press for metal.", related=TITLES[:5], categories=["Metals", "Ours"]
    ),
    Entity("Mercury (database)", ["Acme, Inc.", "Élan"], url="https://acme.example", related=["Anvil"]),
]


@pytest.fixture
def furnished(live, url):
    """The URL of the old wiki, with some of every kind of user data."""
    live.add(ENTITIES)
    live.block("mercury", "Mercury (element)")
    live.block("pluto", "Pluto")
    live.block("elan", "Mercury (database)")
    live.graph.store_model("mine", '{"tau": 1}')
    annotation = live.annotate(Document(TEXT, "saved"), spans=SPANS, method="prior")
    store = LabelStore(live.graph)
    (key,) = store.add_documents([Document(TEXT, "labelled")])
    for mention, title in zip(annotation.mentions, TITLES, strict=True):
        mention.title = title
        store.put(key, "first", mention.start, mention.end, title)
    store.put(key, "second", 0, 7, None)
    live.save(annotation, source="file")
    return url


def load(wiki, location):
    home = home_of(location)
    with home.reserve(replace=True), home_of(wiki).export() as tables:
        transfer.store(tables, home)


def check_followed(location):
    models, records = user_data_of(location)
    assert models == {"mine": '{"tau": 1}'}
    anvil, database = records["entities"]
    assert {other["title"] for other in anvil["related"]} == set(FOLLOWED[:5])
    assert [other["title"] for other in database["related"]] == [anvil["title"]] == ["Anvil (own)"]
    assert [mention["article"]["title"] for mention in records["documents"][0]["mentions"]] == FOLLOWED
    labels = records["labelled"][0]["labels"]
    assert [label["article"] and label["article"]["title"] for label in labels] == [*FOLLOWED, None]
    assert {reference["title"] for reference in references_in(records) if reference["lost"]} == {
        "Pluto",
        "Ceres",
    }
    assert len(records["blocks"]) == 3
    with Linker(location) as linker:
        assert [sense.title for sense in linker.senses("mercury")] == ["Planet Mercury", "Mercury (database)"]
        assert [sense.title for sense in linker.senses("anvil")] == ["Anvil", "Anvil (own)"]
        assert linker.related("Anvil (own)", "Sun").in_degrees[0] == 3


def test_a_newer_dump_keeps_everything_and_follows_renames(furnished, live, run, tmp_path, old_wiki):
    result = run("load", write_dump(tmp_path, NEW), "--graph", furnished, "--replace", "--jobs", 1)
    assert "your entity is now 'Anvil (own)'" in result.stderr
    assert "lacks 2 of the articles" in result.stderr
    check_followed(furnished)
    assert [len(live.search(title)) for title in ("Planet Mercury", "Pluto", "Ceres", "Anvil")] == [
        1,
        1,
        0,
        0,
    ]

    load(old_wiki, furnished)
    assert live.senses("pluto") == []
    assert live.search("Ceres")
    anvil = user_data_of(furnished)[1]["entities"][0]
    assert {"Pluto", "Ceres"} <= {other["title"] for other in anvil["related"] if not other["lost"]}


def test_carrying_over_to_the_same_wiki_equals_the_edits_themselves(furnished, live, old_wiki, neo4j_server):
    neo4j_server.cypher(
        "MATCH (own:WikiArticle {title: 'Mercury (database)'}), (sun:WikiArticle {title: 'Sun'}) "
        "CREATE (own)-[:LINKS_TO]->(sun) SET own.wikidata = 'Q99'"
    )
    before = contents_of(furnished), user_data_of(furnished)
    load(old_wiki, furnished)
    assert (contents_of(furnished), user_data_of(furnished)) == before

    live.remove(*(entity.title for entity in ENTITIES))
    live.unblock("mercury", "Mercury (element)")
    live.unblock("pluto", "Pluto")
    assert contents_of(furnished) == contents_of(old_wiki)


def test_a_copy_there_and_back_loses_nothing(furnished, run, tmp_path, new_wiki, neo4j_server):
    before = contents_of(furnished), user_data_of(furnished)
    snapshot = tmp_path / "graph"
    assert run("copy", furnished, snapshot).exit_code == 0
    assert (contents_of(snapshot), user_data_of(snapshot)) == before
    with Linker(snapshot) as linker:
        assert [sense.title for sense in linker.senses("mercury")] == [
            "Mercury (planet)",
            "Mercury (database)",
        ]
    neo4j_server.clear()
    assert run("copy", snapshot, furnished).exit_code == 0
    assert (contents_of(furnished), user_data_of(furnished)) == before

    load(new_wiki, snapshot)
    check_followed(snapshot)


def test_a_copy_merges_with_what_is_there_or_refuses(furnished, live, run, tmp_path):
    snapshot = tmp_path / "graph"
    run("copy", furnished, snapshot)
    live.remove("Mercury (database)")
    live.add([Entity("Anvil", description="Changed."), Entity("Tongs", related=["Anvil"])])
    store = LabelStore(live.graph)
    store.put(store.documents()[0].key, "second", 0, 7, "Sun")
    before = user_data_of(furnished)

    assert "--replace" in run("copy", snapshot, furnished).stderr
    refused = run("copy", snapshot, furnished, "--replace")
    assert refused.exit_code == 2
    assert "different versions of the entity 'Anvil'" in refused.stderr
    assert user_data_of(furnished) == before

    assert run("copy", snapshot, furnished, "--replace", "--existing", "overwrite").exit_code == 0
    entities = user_data_of(furnished)[1]["entities"]
    assert [entity["title"] for entity in entities] == ["Anvil", "Mercury (database)", "Tongs"]
    assert entities[0]["description"] == "Our press for metal."
    assert [other["title"] for other in entities[2]["related"]] == ["Anvil"]
    assert [label.title for label in store.labels(labeller="second")] == ["Sun"]
    assert len(live.search("Venus")) == 1

    run("copy", snapshot, furnished, "--replace", "--existing", "discard")
    assert user_data_of(furnished) == user_data_of(snapshot)


def test_two_versions_of_a_model_are_a_conflict(old_wiki, run, tmp_path):
    for name in "ab":
        run("copy", old_wiki, tmp_path / name)
        home_of(tmp_path / name).open().store_model("mine", json.dumps(name))
    assert "the model 'mine'" in run("copy", tmp_path / "a", tmp_path / "b", "--replace").stderr
    assert home_of(tmp_path / "b").user_data() == UserData({"mine": '"b"'})


class Killed(BaseException):
    pass


def test_a_load_over_bolt_that_stops_at_any_write_loses_nothing(furnished, new_wiki, monkeypatch):
    """Each attempt starts from the wreck of the last, and stops at the first statement that is new to it."""
    from linker.graph.neo4j import connection

    statement, survived = connection.statement, set()

    def stop_at_a_new_one(name):
        if name not in survived and not name.startswith(("schema/", "lookup/")) and "read" not in name:
            survived.add(name)
            raise Killed
        return statement(name)

    while True:
        with monkeypatch.context() as patch:
            patch.setattr(connection, "statement", stop_at_a_new_one)
            try:
                load(new_wiki, furnished)
                break
            except Killed:
                pass
    assert {"load/stash", "documents/write", "labels/write", "load/mark"} <= survived
    check_followed(furnished)


KILLED_LOAD = """
import os, sys
from linker.cli import cli
from linker.graph.snapshot import home
home.write_atomically = lambda path, content, write=home.write_atomically: (
    os._exit(9) if path.name == "linker-snapshot.json" else write(path, content)
)
cli(["copy", *sys.argv[1:], "--replace"])
"""


def test_a_snapshot_stays_as_it_was_if_its_replacement_dies(furnished, new_wiki, run, tmp_path):
    snapshot = tmp_path / "graph"
    run("copy", furnished, snapshot)
    before = contents_of(snapshot), user_data_of(snapshot)
    assert subprocess.run([sys.executable, "-c", KILLED_LOAD, new_wiki, snapshot]).returncode == 9
    assert (contents_of(snapshot), user_data_of(snapshot)) == before
    run("copy", new_wiki, snapshot, "--replace")
    check_followed(snapshot)


@pytest.mark.restarts_neo4j
def test_local_carries_everything_across_its_swap_of_stores(furnished, new_wiki):
    load(new_wiki, "local")
    check_followed("local")


def test_the_top_of_a_graph_keeps_the_users_data(furnished, run, tmp_path, old_wiki):
    snapshot = tmp_path / "graph"
    before = user_data_of(furnished)
    run("copy", furnished, snapshot, "--top", 2)
    assert [row["title"] for row in contents_of(snapshot)["articles"] if row["own"]] == [
        e.title for e in ENTITIES
    ]
    load(old_wiki, snapshot)
    assert user_data_of(snapshot) == before


def test_info_and_a_dry_run_count_what_is_there(furnished, run, tmp_path, neo4j_server):
    counts = dict(
        line.split() for line in run("copy", furnished, tmp_path / "graph", "--dry-run").stdout.splitlines()
    )
    (real,) = neo4j_server.cypher("RETURN COUNT { () } AS nodes, COUNT { ()-->() } AS relationships")
    assert {name: int(counts[name]) for name in real} == real
    assert not (tmp_path / "graph").exists()

    run("copy", furnished, tmp_path / "graph")
    facts, copied = (
        json.loads(run("info", "--json", *named).stdout) for named in (["--graph", furnished], [])
    )
    assert copied == facts | {"graph": str(tmp_path / "graph")}
    assert list(facts["user_data"].values()) == [2, 3, 0, 1, 1, 7, 1]
    assert (facts["wiki"], facts["counts"]["articles"]) == ("tinywiki", 11)


def test_unload_deletes_user_data_only_when_told_to(furnished, run, tmp_path, old_wiki):
    run("copy", furnished, tmp_path / "graph")
    refused = run("unload", "--graph", tmp_path / "graph")
    assert refused.exit_code == 2
    assert "own entities: 2" in refused.stderr
    assert run("unload", "--graph", furnished).exit_code == 2
    assert user_data_of(tmp_path / "graph") == user_data_of(furnished)

    assert run("unload", "--graph", tmp_path / "graph", "--discard").exit_code == 0
    assert not (tmp_path / "graph").exists()
    assert last_loaded() is None
    run("copy", old_wiki, tmp_path / "plain")
    assert run("unload", "--graph", tmp_path / "plain").exit_code == 0
    assert not (tmp_path / "plain").exists()
