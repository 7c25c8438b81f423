"""The user's own nodes, relationships and indexes through a load."""

import pytest

from linker.core.errors import GraphError
from linker.graph import transfer
from linker.graph.homes import home_of
from linker.graph.tables import MEMBERSHIPS
from linker.loaders.build import build_tables
from tests.graph.random_wiki import RandomWiki
from tests.userdata.wikis import NEW, contents, contents_of, write_dump

# Steel tools is merged into Iron.
NEWER = NEW | {"Steel tools": (9, "", "#REDIRECT [[Iron]]")}
FOLLOWED = {
    "Mercury (planet)": "Planet Mercury",
    "Mercury (element)": "Quicksilver",
    "Venus": "Hesperus",
    "Sun": "Sun",
    "Iron": "Iron",
}
MENTION = """
CREATE (chunk:Chunk {text: 'A text'})
WITH chunk MATCH (article:WikiArticle) WHERE article.title IN $titles
CREATE (chunk)-[:MENTIONS {
  linkerProperty: 'text', was: article.title, mentions: 1, starts: [0], ends: [1]
}]->(article)
"""
MENTIONED = """
MATCH (:Chunk)-[link:MENTIONS {linkerProperty: 'text'}]->(article)
RETURN link.was AS was, [article.title, labels(article), link.mentions] AS now"""
OWN = r"""
MATCH (sun:WikiArticle {title: 'Sun'}), (gold:WikiArticle {title: 'Gold'}), (chunk:Chunk)
CREATE (odd:`Odd ``one```:Thing {
  name: 'odd', `a b`: 'é😀\n"', big: 9223372036854775807, float: 1.0, huge: 1.0 / 0, yes: true, bytes: $bytes,
  none: [], texts: ['a', ''], date: date('0001-01-01'), dates: [date('9999-12-31')],
  time: time('23:59:59.000000001-03:30'), clock: localtime('01:02'),
  local: localdatetime('2020-02-29T01:02:03.123456789'), offset: datetime('1500-01-01T00:00+05:45'),
  zoned: datetime({epochSeconds: 1635643800, nanosecond: 1, timezone: 'Europe/Berlin'}),
  span: duration('P1M-2DT0.000000003S'),
  flat: point({x: 1, y: 2}), places: [point({latitude: 1, longitude: 2, height: 3})]
})
CREATE (odd)-[:`IS ``ODD``` {since: date('2020-01-01')}]->(odd),
       (odd)-[:LINKS_TO]->(sun), (odd)-[:LINKS_TO]->(sun),
       (gold)-[:SEEN_BY]->({name: 'bare'}), (gold)-[:RIVAL {score: 2}]->(sun), (chunk)-[:MENTIONS]->(sun)
SET gold:Starred, gold.note = 'heavy'
WITH chunk CALL db.create.setNodeVectorProperty(chunk, 'embedding', [0.1, 0.2])
"""
SCHEMA = [
    "CREATE CONSTRAINT `my ``rule``` FOR (n:`Odd ``one```) REQUIRE n.`a b` IS UNIQUE",
    "CREATE INDEX mine FOR (a:WikiArticle) ON (a.wikidata)",
    "CREATE INDEX rivals FOR ()-[r:RIVAL]-() ON (r.score)",
    "CREATE FULLTEXT INDEX words FOR (c:Chunk) ON EACH [c.text] "
    "OPTIONS {indexConfig: {`fulltext.analyzer`: 'english'}}",
    "CREATE VECTOR INDEX vectors FOR (c:Chunk) ON c.embedding "
    "OPTIONS {indexConfig: {`vector.dimensions`: 2, `vector.similarity_function`: 'euclidean'}}",
]
# Values are compared as Neo4j prints them, since a loss in the driver would be the same on both sides.
HELD = [
    """MATCH (node) WHERE node:Starred OR none(l IN labels(node) WHERE l =~ 'Wiki.*|Linker.*')
       UNWIND [name IN keys(node) WHERE NOT node:Starred OR name IN ['note', 'title']] AS name
       RETURN COLLECT { UNWIND labels(node) AS label RETURN label ORDER BY label } AS labels, name,
              valueType(node[name]), coalesce(toStringOrNull(node[name]), node[name]) AS value
       ORDER BY labels, name""",
    """MATCH (start)-[link]->(end)
       WHERE link.linkerProperty IS NULL AND (start:Thing OR type(link) IN ['SEEN_BY', 'RIVAL', 'MENTIONS'])
       RETURN start.name, start.title, type(link) AS type, properties(link), end.name, end.title
       ORDER BY type""",
    "SHOW INDEXES YIELD name, createStatement WHERE NOT name =~ 'linker_.*|index_.*' RETURN createStatement",
    "CALL db.index.vector.queryNodes('vectors', 1, [0.1, 0.3]) YIELD node, score RETURN node.text, score",
    "CALL db.index.fulltext.queryNodes('words', 'texts') YIELD node RETURN node.text",
]


