"""A snapshot is edited as Neo4j is, by a small patch that is there whole or not at all."""

import random
import stat
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

from linker import Entity, Linker
from linker.core.arrays import Ragged
from linker.core.errors import GraphError, InputError
from linker.graph.homes import home_of
from linker.graph.snapshot import home as snapshot_home
from linker.text.phrases import Phrases
from linker.text.tokens import tokenise
from tests.userdata.wikis import OLD, contents_of, copy, user_data_of

TITLES = ["Anvil", "Tongs", "Sun", "Mercury (database)", "Morning star"]
ALIASES = ["Steel, Tools", "steel tools", "Gold", "Élan", "Acme, Inc.", "Acme", "Mercury Server"]
NAMES = [*ALIASES, "Anvil", "Tongs", "sun", "mercury", "elan", "morning star"]
ALL_TITLES = [*OLD, *TITLES, *(f"{title} (own{n})" for title in TITLES for n in ("", " 2"))]
TEXT = "Acme, Inc. makes an Anvil and Tongs of Gold under the Sun, on Mercury Server with steel tools."


def random_edit(seed):
    rng = random.Random(seed)

    def entity():
        return Entity(
            rng.choice(TITLES),
            rng.sample(ALIASES, rng.randrange(3)),
            rng.choice(["", "A press for metal."]),
            related=rng.sample(["Iron", "Venus", "Gold", "Pluto", "Anvil", "1"], rng.randrange(3)),
            categories=rng.sample(["Metals", "Ours"], rng.randrange(3)),
            type=rng.choice(["", "", "work"]),
            id=rng.choice(["", "1", "2", "3", "4"]),
        )

    block = rng.choice([("mercury", "Mercury (element)"), ("anvil", "Anvil"), ("sun", "Sun (own)")])
    method, arguments = rng.choice(
        [
            *[("add", [[entity() for _ in range(rng.randint(1, 3))]])] * 4,
            ("remove", [rng.choice([*TITLES, "1"])]),
            *[("block", block)] * 2,
            ("unblock", block),
        ]
    )

    def edit(location):
        try:
            with Linker(location) as linker:
                return getattr(linker, method)(*arguments)
        except InputError as error:
            return str(error)

    return edit


def answers_of(location):
    """What each look-up says, with titles in place of ids."""

    def rows(ragged):
        return [ragged.row(row).tolist() for row in range(len(ragged.bounds) - 1)]

    with Linker(location) as linker:
        graph = linker.graph
        anchors = graph.find_anchors(Phrases.whole(tokenise(NAMES))).anchor
        articles = graph.resolve(ALL_TITLES)
        known = (anchors >= 0).tolist(), (articles >= 0).tolist()
        anchors, articles = anchors[anchors >= 0], np.array(list(dict.fromkeys(articles[articles >= 0])))
        senses = graph.senses(anchors, 1)
        return (
            known,
            [column.tolist() for column in (*graph.anchors(anchors), *senses[:2], *senses[4:])],
            (graph.titles(senses.article), rows(graph.sense_bags(senses.id))),
            (graph.articles(articles), graph.details(articles), rows(graph.bags("lead", articles))),
            [sorted(graph.titles(np.array(row, np.int64))) for row in rows(graph.inlinks(articles))],
            rows(graph.shared_inlinks(Ragged.of([articles], np.int64))),
            linker.annotate(TEXT, threshold=0),
            linker.home.counts(),
        )


def rows_of(location):
    """Neo4j drops an inferred type that the user has confirmed."""
    tables = contents_of(location)
    return tables | {"articles": [row | {"inferredType": None} for row in tables["articles"]]}


def check_alike(snapshot, url):
    for read in (answers_of, rows_of, user_data_of):
        assert read(snapshot) == read(url)


def test_any_edits_leave_both_homes_alike(snapshot, url):
    for seed in range(32):
        edit = random_edit(seed)
        assert edit(snapshot) == edit(url)
        if seed % 4 == 3:
            check_alike(snapshot, url)
        if seed % 12 == 11:  # from here on, the arrays hold entities and blocks too
            copy(url, snapshot, existing="discard")


