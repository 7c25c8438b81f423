"""What goes into the linker and what comes out. Offsets are code points in the text as given."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import pandas as pd

Span = tuple[int, int]

MAX_TEXT_LENGTH = 20_000_000
UNKNOWN = "unknown:"
_PRINTED_LENGTH = 2_000  # characters

# What kind of thing an article is about. All but a concept have proper names. Snapshots store the indexes.
TYPES = ("person", "organisation", "place", "work", "event", "product", "other", "concept")
PERSON, ORGANISATION, PLACE, WORK, EVENT, PRODUCT, OTHER, CONCEPT = range(len(TYPES))
_TYPE_INDEXES = {name: index for index, name in enumerate(TYPES)} | {"organization": ORGANISATION}


def type_index(name: object) -> int | None:
    """The place of a type in TYPES, whatever its case, in British or American spelling."""
    return _TYPE_INDEXES.get(name.strip().lower()) if isinstance(name, str) else None


@dataclass
class Document:
    """A text to annotate.

    With `spans`, exactly those are linked, and the rest of the text is context. `prose` is the text with
    its markup blanked, of the same length; only it is read for phrases. `fields` pass through to the output.
    `pages` are the offsets at which its pages start, the first at 0.
    """

    text: str
    id: Any = None
    spans: list[Span] | None = None
    prose: str | None = None
    fields: dict[str, Any] = field(default_factory=dict)
    pages: list[int] | None = None


@dataclass
class Mention:
    """A span and its article. Only a given span, or a name when names are asked for, can have no `title`."""

    start: int
    end: int
    text: str
    title: str | None
    url: str | None
    page_id: int | None
    wikidata: str | None
    confidence: float
    type: str | None = None  # one of TYPES: its article's, or else the tagger's guess
    # Alike for the mentions of one thing: its title, or UNKNOWN and its fullest name.
    entity: str | None = None
    kb_id: str | None = None  # what the user's catalogue calls it
    page: int | None = None  # where it starts, counted from 1, in a document that has pages


@dataclass
class DescribedMention(Mention):
    description: str | None = None
    categories: list[str] = field(default_factory=list)


@dataclass
class SalientEntity:
    """An article or an unknown name that a text mentions."""

    title: str  # the article's, or the fullest form of an unknown name
    type: str | None
    mentions: int
    salience: float  # from 0 to 1: how much the text is about it
    entity: str  # as its mentions have it, so that of an unknown name starts with UNKNOWN
    url: str | None = None
    kb_id: str | None = None


@dataclass
class Annotation:
    """A document's mentions in text order. `warnings` report, for one, a solver that ran out of time.

    `entities`, the most salient first, are None unless they were asked for.
    """

    document: Document
    mentions: list[Mention]
    warnings: tuple[str, ...] = ()
    entities: list[SalientEntity] | None = None

    @property
    def text(self) -> str:
        return self.document.text

    def salience(self) -> dict[str | None, float]:
        """By `Mention.entity`. It is empty unless entities were asked for."""
        return {one.entity: one.salience for one in self.entities or ()}

    def to_pandas(self) -> "pd.DataFrame":
        """A row for each mention. `linker.to_pandas` takes many annotations."""
        from linker.core.tabular import to_pandas

        return to_pandas(self)

    def _repr_html_(self) -> str:
        from linker.core.drawing import notebook_cell

        return notebook_cell(self)

    def _repr_pretty_(self, printer: Any, _is_cycle: bool) -> None:
        """A notebook stores this text beside the drawing, so it is cut short too."""
        text = repr(self)
        printer.text(text if len(text) <= _PRINTED_LENGTH else text[:_PRINTED_LENGTH] + "…")


@dataclass(frozen=True)
class GoldMention:
    """A labelled span. Any of `titles` is right; none means that the span should have no link."""

    start: int
    end: int
    titles: frozenset[str]


@dataclass
class GoldDocument:
    id: Any
    text: str
    mentions: list[GoldMention]
