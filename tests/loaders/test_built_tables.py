import json
import re
from collections import Counter, defaultdict

import numpy as np
import pytest

from linker.graph.homes import home_of
from linker.graph.tables import ANCHORS, ARTICLES, LISTED, REDIRECT, RELATIONSHIPS, TITLE
from linker.loaders import budget
from linker.text import bags
from linker.text.phrases import Phrases
from linker.text.tokens import tokenise
from tests.loaders.dumps import HEADER, loaded, page_xml, random_pages, rows_in_order, write_dump

WIKI = {
    "Sun": "{{Short description|A star}}"
    "The Sun lights [[Hermes (planet)|Mercury]] and [[Venus]], not [[Sun|itself]]."
    "\n\nNor [[Vulcan]], [[Loop]], [[Mercury]] or [[Help page]].[[Category:Stars]][[category:stars]]",
    "Mercury (planet)": "Mercury (☿) is a planet of the [[sun]]. It has no moon, unlike two [[planet]]s.",
    "Mercury (element)": "A metal, sold in a [[Café|café]] under the [[Sun]].",
    "Venus": "No [[Mercury (element)|mercury]] is here, nor a cafe. See [[Mercury (planet)|Mercury]].",
    "Planet": "It circles the [[Sun]], the SUN.",
    "Café": "{{Infobox venue}}A place.",
    "Mercury": "'''Mercury''' is a [[planet]] or:\n* [[Mercury (planet)]]\n"
    "* The [[Mercury (element)|metal mercury]]"
    "\n* A song about [[Venus]]\n{{disambiguation}}",
    "Hermes (planet)": "#REDIRECT [[First planet]]",
    "First planet": "#REDIRECT [[mercury_(planet)#Orbit]]",
    "Loop": "#REDIRECT [[Noose]]",
    "Noose": "#REDIRECT [[Loop]]",
    "Help page": "#REDIRECT [[Help:Contents]]",
}


def by(rows, key):
    return {row[key]: row for row in rows}


def senses_of(tables, anchor):
    return [(s["article"], s["count"], s["named"]) for s in tables["senses"] if s["anchor"] == anchor]


@pytest.fixture(scope="module")
def tables(tmp_path_factory):
    return loaded(write_dump(tmp_path_factory.mktemp("wiki"), WIKI))


def test_a_whole_wiki_has_only_its_own_articles(tables):
    assert set(by(tables["articles"], "title")) == set(list(WIKI)[:6])
    assert {link["target"] for link in tables["links"] if link["source"] == "Sun"} == {
        "Mercury (planet)",
        "Venus",
    }
    assert {(row["redirect"], row["article"]) for row in tables["redirect_targets"]} == {
        ("Hermes (planet)", "Mercury (planet)"),
        ("First planet", "Mercury (planet)"),
    }
    assert tables["memberships"] == [{"article": "Sun", "category": "Stars"}]
    info = tables["info"]
    assert (info.wiki, info.pages, info.whole, info.endings) == ("testwiki", 6, True, ("s",))


def test_a_part_of_a_wiki_keeps_missing_pages(tmp_path):
    dump = write_dump(tmp_path, {"A": "[[B]] [[C]] [[D]] [[E (disambiguation)]]", "D": "#REDIRECT [[F]]"})
    part = loaded(dump)
    assert {row["title"]: row["pageId"] for row in part["articles"]} == {"A": 1, "B": 0, "C": 0, "F": 0}
    assert (part["info"].whole, part["info"].pages) == (False, 1)
    assert [row["title"] for row in loaded(dump, whole=True)["articles"]] == ["A"]
    assert "Vulcan" in by(loaded(write_dump(tmp_path, WIKI), whole=False)["articles"], "title")


@pytest.mark.parametrize(("hubs", "broken", "whole"), [(60, 1, True), (60, 8, False), (5, 0, False)])
def test_a_wiki_of_mostly_red_links_is_whole_if_its_redirects_and_hubs_have_pages(
    tmp_path, hubs, broken, whole
):
    pages = {f"Hub {number}": "A page." for number in range(hubs)}
    pages["A"] = "".join(
        f"[[Hub {n}]] [[Hub {n}]] [[Red {n}]] [[Redder {n}]] [[Reddest {n}]] " for n in range(100)
    )
    pages |= {f"Alias {n}": "#REDIRECT [[Gone]]" if n < broken else "#REDIRECT [[A]]" for n in range(40)}
    assert loaded(write_dump(tmp_path, pages))["info"].whole == whole


def test_senses_come_from_links_names_and_disambiguation_pages(tables):
    assert senses_of(tables, "mercury") == [("Mercury (planet)", 3, LISTED), ("Mercury (element)", 2, LISTED)]
    assert senses_of(tables, "first planet") == [("Mercury (planet)", 0, REDIRECT)]
    assert senses_of(tables, "sun") == [("Sun", 3, TITLE)]
    assert not senses_of(tables, "itself") and not senses_of(tables, "metal mercury")
    mercury = by(tables["anchors"], "text")["mercury"]
    assert (mercury["linked"], mercury["seen"], mercury["linkedLower"]) == (2, 3, 1)


