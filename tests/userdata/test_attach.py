import json
import re
import shlex

import pytest

from linker import Entity, Linker
from linker.core.errors import UnavailableError
from linker.userdata.attaching import linking
from linker.userdata.attaching.extract import _links_among
from linker.userdata.attaching.linking import Attached
from linker.userdata.attaching.target import Target
from tests.graph.random_wiki import exported_from
from tests.support import ROOT

TEXTS = {
    "sky": "😀 Mercury is closer to the Sun than Venus. Venus is hotter.",
    "lab": "Mercury from cinnabar dissolves gold.",
    "none": "Zzz qqq.",
    "empty": "",
}
MENTIONS = """
MATCH (node)-[link:MENTIONS]->(article) WHERE link.linkerProperty IS NOT NULL
RETURN node.name AS name, article.title AS title, properties(link) AS link ORDER BY name, title"""
EVERYTHING = """
MATCH (node) WHERE node.name IS NOT NULL OR NOT any(label IN labels(node) WHERE label STARTS WITH 'Wiki')
RETURN elementId(node) AS id, labels(node), node {.*, saves: null},
       COLLECT { MATCH (node)-[link]->() RETURN [elementId(link), properties(link)] ORDER BY id(link) }
ORDER BY id"""


def add_chunks(database, texts=TEXTS):
    database.cypher("UNWIND $rows AS row CREATE (:Chunk {name: row[0], text: row[1]})", rows=[*texts.items()])


def mentioned(database):
    return [(row["name"], row["title"]) for row in database.cypher(MENTIONS)]


def expected(linker, texts, **options):
    annotations = zip(texts, linker.annotate_many(texts.values(), **options), strict=True)
    return sorted({(name, mention.title) for name, one in annotations for mention in one.mentions})


@pytest.fixture
def database(neo4j_sample):
    add_chunks(neo4j_sample)
    return neo4j_sample


@pytest.fixture
def linker(database):
    with Linker(database.url) as linker:
        yield linker


def test_it_writes_what_annotate_gives_and_undo_leaves_all_else(database, linker, run, tmp_path):
    database.cypher("""
        MATCH (sky:Chunk {name: 'sky'}), (sun:WikiArticle {title: 'Sun'})
        CREATE (sky)-[:MENTIONS {confidence: 2}]->(sun), (sky)-[:MENTIONS]->(:Person {name: 'Ann'}),
               (:Chunk {name: 'bare'}), (:Chunk {name: 'number', text: 7}),
               (:Chunk {name: 'list', text: ['Sun']})
    """)
    before = database.cypher(EVERYTHING)
    result = run("attach", "--label", "Chunk", "--graph", database.url, "--json")
    assert Attached(**json.loads(result.stdout)) == Attached(
        linked=4, without_property=1, not_text=2, relationships=len(expected(linker, TEXTS))
    )
    assert mentioned(database) == expected(linker, TEXTS)
    for row in database.cypher(MENTIONS):
        annotation, link = linker.annotate(TEXTS[row["name"]], entities=True), row["link"]
        (entity,) = (entity for entity in annotation.entities if entity.title == row["title"])
        mentions = [mention for mention in annotation.mentions if mention.title == row["title"]]
        assert (link["salience"], link["mentions"]) == (pytest.approx(entity.salience), entity.mentions)
        assert link["confidence"] == pytest.approx(max(mention.confidence for mention in mentions))
        assert [*zip(link["starts"], link["ends"], strict=True)] == [(m.start, m.end) for m in mentions]

    assert "mentions attached to them" in run("copy", database.url, tmp_path / "copy").stderr
    assert "mentions from your nodes" in run("unload", "--graph", database.url).stderr
    assert linker.detach("Other") == linker.detach("Chunk", "other") == 0
    assert run("attach", "--undo", "--label", "Chunk", "--graph", database.url).exit_code == 0
    assert database.cypher(EVERYTHING) == before


