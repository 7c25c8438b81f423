"""The phrases on which methods disagree."""

from collections.abc import Mapping, Sequence
from heapq import nsmallest

from linker.comparing.report import Disagreement, MethodAnswer, Row, Section
from linker.comparing.runs import Run
from linker.core.records import GoldDocument, Span
from linker.evaluation.answer_key import AnswerKey
from linker.graph.interface import Graph

SHOWN = 40
_CONTEXT = 110  # characters on each side


def disputes_section(
    runs: Mapping[str, Run], names: Sequence[str], gold: Sequence[GoldDocument] | None, graph: Graph
) -> Section:
    key = AnswerKey(gold, graph) if gold else None
    rows: list[Row] = []
    ranked: list[tuple[tuple[int, int], Disagreement]] = []
    for number, annotation in enumerate(runs[names[0]].annotations):
        links = {name: runs[name].links(number) for name in names}
        spans = sorted({span for linked in links.values() for span in linked})
        spans = [span for span in spans if len({linked.get(span) for linked in links.values()}) > 1]
        if not spans:
            continue
        document = annotation.document
        mentions = {
            (m.start, m.end, m.title): m for name in names for m in runs[name].annotations[number].mentions
        }
        here = []
        for span in spans:
            titles = {name: linked.get(span) for name, linked in links.items()}
            at = number, *span
            right = sorted(key.titles(at)) if key and key.is_checked(at) else None
            answers = []
            for title in dict.fromkeys(titles.values()):
                link = mentions.get((*span, title)) if title else None
                is_right = None
                if key and right is not None:
                    is_right = key.accepts(at, link) if link else not right
                answers.append(
                    MethodAnswer(title, [name for name in names if titles[name] == title], is_right)
                )
            dispute = _dispute(str(document.id), document.text, span, answers, right)
            here.append(dispute)
            place = {"document": document.id, "start": span[0], "end": span[1], "text": dispute.phrase}
            rows.append(place | {"gold": dispute.gold} | titles)
        # Each document's best case comes before any second. Rival senses say more than link or no link.
        here.sort(key=lambda dispute: -sum(answer.title is not None for answer in dispute.answers))
        ranked += (((place, number), dispute) for place, dispute in enumerate(here[:SHOWN]))
    shown = [dispute for _, dispute in nsmallest(SHOWN, ranked, key=lambda item: item[0])]
    note = f"{len(shown):,} of {len(rows):,} spans, spread over the documents." if rows else "They never do."
    return Section("disagreements", "Where the methods disagree", note, rows, disputes=shown)


def _dispute(
    document: str, text: str, span: Span, answers: list[MethodAnswer], right: list[str] | None
) -> Disagreement:
    start, end = span
    before, after = text[max(0, start - _CONTEXT) : start], text[end : end + _CONTEXT]
    if start > _CONTEXT:
        before = "… " + before.split(" ", 1)[-1]
    if end + _CONTEXT < len(text):
        after = after.rsplit(" ", 1)[0] + " …"
    return Disagreement(
        document, before, text[start:end], after, None if right is None else " | ".join(right), answers
    )
