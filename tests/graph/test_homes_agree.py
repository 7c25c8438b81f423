"""Neo4j and a snapshot give identical mentions."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from linker import Linker
from linker.methods.registry import names

TEXTS = [
    "Mercury is closer to the Sun than Venus, and smaller than Mars or Jupiter.",
    "Mercury is a liquid metal, a chemical element once used in thermometers.",
    "The jaguar hunts in the forests of South America. Jaguar builds cars in England.",
    "Java is a programming language.\n\nJava is an island of Indonesia, far from Paris and France.",
    "",
]
WORDS = sorted({word for text in TEXTS for word in text.split()})


@pytest.fixture(scope="module")
def live(neo4j_server):
    neo4j_server.hold_sample()
    with Linker(neo4j_server.url) as linker:
        yield linker


@pytest.mark.parametrize("method", names())
def test_every_method(sample, live, method):
    expected = list(sample.annotate_many(TEXTS, method=method, threshold=0, describe=True, entities=True))
    assert any(annotation.mentions for annotation in expected)
    assert (
        list(live.annotate_many(TEXTS, method=method, threshold=0, describe=True, entities=True)) == expected
    )


@given(
    st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=40).map(" ".join),
    st.sampled_from(names()),
)
def test_any_text(sample, live, text, method):
    assert live.annotate(text, method=method, threshold=0) == sample.annotate(
        text, method=method, threshold=0
    )


def test_one_text_is_counted_in_cypher_and_a_bulk_run_from_lists(sample, neo4j_sample, reads):
    with Linker(neo4j_sample.url) as linker:
        assert linker.annotate(TEXTS[0]) == sample.annotate(TEXTS[0])
        assert linker.explain(TEXTS[2]).decisions == sample.explain(TEXTS[2]).decisions
        assert linker.related("Sun", "Gold") == sample.related("Sun", "Gold")
        assert "lookup/shared_inlinks" in reads and "lookup/inlinks" not in reads
        reads.clear()
        found, expected = (list(each.annotate_many(TEXTS, entities=True)) for each in (linker, sample))
        assert found == expected
        assert "lookup/inlinks" in reads and "lookup/shared_inlinks" not in reads


def test_an_edit_in_plain_cypher_changes_the_next_annotation(neo4j_sample):
    with Linker(neo4j_sample.url) as linker:
        before = linker.annotate("Mercury", method="prior", threshold=0).mentions
        neo4j_sample.cypher("""
            MATCH (anchor:WikiAnchor {text: 'mercury'}), (sun:WikiArticle {title: 'Sun'})
            CREATE (anchor)-[:REFERS_TO {count: 1000}]->(sun)
        """)
        after = linker.annotate("Mercury", method="prior", threshold=0).mentions
    assert before[0].title != after[0].title == "Sun"
