import json
import re
from collections import Counter
from dataclasses import asdict

import networkx as nx
import numpy as np
import pytest

from linker import Linker
from linker.core.errors import InputError
from linker.explaining import linking_articles, picture
from linker.explaining.explain import MAX_LENGTH
from linker.explaining.pruning import most_telling
from linker.methods.registry import names
from tests.explaining.texts import ELEMENT, SENTENCE, STORY

AWKWARD = "🚀 İ <b>Venus</b> [red]$x^$\x1b[2J\x00 and\r\nthe Solar\nSystem of the Sun"


def decision_on(explanation, phrase):
    return next(decision for decision in explanation.decisions if decision.text == phrase)


def linking_to(linker, title):
    graph = linker.graph
    return {article.title for article in graph.articles(graph.inlinks(graph.resolve([title])).values)}


@pytest.mark.parametrize("method", names())
def test_every_method_is_explained_as_it_annotates(sample, method):
    for text, options in (STORY, {}), (AWKWARD, {"threshold": 0.9}), (ELEMENT, {"spans": [(0, 7), (8, 12)]}):
        explanation = sample.explain(text, method=method, **options)
        mentions = sample.annotate(text, method=method, **options).mentions
        assert explanation.mentions == mentions
        assert [(d.start, d.end, d.title, d.confidence) for d in explanation.decisions if d.title] == [
            (m.start, m.end, m.title, m.confidence) for m in mentions if m.title
        ]
        for decision in explanation.decisions:
            assert text[decision.start : decision.end] == decision.text
            assert decision.rule and "gives no reasons" not in decision.rule
            assert decision.title is None or decision.candidates[0].chosen
        json.dumps(asdict(explanation), allow_nan=False)


@pytest.mark.parametrize("options", [{}, {"names": True}, {"types": "place"}, {"spans": [(0, 5)]}])
def test_entities_are_those_of_annotate_and_change_no_decision(sample, options):
    text = f"Zelda Quorn wrote this. {STORY}"
    explanation, annotation = (
        ask(text, entities=True, **options) for ask in (sample.explain, sample.annotate)
    )
    assert (explanation.mentions, explanation.entities) == (annotation.mentions, annotation.entities)
    plain = sample.explain(text, **options)
    assert explanation.decisions == plain.decisions and explanation.entities and plain.entities is None


def test_support_names_the_mention_and_articles_that_really_link_to_both(sample):
    explanation = sample.explain(ELEMENT, method="hill")
    winner, *rivals = decision_on(explanation, "Mercury").candidates
    assert winner.title == "Mercury (element)" and winner.description
    assert "Mercury (planet)" in [rival.title for rival in rivals]
    assert winner.supporters
    for supporter in winner.supporters:
        both = linking_to(sample, winner.title) & linking_to(sample, supporter.title)
        assert supporter.shared == len(both)
        assert set(supporter.through) <= both and len(supporter.through) == min(3, len(both))
        assert explanation.decisions[supporter.decision].candidates[0].title == supporter.title


def test_linking_articles_are_those_that_link_to_most_of_the_text(sample, monkeypatch):
    titles = ["Earth", "Jupiter", "Mars", "Sun", "Venus"]
    ids = dict(zip(titles, sample.graph.resolve(titles).tolist(), strict=True))
    pairs = {("Earth", "Sun"), ("Jupiter", "Mars"), ("Sun", "Venus")}
    breadth = Counter(source for title in titles for source in linking_to(sample, title))
    found = linking_articles.linking_articles(sample.graph, pairs, ids)
    for pair in pairs:
        both = linking_to(sample, pair[0]) & linking_to(sample, pair[1])
        assert found[pair] == (len(both), sorted(both, key=lambda title: (-breadth[title], title))[:3])

    monkeypatch.setattr(linking_articles, "MAX_TITLES", 2)
    for pair, (shared, named) in linking_articles.linking_articles(sample.graph, pairs, ids).items():
        assert len(named) < 3 and (shared, named) == (found[pair][0], found[pair][1][: len(named)])


def test_a_reason_names_each_witness_once_and_never_rounds_to_none_or_all(sample):
    explanation = sample.explain(f"{STORY} {ELEMENT} The planets and a planet. Freddie Mercury sang.")
    for decision in explanation.decisions:
        assert not re.search(r"\b(0|100)%", decision.rule)
        for candidate in decision.candidates:
            titles = [supporter.title for supporter in candidate.supporters]
            assert len(set(titles)) == len(titles)
            for supporter in candidate.supporters:
                other = explanation.decisions[supporter.decision]
                assert supporter.shared and (other.end <= decision.start or decision.end <= other.start)


def test_the_cause_given_is_the_largest_factor_that_sets_the_winner_above_the_next(sample):
    decisions = [d for d in sample.explain(f"{STORY} {ELEMENT}").decisions if "Its lead" in d.rule]
    assert decisions
    for decision in decisions:
        best, second = (candidate.factors for candidate in decision.candidates[:2])
        cause = max((name for name in best if best[name] > second.get(name, 0)), key=best.get)
        assert best[cause] > 0 and f"from {cause}." in decision.rule


def test_context_words_are_words_of_the_text(sample):
    words = decision_on(sample.explain(ELEMENT), "Mercury").candidates[0].words
    assert words and all(ELEMENT[word.start : word.end] == word.text for word in words)


