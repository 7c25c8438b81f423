"""An explanation as text for a terminal."""

from collections import Counter
from collections.abc import Iterator
from itertools import zip_longest

from linker.core.console import percent, printable
from linker.explaining.records import Candidate, Decision, Explanation, Skipped, Supporter
from linker.explaining.terminal import Line, breaks, cropped, padded, width_of, wrapped

NO_LINK = {
    "below_threshold": "below the threshold",
    "na": "no link",
    "overlapped": "overlapped",
    "unknown": "unknown phrase",
    "no_article": "a name with no article",
    "filtered": "not asked for",
    "context": "context only",
}
PASSED_OVER = ("overlapped", "filtered", "context")
NO_SPOTS = "The text has no phrase that could be a link."
RIVALS = 4
_FACTORS = 3
_LEAST_TYPE_SHARE = 0.05
_SKIPPED = 8
_HEADINGS = ("  candidate", "type", "score", "share of links", "")
_GAP = "  "


def report(explanation: Explanation, width: int, *, everything: bool = False) -> Iterator[Line]:
    """Short of `everything`, a repeat is only counted, and what was never in doubt is cut short."""
    repeats = Counter(decision.first for decision in explanation.decisions)
    brief: list[Decision | Skipped] = []
    for number, decision in enumerate(explanation.decisions):
        if everything:
            yield from _decision(decision, 0, width, everything=True)
        elif decision.first == number and decision.outcome in PASSED_OVER:
            brief.append(decision)
        elif decision.first == number:
            yield from _decision(decision, repeats[number] - 1, width, everything=False)
    if not explanation.decisions:
        yield [(NO_SPOTS, "")]
    yield from _passed_over([*brief, *explanation.skipped], width, everything=everything)


def _decision(decision: Decision, repeats: int, width: int, *, everything: bool) -> Iterator[Line]:
    rule, is_unrivalled = decision.rule, decision.title and len(decision.candidates) == 1 and not everything
    if is_unrivalled and (supporters := decision.candidates[0].supporters):
        rule += f" Related phrases in the text: {', '.join(f'“{one.text}”' for one in supporters)}."
    yield from wrapped(_heading(decision, repeats), width)
    yield from wrapped([(printable(rule), "")], width, indent=2)
    if tagged := as_a_name(decision):
        yield from wrapped([(tagged, "dim")], width, indent=2)
    if decision.candidates and not is_unrivalled:
        yield from _rivals(decision, len(decision.candidates) if everything else RIVALS, width)
        rows = evidence_for(decision.candidates[0], everything=everything)
        widest = max((len(label) for label, _ in rows), default=0)
        for label, line in rows:
            start = [(f"    {label:{widest}}{_GAP}", "dim")]
            yield from wrapped(line, width, label=start, indent=len(start[0][0]))
    yield []


def _heading(decision: Decision, repeats: int) -> Line:
    more = f" and {repeats} more" if repeats else ""
    heading = [(printable(decision.text), "bold"), (f" {decision.start}-{decision.end}{more}", "dim")]
    if decision.title is None:
        heading += [(" → ", ""), (NO_LINK[decision.outcome], "yellow")]
    else:
        heading += [(" → ", ""), (printable(decision.title), "bold green")]
        heading.append((f"  confidence {decision.confidence:.2f}", "dim"))
    return [*heading, (f"  {decision.type}", "cyan")] if decision.type else heading


def as_a_name(decision: Decision) -> str:
    """What the tagger makes of the phrase, if it knows the language."""
    if (probability := decision.name_probability) is None:
        return ""
    line = f"The chance that it is a name is {percent(probability)}."
    if probability >= _LEAST_TYPE_SHARE:
        likely = (one for one in decision.name_types.items() if one[1] >= _LEAST_TYPE_SHARE)
        line += f" If so: {', '.join(f'{kind} {percent(share)}' for kind, share in likely)}."
    return line if probability else "The tagger takes it for no name."


def share_of_links(decision: Decision, candidate: Candidate) -> str:
    return percent(candidate.commonness) if decision.link_probability else "no links"


