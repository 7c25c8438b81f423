"""The `linker` command. Each subcommand is the `command` of its own module, imported when it is called."""

import atexit
import errno
import gc
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

import click

from linker.core.console import printable
from linker.core.errors import LinkerError, UsageError
from linker.core.garbage import collect_rarely

TASKS = {
    "Link text": ("annotate", "entities", "serve"),
    "Get a wiki": ("load", "info", "copy", "unload", "neo4j"),
    "See why": ("explain", "explore", "senses", "related", "cypher"),
    "Use your own data": ("add", "block", "search", "attach", "remove"),
    "Measure and improve": ("labels", "evaluate", "compare", "fit", "train", "reproduce"),
}
COMMANDS = [name for names in TASKS.values() for name in names]


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _command(cmd_name) if cmd_name in COMMANDS else None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, COMMANDS))
        for task, names in TASKS.items():
            summaries = (_command(name).get_short_help_str(limit=200) for name in names)
            with formatter.section(task):
                formatter.write_dl(list(zip((name.ljust(width) for name in names), summaries, strict=True)))

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _errors_in_one_line(ctx):
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _errors_in_one_line(ctx):
            return super().invoke(ctx)


@contextmanager
def _errors_in_one_line(ctx: click.Context) -> Iterator[None]:
    try:
        yield
    except click.exceptions.NoArgsIsHelpError:
        raise
    except click.UsageError as error:
        path = (error.ctx or ctx).command_path
        raise _failure(f"{error.format_message()} See '{path} --help'.", status=2) from error
    except LinkerError as error:
        raise _failure(str(error), status=2 if isinstance(error, UsageError) else 1) from error
    except BrokenPipeError:
        raise  # click ends quietly on a closed pipe
    except OSError as error:
        place = f": {os.fsdecode(error.filename)}" if isinstance(error.filename, str | bytes) else ""
        full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        remedy = ". Make room where the command writes, and run it again." if full else ""
        raise _failure(f"{error.strerror or error}{place}{remedy}", status=1) from error


def _command(name: str) -> click.Command:
    command: click.Command = import_module(f"linker.cli.{name}").command
    return command


def _failure(message: str, *, status: int) -> click.ClickException:
    failure = click.ClickException(printable(message))
    failure.exit_code = status  # type: ignore[misc]
    return failure


_COMPLETION = """\b
To let Tab complete commands and options, put this in ~/.bashrc
(for zsh, write zsh_source, in ~/.zshrc):
  eval "$(_LINKER_COMPLETE=bash_source linker)"
"""


@click.group(
    "linker", cls=_Commands, epilog=_COMPLETION, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(package_name="graph-linker")
def cli() -> None:
    """Link the phrases of a text to the articles of a wiki.

    \b
    Example:
      linker annotate "Mercury is closer to the Sun than Venus."
    """


def main() -> None:
    # No matrix here is large enough for BLAS threads, which only slow the start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    collect_rarely()
    atexit.register(gc.freeze)  # which spares the exit one more search
    if isinstance(sys.stdout, io.TextIOWrapper):  # the locale's encoding may lack a title's letters
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    cli(sys.argv[1:], prog_name="linker")
