"""Plain Cypher on a live graph, and the user's own data beside it."""

import numpy as np
import pytest

from linker.core.arrays import Ragged
from linker.core.errors import GraphError, UnavailableError, UsageError
from linker.core.records import TYPES
from linker.graph.homes import home_of
from linker.graph.storage import UserData
from linker.text.phrases import Phrases
from linker.text.tokens import tokenise
from tests.graph import random_wiki
from tests.graph.random_wiki import contents_of, exported_from

USERS_OWN = """
CREATE (:Article {title: 'Sun'})-[:LINKS_TO {weight: 2}]->(:Article {title: 'Moon'})-[:IN_CATEGORY]->(:Linker)
"""
FOREIGN = """
MATCH (node:Article|Linker) OPTIONAL MATCH (node)-[link]->(other)
RETURN elementId(node) AS id, properties(node), type(link), properties(link), other.title
ORDER BY id, other.title
"""


class RandomWiki(random_wiki.RandomWiki):
    """Without the ids, which it repeats. A load would follow an article by its id."""

    def _row(self, table, **given):
        return super()._row(table, **given) | ({"kbId": ""} if table == "articles" else {})


@pytest.fixture
def home(neo4j_empty):
    return RandomWiki().write_to(home_of(neo4j_empty.url))


@pytest.fixture
def graph(home):
    graph = home.open()
    yield graph
    graph.close()


def senses_of(graph, text):
    found = graph.find_anchors(Phrases.whole(tokenise([text]))).anchor
    senses = graph.senses(found[found >= 0], 20)
    titles = [article.title for article in graph.articles(senses.article)]
    return list(zip(titles, senses.links.tolist(), senses.in_degree.tolist(), strict=True))


def shared(graph, *titles):
    return graph.shared_inlinks(Ragged.of([graph.resolve(titles)], np.int64)).values.tolist()


def test_nodes_made_with_only_the_documented_properties_work(neo4j_empty, home, graph, tmp_path):
    assert senses_of(graph, "Acme Rocket") == []
    neo4j_empty.cypher("""
        MATCH (sun:WikiArticle {title: 'Sun'})
        CREATE (:WikiAnchor {text: 'acme rocket', linked: 5, seen: 5.0})
               -[:REFERS_TO {count: 5}]->(:WikiArticle {title: 'Acme'})<-[:LINKS_TO]-(sun)
    """)
    graph.refresh()
    copy = home_of(tmp_path / "copy")
    with home.export() as tables, copy.reserve(replace=False):
        copy.write(tables, UserData())
    for each in (graph, copy.open()):
        assert senses_of(each, "Acme Rocket") == [("Acme", 5, 1)]
        acme = each.resolve(["Acme"])
        assert each.articles(acme) == [
            ("Acme", None, None, "https://wiki.example/Acme", False, "other", None)
        ]
        assert each.details(acme) == [(None, [])]
        assert len(each.bags("body", acme).values) == 0


def test_a_type_is_a_plain_string_that_an_edit_changes(neo4j_empty, home, graph):
    stored = neo4j_empty.cypher("MATCH (article:WikiArticle) RETURN DISTINCT article.type AS type")
    assert {row["type"] for row in stored} == set(TYPES)
    anchor = graph.find_anchors(Phrases.whole(tokenise(["sun"]))).anchor
    title = graph.titles(graph.senses(anchor, 1).article)[0]
    edits = [("work", "work"), (" Organization", "organisation"), ("persn", "other"), (None, "other")]
    for written, read in [*edits, (["place"], "other"), (2, "other")]:
        neo4j_empty.cypher("MATCH (a:WikiArticle {title: $title}) SET a.type = $to", title=title, to=written)
        graph.refresh()
        senses = graph.senses(anchor, 1)
        assert TYPES[senses.type[0]] == graph.articles(senses.article)[0].type == read
    assert [TYPES[a["type"]] for a in exported_from(home)["articles"] if a["title"] == title] == ["other"]


@pytest.mark.parametrize("in_bulk", [False, True])
def test_each_linking_article_counts_once_and_no_foreign_node_counts(neo4j_empty, home, graph, in_bulk):
    def counts_after(edit):
        neo4j_empty.cypher(
            """MERGE (a:WikiArticle {title: 'A'}) MERGE (b:WikiArticle {title: 'B'})
               MERGE (one:WikiArticle {title: 'One'}) MERGE (two:WikiArticle {title: 'Two'}) WITH * """
            + edit
        )
        graph.refresh()
        counts = shared(graph.in_bulk() if in_bulk else graph, "A", "B")
        assert graph.linking_both(graph.resolve(["A", "B"]), np.array([[0, 1]]), 3).shared == counts[1]
        return counts

    assert counts_after("CREATE (a)<-[:LINKS_TO]-(one)-[:LINKS_TO]->(b), (two)-[:LINKS_TO]->(a)") == [
        2,
        1,
        1,
        1,
    ]
    links = home.counts()["links"]
    assert counts_after("CREATE (one)-[:LINKS_TO]->(a), (two)-[:LINKS_TO]->(a)") == [2, 1, 1, 1]
    assert counts_after("CREATE (a)<-[:LINKS_TO]-(:Article)-[:LINKS_TO]->(b)") == [2, 1, 1, 1]
    assert len(exported_from(home)["links"]) == links
    swap = "MATCH (one)-[link:LINKS_TO]->(b) DELETE link CREATE (a)-[:LINKS_TO]->(b)"
    assert counts_after(swap) == [2, 0, 0, 1]