def _rivals(decision: Decision, shown: int, width: int) -> Iterator[Line]:
    """A table whose titles are wrapped, and whose descriptions are cut to the room that is left."""
    rows, styles = [_HEADINGS], [("dim", "dim")]
    for one in decision.candidates[:shown]:
        title = f"{'✓' if one.chosen else ' '} {printable(one.title)}"
        description = printable(one.description or "")
        rows.append((title, one.type, f"{one.score:.3f}", share_of_links(decision, one), description))
        styles.append(("green" if one.chosen else "", ""))
    if len(decision.candidates) > shown:
        rows.append((f"  and {len(decision.candidates) - shown} more", "", "", "", ""))
        styles.append(("dim", ""))
    titles, kinds, scores, shares = (max(map(width_of, column)) for column in [*zip(*rows, strict=True)][:4])
    room = width - 5 * len(_GAP) - kinds - scores - shares
    titles = max(min(titles, room - 1), len(_HEADINGS[0]))
    for (title, kind, score, share, description), (style, others) in zip(rows, styles, strict=True):
        first, *rest = (title[start:end] for start, end in breaks(title, titles))
        yield [
            (_GAP + padded(first, titles), style),
            (f"{_GAP}{kind:{kinds}}{_GAP}{score:>{scores}}{_GAP}{share:>{shares}}{_GAP}", others),
            (cropped(description, room - titles), "dim"),
        ]
        yield from ([(_GAP + part, style)] for part in rest)


def evidence_for(candidate: Candidate, *, everything: bool = False) -> list[tuple[str, Line]]:
    """Lines on its factors, supporters and words. The first of each kind has a label."""
    factors = [(name, part) for name, part in candidate.factors.items() if round(part, 3)]
    largest = sorted(factors, key=lambda factor: -abs(factor[1])) if len(factors) > 1 else []
    rows: list[tuple[str, Line]] = [
        ("" if number else "factors", [(printable(f"{part:+.3f} {name}"), "")])
        for number, (name, part) in enumerate(largest if everything else largest[:_FACTORS])
    ]
    for number, supporter in enumerate(candidate.supporters):
        phrase, route = printable(f"“{supporter.text}”"), printable(_route(candidate, supporter))
        line = [(f"{supporter.weight:+.3f} ", ""), (phrase, "cyan"), (route, "dim")]
        rows.append(("" if number else "support", line))
    if candidate.words:
        words = printable(", ".join(word.text for word in candidate.words))
        rows.append(("words", [(words, "cyan"), (": in the text, and in what the wiki says of it", "dim")]))
    return rows


def _route(candidate: Candidate, supporter: Supporter) -> str:
    if supporter.title == candidate.title:
        return " names it too"
    sense = "" if supporter.text.casefold() == supporter.title.casefold() else f", read as {supporter.title}"
    if not supporter.through:
        return sense + (f": {supporter.shared:,} articles link to both" if supporter.shared else "")
    unnamed = supporter.shared - len(supporter.through)
    more = f" and {unnamed:,} more" if unnamed else ""
    return f"{sense}: both are linked from {'; '.join(supporter.through)}{more}"


def _passed_over(phrases: list[Decision | Skipped], width: int, *, everything: bool) -> Iterator[Line]:
    distinct = {(phrase.text.casefold(), phrase.rule): phrase for phrase in reversed(phrases)}
    ranked = sorted(distinct.values(), key=lambda phrase: (-phrase.link_probability, phrase.start))
    shown = ranked if everything else ranked[:_SKIPPED]
    if not shown:
        return
    rows = [(printable(one.text), printable(one.rule)) for one in sorted(shown, key=lambda one: one.start)]
    room = max(width - 2 * len(_GAP), 4)
    texts, rules = (max(map(width_of, column)) for column in zip(*rows, strict=True))
    texts = min(texts, max(room // 2, room - rules))
    yield [("Passed over", "bold")]
    for text, rule in rows:
        cells = (
            [cell[a:b] for a, b in breaks(cell, size)] for cell, size in ((text, texts), (rule, room - texts))
        )
        for left, right in zip_longest(*cells, fillvalue=""):
            yield [(_GAP + padded(left, texts) + _GAP, ""), (right, "dim")]
    if len(shown) < len(ranked):
        yield [(f"  and {len(ranked) - len(shown):,} more, which --all lists", "dim")]
