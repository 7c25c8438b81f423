"""A report as one HTML page, which runs no script and asks for nothing from elsewhere."""

import html
import re
from collections.abc import Iterator
from importlib.resources import files

from linker.comparing.plots import Painter
from linker.comparing.report import Disagreement, Report, Section
from linker.core.console import printable

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
_NUMERIC = re.compile(r"[-+]?\d|$")
_VERDICTS = {True: ("right", "✓ "), False: ("wrong", "✗ "), None: ("", "")}
_WIDTHS = (7.2, 4.9, 3.3)  # in inches, for one, two and three plots in a row


def page_of(report: Report, data_files: dict[str, str]) -> str:
    """`data_files` names the CSV file of each section that has one."""
    shown = [s for s in report.sections if s.disputes or (s.rows and (s.columns or s.plots)) or s.note]
    painter = Painter()
    lines = [
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        f'<link rel="icon" href="data:,">\n<title>{_text(report.title)}</title>',
        f"<style>\n{files(__package__).joinpath('page.css').read_text('utf-8')}</style>",
        f"<header>\n<h1>{_text(report.title)}</h1>\n<p>{_text(report.summary)}</p>\n<nav>",
        *(f'<a href="#{section.name}">{_text(section.title)}</a>' for section in shown),
        "</nav>\n</header>\n<main>",
        *(line for section in shown for line in _section(section, painter, data_files.get(section.name))),
        "</main>\n</html>\n",
    ]
    return "\n".join(lines)


def _section(section: Section, painter: Painter, data_file: str | None) -> Iterator[str]:
    yield f'<section id="{section.name}">\n<h2>{_text(section.title)}</h2>'
    data = f' <span class="data">Data: {_text(data_file)}</span>' if data_file else ""
    yield f'<p class="note">{_text(section.note)}{data}</p>'
    if table := section.table():
        yield from _table(table)
    if section.rows and section.plots:
        yield '<div class="plots">'
        for plot in section.plots:
            about = _text(f"{section.title}: {plot.y_label or plot.y} against {plot.x_label or plot.x}")
            svg = painter.svg(plot, section.rows, width=_WIDTHS[len(section.plots) - 1])
            yield f'<figure role="img" aria-label="{about}">{svg}</figure>'
        yield "</div>"
    yield from map(_dispute, section.disputes)
    yield "</section>"


def _table(table: list[list[str]]) -> Iterator[str]:
    numeric = [all(map(_NUMERIC.match, column[1:])) for column in zip(*table, strict=True)]
    yield '<div class="scroll"><table>'
    for number, row in enumerate(table):
        tag = "td" if number else "th"
        cells = (
            f'<{tag} class="{"number" if right else "word"}">{_text(cell)}</{tag}>'
            for cell, right in zip(row, numeric, strict=True)
        )
        yield f"<tr>{''.join(cells)}</tr>"
    yield "</table></div>"


def _dispute(dispute: Disagreement) -> str:
    answers = []
    for answer in dispute.answers:
        kind, sign = _VERDICTS[answer.right]
        title = _title(answer.title)
        answers.append(
            f'<li class="{kind}">{sign}{title} <small>{_text(", ".join(answer.methods))}</small></li>'
        )
    if dispute.gold is not None and not any(answer.right for answer in dispute.answers):
        answers.append(f"<li>{_title(dispute.gold)} <small>gold</small></li>")
    return (
        f'<article><div><small>{_text(dispute.document)}</small><p dir="auto">{_text(dispute.before)}'
        f"<mark>{_text(dispute.phrase)}</mark>{_text(dispute.after)}</p></div>"
        f"<ul>{''.join(answers)}</ul></article>"
    )


def _title(title: str | None) -> str:
    return f"<bdi>{_text(title)}</bdi>" if title else "<i>no link</i>"


def _text(text: str) -> str:
    return html.escape(printable(text))