def test_a_node_deleted_during_a_batch_gives_a_clear_error(neo4j_empty, graph):
    sun = graph.resolve(["Sun"])
    neo4j_empty.cypher("MATCH (sun:WikiArticle {title: 'Sun'}) DETACH DELETE sun")
    with pytest.raises(UnavailableError, match="changed while it was read"):
        graph.articles(sun)


def test_export_names_a_property_of_the_wrong_type(neo4j_empty, home):
    neo4j_empty.cypher("MATCH (anchor:WikiAnchor {text: 'sun'}) SET anchor.seen = 'often'")
    with pytest.raises(GraphError, match=r":WikiAnchor .* 'seen' that is no valid int"):
        exported_from(home)


def test_a_graph_can_be_copied_onto_itself(home):
    with home.export() as tables, home.reserve(replace=True):
        home.write(tables, UserData())
    assert exported_from(home) == contents_of(RandomWiki())


def test_replace_and_unload_leave_the_users_nodes_and_constraints(neo4j_empty, home):
    neo4j_empty.cypher(USERS_OWN)
    neo4j_empty.cypher("CREATE CONSTRAINT mine FOR (article:Article) REQUIRE article.title IS UNIQUE")
    before = neo4j_empty.cypher(FOREIGN)
    RandomWiki(1).write_to(home, UserData({"model": "{}"}))
    assert exported_from(home) == contents_of(RandomWiki(1))
    home.unload()
    assert home.info() is None
    assert neo4j_empty.cypher(FOREIGN) == before
    assert neo4j_empty.cypher("MATCH (node) RETURN count(node) AS nodes") == [{"nodes": 3}]
    assert neo4j_empty.cypher("SHOW INDEXES YIELD name, type WHERE type <> 'LOOKUP' RETURN name") == [
        {"name": "mine"}
    ]


def test_what_the_user_added_to_articles_follows_them_through_a_replace(neo4j_empty, home):
    newer = RandomWiki()
    moved = next(
        row for row in newer.rows["articles"] if row["pageId"] and row["title"].startswith("Article")
    )
    old_title, moved["title"] = moved["title"], moved["title"] + " (moved)"
    neo4j_empty.cypher(
        """MATCH (moved:WikiArticle {title: $title}), (zoe:WikiArticle {title: 'Zoë'})
           MATCH (tokyo:WikiArticle {title: '東京'})
           CREATE (:Article {title: 'Mine'})-[:LINKS_TO]->(moved), (zoe)-[:RIVAL]->(moved)
           SET zoe:Starred, tokyo.note = 'visit'""",
        title=old_title,
    )
    newer.write_to(home)
    assert exported_from(home)["articles"] == contents_of(newer)["articles"]
    assert exported_from(home)["links"] == contents_of(newer)["links"]
    assert neo4j_empty.cypher("""
        MATCH (:Article)-[:LINKS_TO]->(moved)<-[:RIVAL]-(zoe:Starred), (tokyo {note: 'visit'})
        RETURN moved.title AS moved, zoe.title AS zoe, tokyo.title AS tokyo
    """) == [{"moved": moved["title"], "zoe": "Zoë", "tokyo": "東京"}]


@pytest.mark.parametrize(("wiki", "starred"), [("randomwiki", "second"), ("otherwiki", "first")])
def test_within_one_wiki_a_page_id_outranks_a_title(neo4j_empty, home, wiki, starred):
    newer = RandomWiki(wiki=wiki)
    first, second = newer.rows["articles"][1:3]
    titles = {"first": first["title"], "second": second["title"]}
    neo4j_empty.cypher(
        "MATCH (a:WikiArticle {title: $first}), (b:WikiArticle {title: $second}) SET a:Starred, b.note = 1",
        **titles,
    )
    first["title"], second["title"] = second["title"], first["title"]
    newer.write_to(home)
    assert neo4j_empty.cypher("MATCH (a:Starred) RETURN a.title AS title") == [{"title": titles[starred]}]


def test_additions_follow_an_own_entity_that_gives_up_its_title(neo4j_empty, home):
    neo4j_empty.cypher("CREATE (:WikiArticle:Starred {title: 'Acme', own: true})")
    newer = RandomWiki()
    newer.rows["articles"][1].update(title="Acme", own=False)
    newer.rows["articles"][2].update(title="Acme (own)", own=True)
    newer.write_to(home)
    assert neo4j_empty.cypher("MATCH (a:Starred) RETURN a.title AS title") == [{"title": "Acme (own)"}]


def test_what_has_no_place_in_the_new_graph_stops_a_replace_and_an_unload(neo4j_empty, home):
    neo4j_empty.cypher("CREATE (:Article)-[:ABOUT]->(:WikiArticle {title: 'Gone'})")
    with pytest.raises(GraphError, match="no place for your relationship :ABOUT on the :WikiArticle 'Gone'"):
        RandomWiki(1, wiki="newer").write_to(home)
    with pytest.raises(GraphError, match="would delete your relationship :ABOUT"):
        home.unload()
    assert home.info().wiki == "randomwiki"


def test_a_callers_driver_is_used_and_left_open(neo4j_empty, home, monkeypatch):
    monkeypatch.delenv("NEO4J_PASSWORD")
    with neo4j_empty.driver() as driver:
        graph = home_of(driver).open()
        assert graph.resolve(["Sun"])[0] >= 0
        graph.close()
        driver.verify_connectivity()
    with pytest.raises(UsageError, match="not int"):
        home_of(7)
