"""The tables that a graph is made of, declared once. The loader, both homes and `copy` work from this.

A node's id is its row number. A relationship's first two columns are ids, and its rows are sorted by
the first of them. No column holds a null.
"""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Any, Literal, Protocol

from linker.core.errors import GraphError
from linker.core.records import OTHER, type_index

if TYPE_CHECKING:
    import pyarrow as pa

    from linker.core.arrays import Array

# Format 1 had no types. A home migrates such a graph when it is opened.
FORMAT = 2

# A bag is a list of uint32 (see linker.text.bags). Neo4j holds its little-endian bytes in base64.
# A type is an index into TYPES. Neo4j holds its name.
Kind = Literal["int", "bool", "text", "bag", "type"]
_DEFAULTS: dict[Kind, Any] = {"int": 0, "bool": False, "text": "", "bag": [], "type": OTHER}


def decode_type(value: object) -> int:
    """Users write this property, so it may be missing or anything at all."""
    index = type_index(value)
    return OTHER if index is None else index


@dataclass(frozen=True)
class Column:
    """`name` is also the Neo4j property. An `optional` one reads as its default where it is missing.

    Neo4j leaves it off where it has the default, unless it is a type.
    """

    name: str
    kind: Kind
    optional: bool = True
    refers_to: str | None = None

    @property
    def default(self) -> Any:
        return _DEFAULTS[self.kind]


@dataclass(frozen=True)
class Table:
    """Nodes labelled `label`, unique by their first column; or relationships of that type.

    A relationship runs from its first column to its second, or the other way if `backwards`.
    """

    name: str
    label: str
    columns: tuple[Column, ...]
    backwards: bool = False

    @property
    def is_relationship(self) -> bool:
        return self.columns[0].refers_to is not None

    def schema(self) -> "pa.Schema":
        import pyarrow as pa

        types = {
            "int": pa.int32(),
            "bool": pa.bool_(),
            "text": pa.large_string(),
            "bag": pa.large_list(pa.uint32()),
            "type": pa.uint8(),
        }
        return pa.schema([(column.name, types[column.kind]) for column in self.columns])


def _required(name: str, kind: Kind) -> Column:
    return Column(name, kind, optional=False)


def _end(name: str, table: str) -> Column:
    return Column(name, "int", optional=False, refers_to=table)


# A link counts when it is in an article and leads, after redirects, to another article. Disambiguation
# pages are no articles. Unless said otherwise a bag is packed with the vocabulary.
ARTICLES = Table(
    "articles",
    "WikiArticle",
    (
        _required("title", "text"),
        Column("pageId", "int"),
        Column("wikidata", "text"),
        Column("description", "text"),
        Column("infobox", "text"),  # the name of that template on its page, in lower case
        Column("own", "bool"),  # added by the user; the articles related to it link to it
        Column("url", "text"),  # of an own entity or a catalogue's; a wiki's follow from their titles
        Column("kbId", "text"),  # the user's identifier for it, which outlasts a change of title
        Column("lead", "bag"),  # the first paragraph of prose
        Column("body", "bag"),  # the whole text
        Column("names", "bag"),  # the tokens of each link to it
        Column("around", "bag"),  # terms_around each link to it
        Column("beside", "bag"),  # terms_beside each link to it, without the vocabulary
        # phrase_terms, without the vocabulary, of its title's qualifier and of the bare titles of the
        # articles that its first paragraph links and that it shares mutual links with
        Column("contexts", "bag"),
        Column("type", "type"),
        Column("inferredType", "type"),  # where `type` differs from it, the user has corrected that
    ),
)
TYPE_COLUMNS = ("type", "inferredType")
LINKS = Table("links", "LINKS_TO", (_end("target", "articles"), _end("source", "articles")), backwards=True)

# Anchors are the texts of links (the tokens that a link and its trail touch), and the names in NAMED,
# of 1 to MAX_PHRASE_TOKENS tokens. Each has a sense. An anchor with accents whose plain form is no anchor
# gives that form a copy of its senses and counts, plus the articles where the plain form is seen.
ANCHORS = Table(
    "anchors",
    "WikiAnchor",
    (
        _required("text", "text"),  # Phrases.texts
        _required("linked", "int"),  # articles that link it
        _required("seen", "int"),  # articles in whose text find_matches finds it; never below `linked`
        Column("seenLower", "int"),  # articles that have it Writing.lower
        Column("seenCapital", "int"),  # articles that have it Writing.capital
        Column("linkedLower", "int"),  # articles that link it Writing.lower
        Column("punctuated", "bool"),  # some link or name has it Writing.punctuated
    ),
)

