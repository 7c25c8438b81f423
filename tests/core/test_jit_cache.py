"""Compiled code is reused while it is right, and never after."""

import os
import subprocess
import sys

import pytest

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
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from callee import Pair, step
from linker.core.jit import jit

@jit
def twice(pair):
    return step(step(pair.left))

def answer(_=None):
    return twice(Pair(left=10, right=20))

if __name__ == "__main__":
    if "workers" in sys.argv:
        with ProcessPoolExecutor(2, get_context("spawn")) as pool:
            assert list(pool.map(answer, range(2))) == [12, 12]
    print(answer(), "scipy.linalg" in sys.modules)
""",
}


@pytest.fixture
def program(tmp_path):
    for name, source in FILES.items():
        (tmp_path / name).write_text(source)

    def run(*arguments):
        """The answer, the number of notices, and whether SciPy was imported."""
        environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
        command = [sys.executable, "-B", "caller.py", *arguments]
        done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        answer, scipy = done.stdout.split()
        return int(answer), done.stderr.count("Compiling"), scipy == "True"

    return run


def test_workers_announce_once_and_the_next_run_neither_compiles_nor_imports_scipy(program):
    assert program("workers")[:2] == (12, 1)
    assert program() == (12, 0, False)


def test_a_change_in_another_file_is_noticed(program, tmp_path):
    assert program()[0] == 12
    for name, old, new, answer in [
        ("limits.py", "1", "2", 14),
        ("callee.py", "value +", "value -", 6),
        ("callee.py", "left: int\n    right: int", "right: int\n    left: int", 6),
    ]:
        (tmp_path / name).write_text((tmp_path / name).read_text().replace(old, new))
        assert program()[:2] == (answer, 1)
    assert len(list(tmp_path.rglob("callee.step.*.code"))) == 1


def test_a_damaged_entry_is_compiled_again(program, tmp_path):
    program()
    for file in tmp_path.rglob("*.code"):
        file.write_bytes(file.read_bytes()[:500])
    assert program()[:2] == (12, 1)
