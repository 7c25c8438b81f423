"""Ctrl-C, SIGKILL, a full disk and a closed pipe, in the commands that store or print."""

import os
import signal
import subprocess
import sys

import pytest

from linker.candidates.models import to_json
from linker.graph.homes import home_of
from linker.sample import GOLD
from tests.graph.random_wiki import exported_from
from tests.support import error_of, files_limited_to

TEXT = "Mercury is closer to the Sun than Venus."
LINKER = "from linker.cli import main; main()"
# Signals itself just before it first does EVENT to a file whose path has NAME in it.
STOPPED_LINKER = f"""
import os, signal, sys
_, sent, event, name = sys.argv[:4]
del sys.argv[1:4]
signal.signal(signal.SIGINT, signal.default_int_handler)
pending = [int(sent)]
def stop(happening, arguments):
    if pending and happening == event and name in str(arguments[0]):
        signal.raise_signal(pending.pop())
sys.addaudithook(stop)
{LINKER}
"""


def state_of(graph):
    return exported_from(home_of(graph)), home_of(graph).user_data()


def files_in(folder):
    return sorted(path for path in folder.rglob("*") if path.is_file())


@pytest.fixture
def graph(sample_copy):
    """A snapshot with a model that could be lost."""
    home_of(sample_copy).open().store_model("fit-hill", to_json({"na": 0.25}))
    return sample_copy


@pytest.fixture
def writers(graph, tmp_path):
    gold = tmp_path / "gold.jsonl"
    gold.write_text("\n".join(GOLD.read_text("utf-8").splitlines()[:5]), "utf-8")
    return {
        "copy": ["copy", "sample", graph, "--replace", "--top", "100"],
        "train": ["train", "--graph", graph, "--gold", gold, "--model", "learned"],
        "fit": ["fit", gold, "--graph", graph, "--method", "hill"],
    }


@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGKILL])
@pytest.mark.parametrize(
    ("command", "event", "name"),
    [
        ("copy", "open", "totals.index"),
        ("copy", "os.rename", "linker-snapshot.json"),
        ("train", "os.rename", "learned.json"),
    ],
)
def test_a_stopped_command_changes_nothing_and_can_be_repeated(
    run, graph, writers, sent, command, event, name
):
    before, files = state_of(graph), files_in(graph)
    arguments = [sys.executable, "-c", STOPPED_LINKER, str(sent.value), event, name, *writers[command]]
    stopped = subprocess.run(arguments, capture_output=True, text=True)
    if sent == signal.SIGINT:
        assert stopped.returncode == 1 and stopped.stderr.endswith("\nAborted!\n")
        assert files_in(graph) == files
    else:
        assert stopped.returncode == -sent
    assert "Traceback" not in stopped.stderr and state_of(graph) == before
    assert run(*writers[command]).exit_code == 0
    assert state_of(graph) != before and len(list(graph.glob("graph-*"))) == 1


@pytest.mark.parametrize("command", ["copy", "train", "fit"])
def test_a_full_disk_changes_nothing(run, graph, writers, command):
    before, files = state_of(graph), files_in(graph)
    with files_limited_to(20):
        result = run(*writers[command])
    assert "Make room" in error_of(result)
    assert state_of(graph) == before and files_in(graph) == files


@pytest.mark.parametrize(
    "arguments",
    [
        ["annotate", "-i", GOLD, "-o", "old.jsonl"],
        ["annotate", "-i", GOLD, "-o", "old.jsonl.gz"],
        ["explain", TEXT, "--out", "old.graphml"],
        ["explain", TEXT, "--out", "old.svg"],
    ],
    ids=lambda arguments: arguments[-1],
)
def test_a_full_disk_keeps_the_old_output(run, sample, tmp_path, arguments):
    output = tmp_path / arguments[-1]
    output.write_text("old")
    with files_limited_to(100):
        result = run(*arguments[:-1], output, "--graph", "sample")
    assert result.exit_code == 1 and "too large" in result.stderr.splitlines()[-1]
    assert output.read_text() == "old"


@pytest.mark.parametrize("arguments", [["--help"], ["senses", "mercury", "--graph", "sample"]])
def test_a_closed_pipe_ends_quietly(sample, arguments):
    reader, writer = os.pipe()
    os.close(reader)
    ended = subprocess.run([sys.executable, "-c", LINKER, *arguments], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (ended.returncode, ended.stderr) == (1, b"")


def test_results_are_utf8_whatever_the_locale(sample):
    command = [sys.executable, "-c", LINKER, "explain", TEXT, "--graph", "sample"]
    ended = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert "→ Mercury (planet)" in ended.stdout.decode("utf-8")


@pytest.mark.parametrize("arguments", [["--bogus"], ["bogus"], ["info", "--bogus"], ["neo4j", "bogus"]])
def test_bad_usage_is_one_line_at_every_level(run, arguments):
    result = run(*arguments)
    assert result.exit_code == 2 and len(result.stderr.splitlines()) == 1 and "--help" in result.stderr


@pytest.mark.parametrize(
    "command", ["evaluate", "compare", "reproduce makris", "fit --method hill", "train --gold"]
)
def test_a_missing_gold_file_is_bad_usage(run, command):
    result = run(*command.split(), "absent.jsonl", "--graph", "sample")
    assert result.exit_code == 2 and "'absent.jsonl' does not exist" in result.stderr
