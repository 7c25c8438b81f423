"""What an experiment finds, as plain data. The terminal, JSON, CSV and the page are all views of it."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from string import Formatter
from textwrap import wrap
from typing import Any, Literal

from linker.core.console import aligned

Row = dict[str, Any]


@dataclass(frozen=True)
class Plot:
    """The field `y` of a section's rows against `x`, with a colour for each value of `series`.

    `intervals` and `bars` lie on their side: `y` names each row, and an interval runs from `low` to `high`.
    """

    kind: Literal["lines", "points", "intervals", "bars", "dendrogram"]
    x: str
    y: str
    _: KW_ONLY
    x_label: str = ""
    y_label: str = ""
    series: str | None = None
    percent: str = ""  # the axes that show shares: "x", "y" or "xy"
    log: str = ""
    diagonal: bool = False
    always: str = ""  # a field that marks the rows to draw even if there are too many for all
    leaves: Sequence[str] = ()  # of a dendrogram, whose rows are its merges


@dataclass(frozen=True)
class MethodAnswer:
    title: str | None
    methods: list[str]
    right: bool | None  # unknown without gold


@dataclass(frozen=True)
class Disagreement:
    """A phrase on which methods disagree, with the text around it."""

    document: str
    before: str
    phrase: str
    after: str
    gold: str | None
    answers: list[MethodAnswer]


@dataclass(frozen=True)
class Section:
    """`rows` are all the data. `columns` are the table that a reader sees: a format string by heading."""

    name: str
    title: str
    note: str
    rows: list[Row]
    columns: Mapping[str, str] = field(default_factory=dict)
    plots: Sequence[Plot] = ()
    disputes: Sequence[Disagreement] = ()

    def table(self) -> list[list[str]]:
        """The headings and the cells. A cell with an unknown value is empty, and an empty column left out."""
        columns = [[head, *(_cell(form, row) for row in self.rows)] for head, form in self.columns.items()]
        return [list(row) for row in zip(*(c for c in columns if any(c[1:])), strict=True)]


@dataclass(frozen=True)
class Report:
    title: str
    summary: str
    facts: Row
    sections: list[Section]

    def __getitem__(self, name: str) -> list[Row]:
        return {section.name: section.rows for section in self.sections}[name]

    def as_json(self) -> Row:
        return self.facts | {section.name: section.rows for section in self.sections if section.columns}

    def as_text(self) -> str:
        def paragraph(text: str) -> str:
            return aligned([[line] for line in wrap(text, 110, break_on_hyphens=False)])

        tables = [
            f"{paragraph(section.title)}{aligned(table)}{paragraph(section.note)}"
            for section in self.sections
            if (table := section.table())
        ]
        return "\n".join([paragraph(self.summary), *tables])


def _cell(form: str, row: Row) -> str:
    names = [name for _, name, _, _ in Formatter().parse(form) if name]
    return "" if any(row.get(name) is None for name in names) else form.format_map(row)