def test_what_was_edited_in_cypher_lasts_through_edits_to_a_copy(snapshot, live, url, neo4j_server):
    live.add([Entity("Anvil", id="1"), Entity("Tongs", related=["Anvil"])])
    neo4j_server.cypher(
        "MATCH ()-[sense:REFERS_TO]->(own:WikiArticle {own: true}), (sun:WikiArticle {title: 'Sun'}) "
        "CREATE (own)-[:LINKS_TO]->(sun) SET own.wikidata = 'Q99', sense.count = 3"
    )
    copy(url, snapshot)
    for location in (snapshot, url):
        with Linker(location) as linker:
            linker.add([Entity("Mercury (database)", ["Anvil"], id="1")])
            linker.remove("Tongs")
    check_alike(snapshot, url)


def files_in(folder):
    return {
        file: file.stat().st_mtime_ns for file in Path(folder).glob("graph-*/**/[a-z]*") if file.is_file()
    }


def test_the_arrays_stay_and_an_edit_that_is_undone_leaves_nothing(snapshot):
    before = files_in(snapshot)
    Linker(snapshot).add([Entity("Anvil")])
    edited = files_in(snapshot)
    assert edited.items() > before.items()
    assert Linker(snapshot).add([Entity("Anvil")]).unchanged and files_in(snapshot) == edited
    Linker(snapshot).remove("Anvil")
    assert files_in(snapshot) == before


def test_an_edit_that_fails_changes_nothing(snapshot, monkeypatch):
    def fail(*_):
        raise OSError("No space left on device")

    Linker(snapshot).add([Entity("Anvil")])
    before = files_in(snapshot), answers_of(snapshot)
    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(snapshot_home.SnapshotHome, "_write_manifest", fail)
        Linker(snapshot).add([Entity("Tongs")])
    with home_of(snapshot).reserve(replace=True), pytest.raises(GraphError, match="Another load"):
        Linker(snapshot).add([Entity("Tongs")])
    assert (files_in(snapshot), answers_of(snapshot)) == before


def test_edits_at_once_take_turns_while_others_read(snapshot):
    titles = [f"Anvil {number}" for number in range(6)]
    with ThreadPoolExecutor(3) as pool:
        edits = [pool.submit(Linker(snapshot).add, [Entity(title)]) for title in titles]
        while not all(edit.done() for edit in edits):
            found = [mention.title for mention in Linker(snapshot).annotate(", ".join(titles)).mentions]
            assert set(found) <= {entity["title"] for entity in user_data_of(snapshot)[1].get("entities", ())}
    assert [edit.result().new[0] for edit in edits] == titles
    assert (Linker(snapshot).graph.resolve(titles) >= 0).all()


def test_a_patch_is_as_private_as_its_snapshot_and_is_checked(snapshot):
    for file in Path(snapshot).glob("graph-*/*"):
        file.chmod(0o640)
    Linker(snapshot).add([Entity("Anvil")])
    patch = Path(snapshot, home_of(snapshot).generation())
    assert {stat.S_IMODE(file.stat().st_mode) for file in patch.iterdir()} == {0o640}
    (patch / "ids.index").write_bytes(b"")
    with pytest.raises(GraphError, match=r"ids\.index is missing or damaged"):
        Linker(snapshot)


def test_a_running_linker_sees_an_edit_but_a_batch_under_way_does_not(snapshot):
    running = Linker(snapshot)
    running.add([Entity("Tongs")])
    engine = running.engine()
    Linker(snapshot).add([Entity("Anvil")])
    assert [mention.title for mention in running.annotate("Anvil, Tongs").mentions] == ["Anvil", "Tongs"]
    (earlier,) = engine.annotate_many(["Anvil, Tongs"], "learned")
    assert [mention.title for mention in earlier.mentions] == ["Tongs"]
