"""The pool of processes, when it is stopped or something in it dies."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import pytest

from linker.core.cluster import start_workers
from linker.core.errors import LinkerError

LONG_TASKS = """
import signal, sys
from linker.core.cluster import start_workers
signal.signal(signal.SIGINT, signal.default_int_handler)
def tasks():
    yield from ["import os, time; os.write(1, b'working\\\\n'); time.sleep(600)"] * 3
    print("submitted", flush=True)
try:
    with start_workers(jobs=2) as workers:
        list(workers.map(exec, tasks()))
except KeyboardInterrupt:
    sys.exit(3)
"""


@contextmanager
def long_tasks(*, until):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", LONG_TASKS], start_new_session=True, **pipes) as process:
        try:
            assert any(until in line for line in process.stdout)
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


@pytest.mark.parametrize("moment", ["submitted", "working"])
def test_ctrl_c_is_quiet_and_does_not_wait_for_the_tasks(moment):
    with long_tasks(until=moment) as process:
        time.sleep(0.03)  # so that workers which are still starting have reached their imports
        os.killpg(process.pid, signal.SIGINT)
        _, last_words = process.communicate(timeout=60)
    assert (process.returncode, last_words) == (3, "")


def test_workers_end_with_a_killed_parent():
    with long_tasks(until="working") as process:
        process.kill()
        process.communicate(timeout=60)  # the pipes close only when every worker has ended
    assert process.returncode == -signal.SIGKILL


def test_a_killed_worker_is_reported():
    with pytest.raises(LinkerError, match="worker process was killed"), start_workers(jobs=2) as workers:
        list(workers.map(os._exit, [1]))


def test_files_in_the_working_folder_are_not_run(tmp_path, monkeypatch):
    for name in "random", "socket":
        (tmp_path / f"{name}.py").write_text("open('ran', 'w')")
    monkeypatch.chdir(tmp_path)
    before = dict(os.environ)
    with start_workers(jobs=2) as workers:
        assert list(workers.map(abs, [-1, -2])) == [1, 2]
    assert not (tmp_path / "ran").exists() and os.environ == before


def test_a_worker_whose_memory_grows_is_kept():
    def grow(_):
        """Past what loky calls a leak, which it looks for once a second."""
        sys.held = b"x" * 350_000_000 if hasattr(sys, "held") else b""
        time.sleep(1.1 if sys.held else 0)
        return os.getpid()

    with start_workers(jobs=2) as workers:
        assert len(set(workers.map(grow, range(5)))) <= 2
