import json
import re
from pathlib import Path

import pytest

from linker import Annotation, Document, Entity, Mention
from linker.core.errors import InputError
from linker.userdata.labels import LabelStore
from linker.userdata.saving import save_annotations

PLANET, ELEMENT = "Mercury (planet)", "Mercury (element)"


def annotated(identifier, text, confidence=0.9, **links):
    mentions = [
        Mention(*found.span(), word, title, None, None, None, confidence)
        for word, title in links.items()
        for found in re.finditer(word, text)
    ]
    return Annotation(Document(text, identifier), mentions)


def ids(hits):
    return [hit.id for hit in hits]


@pytest.fixture
def library(live):
    live.save(
        [
            annotated("once", "Mercury is small and hot, as we know.", Mercury=PLANET),
            annotated("twice", "Mercury, Mercury, under the hot Sun.", Mercury=PLANET, Sun="Sun"),
            annotated("unsure", "Mercury is small and hot, as we hear.", 0.2, Mercury=PLANET),
            annotated("metal", "Mercury dissolves gold.", Mercury=ELEMENT, gold="Gold"),
            annotated("venus", "Venus, Venus, Venus.", Venus="Venus"),
        ]
    )
    return live


def test_search_by_entities_categories_and_relatedness(library):
    assert ids(library.search([PLANET])) == ["twice", "once", "unsure"]
    assert ids(library.search([PLANET, "sun"])) == ["twice"]
    assert ids(library.search(["Gold", "Morning star"], match_any=True)) == ["venus", "metal"]
    assert ids(library.search(categories=["Category:metals"])) == ["metal"]
    assert ids(library.search(["Sun"], categories=["Planets"])) == ["twice"]
    hits = library.search(["Sun"], related=True)
    assert ids(hits) == ["twice", "venus"]
    assert hits[-1].entities == ["Venus"]
    assert ids(library.search([PLANET], limit=1)) == ["twice"]
    assert library.search(["Pluto"]) == []


def test_a_query_that_names_no_one_article_is_explained(library):
    with pytest.raises(InputError, match=r"ambiguous.*Mercury \(planet\)"):
        library.search(["Mercury"])
    with pytest.raises(InputError, match="No article"):
        library.search(["Nowhere"])
    with pytest.raises(InputError, match="no category"):
        library.search(categories=["Nowhere"])


def test_a_snippet_holds_its_mention_whatever_comes_before(live):
    text = "🌍 \ud800 \x00 İß filler\r\n" * 30 + "the  Sun\nrose " + "and set " * 30
    live.save(annotated(None, text, Sun="Sun"))
    ((snippet,),) = [hit.snippets for hit in live.search("Sun")]
    assert snippet.text[snippet.start : snippet.end] == "Sun"
    assert re.fullmatch("….* filler the Sun rose and set .*(and|set)…", snippet.text)


def test_a_document_replaces_only_its_own_earlier_text(live, neo4j_server):
    def saved():
        query = "MATCH (d:LinkerDocument)-[:HAS_MENTION]->()-[:CANDIDATE]->() RETURN d.text AS text"
        return sorted(row["text"] for row in neo4j_server.cypher(query))

    def save(text, **options):
        save_annotations(live.graph, [annotated(1, text, Sun="Sun")], **options)

    save("Sun a", source="a")
    save("Sun b", source="b")
    save("Sun a2", source="a", run="second")
    assert saved() == ["Sun a2", "Sun b"]
    for text in ("Sun a3", "Sun a3"):
        save(text, source="a", run="second")
    for text in ("Sun x", "Sun y", "Sun y"):
        save(text)
    assert saved() == ["Sun a2", "Sun a3", "Sun b", "Sun x", "Sun y"]
    assert neo4j_server.cypher("MATCH (m:LinkerMention) RETURN count(m) AS n") == [{"n": 5}]


def test_mentions_outlive_their_entity_and_find_it_again(live, neo4j_server):
    forge = Entity("Forge", related=["Iron"])
    live.add([forge])
    live.save(annotated("a", "Our Forge.", Forge="Forge"))
    live.remove("Forge")
    assert ids(live.search("Forge")) == ["a"]
    live.add([forge])
    assert ids(live.search("Iron", related=True)) == ["a"]


