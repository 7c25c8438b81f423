"""Two editions of one tiny wiki."""

import shutil

import pytest

from linker import Linker
from linker.graph.homes import home_of
from linker.graph.storage import UserData
from linker.loaders.build import build_tables
from tests.userdata.wikis import NEW, OLD, write_dump


def _snapshot(factory, pages):
    folder = write_dump(factory.mktemp("dump"), pages)
    home = home_of(factory.mktemp("tiny") / "graph")
    with home.reserve(replace=False), build_tables(sorted(folder.iterdir()), jobs=1) as tables:
        home.write(tables, UserData())
    return home.name


@pytest.fixture(scope="session")
def old_wiki(tmp_path_factory):
    return _snapshot(tmp_path_factory, OLD)


@pytest.fixture(scope="session")
def new_wiki(tmp_path_factory):
    return _snapshot(tmp_path_factory, NEW)


@pytest.fixture
def url(neo4j_empty, old_wiki):
    """A Neo4j that holds the old edition."""
    home = home_of(neo4j_empty.url)
    with home_of(old_wiki).export() as tables, home.reserve(replace=False):
        home.write(tables, UserData())
    return neo4j_empty.url


@pytest.fixture
def snapshot(old_wiki, tmp_path):
    """A snapshot of the old edition that a test may change."""
    return str(shutil.copytree(old_wiki, tmp_path / "editable"))


@pytest.fixture(params=["url", "snapshot"])
def either(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def live(url):
    with Linker(url) as linker:
        yield linker
