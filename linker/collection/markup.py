"""What the page and its drawing both say of an entity."""

from html import escape

from linker.collection.records import CountedEntity
from linker.core.console import printable

# The groups of entities, each of which is a class in page.html.
NO_ARTICLE = "unknown"
HEADINGS = {
    "person": "People",
    "organisation": "Organisations",
    "place": "Places",
    "event": "Events",
    "work": "Works",
    "product": "Products",
    "concept": "Concepts",
    "other": "Other",
    NO_ARTICLE: "Names with no article",
}


def group_of(entity: CountedEntity) -> str:
    return NO_ARTICLE if entity.is_unknown else entity.type if entity.type in HEADINGS else "other"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * int(number != 1)}"


def as_html(text: str | None) -> str:
    return escape(printable(text or ""))
