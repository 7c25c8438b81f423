"""What is known of a collection's entities once its documents are counted."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from linker.core.records import UNKNOWN


class Example(NamedTuple):
    """A sentence, cut in three around a mention, and the id of its document."""

    before: str
    mention: str
    after: str
    document: Any


@dataclass(frozen=True)
class CountedEntity:
    """An article or an unknown name, over all the documents."""

    title: str  # an unknown name's is one that `linker add` takes
    type: str | None
    documents: int
    mentions: int
    salience: float | None  # the mean over its documents; None if no input tells it
    entity: str  # as its mentions have it, so that of an unknown name starts with UNKNOWN
    url: str | None
    kb_id: str | None
    examples: list[Example] = field(repr=False)

    @property
    def is_unknown(self) -> bool:
        return self.entity.startswith(UNKNOWN)

    @property
    def name(self) -> str:
        return self.entity.removeprefix(UNKNOWN)


# The fields that a table has, with their types.
COLUMNS = {
    "title": str,
    "type": str,
    "documents": int,
    "mentions": int,
    "salience": float,
    "entity": str,
    "url": str,
    "kb_id": str,
}
