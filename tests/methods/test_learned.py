import json

import pytest

from linker import Entity, Linker
from linker.sample import GOLD


def links(linker, text, **options):
    return [(mention.text, mention.title) for mention in linker.annotate(text, **options).mentions]


def scores(run, graph, gold, *options):
    result = run("evaluate", gold, "--graph", graph, "--json", *options)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


@pytest.fixture(scope="module")
def real(shard):
    with Linker(shard) as linker:
        yield linker


@pytest.mark.parametrize("written", [str, str.lower, str.upper])
def test_case_does_not_matter(sample, written):
    found = links(sample, written("Mercury is closer to the Sun than Venus."))
    assert [title for _, title in found] == ["Mercury (planet)", "Sun", "Venus"]


def test_one_text_holds_both_senses_of_a_word(sample):
    text = (
        "Mercury is the planet that orbits closest to the Sun, inside the orbit of Venus. "
        "That has nothing to do with what I wanted to ask you about today, which is my old thermometer. "
        "It holds mercury, a toxic liquid metal that dissolves gold and silver."
    )
    found = [title for phrase, title in links(sample, text) if phrase.lower() == "mercury"]
    assert found == ["Mercury (planet)", "Mercury (element)"]


def test_a_surname_follows_its_full_name_across_blocks(sample):
    text = (
        "Isaac Newton wrote a book.\n\n"
        + "Nothing more is said here for a while.\n\n" * 300
        + "Newton's work lasted."
    )
    assert links(sample, text)[-1] == ("Newton", "Isaac Newton")


def test_an_acronym_means_what_the_text_says(real):
    assert links(real, "New Zealand (QZ) is far. QZ is cold.") == [("New Zealand", "New Zealand")]
    assert (
        links(real, "The Ottoman Empire (OE) was large. The OE lasted long.").count(("OE", "Ottoman Empire"))
        == 2
    )
    assert any(phrase == "BBC" for phrase, _ in links(real, "The BBC opened in London."))
    assert links(real, "The Blorvak Blorp Club (BBC) is in London. The BBC met.") == [("London", "London")]


def test_a_country_is_not_short_for_a_longer_name(real):
    assert links(real, "Nazi Germany fell. Today Germany borders France and Poland.")[1] == (
        "Germany",
        "Germany",
    )


def test_the_longer_name_wins_and_plain_talk_gets_no_link(real):
    assert [phrase for phrase, _ in links(real, "She read The New York Times on October 8, 2004.")] == [
        "The New York Times"
    ]
    assert (
        links(real, "I think we should go home now, it is getting late and there is nothing more to do.")
        == []
    )


def test_a_given_span_takes_its_full_name(sample):
    text = "Isaac Newton wrote a book. Newton was pleased. So was Zorblat."
    found = links(sample, text, spans=[(27, 33), (54, 61)])
    assert found == [("Newton", "Isaac Newton"), ("Zorblat", None)]


def test_texts_together_are_each_others_context(sample):
    posts = ["The old thermometer broke, and a toxic liquid metal ran out.", "Mercury was the cause."]
    together = list(sample.annotate_many(posts, together=True, threshold=0))
    assert together[1].mentions[0].title == "Mercury (element)"
    assert together[1].mentions[0].start == 0
    assert sample.annotate(posts[1], threshold=0).mentions[0].title != "Mercury (element)"


def test_an_answer_does_not_depend_on_the_rest_of_the_batch(sample):
    texts = [json.loads(line)["text"] for line in GOLD.read_text("utf-8").splitlines()]
    assert list(sample.annotate_many(texts, threshold=0)) == [sample.annotate(t, threshold=0) for t in texts]


def test_shipped_weights_hold_on_the_sample_and_on_a_tenth_of_the_corpus(run, shard, shared):
    assert scores(run, "sample", GOLD)["f1"] > 0.93
    fragments = shared / "gold" / "wiki-fragments.jsonl"
    learned, prior = (
        scores(run, shard, fragments, "--given-spans", "--method", m) for m in ("learned", "prior")
    )
    assert learned["accuracy"] > prior["accuracy"] + 0.02
    assert learned["calibration_error"] < 0.05


