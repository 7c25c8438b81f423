"""An explanation. `dataclasses.asdict` makes JSON of it. Offsets are code points in the text as given."""

from dataclasses import dataclass, field
from typing import Literal

from linker.core.records import Mention, SalientEntity

_SHOWN = 50  # characters of the text, in a repr

Outcome = Literal[
    "linked",
    "below_threshold",  # the method chose a sense, but was not sure enough
    "na",  # the method preferred no link
    "overlapped",  # the method preferred a spot that overlaps this one
    "unknown",  # a given span that is no anchor
    "no_article",  # a name that no link touches
    "filtered",  # it is not of the types asked for, or no name where only names are
    "context",  # not among the given spans: solved only to help them
]


@dataclass(frozen=True)
class Supporter:
    """A sense of another spot, and how strongly it backed a candidate, on the method's own scale."""

    decision: int  # that spot's nearest occurrence, as an index into Explanation.decisions
    text: str
    title: str
    weight: float
    shared: int  # articles that link to both senses
    through: list[str]  # a few of them


@dataclass(frozen=True)
class Word:
    start: int
    end: int
    text: str
    weight: float


@dataclass(frozen=True)
class Candidate:
    title: str
    url: str | None
    description: str | None
    type: str
    chosen: bool  # by the method, whether or not the link then passed the threshold
    score: float  # on the method's own scale
    commonness: float
    in_degree: int
    factors: dict[str, float]  # the parts of the score
    supporters: list[Supporter]  # the strongest few, for the leading candidates
    words: list[Word]  # likewise


@dataclass(frozen=True)
class Decision:
    """What became of one place in the text, and why."""

    start: int
    end: int
    text: str
    outcome: Outcome
    title: str | None  # None unless the outcome is "linked"
    confidence: float
    link_probability: float
    rule: str
    candidates: list[Candidate]  # the chosen one, then by falling score
    first: int  # the first decision with this phrase, outcome and chosen sense; often this one
    type: str | None = None  # as a mention has them, if it is linked, a name with no article, or a given span
    entity: str | None = None
    name_probability: float | None = None  # that exactly these words are a name; None in an unknown language
    name_types: dict[str, float] = field(default_factory=dict)  # if they are, the probability of each type


@dataclass(frozen=True)
class Skipped:
    """An anchor in the text that did not become a spot, so that no method weighed its senses."""

    start: int
    end: int
    text: str
    link_probability: float
    reason: Literal["overlapped", "rarely_linked", "unfit", "inside_name", "hides_acronym"]
    rule: str


@dataclass(frozen=True)
class Node:
    """A leading candidate of a decision. Repeats have none of their own: see Decision.first."""

    id: int  # its index in CandidateGraph.nodes
    decision: int
    text: str
    title: str
    score: float
    chosen: bool
    linked: bool


@dataclass(frozen=True)
class Edge:
    """Related candidates of two decisions. `source` is the lower id."""

    source: int
    target: int
    shared: int
    srel: float
    weight: float  # Milne and Witten's rel
    support: float  # the most that one added to the other's score; 0 if the method did not say


@dataclass(frozen=True)
class CandidateGraph:
    """The candidate graph, pruned for drawing: a few candidates a spot, and a few edges a candidate."""

    nodes: list[Node]
    edges: list[Edge]


@dataclass(frozen=True)
class Explanation:
    text: str
    method: str
    mentions: list[Mention]  # exactly what `annotate` gives
    decisions: list[Decision]  # in text order
    skipped: list[Skipped]
    graph: CandidateGraph
    warnings: list[str]
    entities: list[SalientEntity] | None = None  # as `annotate` gives them, if they were asked for

    def __repr__(self) -> str:
        text = self.text if len(self.text) <= _SHOWN else self.text[: _SHOWN - 1] + "…"
        counts = (f"{len(getattr(self, name)):,} {name}" for name in ("mentions", "decisions", "skipped"))
        return f"<Explanation of {text!r} by {self.method}: {', '.join(counts)}>"

    def _repr_html_(self) -> str:
        from linker.explaining.notebook import html_of

        return html_of(self)
