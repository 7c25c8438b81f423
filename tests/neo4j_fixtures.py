"""One real Neo4j for the whole suite. It is `local` in the suite's LINKER_HOME."""

import os

import pytest

from tests.support import require


def pytest_configure(config):
    config.addinivalue_line("markers", "restarts_neo4j(turn=0): runs late, and later for a higher turn")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """A new JVM plans every statement afresh, which takes longer than its start. Let the rest share one."""

    def turn(item):
        mark = item.get_closest_marker("restarts_neo4j")
        return mark.kwargs.get("turn", 0) if mark else -1

    items.sort(key=turn)


class Database:
    """The suite's server, seen as any other Neo4j at `url`."""

    def __init__(self, server):
        self.server = server
        self._held = None

    @property
    def url(self):
        return self.server.start().bolt_url

    def driver(self):
        import neo4j

        auth = ("neo4j", self.server.password)
        return neo4j.GraphDatabase.driver(self.url, auth=auth, notifications_min_severity="OFF")

    def cypher(self, query, **parameters):
        """Run plain Cypher, as a user would, and return its rows as dicts."""
        with self.driver() as driver:
            return driver.execute_query(query, parameters, result_transformer_=lambda result: result.data())

    def clear(self):
        """Remove everything but Linker's constraints, which are slow to make."""
        self.cypher("MATCH (node) DETACH DELETE node")
        for kind in ("CONSTRAINT", "INDEX"):
            for row in self.cypher(f"SHOW {kind} YIELD name, type WHERE type <> 'LOOKUP'"):
                if not row["name"].startswith("linker_"):
                    self.cypher(f"DROP {kind} $name", name=row["name"])

    def hold(self, write):
        """Empty it and call `write(home)`, unless the last thing to change it was that same function."""
        from linker.graph.homes import home_of

        home = home_of(self.url)
        with home.connect() as connection:
            if (write, connection.version()) != self._held:
                self.clear()
                write(home)
                self._held = write, connection.version()
        return home

    def hold_sample(self):
        self.hold(_write_sample)


def _write_sample(home):
    from linker.graph.homes import home_of
    from linker.graph.storage import UserData

    with home_of("sample").export() as tables, home.reserve(replace=True):
        home.write(tables, UserData())


@pytest.fixture(scope="session")
def neo4j_server(linker_home):
    """The running Database, holding whatever the last test left. NEO4J_PASSWORD is set for it."""
    from linker.graph.local.java import installed_java
    from linker.graph.local.server import LocalServer

    require(installed_java(), "Java 17 or 21")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LINKER_NEO4J_MEMORY", os.environ.get("LINKER_NEO4J_MEMORY", "1500m"))
        # No test runs long enough to gain from the slow compiler, or from unloading classes.
        patch.setenv("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1 -XX:MetaspaceSize=256m")
        server = LocalServer(linker_home / "neo4j")
        try:
            server.start()
            patch.setenv("NEO4J_PASSWORD", server.password)
            yield Database(server)
        finally:
            server.stop()


@pytest.fixture
def neo4j_empty(neo4j_server):
    """The Database, empty."""
    neo4j_server.clear()
    return neo4j_server


@pytest.fixture
def neo4j_sample(neo4j_server):
    """The Database, holding just the sample wiki. A test may change it; the next one then waits a second."""
    neo4j_server.hold_sample()
    return neo4j_server


@pytest.fixture
def reads(monkeypatch):
    """The name of each statement that is read from now on."""
    from linker.graph.neo4j.connection import Connection

    names, read = [], Connection.read

    def noted(self, name, /, **parameters):
        names.append(name)
        return read(self, name, **parameters)

    monkeypatch.setattr(Connection, "read", noted)
    return names
