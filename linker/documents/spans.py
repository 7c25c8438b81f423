"""The `mentions` of a row, as in `{"start": 0, "end": 7, "title": "Mercury (planet)"}`."""

from typing import Any

from linker.core.errors import InputError
from linker.core.records import Span
from linker.documents.rows import missing_field, parse_row
from linker.documents.tables import Row


def mentions_of(row: Row, text: str) -> list[tuple[Span, Row]]:
    """Each mention of the row, with its checked span. In a CSV the cell holds the same JSON."""
    if "mentions" not in row:
        raise missing_field("mentions", row)
    mentions = row["mentions"] or []
    if isinstance(mentions, str):
        mentions = parse_row(f'{{"mentions": {mentions}}}')["mentions"]
    if not isinstance(mentions, list):
        raise InputError('"mentions" must be a list, such as [{"start": 0, "end": 7}].')
    return [(_span_of(mention, text), mention) for mention in mentions]


def checked_span(start: int, end: int, text: str) -> Span:
    if not 0 <= start < end <= len(text):
        raise InputError(
            f"the span from {start} to {end} is empty or outside the text of {len(text)} characters. "
            "Offsets count code points from 0."
        )
    return start, end


def _span_of(mention: Any, text: str) -> Span:
    if not isinstance(mention, dict):
        raise InputError(f'a mention must be like {{"start": 0, "end": 7}}, not {mention!r:.60}.')
    start, end = checked_span(_offset(mention, "start"), _offset(mention, "end"), text)
    phrase = mention.get("text")
    if isinstance(phrase, str) and phrase != text[start:end]:
        raise InputError(
            f"the text from {start} to {end} is {text[start:end]!r:.60}, not {phrase!r:.60}. "
            "Offsets count code points from 0."
        )
    return start, end


def _offset(mention: Row, name: str) -> int:
    value = mention.get(name)
    if type(value) is int:
        return value
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, str) and value.strip().isdecimal() and len(value) < 20:
        return int(value)
    raise InputError(f"a mention's {name!r} must be a whole number, not {value!r:.60}.")
