import hashlib
import json
import stat
import threading
import urllib.request
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import cjdk
import psutil
import pytest

from linker.core.errors import GraphError, LinkerError, UnavailableError, UsageError
from linker.graph.homes import home_of
from linker.graph.local import java, settings
from linker.graph.local.jars import Jar, install, pinned_jars
from linker.graph.local.server import LocalServer

CONTENT = b"a jar's bytes"
JAR = Jar("org.example:thing:1.0:linux", len(CONTENT), hashlib.sha256(CONTENT).hexdigest())


@pytest.fixture
def served_jar(tmp_path, monkeypatch):
    """The file that a Maven repository on loopback serves for JAR."""
    file = tmp_path / "repository/org/example/thing/1.0/thing-1.0-linux.jar"
    file.parent.mkdir(parents=True)
    file.write_bytes(CONTENT)
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "repository")
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setenv("LINKER_MAVEN_MIRROR", f"http://me:hunter2@127.0.0.1:{server.server_port}/")
        yield file
        server.shutdown()


def test_a_damaged_jar_is_fetched_again_and_a_sound_one_is_not(served_jar, tmp_path):
    (path,) = install([JAR], tmp_path / "jars")
    path.write_bytes(CONTENT.upper())
    install([JAR], tmp_path / "jars")
    served_jar.unlink()
    assert install([JAR], tmp_path / "jars")[0].read_bytes() == CONTENT


def test_a_bad_download_is_never_installed(served_jar, tmp_path):
    served_jar.write_bytes(CONTENT.upper())
    with pytest.raises(LinkerError, match="does not match its pinned SHA-256"):
        install([JAR], tmp_path / "jars")
    served_jar.unlink()
    with pytest.raises(LinkerError, match=r"Could not download org\.example:thing") as failure:
        install([JAR], tmp_path / "jars")
    assert "hunter2" not in str(failure.value)
    assert not list(tmp_path.glob("jars/**/*.jar"))


def test_no_two_jars_share_a_file():
    assert len({jar.file_name.lower() for jar in pinned_jars()}) == len(pinned_jars())


def test_with_too_old_a_java_and_no_download_it_says_what_to_install(tmp_path, monkeypatch):
    def offline(**_options):
        raise cjdk.InstallError("no network")

    (tmp_path / "java").write_text("#!/bin/sh\necho 'openjdk version \"11.0.2\"' >&2\n")
    (tmp_path / "java").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("JAVA_HOME", raising=False)
    monkeypatch.setattr(cjdk, "java_home", offline)
    with pytest.raises(LinkerError, match=r"needs Java 17 or 21.*openjdk-17"):
        java.Runtime.prepare()


@pytest.mark.parametrize(
    ("size", "split"), [("1g", (512, 512)), ("600 MB", (300, 300)), ("16G", (3072, 13312))]
)
def test_memory_can_be_chosen(monkeypatch, size, split):
    monkeypatch.setenv("LINKER_NEO4J_MEMORY", size)
    assert settings.memory_megabytes() == split


@pytest.mark.parametrize("size", ["lots", "4", "100m"])
def test_a_bad_memory_size_is_refused(monkeypatch, size):
    monkeypatch.setenv("LINKER_NEO4J_MEMORY", size)
    with pytest.raises(UsageError, match="LINKER_NEO4J_MEMORY"):
        settings.memory_megabytes()


def test_nothing_is_started_or_written_before_the_first_load(tmp_path, monkeypatch, run):
    monkeypatch.setenv("LINKER_HOME", str(tmp_path))
    assert json.loads(run("neo4j", "status", "--json").stdout)["state"] == "stopped"
    assert run("neo4j", "stop").stdout == "Neo4j was not running.\n"
    assert home_of("local").info() is None
    with pytest.raises(GraphError, match="There is no graph in local"):
        home_of("local").open()
    assert not list(tmp_path.iterdir())


def test_it_listens_on_loopback_serves_browser_and_keeps_its_password_private(neo4j_server, run):
    server, report = neo4j_server.server, run("neo4j", "start").output
    status = json.loads(run("neo4j", "status", "--json").stdout)
    process = psutil.Process(status["process"])
    listening = [each.laddr.ip for each in process.net_connections() if each.status == psutil.CONN_LISTEN]
    assert [address.removeprefix("::ffff:") for address in listening] == ["127.0.0.1"] * 2
    with urllib.request.urlopen(status["browser"]) as page:
        assert b"Neo4j Browser" in page.read()
    assert stat.S_IMODE(server.password_file.stat().st_mode) == 0o600
    logs = [file.read_text() for file in [*server.folder.glob("logs/*"), *server.folder.glob("conf/*")]]
    assert status["bolt"] in report
    assert not any(server.password in text for text in [report, str(status), *process.cmdline(), *logs])
    query = "SHOW SETTINGS 'dbms.usage_report.enabled', 'client.allow_telemetry' YIELD value"
    assert neo4j_server.cypher(query) == [{"value": "false"}] * 2


def test_a_failed_start_gives_the_cause(neo4j_server, tmp_path, monkeypatch):
    write = settings.write_configuration
    monkeypatch.setattr(
        settings, "write_configuration", lambda home, chosen: write(home, chosen | {"no.such": 1})
    )
    with pytest.raises(
        UnavailableError, match=r"did not start: Unrecognized setting.*no\.such.*console\.log"
    ):
        LocalServer(tmp_path / "a földer").start()
