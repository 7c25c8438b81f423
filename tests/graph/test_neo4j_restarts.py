"""Mishaps that end the server's process. None may change the graph, so they share one load."""

import os
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from linker.core.errors import GraphError, UnavailableError
from linker.graph.homes import home_of
from linker.graph.local import settings
from linker.graph.local.server import LocalServer
from linker.graph.storage import UserData
from tests.graph.random_wiki import RandomWiki, contents_of, exported_from, replace, write_with_models

pytestmark = pytest.mark.restarts_neo4j(turn=1)


@pytest.fixture
def home(neo4j_server):
    return neo4j_server.hold(write_with_models)


def test_a_restart_midway(neo4j_server, home):
    remote, local = home.open(), home_of("local").open()
    with home.reserve(replace=True):
        neo4j_server.server.stop()
        with pytest.raises(UnavailableError, match="does not answer"):
            remote.resolve(["Sun"])
        assert local.resolve(["Sun"])[0] >= 0  # which starts it again
        assert remote.resolve(["Sun"])[0] >= 0
        with pytest.raises(UnavailableError, match="broke during the load"):
            home.write(RandomWiki(1), UserData())
    assert exported_from(home) == contents_of(RandomWiki())
    remote.close()
    local.close()


def test_local_keeps_its_graph_when_an_import_fails(neo4j_server, home):
    broken = RandomWiki(1)
    broken.rows["links"].append({"target": 59, "source": -5})
    with pytest.raises(GraphError, match="import failed"):
        replace(home_of("local"), broken)
    assert exported_from(home_of("local")) == contents_of(RandomWiki())
    assert len(list(neo4j_server.server.folder.glob("stores/*"))) == 1


def test_local_keeps_its_graph_when_a_load_is_killed_in_the_swap(neo4j_server, home):
    script = (
        "import os; from linker.graph.local.server import LocalServer; server = LocalServer()\n"
        "with server.switching_to(server.new_store()): os._exit(9)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 9
    assert exported_from(home_of("local")) == contents_of(RandomWiki())
    with home_of("local").reserve(replace=True):
        assert len(list(neo4j_server.server.folder.glob("stores/*"))) == 1


def test_after_a_crash_with_its_port_taken_two_starters_get_one_server(neo4j_server, home):
    server = neo4j_server.server
    graph = home_of("local").open()
    old, process = server.address(), server.process()
    process.kill()
    process.wait()
    assert server.address() is None
    with socket.create_server(("127.0.0.1", old.bolt_port)), ThreadPoolExecutor(2) as pool:
        first, second = pool.map(lambda _: LocalServer().start(), range(2))
    assert first == second == server.address()
    assert first.bolt_port != old.bolt_port
    assert first.http_port == old.http_port
    assert graph.resolve(["Sun"])[0] >= 0
    graph.close()


def test_unloading_frees_the_disk_and_a_lost_password_is_replaced(neo4j_server, home):
    server = neo4j_server.server
    server.password_file.unlink()
    assert home_of("local").info().wiki == "randomwiki"
    assert server.password != os.environ["NEO4J_PASSWORD"]
    home_of("local").unload()
    assert server.process() is None
    assert not list(server.folder.glob("stores/*"))
    settings.write_private(server.password_file, os.environ["NEO4J_PASSWORD"])
