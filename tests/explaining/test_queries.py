import math
import shlex
from itertools import combinations_with_replacement

import pytest

from linker import Linker
from linker.explaining.queries import summaries
from linker.graph.neo4j.statements import statement
from tests.explaining.texts import SENTENCE


@pytest.fixture
def paste(neo4j_sample, run):
    """Run a query as `linker cypher` prints it, after any command that its comment asks for."""

    def paste(name):
        cypher = run("cypher", name).stdout
        for line in cypher.splitlines():
            if line.startswith("// First run: linker "):
                assert run(*shlex.split(line)[4:], "--graph", neo4j_sample.url).exit_code == 0
        return neo4j_sample.cypher(cypher)

    return paste


def test_every_query_is_listed_and_has_a_test(run):
    assert [line.split()[0] for line in run("cypher").stdout.splitlines()] == [*summaries(), "style"]
    assert all(f"test_{name.replace('-', '_')}" in globals() for name in summaries())
    assert run("cypher", "../load/mark").exit_code == 2


def test_senses(paste, sample):
    expected = [(s.title, s.count, s.commonness, s.description) for s in sample.senses("Mercury")]
    assert [tuple(row.values()) for row in paste("senses")] == expected != []


def test_shared_inlinks(paste, neo4j_sample, sample, run):
    paste("shared-inlinks")
    rows, shared = paste("shared-inlinks"), sample.related("Mercury (planet)", "Venus").shared
    sources = [row["source"]["title"] for row in rows]
    assert sources == sorted(set(sources)) and len(sources) == min(25, shared) > 0
    assert {(row["first"]["title"], row["second"]["title"]) for row in rows} == {
        ("Mercury (planet)", "Venus")
    }
    # Browser draws every relationship among the nodes returned.
    assert neo4j_sample.cypher("""
        MATCH (:LinkerExploration)-[arrow]->(sense:LinkerExploration)
        RETURN count(arrow) AS arrows, collect(DISTINCT sense:LinkerWinner) AS green""") == [
        {"arrows": 2 * len(rows), "green": [True]}
    ]
    run("explore", "--clear", "--graph", neo4j_sample.url)
    assert neo4j_sample.cypher("MATCH (node:LinkerExploration) RETURN node") == []


def test_relatedness(paste, neo4j_sample, sample):
    def by_library(title, other):
        related = sample.related(title, other)
        return pytest.approx((*related.in_degrees, related.shared, related.srel, related.milne_witten))

    assert [tuple(row.values()) for row in paste("relatedness")] == [by_library("Mercury (planet)", "Venus")]
    titles = ["Mercury (planet)", "Mercury (element)", "Sun", "Earth", "France", "Hermes", "James Gosling"]
    with neo4j_sample.driver() as driver:
        for title, other in combinations_with_replacement(titles, 2):
            (row,) = driver.execute_query(statement("people/relatedness"), title=title, other=other).records
            assert tuple(row) == by_library(title, other)


def test_most_related(paste, neo4j_sample, sample):
    titles = neo4j_sample.cypher("MATCH (a:WikiArticle) WHERE a.title <> 'Mercury (planet)' RETURN a.title")
    ranked = sorted(
        (-sample.related("Mercury (planet)", row["a.title"]).srel, row["a.title"]) for row in titles
    )
    assert [(-row["srel"], row["title"]) for row in paste("most-related")] == ranked[:10]


def test_most_ambiguous(paste, sample):
    rows = paste("most-ambiguous")
    assert "mercury" in [row["phrase"] for row in rows]
    for row in rows:
        shares = [sense.commonness for sense in sample.senses(row["phrase"]) if sense.count]
        assert row["perplexity"] == pytest.approx(math.exp(-sum(p * math.log(p) for p in shares)), abs=0.006)


def test_why_it_won(paste, sample):
    rows, decision = paste("why-it-won"), sample.explain(SENTENCE).decisions[0]
    scores = {candidate.title: candidate.score for candidate in decision.candidates}
    assert {row["title"]: row["score"] for row in rows} == pytest.approx(scores, abs=0.0005)
    assert rows[0]["title"] == "Mercury (planet)" and rows[0]["rule"].endswith(decision.rule)
    supporters = [f"{one.title} {round(one.weight, 2)}" for one in decision.candidates[0].supporters]
    assert rows[0]["support"] == supporters != []
    assert 0 < len(rows[0]["through"]) <= 3


def test_disagreements(paste):
    rows = [(row["phrase"], row["firstTitle"], row["secondTitle"]) for row in paste("disagreements")]
    assert rows == [("Mercury", "Mercury (planet)", "Mercury (element)")]


def test_co_mentions(paste, neo4j_sample):
    neo4j_sample.cypher("""
        UNWIND [['Venus', 'Sun', 'Sun'], ['Venus', 'Sun', 'Earth'], ['Sun', 'Gold']] AS titles
        CREATE (chunk:Chunk) WITH chunk, titles UNWIND titles AS title
        MATCH (article:WikiArticle {title: title}) CREATE (chunk)-[:MENTIONS]->(article)""")
    rows = [(row["title"], row["together"], row["jaccard"]) for row in paste("co-mentions")]
    assert rows == [("Sun", 2, 0.667), ("Earth", 1, 0.5)]


def test_connection(paste, neo4j_sample):
    chains = [row["chain"] for row in paste("connection")]
    assert {(chain[0], chain[-1]) for chain in chains} == {("Hermes", "Gold")}
    dates = [
        "1969",
        "44 BC",
        "1960s",
        "July 20",
        "20 July",
        "July",
        "19th century",
        "1969 in film",
        "20. Juli",
    ]
    neo4j_sample.cypher(
        """CREATE (a:WikiArticle {title: 'A'})-[:LINKS_TO]->(hub:WikiArticle {title: 'Hub'}),
                  (hub)<-[:LINKS_TO]-(b:WikiArticle {title: 'B'})-[:LINKS_TO]->(x:WikiArticle {title: 'X'}),
                  (a)-[:LINKS_TO]->(:WikiArticle {title: 'Apollo 11'})-[:LINKS_TO]->(x)-[:LINKS_TO]->(b)
           FOREACH (n IN range(1, 50) | CREATE (:WikiArticle {title: 'Fan ' + n})-[:LINKS_TO]->(hub))
           FOREACH (d IN $dates | CREATE (a)-[:LINKS_TO]->(:WikiArticle {title: d})<-[:LINKS_TO]-(b))""",
        dates=dates,
    )

    def between(title, other, hub_links=None):
        query = statement("people/connection")
        rows = neo4j_sample.cypher(query, title=title, other=other, hubLinks=hub_links, limit=9)
        return [row["chain"] for row in rows]

    assert between("A", "B") == [["A", "Apollo 11", "X", "B"]]
    assert between("A", "B", hub_links=100) == [["A", "Hub", "B"]]
    assert between("A", "Hub") == [["A", "Hub"]]
    assert between("A", "A") == between("A", "Gold") == []


def test_explorations(paste, neo4j_sample):
    with Linker(neo4j_sample.url) as linker:
        name = linker.explore(SENTENCE, method="hill").name
    assert paste("explorations") == [{"exploration": name, "method": "hill", "text": SENTENCE, "links": 3}]
