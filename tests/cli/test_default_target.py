"""The default graph never moves unsaid, and no command that deletes guesses its target."""

import shutil

import pytest

from linker import Linker
from linker.graph.homes import home_of, last_loaded, remember
from tests.userdata.wikis import OLD, write_dump


@pytest.fixture
def main(run, old_wiki, tmp_path):
    assert f"The default graph is now {tmp_path / 'main'}." in run("copy", old_wiki, tmp_path / "main").stderr
    return tmp_path / "main"


def test_a_trial_load_and_its_unloading_move_the_default_there_and_back(run, main, tmp_path, capsys):
    (tmp_path / "dump").mkdir()
    dump, trial = write_dump(tmp_path / "dump", OLD), tmp_path / "trial"
    loaded = run("load", dump, "--graph", trial, "--jobs", 1)
    assert f"The default graph is now {trial}. It was {main}." in loaded.stderr
    assert f"The default graph is now {main}." in run("unload", "--graph", trial).stderr
    assert Linker().graph.name == str(main)
    assert not capsys.readouterr().err

    assert "no default graph" in run("unload", "--graph", main).stderr
    assert Linker().graph.name == "sample"
    assert "sample wiki" in capsys.readouterr().err


def test_a_graph_that_is_gone_does_not_become_the_default_again(run, main, tmp_path):
    for name in ("deleted", "unloaded", "last"):
        run("copy", main, tmp_path / name)
    shutil.rmtree(tmp_path / "deleted")
    assert "default" not in run("unload", "--graph", tmp_path / "unloaded").stderr
    run("unload", "--graph", tmp_path / "last")
    assert last_loaded() == str(main)


@pytest.mark.parametrize(
    "command",
    [
        ["unload"],
        ["unload", "--discard"],
        ["load", "dump.xml", "--replace"],
        ["train", "--reset"],
        ["fit", "--method", "hill", "--reset"],
    ],
)
def test_after_a_backup_a_command_that_deletes_must_be_told_where(run, main, tmp_path, command):
    run("copy", main, tmp_path / "backup")
    refused = run(*command)
    assert refused.exit_code == 2 and "--graph" in refused.stderr
    assert home_of(main).info() and home_of(tmp_path / "backup").info()


def test_remove_takes_the_default_unless_another_neo4j_could_be_meant(run, main, url):
    remember(home_of(url))
    assert run("remove", "--all-saved").exit_code == 0
    remember(home_of("local"))
    for command in (["remove", "--all-saved"], ["labels", "remove", "draft.txt"]):
        assert f"could mean local or {url}" in run(*command).stderr


def test_what_is_replaced_is_named_first(run, main, old_wiki, tmp_path):
    for command in (["copy", old_wiki, main], ["load", tmp_path / "missing.xml", "--graph", main]):
        assert run(*command, "--replace").stderr.startswith(f"Replacing tinywiki in {main}.")


def test_a_callers_driver_does_not_become_the_default(main, neo4j_server):
    with neo4j_server.driver() as driver:
        remember(home_of(driver))
    assert last_loaded() == str(main)
