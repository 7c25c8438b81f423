"""Confirmed answers as gold, in the JSON Lines that `evaluate`, `fit` and `train` read."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import orjson

from linker.core.errors import InputError
from linker.methods.engine import Engine
from linker.userdata.labelling.answers import Answer, OtherEnds, answers_by_document, name_of, with_other_ends
from linker.userdata.labelling.flow import open_spans, suggested
from linker.userdata.labels import LabelStore


@dataclass(frozen=True)
class Gold:
    rows: list[dict[str, Any]]
    ties: int  # spans left out because no answer had a majority

    def lines(self) -> bytes:
        return b"".join(orjson.dumps(row, option=orjson.OPT_APPEND_NEWLINE) for row in self.rows)


def export_gold(
    engine: Engine, method: str, labeller: str | None = None, only_finished: bool = False
) -> Gold:
    """One labeller's answers, or for each span the answer of most of those who gave one.

    A document is finished when none of its spans is unanswered or tied. `method` says what spans it has.
    """
    store = LabelStore(engine.graph)
    counted, everyone = (answers_by_document(store.labels(labeller=name)) for name in (labeller, None))
    begun = [document for document in store.documents() if counted[document.key]]
    rows, ties = [], 0
    for document, found in suggested(engine, method, begun):
        answers = counted[document.key]
        votes = with_other_ends(answers, document.text)
        verdicts = {span: majority(said.values()) for span, said in votes.items()}
        tied = sum(verdict is None for verdict in verdicts.values())
        finished = not tied and not open_spans(document, found, answers, everyone[document.key])
        mentions = [
            {"start": start, "end": end, "text": document.text[start:end], "title": verdict.title}
            for (start, end), verdict in verdicts.items()
            if verdict is not None and not verdict.removed and not isinstance(verdict, OtherEnds)
        ]
        ties += tied
        if finished or (mentions and not only_finished):
            name = name_of(document) if document.id is None else document.id
            rows.append({"id": name, "text": document.text, "mentions": mentions, "finished": finished})
    if not rows:
        lacking = "No document is finished" if only_finished else "No span has a confirmed answer"
        by = f" by '{labeller}'" if labeller else ""
        raise InputError(f"{lacking}{by}, so there is no gold. Label on the page of 'linker serve'.")
    return Gold(rows, ties)


def majority(answers: Iterable[Answer]) -> Answer | None:
    votes = Counter(answers)
    answer, count = votes.most_common(1)[0]
    return answer if 2 * count > votes.total() else None
