"""Compiled code is reused while it is right, and never after."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT

FILES = {
    "limits.py": "STEP = 1\n",
    "callee.py": """
import limits
from typing import NamedTuple
from linker.core.jit import jit

class Pair(NamedTuple):
    left: int
    right: int

@jit
def step(value):
    return value + limits.STEP
""",
    "caller.py": """
import os, sys
import numba
if "PRETENDED_NUMBA" in os.environ:
    numba.version_info = numba.version_info._replace(short=(99, 0))
from callee import Pair, step
from linker.core.cluster import start_workers
from linker.core.jit import jit

@jit
def twice(pair):
    return step(step(pair.left))

def answer(_=None):
    return twice(Pair(left=10, right=20))

if __name__ == "__main__":
    if "workers" in sys.argv:
        import caller
        with start_workers(jobs=2) as workers:
            assert list(workers.map(caller.answer, range(2))) == [12, 12]
    print(answer(), "scipy.linalg" in sys.modules)
""",
}


@pytest.fixture(params=["private", "numba"])
def cache(request):
    """Whose cache is used. Numba's own is, with a version that the private one was never tested on."""
    return request.param


@pytest.fixture
def program(tmp_path, cache):
    for name, source in FILES.items():
        (tmp_path / name).write_text(source)

    def run(*arguments, module="caller"):
        """The answer, the number of notices, and whether SciPy was imported."""
        environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
        environment |= {"PRETENDED_NUMBA": "1"} if cache == "numba" else {}
        command = [sys.executable, "-B", "-m", module, *arguments]
        done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        answer, scipy = done.stdout.split()
        return int(answer), done.stderr.count("Compiling"), scipy == "True"

    return run


def test_workers_announce_once_and_the_next_run_does_not_compile(program, cache, tmp_path):
    assert program("workers")[:2] == (12, 1)
    answer, notices, imports_scipy = program()
    assert (answer, notices) == (12, 0)
    kept = {file.suffix for file in (tmp_path / "cache").rglob("call*")}
    assert kept == ({".code"} if cache == "private" else {".nbi", ".nbc"})
    assert cache == "numba" or not imports_scipy


def test_a_change_in_another_file_is_noticed(program, cache, tmp_path):
    assert program()[0] == 12
    for name, old, new, answer in [
        ("limits.py", "1", "2", 14),
        ("callee.py", "value +", "value -", 6),
        ("callee.py", "left: int\n    right: int", "right: int\n    left: int", 6),
    ]:
        (tmp_path / name).write_text((tmp_path / name).read_text().replace(old, new))
        assert program()[:2] == (answer, 1)
    assert cache == "numba" or len(list(tmp_path.rglob("callee.step.*.code"))) == 1


@pytest.mark.parametrize("cache", ["numba"])
def test_an_upgrade_that_changes_only_a_callee_is_noticed(program, tmp_path):
    package, application = tmp_path / "linker", tmp_path / "application"
    shutil.copytree(ROOT / "linker", package, ignore=shutil.ignore_patterns("__pycache__"))
    application.mkdir()
    (tmp_path / "caller.py").rename(application / "caller.py")
    callee = package / "callee.py"
    (tmp_path / "callee.py").rename(callee)
    (application / "caller.py").write_text(FILES["caller.py"].replace("from callee", "from linker.callee"))
    assert program(module="application.caller")[0] == 12
    callee.write_text(callee.read_text().replace("value +", "value -"))
    assert program(module="application.caller")[:2] == (8, 1)


@pytest.mark.parametrize("cache", ["numba"])
def test_a_folder_that_cannot_be_written_gives_no_stale_code(program, tmp_path):
    (tmp_path / "cache").touch()
    assert program()[0] == 12
    (tmp_path / "limits.py").write_text("STEP = 2")
    assert program()[0] == 14


@pytest.mark.parametrize("cache", ["private"])
def test_a_damaged_entry_is_compiled_again(program, tmp_path):
    program()
    for file in tmp_path.rglob("*.code"):
        file.write_bytes(file.read_bytes()[:500])
    assert program()[:2] == (12, 1)