@pytest.fixture(scope="module")
def editions(old_wiki, tmp_path_factory):
    """The old wiki's tables and the new one's."""
    dump = write_dump(tmp_path_factory.mktemp("dump"), NEWER)
    with home_of(old_wiki).export() as old, build_tables([dump], jobs=1) as new:
        yield old, new


def load(tables, location):
    home = home_of(location)
    with home.reserve(replace=True):
        transfer.store(tables, home)


def mentioned(database):
    return {row["was"]: row["now"] for row in database.cypher(MENTIONED)}


def held(database):
    database.cypher("CALL db.awaitIndexes()")
    return [database.cypher(query) for query in HELD]


@pytest.fixture
def database(neo4j_empty, url):
    neo4j_empty.cypher(MENTION, titles=[*FOLLOWED, "Pluto", "Ceres", "Steel tools"])
    neo4j_empty.cypher(OWN, bytes=b"\0\xff")
    for statement in SCHEMA:
        neo4j_empty.cypher(statement)
    return neo4j_empty


def check_followed(database, tables):
    lost = {title: [title, ["LinkerLostArticle"], 1] for title in ("Pluto", "Ceres")}
    kept = {was: [now, ["WikiArticle"], 1 + (was == "Iron")] for was, now in FOLLOWED.items()}
    assert mentioned(database) == kept | lost
    assert contents_of(database.url) == contents(tables)


class Interrupted:
    def __init__(self, tables):
        self.info, self.count, self._tables = tables.info, tables.count, tables

    def batches(self, table):
        if table is MEMBERSHIPS:
            raise KeyboardInterrupt
        return self._tables.batches(table)


def test_over_bolt_mentions_follow_their_articles_even_if_the_load_is_killed(database, editions):
    before = held(database)
    with pytest.raises(KeyboardInterrupt):
        load(Interrupted(editions[1]), database.url)
    assert held(database) == before
    load(editions[1], database.url)
    check_followed(database, editions[1])
    assert held(database) == before
    load(editions[0], database.url)
    found_again = {title: [title, ["WikiArticle"], 1] for title in ("Pluto", "Ceres")}
    assert found_again.items() <= mentioned(database).items()
    assert contents_of(database.url) == contents(editions[0])


def test_a_mention_follows_the_id_of_an_own_entity(neo4j_empty):
    neo4j_empty.cypher("CREATE (:WikiArticle {title: 'Acme', own: true, kbId: 'A-1'})")
    neo4j_empty.cypher(MENTION, titles=["Acme"])
    newer = RandomWiki()
    newer.rows["articles"][1].update(title="Acme", own=True, kbId="B-2")
    newer.rows["articles"][2].update(title="Apex", own=True, kbId="A-1")
    newer.write_to(home_of(neo4j_empty.url))
    assert mentioned(neo4j_empty) == {"Acme": ["Apex", ["WikiArticle"], 1]}


def test_local_refuses_before_the_import_what_has_no_place(database, editions):
    database.cypher("MATCH (pluto:WikiArticle {title: 'Pluto'}) SET pluto.note = 1")
    process = database.server.process()
    with pytest.raises(GraphError, match="no place for your property note on the :WikiArticle 'Pluto'"):
        load(editions[1], "local")
    assert database.server.process() == process


@pytest.mark.restarts_neo4j
def test_local_moves_it_all_to_the_new_store(database, editions):
    before, old = held(database), database.server.address()
    load(editions[1], "local")
    new = database.server.address()
    assert (new.bolt_url, new.browser_url) == (old.bolt_url, old.browser_url) and new.store != old.store
    assert held(database) == before
    check_followed(database, editions[1])
