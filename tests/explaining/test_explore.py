import re
import webbrowser
from urllib.parse import parse_qs, urlsplit

import pytest

from linker import Entity, Linker
from linker.graph.homes import last_loaded
from linker.graph.neo4j import contents
from tests.explaining.texts import SENTENCE, STORY

WIKI = """
MATCH (node) WHERE NOT node:LinkerExploration
RETURN labels(node) AS labels, node {.*, saves: null} AS properties,
       COUNT { (node)--(other WHERE NOT other:LinkerExploration) } AS degree
ORDER BY elementId(node)
"""


def test_every_candidate_is_stored_once_with_its_score(neo4j_sample):
    with Linker(neo4j_sample.url) as linker:
        linker.explore(STORY, method="hill")
        explanation = linker.explore(STORY, method="hill").explanation
    rows = neo4j_sample.cypher("""
        MATCH (:LinkerDocument:LinkerExploration)-[:HAS_MENTION]->(m:LinkerMention)
        MATCH (m)-[c:CANDIDATE]->(a:WikiArticle)
        RETURN m.start, m.title, a.title, c.score, c.chosen""")
    expected = [
        (d.start, d.title, c.title, c.score, c.chosen) for d in explanation.decisions for c in d.candidates
    ]
    assert sorted((tuple(row.values()) for row in rows), key=str) == sorted(expected, key=str)


def test_exploring_changes_no_annotation_and_clearing_leaves_no_trace(neo4j_sample, run):
    wiki = neo4j_sample.cypher(WIKI)
    with Linker(neo4j_sample.url) as linker:
        before = linker.annotate(STORY, threshold=0)
        run("explore", STORY, "--graph", neo4j_sample.url, "--method", "hill", "--method", "learned")
        linker.explore("\"'}) DETACH DELETE sense // \ud800 $exploration Venus")
        assert linker.annotate(STORY, threshold=0) == before
        assert linker.search(["Venus"]) == []
    assert run("explore", "--clear", "--graph", neo4j_sample.url).stdout == "Removed 3 explorations.\n"
    assert neo4j_sample.cypher("MATCH (node:LinkerExploration) RETURN node") == []
    assert neo4j_sample.cypher(WIKI) == wiki


def test_a_long_text_is_no_hairball(neo4j_sample, run):
    result = run("explore", STORY * 10, "--graph", neo4j_sample.url, "--method", "hill")
    assert "draws 8 of them" in result.stderr and "NEO4J_PASSWORD" in result.stderr
    (drawn,) = neo4j_sample.cypher(f"""
        CALL () {{ {result.stdout} }}
        WITH collect(DISTINCT spot) AS spots, collect(DISTINCT sense) AS senses
        WITH spots, spots + senses AS nodes UNWIND nodes AS node
        RETURN size(spots) AS spots, size(nodes) AS nodes,
               sum(COUNT {{ (node)-->(other WHERE other IN nodes) }}) AS stored""")
    assert drawn["spots"] == 8 and drawn["nodes"] <= 32 and drawn["stored"] <= 2 * drawn["nodes"]


def test_the_rivals_left_out_are_counted_in_the_picture_and_in_a_notice(neo4j_sample, sample, run):
    result = run("explore", "Mercury", "--graph", neo4j_sample.url, "--method", "prior")
    (decision,) = sample.explain("Mercury", method="prior").decisions
    titles = [candidate.title for candidate in decision.candidates]
    senses = {row["sense"]["title"]: row["sense"].get("titles") for row in neo4j_sample.cypher(result.stdout)}
    assert senses == dict.fromkeys(titles[:3]) | {"2 more rivals": titles[3:]}
    assert "leaves out 2" in result.stderr


@pytest.fixture
def neo4j_without_graph(neo4j_sample):
    """The Database after a load that died, which leaves no graph, and an entity of the user's put aside."""
    with Linker(neo4j_sample.url) as linker:
        linker.add([Entity("Acme")])
        contents.begin_load(linker.graph.connection, linker.graph.info, linker.home.user_data())
    return neo4j_sample


@pytest.mark.restarts_neo4j
def test_one_command_fills_local_and_opens_browser(neo4j_without_graph, linker_home, run, monkeypatch):
    database = neo4j_without_graph
    (linker_home / "last-graph").unlink(missing_ok=True)
    opened = []
    monkeypatch.setattr(webbrowser, "open", lambda url: opened.append(url) or True)
    monkeypatch.setenv("DISPLAY", ":0")
    result = run("explore", SENTENCE)
    assert "sample wiki" in result.stderr and last_loaded() is None
    assert str(database.server.password_file) in result.stderr
    assert database.server.password not in result.output
    assert opened == re.findall(r"http://127.0.0.1:\S+", result.stderr)
    assert parse_qs(urlsplit(opened[0]).query)["arg"] == [result.stdout.strip()]
    winners = {row["sense"]["title"] for row in database.cypher(result.stdout) if row["choice"][1] == "CHOSE"}
    assert winners == {"Mercury (planet)", "Sun", "Venus"}
    assert database.cypher("MATCH (own:WikiArticle {own: true}) RETURN own.title") == [{"own.title": "Acme"}]

    assert "Open Neo4j Browser at" in run("explore", SENTENCE, "--no-open").stderr and len(opened) == 1


@pytest.mark.parametrize("arguments", [[SENTENCE], ["--clear"]])
def test_a_snapshot_is_refused(run, arguments):
    result = run("explore", *arguments, "--graph", "sample")
    assert result.exit_code == 2 and "Neo4j" in result.stderr
