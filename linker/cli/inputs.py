"""The options that say how to read documents."""

from dataclasses import fields
from typing import Any

import click
from click.core import ParameterSource

from linker.documents.sources import InputOptions


def reading_of(options: dict[str, Any]) -> InputOptions:
    """From the options that were given: `--column text` says that a file has columns, and the default not."""
    source_of = click.get_current_context().get_parameter_source
    names = options.keys() & {field.name for field in fields(InputOptions)}
    return InputOptions(
        **{name: options[name] for name in names if source_of(name) != ParameterSource.DEFAULT}
    )
