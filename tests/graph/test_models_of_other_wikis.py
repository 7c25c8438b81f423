import json

import pytest

from linker import Linker
from linker.candidates.models import to_json
from linker.graph.homes import home_of
from linker.graph.neo4j import contents
from linker.graph.transfer import with_user_data
from tests.graph.random_wiki import RandomWiki

STRICT = to_json({"max_candidates": 1})


def candidates(location):
    with Linker(location) as linker:
        return linker.engine().plan("hill").settings.max_candidates


def test_a_model_is_used_only_while_its_wiki_is_there(run, sample_copy, old_wiki, new_wiki):
    shipped = candidates(sample_copy)
    home_of(sample_copy).open().store_model("fit-hill", STRICT)
    assert candidates(sample_copy) == 1 != shipped

    assert "not used for tinywiki: 'fit-hill' of samplewiki" in run("copy", old_wiki, sample_copy).stderr
    assert "not used: 'fit-hill' of samplewiki" in run("info").stderr
    assert candidates(sample_copy) == shipped

    home_of(sample_copy).open().store_model("fit-hill", to_json({"max_candidates": 2}))
    run("copy", new_wiki, sample_copy, "--replace")
    assert candidates(sample_copy) == 2
    run("copy", "sample", sample_copy, "--replace")
    assert candidates(sample_copy) == 1


def test_a_wikis_name_is_no_path(run, tmp_path):
    home = RandomWiki(wiki="../" * 200).write_to(home_of(tmp_path / "graph"))
    home.open().store_model("fit-hill", STRICT)
    assert run("copy", "sample", home.name, "--replace").exit_code == 0
    assert list(home.user_data().models.values()) == [STRICT]


@pytest.mark.parametrize("stash_format", [1, 2])
def test_an_unfinished_load_remembers_a_models_wiki(live, neo4j_server, stash_format):
    live.graph.store_model("fit-hill", STRICT)
    contents.begin_load(live.graph.connection, live.graph.info, live.home.user_data())
    if stash_format == 1:
        stash = json.dumps({"models": {"fit-hill": STRICT}, "records": {}}).encode()
        neo4j_server.cypher("MATCH (stash:LinkerStash) SET stash.json = $stash", stash=stash)
    with home_of("sample").export() as tables:
        assert with_user_data(tables, live.home)[1].models == {"fit-hill@tinywiki": STRICT}