def test_a_second_run_does_only_what_is_new_or_changed(database, linker):
    linker.attach("Chunk")
    engine = linker.engine()
    assert linker.attach("Chunk", redo=True).linked == 4
    assert linker.engine() is engine  # with its caches
    version = linker.graph.connection.version()
    assert linker.attach("Chunk") == Attached(unchanged=4)
    assert linker.graph.connection.version() == version

    database.cypher("MATCH (node:Chunk {name: 'none'}) DELETE node")
    database.cypher("MATCH (node:Chunk {name: 'sky'}) SET node.text = ''")
    database.cypher("MATCH (node:Chunk {name: 'empty'}) SET node.text = 'Venus and the Sun.'")
    add_chunks(database, {"new": TEXTS["lab"]})
    texts = {"lab": TEXTS["lab"], "new": TEXTS["lab"], "empty": "Venus and the Sun."}
    counts = linker.attach("Chunk")
    assert (counts.linked, counts.unchanged, mentioned(database)) == (3, 1, expected(linker, texts))

    database.cypher("MATCH (node:Chunk {name: 'lab'}) DETACH DELETE node")
    database.cypher("MATCH (node:Chunk {name: 'new'}) REMOVE node.text")
    assert linker.attach("Chunk") == Attached(unchanged=2, without_property=1)
    assert {name for name, _ in mentioned(database)} == {"empty"}
    assert database.cypher("MATCH (note:LinkerUnlinked) RETURN size(note.stamps) AS size") == [{"size": 1}]


def test_other_options_or_another_graph_redo_all(database, linker):
    linker.attach("Chunk")
    assert linker.attach("Chunk", types="place").linked == 4
    assert mentioned(database) == expected(linker, TEXTS, types="place")
    linker.attach("Chunk")
    linker.add([Entity("Zzz qqq")])
    assert linker.attach("Chunk").linked == 4
    assert ("none", "Zzz qqq") in mentioned(database)
    linker.block("gold", "Gold")
    assert linker.attach("Chunk").linked == linker.attach("Chunk", redo=True).linked == 4
    assert mentioned(database) == expected(linker, TEXTS)


def before_each_write(monkeypatch, act):
    write, calls = Target.write, []

    def late_write(target, nodes):
        calls.append(nodes)
        act(len(calls))
        return write(target, nodes)

    monkeypatch.setattr(linking, "_TRANSACTION_LINKS", 1)
    monkeypatch.setattr(Target, "write", late_write)


def test_a_text_edited_during_a_run_gets_no_stale_links(database, linker, monkeypatch):
    before_each_write(
        monkeypatch, lambda _: database.cypher("MATCH (n:Chunk {name: 'lab'}) SET n.text = 'Sun'")
    )
    assert linker.attach("Chunk").changed_meanwhile == 1
    assert mentioned(database) == expected(linker, {"sky": TEXTS["sky"]})
    assert linker.attach("Chunk").linked == 1


def test_an_undo_stops_a_run(database, linker, monkeypatch):
    before_each_write(monkeypatch, lambda call: call == 2 and linker.detach())
    with pytest.raises(UnavailableError, match="has taken over"):
        linker.attach("Chunk")
    assert mentioned(database) == []


def test_labels_and_properties_are_text(database, run):
    label, name = "My `Chunk`) DETACH DELETE (n \\u0060 é", "the text}`"
    database.cypher("CREATE (n:$($label) {name: 'odd'}) SET n[$name] = 'The Sun.'", label=label, name=name)

    def attach(*arguments):
        result = run("attach", "--graph", database.url, *arguments)
        return result.exit_code, result.stderr

    assert attach("--label", label, "--property", name) == (0, "")
    assert mentioned(database) == [("odd", "Sun")]
    status, message = attach("--label", "Chunk", "--property", "Text")
    assert status == 0 and re.match("No :Chunk has the property 'Text'. There are: .*text", message)
    status, message = attach("--label", "chunk")
    assert status == 1 and "There are: Chunk, My `Chunk`" in message
    for bad in (
        [],
        ["--label", ""],
        ["--label", "WikiArticle"],
        ["--label", "Chunk", "--property", "\udcff"],
    ):
        assert attach(*bad)[0] == 2
    for to in ("neo4j:hunter2@127.0.0.1", "bolt://neo4j:hunter2@127.0.0.1"):
        status, message = attach("--label", "Chunk", "--to", to)
        assert status == 2 and "hunter2" not in message
    assert "with --to" in run("attach", "--label", "Chunk", "--graph", "sample").stderr


