"""The oracle for leaving an article out is a real load of the wiki without that article's text."""

import re

import numpy as np
import pytest

from linker import Linker
from linker.core.arrays import Ragged, owners_of
from linker.fitting.examples import wiki_examples
from linker.fitting.left_out import LeftOut, bags_less
from linker.sample import DUMP
from linker.text import bags
from linker.text.phrases import Phrases
from linker.text.tokens import tokenise

TITLE = "Venus"
PHRASES = ["mercury", "sun", "planet", "earth", "solar system", "jaguar", "moon"]


@pytest.fixture(scope="module")
def example(sample):
    return next(example for example in sample.graph.examples() if example.title == TITLE)


@pytest.fixture(scope="module")
def graphs(sample, example, tmp_path_factory):
    from click.testing import CliRunner

    from linker.cli import cli

    folder = tmp_path_factory.mktemp("left-out")
    page = re.compile(rf"(<title>{TITLE}</title>.*?<text[^>]*>).*?(</text>)", re.DOTALL)
    (folder / "wiki.xml").write_text(page.sub(r"\1\2", DUMP.read_text("utf-8"), count=1), "utf-8")
    arguments = ["load", str(folder / "wiki.xml"), "--graph", str(folder / "graph"), "--jobs", "1"]
    assert CliRunner().invoke(cli, arguments, env={"LINKER_HOME": str(folder)}).exit_code == 0
    return LeftOut(sample.graph, example), Linker(folder / "graph").graph, sample.graph


def answers(graph):
    anchors = graph.find_anchors(Phrases.whole(tokenise(PHRASES))).anchor
    senses = graph.senses(anchors, 20)
    articles = senses.article[np.sort(np.unique(senses.article, return_index=True)[1])]
    others = articles[np.array(graph.titles(articles)) != TITLE]
    return {
        "anchors": [column.tolist() for column in graph.anchors(anchors)[:5]],
        "titles": graph.titles(senses.article),
        "senses": [column.tolist() for column in (senses.total, *senses[4:9])],
        "shared": graph.shared_inlinks(Ragged.of([articles], np.int64)).values.tolist(),
        "sense bags": sets_of(graph.sense_bags(senses.id)),
        **{column: sets_of(graph.bags(column, others)) for column in ("around", "beside", "names")},
    }


def sets_of(packed):
    return [set(packed.row(row).tolist()) for row in range(len(packed.bounds) - 1)]


def test_every_count_is_as_if_the_article_had_not_been_loaded(graphs):
    left_out, without, whole = map(answers, graphs)
    assert [name for name in whole if whole[name] == without[name]] in ([], ["titles"])
    for name in ("around", "beside"):
        for row, bag in enumerate(whole[name]):
            if min(bag, default=256) >> 8 == bags.REST:  # what thinning has dropped cannot come back
                assert {entry for entry in left_out[name][row] if entry >> 8} <= without[name][row]
                left_out[name][row] = without[name][row]
    assert left_out == without


def test_the_article_does_not_match_its_own_text(graphs):
    left_out, _, whole = graphs
    assert len(whole.bags("body", whole.resolve([TITLE])).values)
    assert not len(left_out.bags("body", whole.resolve([TITLE])).values)


def test_the_spans_of_the_excerpts_are_the_articles_links(sample, example):
    examples = wiki_examples(sample.graph, example)
    links = {(example.text[start:end], title) for start, end, title in example.links}
    written = [excerpt.text[start:end] for excerpt in examples.documents for start, end in excerpt.spans]
    known = [
        e.text[start:end]
        for e, spans in zip(examples.documents, examples.mentions, strict=True)
        for start, end in spans
    ]
    assert set(written) == {words for words, _ in links}
    assert set(zip(known, sample.graph.titles(examples.targets), strict=True)) >= links


@pytest.mark.parametrize("links", [3, 10, 20, 60])
@pytest.mark.parametrize("column", ["around", "beside"])
def test_a_thinned_bag_matches_an_examples_words_as_often_as_if_it_had_never_seen_them(column, links):
    random, rows, width = np.random.default_rng(0), 400, {"around": 20, "beside": 8}[column]
    words, shares = random.integers(1, bags.TERM_MASK, 20_000), 1 / np.arange(10, 20_010)
    vocabulary = bags.Vocabulary(words, (shares * 5e4).astype(int), 10_000) if column == "around" else None
    terms = random.choice(words, (rows, links, width), p=shares / shares.sum())
    owners, own = np.repeat(np.arange(rows), width), terms[:, 0].ravel()

    def packed(terms):
        lists = Ragged.of(terms.reshape(rows, -1), np.int32)
        return bags.pack(np.arange(rows), lists, rows, bags.LIMITS[column], vocabulary)

    def matches_and_size(found):
        held = owners_of(found.bounds) << 24 | found.values >> 8
        return np.isin(owners << 24 | own, held).sum(), bags.COUNTS[found.values & 255].sum()

    left = bags_less(packed(terms), owners, own, bags.LIMITS[column], vocabulary)
    assert matches_and_size(left) == pytest.approx(matches_and_size(packed(terms[:, 1:])), rel=0.15)
