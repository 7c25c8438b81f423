"""Notes and a thesaurus beside a wiki."""

from linker import Linker
from linker.userdata.entity_files import read_entities
from tests.loaders.catalogues import snapshot_of, write_files
from tests.userdata.wikis import user_data_of

THESAURUS = """
@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
<urn:a> a skos:Concept; skos:prefLabel "Dwarf galaxies"@en, "Zwerggalaxien"@de;
    skos:related <urn:b>, <urn:c> .
<urn:b> a skos:Concept; skos:prefLabel "Sun"@en, "Sonne"@de; skos:definition "Our star."@en .
"""


def entities_in(snapshot):
    return {
        entity["kbId"]: (entity["title"], entity["description"], [one["title"] for one in entity["related"]])
        for entity in user_data_of(snapshot)[1]["entities"]
    }


def test_what_notes_hold_that_cannot_be_used_is_passed_over(run, snapshot, tmp_path):
    (folder := tmp_path / "notes").mkdir()
    (folder / "Anvil.md").write_text(f"# {'word ' * 17}\n\nIt stands by the [[forge]], near [[Nowhere]].")
    (folder / "Forge.md").write_text("")
    (folder / "!!!.md").write_text("See [[Anvil]].")
    result = run("add", folder, "--graph", snapshot)
    assert "no one entity: 1" in result.stderr and "no name that can be spotted: 1" in result.stderr
    assert entities_in(snapshot) == {
        "Anvil.md": ("Anvil", "It stands by the forge, near Nowhere.", ["Forge"]),
        "Forge.md": ("Forge", None, []),
    }
    assert run("add", folder, "--graph", snapshot).stdout == "0 added, 0 updated, 2 unchanged.\n"


def test_a_thesaurus_gives_concepts_that_are_found_in_either_number(run, snapshot, tmp_path):
    (file := tmp_path / "sky.ttl").write_text(THESAURUS)
    run("add", file, "--graph", snapshot)
    assert entities_in(snapshot) == {
        "urn:a": ("Dwarf galaxies", None, ["Sun (own)"]),
        "urn:b": ("Sun (own)", "Our star.", ["Dwarf galaxies"]),
    }
    (mention,) = Linker(snapshot).annotate("We saw a dwarf galaxy.").mentions
    assert (mention.kb_id, mention.type) == ("urn:a", "concept")
    run("add", file, "--graph", snapshot, "--language", "de")
    assert entities_in(snapshot)["urn:b"][0] == "Sonne"


def test_a_row_keeps_its_id_and_a_type_of_its_own(run, snapshot, tmp_path):
    (file := tmp_path / "a.csv").write_text("id,title,type,documents\n007,Anvil,Tool,3\n")
    assert "kept as categories" in run("add", file, "--graph", snapshot, "--type", "product").stderr
    (mention,) = Linker(snapshot).annotate("An Anvil.", describe=True).mentions
    assert (mention.kb_id, mention.type, mention.categories) == ("007", "product", ["Tool"])


def own_links(snapshot, text):
    return [(mention.text, mention.kb_id) for mention in Linker(snapshot).annotate(text, own=True).mentions]


def test_notes_with_everyday_names_need_a_sign_that_they_are_meant(run, snapshot, tmp_path):
    notes = {"Home.md": "See [[Index]], [[Today]].", "Index.md": "[[Home]]", "Today.md": "", "Anvil.md": ""}
    run("add", write_files(tmp_path / "notes", notes), "--graph", snapshot)
    assert own_links(snapshot, "I went home today and read the index. Today we rest. Home prices rose.") == []
    assert own_links(snapshot, "Anvil is listed in the Index.") == [
        ("Anvil", "Anvil.md"),
        ("Index", "Index.md"),
    ]


def test_a_row_that_is_a_common_noun_is_found_in_either_number(run, snapshot, tmp_path):
    (file := tmp_path / "a.csv").write_text("id,title\n1,Retention policy\n2,Flux budgets\n3,Ann Quorvanes\n")
    run("add", file, "--graph", snapshot)
    text = "Ann Quorvane set retention policies and a flux budget."
    assert own_links(snapshot, text) == [("retention policies", "1"), ("flux budget", "2")]


def test_a_thesaurus_in_another_language_gets_no_english_forms(tmp_path):
    (file := tmp_path / "a.ttl").write_text(THESAURUS.replace("@en", "@fr").replace("@de", "@it"))
    assert [list(entity.aliases) for entity in read_entities(file)] == [[], []]


def test_what_was_loaded_is_removed_in_its_catalogue(run, tmp_path):
    (file := tmp_path / "a.csv").write_text("id,title\nP1,Anvil\n")
    graph = snapshot_of(file, tmp_path / "graph")
    for name in ("Anvil", "P1"):
        assert "Remove it from its catalogue" in run("remove", name, "--graph", graph).stderr


def test_a_second_folder_does_not_overwrite_a_note_with_the_same_path(run, snapshot, tmp_path):
    def add(folder, **notes):
        (tmp_path / folder).mkdir(exist_ok=True)
        for name, text in notes.items():
            (tmp_path / folder / f"{name}.md").write_text(text)
        return run("add", tmp_path / folder, "--graph", snapshot)

    add("smithy", Overview="All about the smithy.", Anvil="Heavy.")
    before = entities_in(snapshot)
    refused = add("bakery", Overview="All about the bakery.", Oven="Hot.")
    assert refused.exit_code == 1 and "'Overview.md'" in refused.stderr and entities_in(snapshot) == before
    grown = add("smithy", Overview="Now a larger smithy.", Tongs="Long.", Bellows="Loud.", Swage="Hollow.")
    assert grown.stdout == "3 added, 1 updated, 1 unchanged.\n"
