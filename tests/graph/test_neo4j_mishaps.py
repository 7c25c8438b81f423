"""Each mishap ends in one clear line, and nothing is lost."""

import socket
import subprocess
import sys

import pytest

from linker.core.errors import GraphError, UnavailableError, UsageError
from linker.graph.homes import home_of
from linker.graph.tables import FORMAT, MEMBERSHIPS
from tests.graph.random_wiki import MODELS, RandomWiki, contents_of, exported_from, replace, write_with_models
from tests.support import ROOT


class Interrupted(RandomWiki):
    def batches(self, table):
        if table is MEMBERSHIPS:
            raise KeyboardInterrupt
        return super().batches(table)


@pytest.fixture
def home(neo4j_server):
    return neo4j_server.hold(write_with_models)


def test_nothing_listens():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        for scheme in ("bolt", "neo4j"):
            with pytest.raises(UnavailableError, match="does not answer"):
                home_of(f"{scheme}://127.0.0.1:{unused.getsockname()[1]}").open()


def test_the_address_of_browser_is_given_for_bolt(neo4j_server):
    with pytest.raises(UnavailableError, match="Check the address"):
        home_of(f"bolt://127.0.0.1:{neo4j_server.server.address().http_port}").open()


@pytest.mark.parametrize(
    "url",
    ["bolt://neo4j:hunter2@127.0.0.1:1", "bolt://127.0.0.1:port", "bolt://127.0.0.1:1?password=hunter2"],
)
def test_a_bad_url_is_refused_and_its_password_not_repeated(url):
    with pytest.raises(UsageError) as refusal:
        home_of(url).open()
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize("password", ["hunter2", ""])
def test_a_refused_password(neo4j_server, monkeypatch, password):
    monkeypatch.setenv("NEO4J_USERNAME", "stranger")
    monkeypatch.setenv("NEO4J_PASSWORD", password)
    with pytest.raises(GraphError, match=r"refused the user name or password.*NEO4J_PASSWORD") as refusal:
        home_of(neo4j_server.url).open()
    assert "hunter2" not in str(refusal.value)
    assert not isinstance(refusal.value, UnavailableError)


def test_an_unknown_database(neo4j_server, monkeypatch):
    monkeypatch.setenv("NEO4J_DATABASE", "nowhere")
    with pytest.raises(GraphError, match="no database 'nowhere'"):
        home_of(neo4j_server.url).open()


def test_a_newer_format_is_neither_read_nor_replaced(neo4j_server, home):
    neo4j_server.cypher("MATCH (graph:LinkerGraph) SET graph.format = $format", format=FORMAT + 1)
    for action in (home.open, home.unload, lambda: RandomWiki().write_to(home)):
        with pytest.raises(GraphError, match="Upgrade Linker"):
            action()


def test_an_interrupted_load_is_no_graph_and_a_rerun_finishes_it(home):
    graph, stored = home.open(), home.user_data()
    for _ in range(2):
        with pytest.raises(KeyboardInterrupt):
            replace(home, Interrupted(1))
    assert home.info() is None
    assert home.user_data() == stored
    with pytest.raises(GraphError, match="has not finished"):
        home.open()
    with pytest.raises(UnavailableError, match="being replaced"):
        graph.refresh()
    with home.reserve(replace=False):
        home.write(RandomWiki(1, wiki="newer"), home.user_data())
    assert exported_from(home) == contents_of(RandomWiki(1, wiki="newer"))
    graph.refresh()
    assert (graph.info.wiki, graph.model("learned")) == ("newer", MODELS["learned"])
    graph.close()


def test_a_second_load_and_edits_are_refused_until_the_first_dies(neo4j_server, home):
    script = (
        "import sys; from linker.graph.homes import home_of\n"
        "with home_of(sys.argv[1]).reserve(replace=True): print(flush=True); input()"
    )
    command = [sys.executable, "-c", script, neo4j_server.url]
    graph = home.open()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=ROOT) as first:
        assert first.stdout.readline().isspace()
        for other in (home, home_of("local")):
            with pytest.raises(GraphError, match="Another load or copy"):
                replace(other, RandomWiki())
        with pytest.raises(UnavailableError, match="nothing was changed"):
            graph.store_model("learned", None)
        first.kill()
    assert graph.model("learned") == MODELS["learned"]
    replace(home, RandomWiki())
    graph.close()


def test_a_key_too_long_to_index_is_refused_before_anything_is_lost(home):
    wiki = RandomWiki(1)
    wiki.rows["anchors"][0]["text"] = "é" * 4001
    for target in (home, home_of("local")):
        with pytest.raises(GraphError, match=r":WikiAnchor 'é+…' is over the 8,000 bytes"):
            replace(target, wiki)
    assert exported_from(home) == contents_of(RandomWiki())
