"""An explanation as HTML for a notebook. It has no script, and fetches nothing."""

from collections import Counter
from html import escape

from linker.core.console import printable
from linker.core.drawing import STYLE, article
from linker.core.records import Annotation, Document
from linker.explaining.pruning import most_telling
from linker.explaining.records import Candidate, Decision, Explanation
from linker.explaining.report import NO_LINK, NO_SPOTS, RIVALS, as_a_name, evidence_for, share_of_links

MAX_SPOTS = 30
MAX_TEXT = 3_000  # characters

# These are legible on a light and on a dark page.
_LINK, _NO_LINK, _GREY = "#3b82f6", "#c98a1b", "#8b949e"
_WHOLE = "max-width:60em;line-height:1.5;overflow-wrap:break-word"
_FAINT = "opacity:.65"
_CELL = "padding:.1em 1em .1em 0;border:0;background:none;vertical-align:baseline;text-align:left"
_TABLE = "margin:.4em 0;border:0;border-collapse:collapse;color:inherit;font-size:inherit;table-layout:auto"


def html_of(explanation: Explanation) -> str:
    """The text with its links, and under it each spot's rivals. The most contested starts unfolded."""
    decisions = explanation.decisions
    weighed = {node.decision for node in most_telling(explanation, MAX_SPOTS).nodes}
    firsts = [n for n, one in enumerate(decisions) if one.first == n and one.outcome != "overlapped"]
    shown = sorted([*weighed, *(n for n in firsts if not decisions[n].candidates)][:MAX_SPOTS])
    rivalled = [n for n in shown if decisions[n].title and len(decisions[n].candidates) > 1]
    unfolded = min(rivalled, key=lambda n: decisions[n].candidates[0].commonness, default=None)
    repeats = Counter(decision.first for decision in decisions)
    count = f"{len(shown)} of {len(firsts):,} spots; all are in .decisions. " if shown != firsts else ""
    notes = [*explanation.warnings, f"{count if decisions else NO_SPOTS + ' '}Method {explanation.method}."]
    # The classes keep MathJax from reading what stands between two dollar signs as a formula.
    return (
        f'<div class="tex2jax_ignore mathjax_ignore" style="{_WHOLE}">'
        + _marked_text(explanation)
        + "".join(_decision(decisions[n], repeats[n], unfolded=n == unfolded) for n in shown)
        + "".join(f'<div style="margin-top:.4em;{_FAINT}">{_text(note)}</div>' for note in notes)
        + "</div>"
    )


def _text(text: str) -> str:
    return escape(printable(text))


def _span(text: str, style: str) -> str:
    return f'<span style="{style}">{_text(text)}</span>'


def _marked_text(explanation: Explanation) -> str:
    annotation = Annotation(Document(explanation.text), explanation.mentions, entities=explanation.entities)
    text = article(annotation, length=MAX_TEXT)
    rest = "…" * (len(explanation.text) > MAX_TEXT)
    return f'<div style="margin-bottom:.8em;max-height:16em;overflow:auto">{text}{rest}</div>{STYLE}'


def _decision(decision: Decision, repeats: int, *, unfolded: bool) -> str:
    if decision.title:
        outcome = _span(decision.title, f"color:{_LINK};font-weight:600")
    else:
        outcome = _span(NO_LINK[decision.outcome], f"color:{_NO_LINK}")
    confidence = f"confidence {decision.confidence:.2f}" if decision.title else None
    facts = " · ".join(filter(None, [decision.type, confidence, f"{repeats} times" if repeats > 1 else None]))
    return (
        f'<details{" open" * unfolded} style="border-top:1px solid {_GREY}44;padding:.3em 0">'
        f'<summary style="cursor:pointer;display:list-item"><b>{_text(decision.text[:200])}</b> → {outcome} '
        f'&nbsp;{_span(facts, _FAINT)}</summary><div style="margin:.3em 0 .3em 1.1em">{_text(decision.rule)} '
        f"{_span(as_a_name(decision), _FAINT)}{_rivals(decision) if decision.candidates else ''}"
        "</div></details>"
    )


def _rivals(decision: Decision) -> str:
    shown, more = decision.candidates[:RIVALS], len(decision.candidates) - RIVALS
    scores = [0, *(one.score for one in shown)]  # on the method's own scale, so perhaps negative
    low, spread = min(scores), max(scores) - min(scores) or 1

    def row(one: Candidate) -> list[str]:
        colour = _GREY if not one.chosen else _LINK if decision.title else _NO_LINK
        width = 0.15 + 6 * (one.score - low) / spread
        bar = f"display:inline-block;width:{width:.2f}em;height:.65em;background:{colour}"
        name = f"<b>{_text(one.title)}</b>" if one.chosen else _text(one.title)
        return [
            f'<span title="{_text(one.description or "")}">{name}</span>',
            _span(one.type, _FAINT),
            f"{one.score:.3f} {_span('', bar)}",
            share_of_links(decision, one),
        ]

    heading = [_span(name, _FAINT) for name in ("candidate", "type", "score", "share of links")]
    rest = [[_span(f"and {more} more", _FAINT)]] if more > 0 else []
    evidence = [
        [
            _span(label, f"{_FAINT};white-space:nowrap"),
            "".join(_span(t, _FAINT * (s == "dim")) for t, s in line),
        ]
        for label, line in evidence_for(shown[0])
    ]
    return _table([heading, *map(row, shown), *rest]) + _table(evidence)


def _table(rows: list[list[str]]) -> str:
    cells = ("".join(f'<td style="{_CELL}">{cell}</td>' for cell in row) for row in rows)
    lines = "".join(f'<tr style="background:none">{row}</tr>' for row in cells)
    return f'<table style="{_TABLE}">{lines}</table>' if rows else ""
