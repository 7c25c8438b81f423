"""What all commands share: help, examples and shell completion."""

import os
import re
import shlex
import subprocess
import sys

import click
import pytest
from click.shell_completion import ShellComplete

from linker.cli import COMMANDS, TASKS, cli
from tests.support import ROOT


def commands_in(group, path=()):
    for name in group.list_commands(None):
        command = group.get_command(None, name)
        yield (*path, name), command
        if isinstance(command, click.Group):
            yield from commands_in(command, (*path, name))


EVERY = dict(commands_in(cli))


def test_help_lists_every_command_under_its_task(run):
    modules = [file for file in (ROOT / "linker" / "cli").glob("*.py") if "def command(" in file.read_text()]
    assert sorted(COMMANDS) == sorted(file.stem for file in modules)
    shown = run("--help").stdout
    for task, names in TASKS.items():
        section = shown.split(f"{task}:\n")[1].split("\n\n")[0]
        assert tuple(re.findall(r"^  (\w+)", section, re.MULTILINE)) == names


@pytest.mark.parametrize("path", EVERY, ids=" ".join)
def test_each_help_has_examples_that_parse(run, path):
    examples = re.findall(r"^ +(?:\w+=\S+ )?linker (.+)", run(*path, "--help").stdout, re.MULTILINE)
    examples = [shlex.split(example.partition(" > ")[0]) for example in examples]
    assert any(tuple(words[: len(path)]) == path for words in examples)
    for words in examples:
        named = max((known for known in EVERY if tuple(words[: len(known)]) == known), key=len)
        EVERY[named].make_parser(click.Context(EVERY[named])).parse_args(words[len(named) :])


def test_a_command_that_reads_gold_can_be_told_its_encoding():
    options = {path: {option.name for option in command.params} for path, command in EVERY.items()}
    readers = [path for path in options if "gold" in options[path]]
    assert readers and all("encoding" in options[path] for path in readers)


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("expl", ["explain", "explore"]),
        ("annotate --thr", ["--threshold"]),
        ("annotate --method pr", ["prior"]),
        ("annotate --graph sa", ["sample"]),
        ("annotate --graph ./wi", ["dir"]),
        ("annotate -i no", ["file"]),
        ("annotate -i a.txt no", ["file"]),
        ("copy sample lo", ["local"]),
        ("cypher most-r", ["most-related"]),
        ("neo4j st", ["start", "status", "stop"]),
    ],
)
def test_completion(line, offered):
    *before, typed = line.split()
    items = ShellComplete(cli, {}, "linker", "").get_completions(before, typed)
    assert [item.value if item.type == "plain" else item.type for item in items] == offered


def test_completing_a_command_imports_nothing_slow():
    script = "import atexit, sys, linker.cli; atexit.register(lambda: print(*sys.modules)); linker.cli.main()"
    shell = {"_LINKER_COMPLETE": "bash_complete", "COMP_WORDS": "linker ", "COMP_CWORD": "1"}
    words = subprocess.check_output([sys.executable, "-c", script], env=os.environ | shell, text=True).split()
    assert {f"plain,{name}" for name in COMMANDS} <= set(words)
    assert not {"numpy", "numba", "neo4j", "pyarrow", "rich", "filelock", "psutil"} & set(words)