def test_each_way_of_getting_no_link_is_told_apart(sample):
    unsure = decision_on(sample.explain(SENTENCE, method="prior", threshold=1), "Mercury")
    assert (unsure.outcome, unsure.title, unsure.candidates[0].chosen) == ("below_threshold", None, True)
    assert "threshold of 1" in unsure.rule

    refused = decision_on(sample.explain(SENTENCE, method="hill:na=100"), "Mercury")
    assert refused.outcome == "na" and not any(candidate.chosen for candidate in refused.candidates)

    nested = sample.explain("Freddie Mercury sang.", method="hill").skipped
    assert ("Mercury", "overlapped") in [(phrase.text, phrase.reason) for phrase in nested]
    nested = sample.explain("Freddie Mercury sang with Queen.").skipped
    assert ("Mercury", "inside_name") in [(phrase.text, phrase.reason) for phrase in nested]

    rare = sample.explain("The planet.", method="hill:min_link_probability=0.99").skipped
    assert ("planet", "rarely_linked") in [(phrase.text, phrase.reason) for phrase in rare]

    given = sample.explain(SENTENCE, method="hill", spans=[(0, 7), (11, 17)])
    outcomes = {decision.text: decision.outcome for decision in given.decisions}
    assert outcomes == {"Mercury": "linked", "closer": "unknown", "Sun": "context", "Venus": "context"}


def test_the_graph_is_pruned_and_its_edges_are_the_librarys(sample):
    explanation = sample.explain(STORY * 2, method="hill:block_tokens=100")
    nodes, edges = explanation.graph.nodes, explanation.graph.edges
    assert max(Counter(node.decision for node in nodes).values()) == 3
    assert [node.title for node in nodes].count("NASA") == 1
    assert 0 < len(edges) <= 3 * len(nodes)
    for edge in edges:
        related = sample.related(nodes[edge.source].title, nodes[edge.target].title)
        expected = (related.shared, related.srel, related.milne_witten)
        assert (edge.shared, edge.srel, edge.weight) == pytest.approx(expected)

    part = most_telling(explanation, 5)
    assert len({node.decision for node in part.nodes}) == 5
    assert part.edges and {end for e in part.edges for end in (e.source, e.target)} <= {
        n.id for n in part.nodes
    }


@pytest.mark.parametrize("method", ["hill", "learned"])
def test_both_homes_explain_alike(sample, neo4j_sample, method):
    with Linker(neo4j_sample.url) as linker:
        assert linker.explain(STORY, method=method) == sample.explain(STORY, method=method)


def test_a_text_past_the_limit_is_refused(sample):
    with pytest.raises(InputError, match="100,000"):
        sample.explain("x" * (MAX_LENGTH + 1))


def test_the_report_shows_rivals_and_support(run):
    output = run("explain", ELEMENT, "--graph", "sample", "--method", "hill").stdout
    assert "Mercury 0-7 → Mercury (element)" in output
    assert "Mercury (planet)" in output and "both are linked from" in output


def test_no_text_can_steer_the_terminal(run):
    result = run("explain", AWKWARD, "--graph", "sample", "--span", f"0-{len(AWKWARD)}", "--all")
    assert "[red]" in result.stdout and "\x1b" not in result.stdout and "\x00" not in result.stdout


def test_an_argument_a_file_and_stdin_give_the_same_json(run, sample, tmp_path):
    row = json.dumps({"text": SENTENCE, "mentions": [{"start": 0, "end": 7}]})
    (tmp_path / "one.jsonl").write_text(row)
    expected = asdict(sample.explain(SENTENCE, method="hill", spans=[(0, 7)]))
    for arguments, stdin in (
        ([SENTENCE, "--span", "Mercury"], None),
        (["--span", "0-7"], SENTENCE),
        (["--given-spans"], row),
        (["-i", tmp_path / "one.jsonl", "--given-spans"], None),
    ):
        result = run("explain", *arguments, "--graph", "sample", "--method", "hill", "--json", input=stdin)
        assert json.loads(result.stdout) == expected


@pytest.mark.parametrize(
    ("arguments", "stdin", "status", "message"),
    [
        ([SENTENCE, "--out", "graph.bmp"], None, 2, ".graphml"),
        ([SENTENCE, "--span", "Pluto"], None, 2, "does not hold 'Pluto'"),
        ([SENTENCE, "--span", "0-99"], None, 1, "outside the text"),
        ([SENTENCE, "-i", "story.txt"], None, 2, "not both"),
        (["-i", "missing.txt"], None, 1, "missing.txt"),
        (["--given-spans"], '{"text": "a", "mentions": []}\n' * 2, 1, "several documents"),
    ],
)
def test_bad_input_is_named(run, arguments, stdin, status, message):
    result = run("explain", *arguments, "--graph", "sample", input=stdin)
    assert (result.exit_code, result.stdout) == (status, "") and message in result.stderr


def test_graphml_holds_the_graph(run, sample, tmp_path):
    run("explain", AWKWARD, "--graph", "sample", "--method", "hill", "--out", tmp_path / "graph.graphml")
    network, graph = nx.read_graphml(tmp_path / "graph.graphml"), sample.explain(AWKWARD, method="hill").graph
    assert [title for _, title in network.nodes(data="title")] == [node.title for node in graph.nodes]
    assert sorted(w for *_, w in network.edges(data="weight")) == sorted(e.weight for e in graph.edges) != []


def test_pictures_are_drawn_for_any_text(sample, tmp_path):
    from lxml import etree
    from matplotlib.image import imread

    picture.save(sample.explain(AWKWARD, method="hill"), tmp_path / "awkward.svg")
    labels = set(etree.parse(tmp_path / "awkward.svg").getroot().itertext())
    assert {"Venus", "Venus (mythology)", "Solar System"} <= labels
    picture.save(sample.explain(STORY, method="hill"), tmp_path / "story.png")
    assert np.ptp(imread(tmp_path / "story.png")[..., :3], axis=2).max() > 0.3
    picture.save(sample.explain("", method="hill"), tmp_path / "empty.pdf")
    assert (tmp_path / "empty.pdf").read_bytes().startswith(b"%PDF")