def test_training_on_the_wiki_stores_a_model_and_reset_removes_it(run, sample_copy):
    text = "Mercury is closer to the Sun than Venus."
    with Linker(sample_copy) as linker:
        before = linker.annotate(text)
        assert run("train", "--graph", sample_copy, "--model", "learned").exit_code == 0
        assert linker.annotate(text) != before
        assert scores(run, sample_copy, GOLD, "--given-spans")["accuracy"] > 0.95
        assert ("Isaac Newton", "Isaac Newton") in links(linker, "She met Isaac Newton in Paris.")
        assert run("train", "--graph", sample_copy, "--reset").exit_code == 0
        assert linker.annotate(text) == before


def test_training_on_labels_learns_what_the_user_leaves_unlinked(run, sample_copy, tmp_path):
    names = ["Venus", "Mars", "Jupiter", "Saturn", "Neptune"]
    with (tmp_path / "gold.jsonl").open("w") as file:
        for number in range(40):
            name = names[number % len(names)]
            text = f"{name} orbits the Sun, said note {number}."
            print(
                json.dumps({"text": text, "mentions": [{"start": 0, "end": len(name), "title": name}]}),
                file=file,
            )
    text = "The Sun shines on Venus."
    with Linker(sample_copy) as linker:
        assert links(linker, text) == [("Sun", "Sun"), ("Venus", "Venus")]
        assert (
            run(
                "train", "--graph", sample_copy, "--model", "learned", "--gold", tmp_path / "gold.jsonl"
            ).exit_code
            == 0
        )
        assert links(linker, text) == [("Venus", "Venus")]


def test_adapting_again_starts_from_the_wikis_own_weights(run, sample_copy):
    def trained(*options):
        assert run("train", "--graph", sample_copy, "--model", "learned", *options).exit_code == 0
        with Linker(sample_copy) as linker:
            return json.loads(linker.graph.model("learned"))

    own, first, second = trained(), trained("--gold", GOLD), trained("--gold", GOLD)
    assert first["base"]["ranker"] == own["ranker"]
    assert second == first


def test_own_entities_win_only_where_the_context_fits(neo4j_sample):
    queue = Entity(
        "Mercury (Acme product)",
        aliases=("Mercury",),
        description="A message queue for billing events",
        related=("Linux", "Python (programming language)"),
    )
    with Linker(neo4j_sample.url) as linker:
        linker.add([queue, Entity("Zed Blorvak", description="Our accountant")])
        try:
            for text, title in [
                ("We run Mercury on Linux.", queue.title),
                ("Mercury dropped a message, so the queue of billing events stalled.", queue.title),
                ("Mercury is closer to the Sun than Venus.", "Mercury (planet)"),
                ("Mercury is a liquid metal, used in thermometers.", "Mercury (element)"),
            ]:
                assert dict(links(linker, text))["Mercury"] == title, text
            both = links(
                linker, "We run Mercury on Linux with Python. Mercury is closer to the Sun than Venus."
            )
            assert [title for phrase, title in both if phrase == "Mercury"] == [
                queue.title,
                "Mercury (planet)",
            ]
            assert links(linker, "Ask Zed Blorvak. Blorvak knows.") == [
                ("Zed Blorvak", "Zed Blorvak"),
                ("Blorvak", "Zed Blorvak"),
            ]
            assert "your own entity" in linker.explain("We run Mercury on Linux.").decisions[0].rule
        finally:
            linker.remove(queue.title, "Zed Blorvak")


@pytest.mark.parametrize("names", [False, True])
def test_an_own_entity_counts_inside_a_longer_name_unless_that_is_a_persons(neo4j_sample, names):
    with Linker(neo4j_sample.url) as linker:
        linker.add([Entity("Acme", type="organisation"), Entity("Kestrel", type="product")])
        try:
            assert ("Acme", "Acme") in links(
                linker, "The deal was signed by Acme Holdings Inc. today.", names=names
            )
            found = links(linker, "We asked Mr Robert Kestrel about it. Kestrel said no.", names=names)
            assert "Kestrel" not in [title for _, title in found]
        finally:
            linker.remove("Acme", "Kestrel")
