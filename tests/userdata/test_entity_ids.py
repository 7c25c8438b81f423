"""An entity is known by its id, whatever becomes of its title."""

from dataclasses import replace

import pytest

from linker import Document, Entity, Linker
from linker.core.errors import InputError, UsageError
from linker.graph.carrying.records import references_in
from linker.graph.homes import home_of
from linker.graph.storage import UserData
from linker.loaders.build import build_tables
from linker.userdata.labels import LabelStore
from tests.loaders.catalogues import snapshot_of, write_files
from tests.userdata.wikis import copy, user_data_of

ANVIL = Entity("Anvil", ["Press"], id="1", type="work")
TONGS = Entity("Tongs", ["Press"], related=["1"], id=2)


def added(location, *entities):
    with Linker(location) as linker:
        return linker.add(entities)


def senses_of(location, phrase):
    with Linker(location) as linker:
        return [(sense.title, sense.kb_id) for sense in linker.senses(phrase)]


def referred_to(location):
    """Every test has all references mean one entity."""
    references = list(references_in(user_data_of(location)[1]))
    assert len(references) == 5
    return {(reference["title"], reference["kbId"], bool(reference["lost"])) for reference in references}


def refer(url, title, phrase):
    """With a block, a saved mention and a label."""
    with Linker(url) as linker:
        annotation = linker.annotate(Document(phrase, "saved"), spans=[(0, len(phrase))], method="prior")
        annotation.mentions[0] = replace(annotation.mentions[0], title=title, kb_id=None)
        linker.save(annotation)
        store = LabelStore(linker.graph)
        store.put(store.add_documents([Document(phrase, "labelled")])[0], "first", 0, len(phrase), title)
        linker.block(phrase, title)


@pytest.fixture
def furnished(either, url):
    added(url, ANVIL, TONGS)
    refer(url, "Anvil", "Press")
    if either != url:
        copy(url, either)
    return either


def test_a_title_that_is_taken_gets_a_qualifier_once(either, capsys):
    rows = [Entity("sun"), Entity("Morning star"), Entity("Forge", related=["Sun"])]
    rows += [Entity("Ann Lee", id=number) for number in range(11)]
    new = added(either, *rows).new
    assert new[:6] == [
        "Sun (own)",
        "Morning star (own)",
        "Forge",
        "Ann Lee",
        "Ann Lee (own)",
        "Ann Lee (own 2)",
    ]
    assert "'Sun' is now 'Sun (own)'" in capsys.readouterr().err
    assert added(either, *rows[::-1]).unchanged == new[::-1] and not capsys.readouterr().err
    assert senses_of(either, "sun") == [("Sun", None), ("Sun (own)", None)]
    assert sorted(int(kb_id) for _, kb_id in senses_of(either, "Ann Lee")) == list(range(11))
    forge = next(entity for entity in user_data_of(either)[1]["entities"] if entity["title"] == "Forge")
    assert [other["title"] for other in forge["related"]] == ["Sun (own)"]

    for bad, message in [
        ([Entity("Ann Lee")], "several of your entities"),
        ([*rows, Entity("Smithy", related=["Ann Lee"])], "Name the related one by its id"),
        ([Entity("A", id="7"), Entity("B", id="7")], "describes the id '7' differently"),
    ]:
        with pytest.raises(InputError, match=message):
            added(either, *bad)
    with Linker(either) as linker:
        assert linker.remove("sun", "10") == ["Sun (own)", "Ann Lee (own 10)"]


def test_an_entity_gains_an_id_and_keeps_it(either):
    added(either, Entity("Anvil"))
    assert added(either, Entity("Anvil", id="1")).updated == ["Anvil"]
    assert added(either, Entity("Anvil")).unchanged == ["Anvil"]
    assert senses_of(either, "anvil") == [("Anvil", "1")]


def test_all_follows_when_two_entities_swap_titles(furnished, new_wiki, capsys):
    swapped = replace(ANVIL, title="Tongs", type=""), replace(TONGS, title="Anvil")
    assert added(furnished, *swapped).updated == ["Tongs", "Anvil"]
    assert "'Anvil' is now 'Tongs'" in capsys.readouterr().err
    assert referred_to(furnished) == {("Tongs", "1", False)}
    assert senses_of(furnished, "press") == [("Anvil", "2")]

    copy(new_wiki, furnished)  # which has an article Anvil
    assert referred_to(furnished) == {("Tongs", "1", False)}
    assert added(furnished, *swapped).unchanged == ["Tongs", "Anvil (own)"]


def test_a_removed_entity_is_found_again_by_its_id_alone(furnished):
    def held():
        records = user_data_of(furnished)[1]
        mention, label = records["documents"][0]["mentions"][0], records["labelled"][0]["labels"][0]
        return mention["article"]["title"], mention["article"]["lost"], label["article"]["title"]

    with Linker(furnished) as linker:
        linker.remove("1")
    added(furnished, Entity("Anvil", id="3"))
    assert held() == ("Anvil", True, "Anvil")
    added(furnished, Entity("Block", id="1"))
    assert held() == ("Block", None, "Block")


