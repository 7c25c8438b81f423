"""Types that the user gives to entities, or corrects in Cypher."""

import pytest

from linker import Entity, Linker
from linker.core.errors import InputError, UsageError
from linker.graph.homes import home_of
from linker.userdata.entity_files import read_entities
from linker.userdata.overview import counts_in
from tests.userdata.wikis import copy


def types_of(location, *titles):
    with Linker(location) as linker:
        return [article.type for article in linker.graph.articles(linker.graph.resolve(titles))]


def test_a_type_is_read_in_any_spelling_or_refused(tmp_path):
    (tmp_path / "a.csv").write_text("Title,Type\nAcme, Organization\nForge,\n")
    assert [entity.type for entity in read_entities(tmp_path / "a.csv")] == ["organisation", ""]
    for bad in ("company", None, 3):
        with pytest.raises(InputError, match="must be one of person, organisation"):
            Entity("Acme", type=bad)


def test_entities_keep_the_types_that_they_are_given_or_get_one(live, url, new_wiki, tmp_path, run):
    ann, acme = Entity("Ann Quorvane", description="An American chemist."), Entity("Acme", type="work")
    live.add([ann, acme, Entity("Peat flanging", description="A method.")])
    assert types_of(url, "Ann Quorvane", "Acme") == ["person", "work"]
    assert types_of(url, "Peat flanging") != ["concept"]
    assert live.add([ann, Entity("Acme")]).unchanged == ["Ann Quorvane", "Acme"]

    (tmp_path / "a.csv").write_text("title,type\nAcme,place\nForge,\n")
    assert run("add", tmp_path / "a.csv", "--type", "tool", "--graph", url).exit_code == 2
    assert "1 added, 1 updated" in run("add", tmp_path / "a.csv", "--type", "Product", "--graph", url).stdout
    assert run("add", "--list", "--graph", url).stdout.splitlines()[1].split()[:2] == ["Acme", "place"]
    copy(new_wiki, url)
    assert types_of(url, "Ann Quorvane", "Acme", "Forge") == ["person", "place", "product"]
    live.remove("Acme", "Forge")
    assert counts_in(home_of(url))["own types"] == 0


def test_an_entity_is_a_name_in_any_case_unless_it_is_a_concept(live):
    live.add([Entity("Zorblax", type="product"), Entity("Flux budget", type="concept")])
    text = "We set the flux budget in zorblax."
    assert [mention.title for mention in live.annotate(text).mentions] == ["Flux budget", "Zorblax"]
    names = live.annotate(text, names=True).mentions
    assert [(mention.title, mention.type) for mention in names] == [("Zorblax", "product")]


def test_a_correction_follows_its_article_through_loads_and_copies(
    neo4j_empty, url, old_wiki, new_wiki, tmp_path
):
    def correct(title, type_):
        neo4j_empty.cypher("MATCH (a:WikiArticle {title: $title}) SET a.type = $to", title=title, to=type_)

    snapshot, (inferred,) = tmp_path / "snapshot", types_of(new_wiki, "Sun")
    for title, type_ in {"Mercury (planet)": "work", "Pluto": "event", "Sun": "Star of ours"}.items():
        correct(title, type_)
    copy(new_wiki, url)  # which renames the first, and lacks the second
    assert types_of(url, "Planet Mercury", "Sun") == ["work", "other"]
    assert neo4j_empty.cypher("MATCH (a:WikiArticle {title: 'Sun'}) RETURN a.type AS t") == [
        {"t": "Star of ours"}
    ]
    copy(url, snapshot)
    assert counts_in(home_of(url))["own types"] == counts_in(home_of(snapshot))["own types"] == 3

    correct("Sun", inferred)  # which undoes the correction
    correct("Planet Mercury", "product")
    copy(url, snapshot)
    assert types_of(snapshot, "Planet Mercury", "Sun") == ["product", inferred]
    copy(old_wiki, snapshot)
    assert types_of(snapshot, "Mercury (planet)", "Pluto") == ["product", "event"]

    copy(snapshot, tmp_path / "third")
    correct("Planet Mercury", "event")
    with pytest.raises(UsageError, match="the type of 'Planet Mercury'"):
        copy(url, tmp_path / "third")
    copy(url, tmp_path / "third", existing="overwrite")
    assert types_of(tmp_path / "third", "Planet Mercury") == ["event"]
