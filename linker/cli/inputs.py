"""How the commands read documents."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import fields
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from linker.core.console import progress
from linker.core.errors import InputError
from linker.core.files import place_of
from linker.documents.rows import BrokenFileError
from linker.documents.sources import STDIN, InputOptions, Record

_BAR_FROM_BYTES = 200_000


def reading_of(options: dict[str, Any]) -> InputOptions:
    """From the options that were given: `--column text` says that a file has columns, and the default not."""
    source_of = click.get_current_context().get_parameter_source
    names = options.keys() & {field.name for field in fields(InputOptions)}
    return InputOptions(
        **{name: options[name] for name in names if source_of(name) != ParameterSource.DEFAULT}
    )


def unbroken(records: Iterable[Record], output: Path) -> Iterator[Record]:
    """Stop at a file that breaks off, so that a part does not take the place of an earlier output."""
    for record in records:
        if isinstance(problem := record[-1], BrokenFileError):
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