def test_a_link_whose_words_are_not_known_counts_and_gives_no_anchor(tmp_path):
    text = "[[Tram]]<nowiki/>way, kilo[[watt]], [[Spiegel|{{unknown}} magazine]], [[bus]]es, ב[[ישראל]]"
    tables = loaded(write_dump(tmp_path, {"A": text}), whole=False)
    assert {link["target"] for link in tables["links"]} == {"Tram", "Watt", "Spiegel", "Bus", "ישראל"}
    assert {row["anchor"] for row in tables["senses"] if row["count"]} == {"buses", "בישראל"}
    assert [title for _, _, title in json.loads(tables["examples"][0]["links"])] == ["Bus", "ישראל"]


def test_pages_of_namesakes_and_set_indexes_list_senses(tmp_path):
    pages = {
        "A": "[[Merkel]], [[Merkels]], [[Ann (given name)|Ann]], [[Roth (surname)|Roth]], [[HMS Hood]]",
        "Merkel": "A [[German language|German]] name.<ref>[[BBC]]</ref>\n"
        "* [[Angela Merkel]], of the [[CDU]]\n"
        "* [[Una]] (born Una Merkel)\n* Sir [[Max Merkel|Max]]\n"
        "== See also ==\n* [[Markle]]\n{{Surname|Merkel}}",
        "Merkels": "#REDIRECT [[Merkel]]",
        "Ann (given name)": "From [[Hannah]].\n* [[Welsh language|Welsh]]: Ann\n"
        "* [[Ánn Lee]]\n* [[Annapolis]]",
        "HMS Hood": "* {{HMS|Hood|51|2}}, sunk by [[Bismarck]]\n{{Ship index}}",
        "List of peaks named Signal": "{|\n| [[Signal Peak]] || [[Utah]]\n|}{{Mountain index}}",
        "Ironwood": "* [[Olneya tesota]], of [[Arizona]]\n{{Plant common name}}",
    }
    tables = loaded(write_dump(tmp_path, pages), whole=False)
    assert not set(by(tables["articles"], "title")) & {*list(pages)[1:], "Roth (surname)"}
    listed = {
        "merkel": ["Angela Merkel", "Max Merkel", "Una"],
        "ann": ["Ánn Lee"],
        "hms hood": ["HMS Hood (51)"],
        "signal": ["Signal Peak"],
        "ironwood": ["Olneya tesota"],
    }
    for name, articles in listed.items():
        assert senses_of(tables, name) == [(article, 1, LISTED) for article in articles]


def test_an_anchor_with_accents_has_a_plain_copy(tables):
    anchors = by(tables["anchors"], "text")
    assert senses_of(tables, "cafe") == senses_of(tables, "café") == [("Café", 1, TITLE)]
    assert [(anchors[text]["linked"], anchors[text]["seen"]) for text in ("café", "cafe")] == [(1, 1), (1, 2)]


def test_descriptions_and_contexts(tables):
    articles = by(tables["articles"], "title")
    assert articles["Sun"]["description"] == "A star"
    assert (articles["Café"]["infobox"], articles["Sun"]["infobox"]) == ("infobox venue", "")
    assert articles["Mercury (planet)"]["description"] == "Mercury is a planet of the sun."

    def terms(*phrases):
        return sorted(bags.phrase_terms(Phrases.whole(tokenise(phrases)).key))

    assert [entry >> 8 for entry in articles["Mercury (element)"]["contexts"]] == terms(
        "element", "Café", "Sun"
    )
    assert [entry >> 8 for entry in articles["Sun"]["contexts"]] == terms("Mercury", "Venus")


def test_page_props_give_ids_descriptions_and_flags(tmp_path):
    write_dump(tmp_path, WIKI)
    (tmp_path / "testwiki-20240101-page_props.sql").write_text(
        "INSERT INTO `page_props` VALUES (1,'wikibase_item','Q525',NULL),"
        "(1,'wikibase-shortdesc','Our star',NULL),(5,'disambiguation','',NULL);\n"
    )
    articles = by(loaded(tmp_path)["articles"], "title")
    assert (articles["Sun"]["wikidata"], articles["Sun"]["description"]) == ("Q525", "Our star")
    assert "Planet" not in articles


def test_the_newest_of_two_pages_with_one_title_counts(tmp_path):
    for name, text, year in (("a.xml", "[[New]]", 2021), ("b.xml", "[[Old]]", 2019)):
        (tmp_path / name).write_text(
            HEADER + page_xml("A", text, 1, f"{year}-01-01T00:00:00Z") + "</mediawiki>"
        )
    assert set(by(loaded(tmp_path)["articles"], "title")) == {"A", "New"}


