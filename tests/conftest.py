import os
import shutil

import pytest
from click.testing import CliRunner
from hypothesis import settings

from tests.support import SHARED, installed_chromium, require

pytest_plugins = ["tests.neo4j_fixtures", "tests.edition_fixtures"]

settings.register_profile("seeded", derandomize=True, max_examples=50, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def linker_home(tmp_path_factory):
    """No test sees the user's own graphs or settings."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("NEO4J_") or name == "LINKER_GRAPH"]:
            patch.delenv(name)
        home = tmp_path_factory.mktemp("home")
        patch.setenv("LINKER_HOME", str(home))
        yield home


@pytest.fixture(autouse=True)
def _nothing_loaded(linker_home):
    yield
    (linker_home / "last-graph").unlink(missing_ok=True)


@pytest.fixture(scope="session")
def shared():
    require(SHARED.is_dir(), "../shared/data")
    return SHARED


@pytest.fixture(scope="session")
def chromium(tmp_path_factory):
    """The path of Chromium. Whatever fonts the machine has, it sees only Matplotlib's DejaVu Sans."""
    from matplotlib import get_data_path

    require(installed_chromium(), "Chromium")
    folder = tmp_path_factory.mktemp("fonts")
    shutil.copy(f"{get_data_path()}/fonts/ttf/DejaVuSans.ttf", folder)
    (folder / "fonts.conf").write_text(
        f"<fontconfig><dir>{folder}</dir><cachedir>{folder}/cache</cachedir></fontconfig>", "utf-8"
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FONTCONFIG_FILE", str(folder / "fonts.conf"))
        yield installed_chromium()


@pytest.fixture(scope="session")
def sample(linker_home):
    """A Linker on the sample wiki."""
    from linker import Linker

    with Linker("sample") as linker:
        yield linker


@pytest.fixture
def sample_copy(sample, tmp_path):
    """The path of a snapshot of the sample wiki that a test may change."""
    from linker.graph.homes import home_of
    from linker.graph.storage import UserData

    home = home_of(tmp_path / "sample-copy")
    with sample.home.export() as tables, home.reserve(replace=False):
        home.write(tables, UserData())
    return tmp_path / "sample-copy"


@pytest.fixture(scope="session")
def shard(shared, tmp_path_factory):
    """The path of a snapshot of the corpus's first shard. Do not change it."""
    from linker.graph.homes import home_of
    from linker.graph.storage import UserData
    from linker.loaders.build import build_tables

    path = tmp_path_factory.mktemp("shard") / "graph"
    home = home_of(path)
    dump = shared / "wikipedia" / "enwiki-sample-01.xml.bz2"
    with home.reserve(replace=False), build_tables([dump], jobs=2) as tables:
        home.write(tables, UserData())
    return path


@pytest.fixture
def run():
    """Run `linker ARGUMENTS` in this process."""
    from linker.cli import cli

    def run(*arguments, input=None):
        return CliRunner().invoke(cli, list(map(str, arguments)), input=input, catch_exceptions=False)

    return run
