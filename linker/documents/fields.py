"""Which of a row's other fields pass through to the output, and under what names."""

from typing import Any

from linker.documents.tables import Row


def make_way(row: Row, *, given_spans: bool) -> None:
    """Drop what the output replaces, and rename what else has the name of one of its fields."""
    if "mentions" in row and (given_spans or _are_spans(row["mentions"])):
        del row["mentions"]
        if _are_salient(row.get("entities")):
            del row["entities"]
    if row:
        for taken in "id", "text", "mentions", "warnings":
            if taken in row:
                set_aside(row, taken)


def set_aside(row: Row, name: str) -> None:
    """Rename a field, to a name that no other has."""
    spare = f"input_{name}"
    while spare in row:
        spare = f"input_{spare}"
    row[spare] = row.pop(name)


def _are_spans(mentions: Any) -> bool:
    """Whether a `mentions` field is one that the output replaces, and not, say, a post's @-mentions."""
    return isinstance(mentions, list) and (
        not mentions or (isinstance(mentions[0], dict) and "start" in mentions[0] and "end" in mentions[0])
    )


def _are_salient(entities: Any) -> bool:
    """Whether an `entities` field is an earlier output's, which would not fit the new mentions."""
    return (
        isinstance(entities, list)
        and bool(entities)
        and all(isinstance(one, dict) and one.keys() >= {"salience", "entity"} for one in entities)
    )
