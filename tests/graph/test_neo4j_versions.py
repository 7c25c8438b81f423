"""Saves keep the caches of every process, and no edit hides among them."""

import re

import pytest

from linker import Document, Linker
from linker.graph.neo4j import versions
from linker.graph.neo4j.statements import statement
from linker.userdata.labels import LabelStore
from linker.userdata.saving import remove_documents

TEXT = "Mercury is closer to the Sun than Venus, says Zorblat Quux."
EDIT = "MATCH (sun:WikiArticle {title: 'Sun'}) SET sun.wikidata = $id"


@pytest.fixture
def live(neo4j_sample):
    with Linker(neo4j_sample.url) as linker:
        yield linker


def save_everything(linker):
    document = Document(TEXT, "one", fields={"year": 1})
    linker.save(linker.annotate(document, names=True), source="notes")
    store = LabelStore(linker.graph)
    (key,) = store.add_documents([Document(TEXT, "one", spans=[(0, 7)])])
    store.put(key, "ann", 0, 7, "Sun")
    linker.explore(TEXT)


def sun_in(linker):
    return next(mention.wikidata for mention in linker.annotate(TEXT).mentions if mention.title == "Sun")


def test_saves_by_any_process_keep_the_caches(neo4j_sample, live, reads):
    before = live.annotate(TEXT)
    with Linker(neo4j_sample.url) as other:
        save_everything(other)
        remove_documents(other.graph, None)
    live.save(before)
    reads.clear()
    assert live.annotate(TEXT) == before
    assert set(reads) <= {"lookup/shared_inlinks"}


def test_a_load_declares_every_name_that_saves_use(neo4j_sample, live):
    save_everything(live)
    rows = neo4j_sample.cypher("""
        MATCH (node:LinkerDocument|LinkerMention|LinkerLabelDocument|LinkerLabel|LinkerExploration)-[link]-()
        UNWIND labels(node) + keys(node) + type(link) + keys(link) AS name
        RETURN DISTINCT name
    """)
    declared = re.findall(r"'(\w+)'", statement("schema/linker_saved_names"))
    assert len(rows) > 40
    assert {row["name"] for row in rows} <= set(declared)


def test_an_edit_between_or_during_saves_takes_effect(neo4j_sample, live):
    annotation = live.annotate(TEXT)
    live.save(annotation)
    neo4j_sample.cypher(EDIT, id="between")
    live.save(annotation)
    assert sun_in(live) == "between"
    with live.graph.connection.saving():
        neo4j_sample.cypher(EDIT, id="during")
    assert sun_in(live) == "during"
    with pytest.raises(ZeroDivisionError), live.graph.connection.saving():
        neo4j_sample.cypher(EDIT, id="during one that fails")
        raise ZeroDivisionError
    assert sun_in(live) == "during one that fails"


def test_under_unknown_bookmarks_every_transaction_is_an_edit(live, monkeypatch):
    monkeypatch.setattr(versions, "last_transaction", lambda _bookmarks: None)
    version = live.graph.refresh()
    assert live.graph.refresh() == version
    live.save(live.annotate(TEXT))
    assert live.graph.refresh() != version


@pytest.mark.parametrize(
    ("bookmarks", "number"),
    [
        (["FB:kcwQY5JVCyQDQsCpNpA2LC6JdMkBAJA="], 256),
        (["FB:kcwQY5JVCyQDQsCpNpA2LC6JdMoAAZCQkA=="], 0x19090),
        (["FB:kcwQY5JVCyQDQsCpNpA2LC6JdCaQ", "FB:kcwQY5JVCyQDQsCpNpA2LC6JdCeQ"], None),
        (["neo4j:bookmark:v1:tx38"], None),
        ([], None),
    ],
)
def test_the_number_in_a_bookmark(bookmarks, number):
    last = versions.last_transaction(frozenset(bookmarks))
    assert (last and last[1]) == number