def test_a_database_that_has_the_wiki_gets_only_the_articles_that_it_lacks(database, linker, sample):
    database.cypher("MATCH (gold:WikiArticle {title: 'Gold'}) DETACH DELETE gold")
    before = linker.home.counts()
    sample.attach("Chunk", to="local")
    assert mentioned(database) == expected(sample, TEXTS)
    assert linker.home.counts() == before | {"articles": before["articles"] + 1}
    sample.detach(to="local")
    assert linker.home.counts() == before


def test_both_homes_find_the_same_links_among_articles(linker, sample):
    titles = {"Sun", "Venus", "Earth", "Gold", "Mercury (element)", "Hermes"}
    tables = exported_from(sample.home)
    links = sorted((link["source"], link["target"]) for link in tables["links"] if {*link.values()} <= titles)
    for graph in (linker.graph, sample.graph):
        (ends,) = _links_among(graph, graph.resolve(sorted(titles)))
        assert sorted(zip(*map(graph.titles, ends), strict=True)) == links != []


def test_another_database_gets_only_what_is_mentioned_even_if_a_run_is_killed(
    neo4j_empty, sample, monkeypatch
):
    database, links = neo4j_empty, exported_from(sample.home)["links"]
    add_chunks(database)
    before = database.cypher(EVERYTHING)
    monkeypatch.setenv("NEO4J_TO_PASSWORD", database.server.password)
    monkeypatch.setenv("NEO4J_PASSWORD", "that of the graph")

    def holds_just(texts):
        titles = sorted({title for _, title in expected(sample, texts)})
        assert mentioned(database) == expected(sample, texts)
        assert [
            r["a.title"] for r in database.cypher("MATCH (a:WikiArticle) RETURN a.title ORDER BY a.title")
        ] == titles
        written = database.cypher("MATCH (a)-[:LINKS_TO]->(b) RETURN b.title AS target, a.title AS source")
        assert sorted(written, key=repr) == [link for link in links if {*link.values()} <= {*titles}] != []

    def die(call):
        if call == 3:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        before_each_write(patch, die)
        sample.attach("Chunk", to=database.url)
    counts = sample.attach("Chunk", to=database.url)
    assert (counts.linked, counts.unchanged) == (2, 2)
    holds_just(TEXTS)
    sample.detach(to=database.url)
    assert database.cypher(EVERYTHING) == before
    assert database.cypher("MATCH (a:WikiArticle) RETURN a") == []
    assert database.cypher("SHOW CONSTRAINTS WHERE name = 'linker_article_title'") == []

    sample.attach("Chunk", to=database.url)
    database.cypher("MATCH (node:Chunk {name: 'lab'}) DETACH DELETE node")
    sample.attach("Chunk", to=database.url)
    holds_just({"sky": TEXTS["sky"]})
    database.cypher(
        "MATCH (a:WikiArticle {title: 'Sun'}), (b:WikiArticle {title: 'Venus'}) SET a.note = 1, b:Starred"
    )
    sample.detach(to=database.url)
    assert database.cypher("MATCH (a:WikiArticle) RETURN count(a) AS kept") == [{"kept": 2}]


def test_the_manual_page_with_neo4j_graphrag(neo4j_empty, run, monkeypatch):
    monkeypatch.setenv("NEO4J_URI", neo4j_empty.url)
    names = {}
    for kind, block in re.findall(
        r"```(\w+)\n(.*?)```", (ROOT / "docs/attach.md").read_text("utf-8"), re.DOTALL
    ):
        if kind == "python":
            exec(block, names)
        else:
            assert run(*shlex.split(block.replace("$NEO4J_URI", neo4j_empty.url))[1:]).exit_code == 0
    names["driver"].close()
    (item,) = names["found"].items
    assert "Mercury from cinnabar" in item.content
