"""How the commands read documents, and the options of those that read many."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import fields
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from linker.cli.options import FILE
from linker.core.console import progress
from linker.core.errors import InputError
from linker.core.files import place_of
from linker.documents.rows import BrokenFileError
from linker.documents.sources import KINDS, MARKUPS, STDIN, InputOptions, Record

_BAR_FROM_BYTES = 200_000

inputs_option = click.option(
    "-i",
    "--input",
    "inputs",
    type=FILE,
    metavar="FILE...",
    multiple=True,
    help="Files, folders, or - for stdin.",
)
output_option = click.option(
    "-o", "--output", type=click.Path(dir_okay=False, readable=False, path_type=Path), help="Default: stdout."
)
kind_option = click.option(
    "--input-format", "kind", type=click.Choice(KINDS), help="Default: by each file's suffix, else text."
)
markup_option = click.option(
    "--markup", type=click.Choice(MARKUPS), help="The markup inside that field or column."
)
jobs_option = click.option(
    "--jobs", type=click.IntRange(min=1), default=1, metavar="N", help="Processes to use. Default: 1."
)
scheduler_option = click.option(
    "--scheduler", metavar="ADDRESS", help="Run on the Dask cluster with this scheduler."
)


def reading_of(options: dict[str, Any]) -> InputOptions:
    """From the options that were given: `--column text` says that a file has columns, and the default not."""
    source_of = click.get_current_context().get_parameter_source
    names = options.keys() & {field.name for field in fields(InputOptions)}
    return InputOptions(
        **{name: options[name] for name in names if source_of(name) != ParameterSource.DEFAULT}
    )


def unbroken(records: Iterable[Record], output: Path | None) -> Iterator[Record]:
    """Stop at a file that breaks off, if a part would take the place of an earlier output."""
    replaces = output and output.is_file() and output.stat().st_size
    for record in records:
        if replaces and isinstance(problem := record[-1], BrokenFileError):
            raise InputError(
                f"{place_of(record[0], None)}: {problem} {output} is left as it was. "
                "To write what can be read, move it away first."
            )
        yield record


def size_of(files: list[str]) -> int:
    return sum(Path(name).stat().st_size for name in files if name != STDIN and Path(name).is_file())


def reading_bar(files: list[str], output: Path | None) -> AbstractContextManager[Callable[[float], None]]:
    size = size_of(files)
    if size < _BAR_FROM_BYTES or (output is None and sys.stdout.isatty()):
        return nullcontext(lambda _bytes: None)
    return progress("Annotating", size, in_bytes=True, quiet=True)
