from dataclasses import replace
from unittest.mock import DEFAULT, Mock

import pytest

from linker import Entity, Linker
from linker.core.errors import InputError, UnavailableError
from linker.graph.homes import home_of
from linker.userdata.editors import neo4j as editing
from tests.userdata.wikis import contents_of

DATABASE = Entity(
    "Mercury (database)",
    aliases=["MercuryDB", "Steel, Tools", "Acme, Inc."],
    description="A server that answers queries.",
    url="https://acme.example/db",
    related=["morning star", "Iron"],
    categories=["Products", "Metals"],
)
EVERYTHING = """
MATCH (node) RETURN labels(node) AS labels, properties(node) AS properties,
  COLLECT {
    MATCH (node)-[link]->(other) RETURN [type(link), properties(link), other.title] ORDER BY other.title
  } AS out
ORDER BY labels, node.title, node.text, node.part
"""


def titles(senses):
    return [sense.title for sense in senses]


def test_an_entity_is_linked_at_once_by_a_running_linker(live, url):
    assert not live.annotate("We run MercuryDB.", method="prior", threshold=0).mentions
    with Linker(url) as other:
        assert other.add([DATABASE]).new == [DATABASE.title]
    (mention,) = live.annotate("We run MercuryDB.", spans=[(7, 16)], method="prior", describe=True).mentions
    assert (mention.title, mention.url, mention.page_id) == (DATABASE.title, DATABASE.url, None)
    assert (mention.description, mention.categories) == (DATABASE.description, ["Metals", "Products"])
    assert titles(live.senses("mercury"))[-1] == DATABASE.title
    assert live.related(DATABASE.title, "Sun").in_degrees[0] == 2


def test_adding_twice_writes_nothing_and_removing_leaves_no_trace(live, neo4j_server):
    before = neo4j_server.cypher(EVERYTHING)
    twin = Entity(
        "Twin", aliases=["Steel. Tools", "MercuryDB"], related=[DATABASE.title], categories=["Products"]
    )
    live.add([twin, DATABASE])
    version = live.graph.refresh()
    assert live.add([DATABASE, twin, DATABASE]).unchanged == [DATABASE.title, "Twin"]
    assert live.graph.refresh() == version

    punctuated = "MATCH (anchor:WikiAnchor {text: 'steel tools'}) RETURN anchor.punctuated AS flag"
    live.remove("Twin")
    assert neo4j_server.cypher(punctuated) == [{"flag": True}]
    live.remove(DATABASE.title)
    assert neo4j_server.cypher(EVERYTHING) == before


def test_an_update_equals_a_fresh_addition_and_keeps_blocks(live, url):
    changed = replace(DATABASE, aliases=["Quick"], description="", url="", related=["Gold"], categories=[])
    live.add([DATABASE])
    live.block("mercury", DATABASE.title)
    assert live.add([changed]).updated == [DATABASE.title]
    assert live.unblock("mercury", DATABASE.title)
    updated = contents_of(url)
    live.remove(DATABASE.title)
    live.add([changed])
    assert contents_of(url) == updated


def test_an_addition_in_several_transactions_equals_one_and_can_be_finished(live, url, monkeypatch, capsys):
    names = [f"Product {number}" for number in range(6)]
    ring = [
        Entity(name, related=[names[place - 1], names[place - 4], "Sun"]) for place, name in enumerate(names)
    ]
    empty = contents_of(url)
    live.add(ring)
    whole = contents_of(url)
    monkeypatch.setattr(editing, "_TRANSACTION_NODES", 12)
    live.remove(*names)
    assert contents_of(url) == empty
    live.add(ring)
    assert contents_of(url) == whole
    live.remove(*names)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(editing, "_write", Mock(wraps=editing._write, side_effect=[DEFAULT, KeyboardInterrupt]))
        live.add(ring)
    assert "Add them again to finish" in capsys.readouterr().err
    assert live.add(ring).new == names[2:]
    assert contents_of(url) == whole


def test_with_one_bad_row_nothing_is_written(live):
    version = live.graph.refresh()
    for bad, message in [
        (Entity("A", related=["Nowhere"]), "'A': no article is titled 'Nowhere'"),
        (Entity("A", aliases=["!!!"]), "'!!!' cannot be spotted"),
        (Entity("A", aliases=["word " * 17]), "cannot be spotted"),
        (Entity("__"), "the title is empty"),
        (replace(DATABASE, url=""), "an earlier row describes"),
    ]:
        with pytest.raises(InputError, match=message):
            live.add([DATABASE, bad])
    with pytest.raises(InputError, match="linker block"):
        live.remove("Sun")
    assert live.graph.refresh() == version


def test_a_block_takes_a_sense_out_until_it_is_lifted(live):
    both = titles(live.senses("mercury"))
    assert live.block("MERCURY", "mercury (element)")
    assert not live.block("mercury", "Mercury (element)")
    assert titles(live.senses("mercury")) == ["Mercury (planet)"]
    with pytest.raises(InputError, match="'mercury' never means 'Sun'"):
        live.block("mercury", "Sun")
    assert live.unblock("mercury", "Mercury (element)")
    assert titles(live.senses("mercury")) == both


def test_edits_are_refused_while_a_load_could_lose_them(live, url):
    with home_of(url).reserve(replace=True), pytest.raises(UnavailableError, match="nothing was changed"):
        live.add([DATABASE])
    assert not home_of(url).user_data().records


def test_the_commands(run, either, tmp_path):
    url = either
    file = tmp_path / "products.csv"
    file.write_text("title,aliases,related\nForge `}) DELETE,Smithy,Iron\n")
    assert run("add", file, "--graph", url).stdout == "1 added, 0 updated, 0 unchanged.\n"
    assert "forge delete | smithy" in run("add", "--list", "--graph", url).stdout
    assert "is now blocked" in run("block", "sun", "Sun", "--graph", url).stdout
    assert run("block", "--list", "--graph", url).stdout.split() == ["phrase", "title", "sun", "Sun"]
    assert "is now allowed" in run("block", "sun", "Sun", "--undo", "--graph", url).stdout
    assert run("remove", "Forge `}) DELETE", "--graph", url).stdout == "1 removed.\n"
    assert not home_of(url).user_data().records


def test_the_sample_is_read_only(run):
    result = run("block", "sun", "Sun", "--graph", "sample")
    assert result.exit_code == 2 and "read-only" in result.stderr


def test_a_snapshot_says_what_needs_neo4j(run, old_wiki):
    result = run("search", "A", "--graph", old_wiki)
    assert result.exit_code == 2 and "needs Neo4j" in result.stderr
