"""Gold texts as batches in which every candidate is marked right or wrong, to be solved many times over."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from linker.candidates.batch import Batch
from linker.core.arrays import PerOccurrence, PerOption
from linker.core.errors import InputError
from linker.core.records import GoldDocument
from linker.evaluation.answer_key import AnswerKey
from linker.evaluation.gold import documents_of
from linker.methods.engine import Engine
from linker.methods.plan import Plan
from linker.text.passages import batches_of, parts_of


class Marked(NamedTuple):
    batch: Batch
    document: PerOccurrence  # its number in the gold set
    right: PerOption

    def is_right(self, chosen: PerOccurrence) -> PerOccurrence:
        """`chosen` is a candidate, or -1."""
        right: PerOccurrence = (chosen >= 0) & self.right[
            np.where(chosen >= 0, self.batch.option_of(chosen), 0)
        ]
        return right


def marked_batches(
    engine: Engine, gold: Sequence[GoldDocument], plan: Plan, *, given_spans: bool
) -> Iterator[Marked]:
    key, winnable = AnswerKey(gold, engine.graph), False
    for parts in batches_of(parts_of(enumerate(documents_of(gold, given_spans=given_spans)))):
        batch = engine.batch(parts, plan)
        right = key.right_options(batch, parts)
        winnable |= bool(right.any())
        yield Marked(batch, np.array([part.id[0] for part in parts])[batch.text_of], right)
    if not winnable:
        raise InputError("No labelled link is among the graph's candidates. Is the gold for this wiki?")
