"""A copy carries removals, and loses nothing that only its target had."""

import shutil

import pytest

from linker import Document, Entity, Linker
from linker.graph.homes import home_of
from linker.graph.storage import UserData
from linker.userdata.labels import LabelStore
from tests.userdata.wikis import contents_of, user_data_of

SECRET = "A secret about Venus."


@pytest.fixture
def copy(run):
    def copy(source, target, *options):
        result = run("copy", source, target, "--replace", *options)
        assert result.exit_code == 0, result.stderr
        return result.stderr

    return copy


def furnish(linker):
    linker.add([Entity("Tongs", related=["Venus"])])
    linker.block("mercury", "Mercury (element)")
    linker.save(linker.annotate(SECRET, method="prior"))
    linker.graph.store_model("mine", "1")
    store = LabelStore(linker.graph)
    (key,) = store.add_documents([Document(SECRET, "labelled")])
    store.put(key, "first", 15, 20, "Venus")
    return key


def remove_everything(database):
    database.cypher("MATCH ()-[sense:REFERS_TO]->() REMOVE sense.blocked")
    database.cypher(
        "MATCH (node:LinkerDocument|LinkerMention|LinkerModel|LinkerLabelDocument|LinkerLabel) "
        "DETACH DELETE node"
    )
    with Linker(database.url) as linker:
        linker.remove("Tongs")


def models_of(location):
    return home_of(location).user_data().models


def store_model(location, name, model):
    home_of(location).open().store_model(name, model)


def test_every_kind_of_removal_reaches_the_copy(live, url, copy, neo4j_server, tmp_path, old_wiki, new_wiki):
    furnish(live)
    shares = same, renamed = tmp_path / "same", tmp_path / "renamed"
    for share in shares:
        copy(url, share)
        store_model(share, "theirs", "2")
    copy(new_wiki, renamed)
    assert user_data_of(same)[1].keys() == user_data_of(renamed)[1].keys() == user_data_of(url)[1].keys()
    copy(old_wiki, url)  # it is still the same graph
    remove_everything(neo4j_server)
    for share in shares:
        notices = copy(url, share)
        assert "removed or changed 6 of" in notices and "has 1 of your records that the source" in notices
        assert home_of(share).user_data() == UserData({"theirs": "2"})
        assert contents_of(share) == contents_of(old_wiki)
        assert not any(SECRET.encode() in file.read_bytes() for file in share.rglob("*.json"))


def test_what_the_target_changed_or_added_outlives_a_removal(live, url, copy, neo4j_server, tmp_path):
    key, source = furnish(live), tmp_path / "source"
    copy(url, source)
    remove_everything(neo4j_server)
    copy(source, url)
    live.add([Entity("Tongs", description="Changed here.")])
    live.block("sun", "Sun")
    LabelStore(live.graph).put(key, "second", 15, 20, None)

    copy("sample", source, "--existing", "discard")
    copy(source, url)
    models, records = user_data_of(url)
    assert not models and "documents" not in records
    assert [entity["description"] for entity in records["entities"]] == ["Changed here."]
    assert [block["text"] for block in records["blocks"]] == ["sun"]
    assert [label["labeller"] for label in records["labelled"][0]["labels"]] == ["second"]


def test_new_spans_reach_a_copy_that_has_the_documents_labels(live, url, copy, tmp_path):
    furnish(live)
    copy(url, tmp_path / "share")
    LabelStore(live.graph).add_documents([Document(SECRET, "labelled", spans=[(15, 20)])])
    copy(url, tmp_path / "share")
    (document,) = user_data_of(tmp_path / "share")[1]["labelled"]
    assert document["spans"] == [15, 20] and len(document["labels"]) == 1


@pytest.fixture
def pair(copy, old_wiki, tmp_path):
    """A graph with a model, and a copy of it."""
    first, second = tmp_path / "first", tmp_path / "second"
    copy(old_wiki, first)
    store_model(first, "mine", "1")
    copy(first, second)
    return first, second


def test_a_change_in_the_source_alone_is_no_conflict(pair, copy):
    first, second = pair
    store_model(first, "mine", "2")
    copy(first, second)
    assert models_of(second) == {"mine": "2"}


def test_a_removal_travels_back_once(pair, copy):
    first, second = pair
    store_model(second, "mine", None)
    copy(second, first)
    assert models_of(first) == {}
    store_model(first, "mine", "1")
    copy(second, first)
    assert models_of(first) == {"mine": "1"}


def test_a_backup_restores_what_was_removed(pair, copy):
    main, backup = pair
    store_model(main, "mine", None)
    store_model(main, "later", "2")
    copy(backup, main)
    assert models_of(main) == {"mine": "1", "later": "2"}


def test_another_graph_in_the_sources_place_removes_nothing(pair, copy, run, old_wiki, tmp_path):
    first, second = pair
    duplicate = shutil.copytree(first, tmp_path / "duplicate")
    store_model(duplicate, "mine", None)
    run("unload", "--graph", first, "--discard")
    copy(old_wiki, first)
    for source in (first, duplicate):
        copy(source, second)
        assert models_of(second) == {"mine": "1"}
