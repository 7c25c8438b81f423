"""A snapshot or a model that is damaged, newer, or replaced while it is open."""

import json
import random
import shutil

import pytest

from linker import Linker
from linker.candidates.models import shipped_content, to_json
from linker.core.errors import GraphError
from linker.graph.homes import home_of
from linker.graph.storage import UserData
from tests.support import error_of

TEXT = "Mercury is closer to the Sun than Venus."
STRICT = to_json({"threshold": 1})


def only(folder, pattern):
    (path,) = folder.glob(pattern)
    return path


def with_a_digit_changed(content, seed):
    place = random.Random(seed).choice([place for place, byte in enumerate(content) if byte in b"12345678"])
    return content[:place] + bytes([content[place] + 1]) + content[place + 1 :]


DAMAGES = {
    "emptied": lambda content: b"",
    "cut": lambda content: content[: len(content) // 2],
    "overwritten": lambda content: b"\xff" * len(content),
    "other JSON": lambda content: b"null",
    **{f"digit {seed}": lambda content, seed=seed: with_a_digit_changed(content, seed) for seed in range(3)},
}


@pytest.fixture(params=DAMAGES)
def damage(request):
    return lambda path: path.write_bytes(DAMAGES[request.param](path.read_bytes()))


@pytest.mark.parametrize("file", ["linker-snapshot.json", "*/anchors.index"])
def test_a_damaged_file_is_named_and_never_read_or_copied(run, sample_copy, tmp_path, damage, file):
    damage(path := only(sample_copy, file))
    assert f"{path} is " in error_of(run("annotate", TEXT, "--graph", sample_copy))
    assert "damaged" in error_of(run("copy", sample_copy, tmp_path / "copy"))
    assert not (tmp_path / "copy").exists()


def test_missing_arrays_are_restored_by_a_copy_that_keeps_the_models(run, sample_copy):
    home_of(sample_copy).open().store_model("fit-prior", STRICT)
    only(sample_copy, "*/anchors.index").unlink()
    assert "--replace" in error_of(run("annotate", TEXT, "--graph", sample_copy))
    assert run("copy", "sample", sample_copy, "--replace").exit_code == 0
    assert home_of(sample_copy).open().model("fit-prior") == STRICT


@pytest.mark.parametrize("harm", [*DAMAGES, "deleted"])
def test_damaged_user_data_is_never_dropped_by_a_replace(run, sample, tmp_path, harm):
    home = home_of(tmp_path / "graph")
    with sample.home.export() as tables, home.reserve(replace=False):
        home.write(tables, UserData(records={"documents": [{"id": 1234, "mentions": []}]}))
    path, before = only(home.folder, "*/records.json"), home.generation()
    path.unlink() if harm == "deleted" else path.write_bytes(DAMAGES[harm](path.read_bytes()))
    assert "records.json is damaged" in error_of(run("copy", "sample", home.folder, "--replace"))
    assert home.generation() == before


@pytest.mark.parametrize("name", ["learned", "milne-witten"])
def test_a_damaged_model_stops_only_its_method_until_it_is_reset(run, sample_copy, damage, name):
    home_of(sample_copy).open().store_model(name, to_json(shipped_content(name)))
    annotate = ["annotate", TEXT, "--graph", sample_copy, "--method"]
    expected = run(*annotate, name).stdout
    damage(only(sample_copy, f"*/models/{name}.json"))
    assert "--reset" in error_of(run(*annotate, name))
    assert "Venus" in run(*annotate, "prior").stdout
    assert run("train", "--reset", "--graph", sample_copy).exit_code == 0
    assert run(*annotate, name).stdout == expected != ""


def test_a_newer_model_is_refused(run, sample_copy):
    home_of(sample_copy).open().store_model("learned", to_json({"format": 99}))
    assert "has format 99" in error_of(run("annotate", TEXT, "--graph", sample_copy))


def test_a_newer_snapshot_is_neither_read_nor_replaced_nor_removed(run, sample_copy):
    file = sample_copy / "linker-snapshot.json"
    manifest = json.loads(file.read_text())
    del manifest["crc32"]
    manifest["info"]["format"] = 99
    file.write_text(json.dumps(manifest))
    for command in (
        ["annotate", TEXT, "--graph", sample_copy],
        ["copy", "sample", sample_copy, "--replace"],
        ["unload", "--graph", sample_copy, "--discard"],
    ):
        assert "Upgrade Linker" in error_of(run(*command))
    assert json.loads(file.read_text()) == manifest and (sample_copy / manifest["arrays"]).is_dir()


def test_a_snapshot_may_be_moved_by_any_tool(sample, sample_copy, tmp_path):
    shutil.copytree(sample_copy, tmp_path / "moved", copy_function=shutil.copyfile)
    assert Linker(tmp_path / "moved").annotate(TEXT) == sample.annotate(TEXT)


def test_an_open_snapshot_keeps_its_models_when_it_is_replaced_and_stores_no_more(run, sample_copy):
    home_of(sample_copy).open().store_model("fit-prior", STRICT)
    with Linker(sample_copy) as linker:
        assert run("copy", "sample", sample_copy, "--replace").exit_code == 0
        assert linker.annotate(TEXT, method="prior").mentions == []
        with pytest.raises(GraphError, match="replaced meanwhile"):
            linker.graph.store_model("fit-prior", None)


def test_no_model_is_stored_while_a_load_could_lose_it(sample_copy):
    graph = home_of(sample_copy).open()
    with home_of(sample_copy).reserve(replace=True), pytest.raises(GraphError, match="Another load"):
        graph.store_model("fit-prior", STRICT)


def test_a_damaged_sample_is_built_again(sample, linker_home, tmp_path, monkeypatch):
    expected = sample.annotate(TEXT)
    shutil.copytree(linker_home / "sample", tmp_path / "sample")
    only(tmp_path, "sample/*/*/anchors.index").write_bytes(b"")
    monkeypatch.setenv("LINKER_HOME", str(tmp_path))
    assert Linker("sample").annotate(TEXT) == expected