def test_types_and_names_with_no_article_are_saved_and_copied(run, live, url, neo4j_server, tmp_path):
    text = "Zelda Quorn saw Venus."
    assert run("annotate", text, "--names", "--save", "--graph", url).exit_code == 0
    stranger = Mention(0, 11, "Zelda Quorn", None, None, None, None, 0.9, "person", "unknown:Zelda Quorn")
    [venus] = live.annotate(text, spans=[(16, 21)]).mentions
    live.save(Annotation(Document(text), [stranger, venus]))
    before = live.home.user_data().records
    for source, target in (url, tmp_path / "copy"), (tmp_path / "copy", url):
        assert run("copy", source, target, "--replace").exit_code == 0
    assert live.home.user_data().records == before
    assert neo4j_server.cypher(
        "MATCH (m:LinkerMention) RETURN m.title AS title, m.type AS type, m.entity AS entity ORDER BY m.start"
    ) == [
        {"title": None, "type": "person", "entity": stranger.entity},
        {"title": "Venus", "type": venus.type, "entity": None},
    ]
    assert live.search("Venus")[0].snippets[0].type == venus.type
    neo4j_server.cypher("MATCH (article:WikiArticle {title: 'Venus'}) SET article.type = 'Organization'")
    assert live.search("Venus")[0].snippets[0].type == "organisation"


def test_explorations_are_never_found(live, neo4j_server):
    neo4j_server.cypher(
        "MATCH (sun:WikiArticle {title: 'Sun'}) CREATE (:LinkerDocument:LinkerExploration {text: 'Sun'})"
        "-[:HAS_MENTION]->(:LinkerMention:LinkerExploration {title: 'Sun'})"
        "-[:CANDIDATE {chosen: true}]->(sun)"
    )
    assert live.search("Sun") == []
    assert not live.home.user_data().records


def test_the_commands(run, url, tmp_path):
    files = [tmp_path / "a.jsonl", tmp_path / "b.jsonl"]
    for file in files:
        file.write_text(json.dumps({"id": 1, "text": f"\x1b[2J Venus in {file.stem}.", "day": 3}))
    options = ["--graph", url, "--method", "prior", "--threshold", 0, "--save"]
    for _ in range(2):
        assert run("annotate", "-i", *files, *options).exit_code == 0
    hits = json.loads(run("search", "Venus", "--json", "--graph", url).stdout)
    assert sorted((hit["source"], hit["fields"]["day"]) for hit in hits) == [(str(f), 3) for f in files]

    assert run("remove", "--saved-from", files[0], "--graph", url).stdout == "1 removed.\n"
    shown = run("search", "Venus", "--graph", url).stdout
    assert "[Venus] in b." in shown
    assert "in a." not in shown and "\x1b" not in shown


@pytest.fixture
def save_files(run, live, url, neo4j_server, tmp_path, monkeypatch):
    """Save files of the present folder, and return the texts that are then stored."""
    monkeypatch.chdir(tmp_path)

    def save(*names):
        assert run("annotate", "-i", *names, "--graph", url, "--method=prior", "--save").exit_code == 0
        return sorted(
            row["text"] for row in neo4j_server.cypher("MATCH (d:LinkerDocument) RETURN d.text AS text")
        )

    return save


def test_a_file_is_one_source_and_its_lines_are_no_ids(save_files, tmp_path):
    Path("posts.csv").write_text("text\nSun\nVenus\nSun\n")
    for names in ["posts.csv"], ["./posts.csv"], [tmp_path / "posts.csv", "posts.csv"]:
        assert save_files(*names) == ["Sun", "Sun", "Venus"]
    Path("posts.csv").write_text("text\nMars\nGold\nVenus\n")
    assert save_files("posts.csv") == ["Gold", "Mars", "Sun", "Sun", "Venus"]


def test_what_format_1_saved_under_a_path_is_not_doubled(save_files, live, tmp_path):
    for name, identifier, text in [
        ("posts.csv", "./posts.csv:2", "Venus"),
        ("posts.csv", "posts.csv:2", "Venus"),
        ("posts.csv", "posts.csv:3", "Sun"),
        ("note.txt", "../notes/note.txt", "Old Venus"),
    ]:
        live.save(annotated(identifier, text, Sun="Sun"), source=str(tmp_path.resolve() / name))
    Path("posts.csv").write_text("text\nMars\nVenus\n")
    Path("note.txt").write_text("New Venus")
    assert save_files("posts.csv", "note.txt") == ["Mars", "New Venus", "Sun", "Venus"]
    assert ids(live.search("Sun")) == ["posts.csv:3"]


def test_a_file_to_label_is_one_however_it_is_spelled(run, live, url, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    store = LabelStore(live.graph)
    [key] = store.add_documents([Document("Venus", "./posts.csv:2")])
    Path("posts.csv").write_text("text\nSun\nVenus\nSun\n")
    Path("note.txt").write_text("Mars")
    for folder in "", "./", f"{tmp_path}/":
        assert run("labels", "add", f"{folder}posts.csv", f"{folder}note.txt", "--graph", url).exit_code == 0
    assert [document.text for document in store.documents()] == ["Venus", "Sun", "Sun", "Mars"]
    assert store.documents()[0].key == key
