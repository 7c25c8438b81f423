"""A report as one HTML page, which runs no script and asks for nothing from elsewhere."""

import re

from jinja2 import Environment, PackageLoader, StrictUndefined

from linker.comparing.glossary import terms_in
from linker.comparing.plots import Painter, caption_of
from linker.comparing.report import Report
from linker.core.console import printable

_NUMERIC = re.compile(r"[-+]?\d|$")


def page_of(report: Report, data_files: dict[str, str]) -> str:
    """`data_files` names the CSV file of each section that has one."""
    templates = Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        finalize=lambda value: value if hasattr(value, "__html__") else printable(str(value)),
    )
    shown = [s for s in report.sections if s.disputes or (s.rows and (s.columns or s.plots)) or s.note]
    return templates.get_template("page.html").render(
        report=report,
        sections=shown,
        terms=terms_in(shown),
        caption=caption_of,
        data_files=data_files,
        svg=Painter().svg,
        alignments=_alignments,
    )


def _alignments(table: list[list[str]]) -> list[str]:
    return ["number" if all(map(_NUMERIC.match, cells)) else "word" for _, *cells in zip(*table, strict=True)]