# The strongest way, links aside, in which an anchor names an article. LISTED is the title without its
# qualifier ("Mercury (planet)", "Paris, Texas"), or a line on the anchor's disambiguation page.
NAMED = LISTED, REDIRECT, TITLE = 1, 2, 3

# Sorted by anchor, then falling count, then title by code point. A disambiguation page adds one to the
# `count` of each sense that it lists, and to nothing else. A name that no link uses has count 0.
SENSES = Table(
    "senses",
    "REFERS_TO",
    (
        _end("anchor", "anchors"),
        _end("article", "articles"),
        _required("count", "int"),  # links
        Column("lower", "int"),  # of those, the ones Writing.lower
        Column("upper", "int"),  # and Writing.upper
        Column("named", "int"),
        Column("blocked", "bool"),  # by the user: never a candidate
        Column("beside", "bag"),  # terms_beside each of these links, without the vocabulary
    ),
)
REDIRECTS = Table("redirects", "WikiRedirect", (_required("title", "text"),))
REDIRECT_TARGETS = Table(
    "redirect_targets", "REDIRECTS_TO", (_end("redirect", "redirects"), _end("article", "articles"))
)
CATEGORIES = Table("categories", "WikiCategory", (_required("title", "text"),))
MEMBERSHIPS = Table(
    "memberships", "IN_CATEGORY", (_end("article", "articles"), _end("category", "categories"))
)

# The terms of at least two articles, at most MAX_TERMS of the most frequent, some thousands a row.
# Both columns are plain uint32 lists: Tokens.term, and the number of articles that hold it.
MAX_TERMS = 500_000
VOCABULARY = Table(
    "vocabulary",
    "WikiTerms",
    (_required("part", "int"), _required("terms", "bag"), _required("frequencies", "bag")),
)

# What `train` learns from: articles drawn by a hash of the title, each with the very text and the links
# that were counted, as JSON: [[start, end, title], ...]. Longer articles are passed over.
MAX_EXAMPLES = 8_000
MAX_EXAMPLE_LENGTH = 40_000
EXAMPLES = Table(
    "examples",
    "WikiExample",
    (_required("title", "text"), _required("text", "text"), _required("links", "text")),
)

NODES = (ARTICLES, ANCHORS, REDIRECTS, CATEGORIES, VOCABULARY, EXAMPLES)
RELATIONSHIPS = (LINKS, SENSES, REDIRECT_TARGETS, MEMBERSHIPS)
TABLES = {table.name: table for table in NODES + RELATIONSHIPS}


@dataclass(frozen=True)
class WikiInfo:
    """What a graph says of itself. In Neo4j these are the properties of its :LinkerGraph node."""

    wiki: str
    language: str
    base: str  # an article's URL is this and its title
    pages: int  # articles with a page: the W of relatedness
    whole: bool  # if not, link targets with no page were kept
    capitalised: bool = True  # whether the first letter of a title is always a capital
    endings: tuple[str, ...] = ()  # link trails that are each 4% of all, at most 6, most frequent first
    format: int = FORMAT
    catalogue: str = ""  # if it is no wiki: "notes", "site", "thesaurus" or "table"

    @property
    def needs_migration(self) -> bool:
        return self.format < FORMAT

    def properties(self) -> dict[str, Any]:
        return asdict(self) | {"endings": list(self.endings)}

    @staticmethod
    def of(properties: Mapping[str, Any], home: str) -> "WikiInfo":
        if properties["format"] not in range(1, FORMAT + 1):
            raise GraphError(
                f"The graph in {home} has format {properties['format']}, and this Linker reads "
                f"format {FORMAT}. Upgrade Linker."
            )
        known = {name: properties[name] for name in WikiInfo.__dataclass_fields__ if name in properties}
        known["endings"] = tuple(known.get("endings", ()))
        return WikiInfo(**known)


class TableSource(Protocol):
    """A whole graph, read a table at a time, in any order and as often as needed."""

    @property
    def info(self) -> WikiInfo: ...

    @property
    def anchor_index(self) -> "Array | None":
        """The slots of the anchors' KeyIndex, if the source has them already."""
        ...

    def count(self, table: Table) -> int: ...

    def batches(self, table: Table) -> Iterator["pa.RecordBatch"]:
        """The table's rows in order, in `table.schema()`, some megabytes at a time."""
        ...


def numbered(tables: TableSource, table: Table) -> Iterator[tuple[slice, "pa.RecordBatch"]]:
    """Each batch, with the rows of the table that it holds."""
    start = 0
    for batch in tables.batches(table):
        yield slice(start, start + len(batch)), batch
        start += len(batch)