def test_pages_and_anchors_past_the_limits_are_left_out(tmp_path, capsys):
    pages = {"A": f"[[B|{'x' * 501}]] [[B|{'y ' * 17}]] [[B|!]]", "B": "", "Deep": "{{a|" * 300 + "}}" * 300}
    tables = loaded(write_dump(tmp_path, pages))
    assert set(by(tables["anchors"], "text")) == {"a", "b"}
    assert tables["links"] == [{"target": "B", "source": "A"}]
    assert "Left out the page 'Deep'" in capsys.readouterr().err


def test_a_wiki_with_no_words_loads(tmp_path):
    tables = loaded(write_dump(tmp_path, {"!!!": ""}))
    assert (len(tables["articles"]), tables["anchors"], tables["links"]) == (1, [], [])


def test_counts_and_bags_equal_a_plain_count(tmp_path, monkeypatch):
    monkeypatch.setattr(budget, "_FEWEST_LINKS", 300)
    monkeypatch.setitem(bags.LIMITS, "around", bags.Limits(1024))
    monkeypatch.setitem(bags.LIMITS, "body", bags.Limits(1024))
    pages = random_pages(60)
    tables = loaded(write_dump(tmp_path, pages), piece_bytes=9_000)
    senses, lower, linked = Counter(), Counter(), defaultdict(set)
    around, body, folded, holders = defaultdict(list), {}, {}, Counter()
    for title, wikitext in pages.items():
        words, links, paragraphs = [], [], []
        for paragraph in wikitext.split("\n\n"):
            first = len(words)
            for target, label, word in re.findall(r"\[\[(.*?)\|(.*?)]]|(\w+)", paragraph):
                if target and target != title:
                    links.append((target, label, len(words), len(words) + len(label.split())))
                words += (label or word).lower().split()
            paragraphs.append(" ".join(words[first:]))
        folded[title], body[title] = f" {' | '.join(paragraphs)} ", words
        holders.update(set(words))
        for target, label, start, end in links:
            senses[label.lower(), target] += 1
            lower[label.lower(), target] += label.islower()
            linked[label.lower()].add(title)
            around[target] += words[max(0, start - bags.WINDOW) : start] + words[end : end + bags.WINDOW]

    used = [sense for sense in tables["senses"] if sense["count"]]
    assert {(s["anchor"], s["article"]): (s["count"], s["lower"]) for s in used} == {
        sense: (count, lower[sense]) for sense, count in senses.items()
    }
    assert used == sorted(used, key=lambda sense: (sense["anchor"], -sense["count"], sense["article"]))
    for anchor in tables["anchors"]:
        seen = sum(f" {anchor['text']} " in text for text in folded.values())
        assert (anchor["linked"], anchor["seen"]) == (len(linked[anchor["text"]]), seen)

    term = dict(zip(holders, tokenise(list(holders)).term.tolist(), strict=True))
    [row] = tables["vocabulary"]
    frequencies = dict(zip(row["terms"], row["frequencies"], strict=True))
    assert frequencies == {term[word]: count for word, count in holders.items() if count > 1}
    vocabulary = bags.Vocabulary(np.array(row["terms"]), np.array(row["frequencies"]), len(pages))
    for article in tables["articles"]:
        for column, words in (("body", body), ("around", around)):
            counts = Counter(term[word] for word in words[article["title"]] if vocabulary.idf(term[word]))
            assert article[column] == sorted(key << 8 | count for key, count in counts.items())
    for example in tables["examples"]:
        written = re.findall(r"\[\[(.*?)\|(.*?)]]", pages[example["title"]])
        stored = [(title, example["text"][start:end]) for start, end, title in json.loads(example["links"])]
        assert stored == [link for link in written if link[0] != example["title"]]
    assert len(tables["examples"]) == len(pages)


def test_the_tables_do_not_depend_on_jobs_pieces_or_partitions(tmp_path, monkeypatch):
    folder = tmp_path / "a [b]*'c"
    folder.mkdir()
    dump = write_dump(folder, random_pages(100) | WIKI)
    expected = rows_in_order(dump, jobs=1)
    monkeypatch.setattr(budget, "_FEWEST_LINKS", 300)
    assert rows_in_order(dump, jobs=2, piece_bytes=10_000, work_dir=folder) == expected


def test_large_tables_come_out_in_order(shard):
    # DuckDB sorts on several threads only when there are many rows.
    with home_of(shard).export() as source:
        for table in (ARTICLES, ANCHORS):
            keys = [key for batch in source.batches(table) for key in batch[0].to_pylist()]
            assert len(keys) > 100_000 and keys == sorted(set(keys))
        for table in RELATIONSHIPS:
            assert (np.diff(np.concatenate([batch[0] for batch in source.batches(table)])) >= 0).all()
