"""An explanation as text for a terminal."""

from collections import Counter
from collections.abc import Iterator

from rich.console import RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from linker.core.console import percent, printable
from linker.explaining.records import Candidate, Decision, Explanation, Skipped, Supporter

NO_LINK = {
    "below_threshold": "below the threshold",
    "na": "no link",
    "overlapped": "overlapped",
    "unknown": "unknown phrase",
    "no_article": "a name with no article",
    "filtered": "not asked for",
    "context": "context only",
}
_RIVALS = 4
_FACTORS = 3
_LEAST_TYPE_SHARE = 0.05
_SKIPPED = 8


def report(explanation: Explanation, *, everything: bool = False) -> Iterator[RenderableType]:
    """Short of `everything`, a repeat is only counted, and what was never in doubt is cut short."""
    repeats = Counter(decision.first for decision in explanation.decisions)
    brief: list[Decision | Skipped] = []
    for number, decision in enumerate(explanation.decisions):
        if everything:
            yield from _decision(decision, 0, everything=True)
        elif decision.first == number and decision.outcome in ("overlapped", "filtered", "context"):
            brief.append(decision)
        elif decision.first == number and decision.title and len(decision.candidates) == 1:
            yield from _unrivalled(decision, repeats[number] - 1)
        elif decision.first == number:
            yield from _decision(decision, repeats[number] - 1, everything=False)
    if not explanation.decisions:
        yield Text("The text has no phrase that could be a link.")
    yield from _passed_over([*brief, *explanation.skipped], everything=everything)


def _text(content: str, style: str = "") -> Text:
    return Text(printable(content), style)


def _heading(decision: Decision, repeats: int) -> Text:
    heading = Text.assemble(_text(decision.text, "bold"), (f" {decision.start}-{decision.end}", "dim"))
    if repeats:
        heading.append(f" and {repeats} more", "dim")
    if decision.title is None:
        heading.append(" → ").append(NO_LINK[decision.outcome], "yellow")
    else:
        heading.append(" → ").append(_text(decision.title, "bold green"))
        heading.append(f"  confidence {decision.confidence:.2f}", "dim")
    if decision.type:
        heading.append(f"  {decision.type}", "cyan")
    return heading


def _tagged(decision: Decision) -> Iterator[RenderableType]:
    if (probability := decision.name_probability) is None:
        return
    line = f"The chance that it is a name is {percent(probability)}."
    if probability >= _LEAST_TYPE_SHARE:
        likely = (one for one in decision.name_types.items() if one[1] >= _LEAST_TYPE_SHARE)
        line += f" If so: {', '.join(f'{kind} {percent(share)}' for kind, share in likely)}."
    yield Padding(Text(line if probability else "The tagger takes it for no name.", "dim"), (0, 0, 0, 2))


def _unrivalled(decision: Decision, repeats: int) -> Iterator[RenderableType]:
    supporters = ", ".join(f"“{one.text}”" for one in decision.candidates[0].supporters)
    yield _heading(decision, repeats)
    rule = f"{decision.rule} Related phrases in the text: {supporters}." if supporters else decision.rule
    yield Padding(_text(rule), (0, 0, 0, 2))
    yield from _tagged(decision)
    yield Text()


def _decision(decision: Decision, repeats: int, *, everything: bool) -> Iterator[RenderableType]:
    yield _heading(decision, repeats)
    yield Padding(_text(decision.rule), (0, 0, 0, 2))
    yield from _tagged(decision)
    if decision.candidates:
        yield Padding(_rivals(decision, len(decision.candidates) if everything else _RIVALS), (0, 0, 0, 2))
        if (evidence := _evidence(decision.candidates[0], None if everything else _FACTORS)).row_count:
            yield Padding(evidence, (0, 0, 0, 4))
    yield Text()


def _rivals(decision: Decision, shown: int) -> Table:
    candidates = decision.candidates
    table = Table(box=None, pad_edge=False, header_style="dim", expand=True)
    table.add_column("  candidate", overflow="fold")
    table.add_column("type", no_wrap=True)
    table.add_column("score", justify="right", no_wrap=True)
    table.add_column("share of links", justify="right", no_wrap=True)
    table.add_column("", style="dim", no_wrap=True, ratio=1)
    for candidate in candidates[:shown]:
        title = _text(f"✓ {candidate.title}", "green") if candidate.chosen else _text(f"  {candidate.title}")
        description = _text(candidate.description or "")
        share = percent(candidate.commonness) if decision.link_probability else "no links"
        table.add_row(title, candidate.type, f"{candidate.score:.3f}", share, description)
    if len(candidates) > shown:
        table.add_row(Text(f"  and {len(candidates) - shown} more", "dim"))
    return table


def _evidence(candidate: Candidate, limit: int | None) -> Table:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="dim", no_wrap=True)
    table.add_column(overflow="fold")
    factors = [(name, part) for name, part in candidate.factors.items() if round(part, 3)]
    largest = sorted(factors, key=lambda factor: -abs(factor[1]))[:limit] if len(factors) > 1 else []
    for number, (name, part) in enumerate(largest):
        table.add_row("" if number else "factors", _text(f"{part:+.3f} {name}"))
    for number, supporter in enumerate(candidate.supporters):
        line = Text.assemble(f"{supporter.weight:+.3f} ", _text(f"“{supporter.text}”", "cyan"))
        table.add_row("" if number else "support", line.append(_text(_route(candidate, supporter), "dim")))
    if candidate.words:
        words = _text(", ".join(word.text for word in candidate.words), "cyan")
        table.add_row("words", words.append(": in the text, and in what the wiki says of it", "dim"))
    return table


def _route(candidate: Candidate, supporter: Supporter) -> str:
    if supporter.title == candidate.title:
        return " names it too"
    sense = "" if supporter.text.casefold() == supporter.title.casefold() else f", read as {supporter.title}"
    if not supporter.through:
        return sense + (f": {supporter.shared:,} articles link to both" if supporter.shared else "")
    unnamed = supporter.shared - len(supporter.through)
    more = f" and {unnamed:,} more" if unnamed else ""
    return f"{sense}: both are linked from {'; '.join(supporter.through)}{more}"


def _passed_over(phrases: list[Decision | Skipped], *, everything: bool) -> Iterator[RenderableType]:
    distinct = {(phrase.text.casefold(), phrase.rule): phrase for phrase in reversed(phrases)}
    ranked = sorted(distinct.values(), key=lambda phrase: (-phrase.link_probability, phrase.start))
    shown = ranked if everything else ranked[:_SKIPPED]
    if not shown:
        return
    table = Table.grid(padding=(0, 2))
    table.add_column(overflow="fold")
    table.add_column(style="dim", overflow="fold")
    for phrase in sorted(shown, key=lambda phrase: phrase.start):
        table.add_row(_text(phrase.text), _text(phrase.rule))
    yield Text("Passed over", "bold")
    yield Padding(table, (0, 0, 0, 2))
    if len(shown) < len(ranked):
        yield Text(f"  and {len(ranked) - len(shown):,} more, which --all lists", "dim")
