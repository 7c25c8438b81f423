"""What every home must do, checked against the plain rows that it was given."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from linker.core.arrays import Ragged
from linker.core.errors import UsageError
from linker.core.records import TYPES
from linker.graph.homes import home_of
from linker.graph.neo4j import held_links, relatedness
from linker.graph.storage import UserData
from linker.graph.tables import REDIRECT, TABLES
from linker.graph.titles import url_of
from linker.text.bags import LIMITS, Vocabulary
from linker.text.phrases import Phrases
from linker.text.tokens import tokenise
from tests.graph.random_wiki import RandomWiki, contents_of, exported_from

WIKI = RandomWiki()
ARTICLES = WIKI.rows["articles"]
TITLES = WIKI.column("articles", "title")
INLINKS = [
    {link["source"] for link in WIKI.rows["links"] if link["target"] == row} for row in range(len(TITLES))
]
MODELS = {"stored": '{"weight": "½"}'}
NONE = np.empty(0, np.int64)


@pytest.fixture(
    scope="module", params=["snapshot", "bolt", pytest.param("bulk import", marks=pytest.mark.restarts_neo4j)]
)
def home(request, tmp_path_factory):
    if request.param == "snapshot":
        location = tmp_path_factory.mktemp("contract") / "graph"
    else:
        database = request.getfixturevalue("neo4j_server")
        database.clear()
        location = database.url if request.param == "bolt" else "local"
    return WIKI.write_to(home_of(location), UserData(MODELS))


@pytest.fixture
def graph(home):
    graph = home.open()
    yield graph
    graph.close()


@pytest.fixture
def ids(graph):
    """The id of each row of the articles table."""
    return graph.resolve(TITLES)


def find(graph, texts):
    return graph.find_anchors(Phrases.whole(tokenise(texts)))


def rows_of(ragged):
    return [ragged.row(row).tolist() for row in range(len(ragged.bounds) - 1)]


def test_the_home_describes_its_graph(home, graph):
    assert home.info() == graph.info == WIKI.info
    assert home.counts() == {name: len(WIKI.rows[name]) for name in TABLES}
    assert home.user_data().models == MODELS


def test_export_loses_nothing(home):
    assert exported_from(home) == contents_of(WIKI)


def test_a_graph_is_not_replaced_unasked(home):
    with pytest.raises(UsageError, match="already holds randomwiki"), home.reserve(replace=False):
        pass


def test_anchors_are_found_by_their_folded_text(graph):
    found = find(graph, ["Sun", "SUN  King", "sun", "new york", "su", "Zoe\u0308", "東京", "", "y" * 50_000])
    assert (found.anchor >= 0).tolist() == [True, True, True, False, False, True, True, False, False]
    assert found.anchor[0] == found.anchor[2] != found.anchor[1]


def test_a_phrase_continues_if_a_longer_anchor_starts_with_it(graph):
    assert find(graph, ["sun", "new", "new york", "東", "東京"]).continues.all()
    assert not find(graph, ["sunday", "su", "word1", "new york city"]).continues.any()


def test_anchors_have_their_counts(graph):
    anchors = graph.anchors(find(graph, WIKI.column("anchors", "text") * 2).anchor)
    for column, values in zip(TABLES["anchors"].columns[1:], anchors, strict=True):
        assert values.tolist() == WIKI.column("anchors", column.name) * 2
        assert values.dtype == (np.bool_ if column.kind == "bool" else np.int64)


@pytest.mark.parametrize("limit", [0, 2, 1000])
def test_senses_come_by_falling_count_then_title(graph, ids, limit):
    asked = [*range(len(WIKI.rows["anchors"])), 3, 0]
    senses = graph.senses(find(graph, [WIKI.rows["anchors"][row]["text"] for row in asked]).anchor, limit)
    for place, anchor in enumerate(asked):
        allowed = [row for row in WIKI.rows["senses"] if row["anchor"] == anchor and not row["blocked"]]
        expected = allowed[:limit] + [row for row in allowed[limit:] if row["named"] >= REDIRECT]
        given = slice(senses.bounds[place], senses.bounds[place + 1])
        assert senses.total[place] == sum(row["count"] for row in allowed)
        assert list(zip(*(column[given].tolist() for column in senses[3:]), strict=True)) == [
            (
                ids[row["article"]],
                *(row[name] for name in ("count", "lower", "upper", "named")),
                len(INLINKS[row["article"]]),
                ARTICLES[row["article"]]["own"],
                ARTICLES[row["article"]]["type"],
            )
            for row in expected
        ]
        assert rows_of(graph.sense_bags(senses.id[given])) == [row["beside"] for row in expected]


@pytest.fixture(params=["at once", "in passes", "in bulk"])
def counting(graph, request, monkeypatch):
    """The graph, in each of the ways in which it counts in-links."""
    if request.param == "in passes":
        monkeypatch.setattr(relatedness, "_SOURCES_A_PASS", WIKI.info.pages // 3)
    monkeypatch.setattr(held_links, "_HELD_LISTS", 45)  # so that they overflow
    monkeypatch.setattr(held_links, "_LINKS_A_REQUEST", 100)
    return graph.in_bulk() if request.param == "in bulk" else graph


def test_shared_inlinks_are_the_sizes_of_intersections(counting, ids):
    def check(seed):
        draw = np.random.default_rng(seed)
        groups = [draw.permutation(len(ids))[:size] for size in draw.choice([0, 1, 2, 5, 20], 4)]
        shared = counting.shared_inlinks(Ragged.of([ids[group] for group in groups], np.int64))
        assert shared.values.dtype == np.int32
        assert rows_of(shared) == [
            [len(INLINKS[a] & INLINKS[b]) for a in group for b in group] for group in groups
        ]

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(check, range(20)))


def test_the_broadest_articles_that_link_to_both(counting, ids):
    draw = np.random.default_rng(0)
    members, pairs = draw.permutation(len(ids))[:12], draw.integers(0, 12, (40, 2))
    breadth = Counter(source for member in members for source in INLINKS[member])
    found = counting.linking_both(ids[members], pairs, 3)
    assert found.shared.max() > 3
    for number, (one, other) in enumerate(members[pairs]):
        both, rows = INLINKS[one] & INLINKS[other], slice(*found.bounds[number : number + 2])
        least = min(sorted(breadth[source] for source in both)[-3:], default=0)
        assert found.shared[number] == len(both)
        assert sorted(zip(found.article[rows], found.breadth[rows], strict=True)) == sorted(
            (ids[source], breadth[source]) for source in both if breadth[source] >= least
        )
    assert counting.linking_both(NONE, NONE.reshape(0, 2), 3).bounds.tolist() == [0]


def test_inlinks(graph, ids):
    lists = rows_of(graph.inlinks(np.tile(ids, 2)))
    assert list(map(sorted, lists)) == [sorted(ids[row] for row in rows) for rows in INLINKS] * 2


def test_bags(graph, ids):
    for column in LIMITS:
        bags = graph.bags(column, np.tile(ids, 2))
        assert bags.values.dtype == np.uint32
        assert rows_of(bags) == WIKI.column("articles", column) * 2


def test_vocabulary(graph):
    expected = Vocabulary(np.array([5, 9, 2**24 - 1]), np.array([2, 7, 3]), WIKI.info.pages)
    assert np.array_equal(graph.vocabulary().levels, expected.levels)
    assert np.array_equal(graph.vocabulary().weights, expected.weights)


def test_articles(graph, ids):
    assert graph.titles(ids) == TITLES
    assert graph.articles(ids) == [
        (
            row["title"],
            row["pageId"] or None,
            row["wikidata"] or None,
            url_of(WIKI.info, row["title"], own=row["own"], own_url=row["url"]),
            row["own"],
            TYPES[row["type"]],
            row["kbId"] or None,
        )
        for row in ARTICLES
    ]


def test_details(graph, ids):
    names = WIKI.column("categories", "title")
    assert graph.details(ids) == [
        (
            article["description"] or None,
            sorted(
                names[member["category"]] for member in WIKI.rows["memberships"] if member["article"] == row
            ),
        )
        for row, article in enumerate(ARTICLES)
    ]


def test_titles_are_normalised_and_redirects_followed(graph, ids):
    target = ids[WIKI.rows["redirect_targets"][3]["article"]]
    found = graph.resolve(
        ["sun", " article_7 ", "Redirect 3", "Redirect 9", "Nothing", "", "\ud800", "y" * 50_000]
    )
    assert found.tolist() == [
        ids[TITLES.index("Sun")],
        ids[TITLES.index("Article 7")],
        target,
        -1,
        -1,
        -1,
        -1,
        -1,
    ]


def test_page_ids(graph, ids):
    assert graph.with_page_ids([101, 0, 107, 102, 101, -1, 2**70]).tolist() == [
        ids[1],
        -1,
        -1,
        ids[2],
        ids[1],
        -1,
        -1,
    ]


def test_examples_come_by_title(graph):
    rows = sorted(WIKI.rows["examples"], key=lambda row: row["title"])
    assert list(graph.examples()) == [(row["title"], row["text"], [(0, 1, row["title"])]) for row in rows]


def test_a_stored_model_is_noticed_by_every_open_graph(home, graph):
    other = home.open()
    before = other.refresh()
    assert other.refresh() == before
    graph.store_model("new-1", "[1]")
    graph.store_model("new-1", "[2]")
    assert other.refresh() != before
    assert other.model("new-1") == "[2]"
    graph.store_model("new-1", None)
    assert other.model("new-1") is None
    assert other.model("stored") == MODELS["stored"]
    other.close()


def test_empty_batches(graph):
    assert (
        len(find(graph, []).anchor) == len(graph.anchors(NONE).linked) == len(graph.senses(NONE, 5).id) == 0
    )
    assert len(graph.resolve([])) == len(graph.with_page_ids([])) == 0
    assert graph.articles(NONE) == graph.titles(NONE) == graph.details(NONE) == []
    lists = graph.inlinks(NONE), graph.bags("lead", NONE), graph.sense_bags(NONE)
    assert list(map(rows_of, [*lists, graph.shared_inlinks(Ragged.of([], np.int64))])) == [[]] * 4


@pytest.mark.parametrize(
    "home", [pytest.param("bulk import", marks=pytest.mark.restarts_neo4j)], indirect=True
)
def test_a_small_import_takes_little_disk(home):
    assert sum(file.stat().st_size for file in home.server.folder.glob("stores/**/*")) < 20 << 20
