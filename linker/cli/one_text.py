"""The one text that `explain` and `explore` take: an argument, a file or stdin."""

import re
import sys
from collections.abc import Callable
from dataclasses import replace
from itertools import islice
from typing import Any, TypeVar

import click

from linker.cli.options import FILE, encoding_option
from linker.core.errors import InputError, UsageError
from linker.core.records import Document, Span
from linker.documents.sources import STDIN, InputOptions, check_options, parse_record, read_records

Command = TypeVar("Command", bound=Callable[..., Any])


def text_options(command: Command) -> Command:
    for option in (
        encoding_option,
        click.option("--given-spans", is_flag=True, help="Link exactly the spans in a JSON Lines input."),
        click.option(
            "--span",
            "spans",
            multiple=True,
            metavar="SPAN",
            help="Link only this span: offsets, as in 0-7, or the words themselves. May be repeated.",
        ),
        click.option(
            "-i",
            "--input",
            "file",
            type=FILE,
            metavar="FILE",
            help="A file with one document, or - for stdin.",
        ),
        click.argument("text", required=False),
    ):
        command = option(command)
    return command


def document_of(
    *, text: str | None, file: str | None, spans: tuple[str, ...], given_spans: bool, encoding: str
) -> Document:
    if text is not None and file is not None:
        raise UsageError("Give a text or a file, not both.")
    if given_spans and (spans or text not in (None, STDIN)):
        raise UsageError("--given-spans reads the spans of a file. To name spans of TEXT, use only --span.")
    if text is None and file is None and sys.stdin.isatty():
        raise UsageError("Give a text in quotes, name a file with -i, or pipe a text in.")
    name = file or STDIN
    kind = "jsonl" if given_spans and name == STDIN else None
    reading = InputOptions(kind=kind, encoding=encoding, given_spans=given_spans)
    if text is not None and text != STDIN:
        document = parse_record(("", "text", 0, text), reading)
    else:
        check_options({name: reading.kind_of(name)}, replace(reading, given_spans=False))
        records = list(islice(read_records([name], reading), 2))
        if len(records) != 1:
            held = "several documents" if records else "no document"
            raise InputError(f"{'stdin' if name == STDIN else name} holds {held}. Give exactly one.")
        document = parse_record(records[0], reading)
    if given_spans and document.spans is None:
        raise UsageError(f"{name} is plain text, which has no spans. Name them with --span.")
    if spans:
        return replace(document, spans=sorted({s for span in spans for s in _places(span, document.text)}))
    return document


def _places(span: str, text: str) -> list[Span]:
    if offsets := re.fullmatch(r"(\d{1,9})-(\d{1,9})", span):
        return [(int(offsets[1]), int(offsets[2]))]
    # Whole words if there are any: scripts without spaces have none.
    words = re.escape(span)
    found = list(re.finditer(rf"(?<!\w){words}(?!\w)", text)) or list(re.finditer(words, text))
    if not span or not found:
        raise UsageError(f"The text does not hold '{span}'. Write the span as it stands there, or as 0-7.")
    return [match.span() for match in found]