def test_a_copy_brings_a_swap_to_what_only_the_target_holds(snapshot, url):
    added(snapshot, ANVIL, TONGS)
    copy(snapshot, url)
    refer(url, "Anvil", "Press")
    added(snapshot, replace(ANVIL, title="Tongs"), replace(TONGS, title="Anvil"))
    copy(snapshot, url)
    assert referred_to(url) == {("Tongs", "1", False)}


def test_a_copy_tells_namesakes_from_versions(snapshot, old_wiki, tmp_path):
    other = tmp_path / "other"
    copy(old_wiki, other)
    added(snapshot, Entity("Anvil", id="1"), Entity("Tongs", id="2"))
    added(other, Entity("Anvil", id="3"), Entity("Pliers", id="2"))
    with pytest.raises(UsageError, match="versions of the entity 'Pliers'"):
        copy(snapshot, other)
    copy(snapshot, other, existing="overwrite")
    entities = [(entity["title"], entity["kbId"]) for entity in user_data_of(other)[1]["entities"]]
    assert entities == [("Anvil", "1"), ("Anvil (own)", "3"), ("Tongs", "2")]


def test_another_file_with_the_same_numbers_overwrites_nothing(snapshot):
    tools = [Entity(title, id=row) for row, title in enumerate(["Anvil", "Tongs", "Hammer", "File"])]
    people = [Entity(title, id=row) for row, title in enumerate(["Ann", "Bob", "Cy", "Di"])]
    added(snapshot, *tools)
    with pytest.raises(InputError, match="'0' is 'Anvil', not 'Ann'"):
        added(snapshot, *people)
    renamed = (replace(person, aliases=[tool.title]) for person, tool in zip(people, tools, strict=True))
    assert len(added(snapshot, *renamed).updated) == 4


CATALOGUES = {
    "tools": "1,Anvil,Press\n2,Tongs,Press",
    "swapped/tools": "2,Anvil,Press\n1,Tongs,Press",
    "shared/tools": "2,Tongs,Press\n1,Tongs,Press",
    "dropped/tools": "2,Tongs (1),Press",
    "people": "1,Ann,\n2,Bob,",
    "tools-later": "1,Block,Press\n2,Tongs,Press",
}


@pytest.fixture(scope="module")
def catalogues(tmp_path_factory):
    folder, paths = tmp_path_factory.mktemp("catalogues"), {}
    for number, (name, rows) in enumerate(CATALOGUES.items()):
        file, home = folder / f"{name}.csv", home_of(folder / str(number))
        file.parent.mkdir(exist_ok=True)
        file.write_text(f"id,title,aliases\n{rows}\n")
        with home.reserve(replace=False), build_tables([file], jobs=1) as tables:
            home.write(tables, UserData())
        paths[name] = home.name
    return paths


def test_all_follows_the_ids_of_a_catalogue_that_is_loaded_again(either, url, catalogues):
    copy(catalogues["tools"], url)
    added(url, Entity("Forge", related=["1"]), Entity("Smithy", related=["Anvil"]))
    refer(url, "Anvil", "Press")
    if either != url:
        copy(url, either)
    with pytest.raises(InputError, match="is that of 'Tongs', which was loaded"):
        added(either, Entity("Pliers", id="2"))
    for name, title, lost in [
        ("swapped/tools", "Tongs", False),
        ("shared/tools", "Tongs (1)", False),
        ("dropped/tools", "Tongs (1)", True),  # another entity has its title
        ("people", "Tongs (1)", True),  # another catalogue has its id
        ("tools", "Anvil", False),
    ]:
        copy(catalogues[name], either)
        assert referred_to(either) == {(title, "1", lost)}
    assert senses_of(either, "press") == [("Tongs", "2")]


def test_a_block_follows_a_note_that_is_moved(tmp_path):
    before = snapshot_of(write_files(tmp_path / "old/notes", {"Anvil.md": ""}), tmp_path / "before")
    after = snapshot_of(write_files(tmp_path / "new/notes", {"tools/Anvil.md": ""}), tmp_path / "after")
    Linker(before).block("anvil", "Anvil")
    copy(after, before)
    (block,) = references_in(user_data_of(before)[1])
    assert (block["kbId"], block["lost"]) == ("tools/Anvil.md", None)


def test_ids_hold_in_a_file_of_another_name_if_titles_bear_them_out(catalogues, snapshot):
    copy(catalogues["tools"], snapshot)
    added(snapshot, Entity("Forge", related=["Anvil", "Tongs"]))
    copy(catalogues["tools-later"], snapshot)
    (forge,) = user_data_of(snapshot)[1]["entities"]
    assert [(other["title"], other["lost"]) for other in forge["related"]] == [
        ("Block", None),
        ("Tongs", None),
    ]


@pytest.mark.parametrize(
    ("name", "title", "lost"), [("swapped/tools", "Tongs", False), ("dropped/tools", "Anvil", True)]
)
def test_a_mention_is_saved_under_its_id_whatever_has_its_title_now(url, catalogues, name, title, lost):
    with Linker(catalogues["tools"]) as linker:
        annotation = linker.annotate("Anvil", spans=[(0, 5)], method="prior")
    copy(catalogues[name], url)
    with Linker(url) as linker:
        linker.save(annotation)
    (saved,) = references_in(user_data_of(url)[1])
    assert (saved["title"], saved["kbId"], bool(saved["lost"])) == (title, "1", lost)
