"""Print a command's result, as a table or as JSON."""

import json
from collections.abc import Iterable, Sequence

import click

from linker.core.console import aligned


def print_json(value: object) -> None:
    click.echo(json.dumps(value, indent=2))


def print_table(rows: Iterable[Sequence[str | int]]) -> None:
    cells = [[cell if isinstance(cell, str) else f"{cell:,}" for cell in row] for row in rows]
    click.echo(aligned(cells), nl=False)
