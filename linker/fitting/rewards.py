"""Fit λ and ρ_NA: hill climbing proposes a ρ_NA for each λ, and the solver itself searches from there."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cache
from itertools import product

import numpy as np

from linker.candidates.models import Content
from linker.core.records import GoldDocument
from linker.fitting.marking import marked_batches
from linker.methods.engine import Engine
from linker.methods.plan import Plan
from linker.methods.registry import find

_COHERENCES = (0.0, 0.25, 0.5, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0)
_QUANTILES = np.linspace(0.02, 0.98, 25)
_STEPS = (0.2, 0.1)
_MAX_MOVES = 10

Point = tuple[float, float]  # λ, ρ_NA


def fit_rewards(
    engine: Engine, gold: Sequence[GoldDocument], plan: Plan, free: Collection[str], *, given_spans: bool
) -> Content:
    """The values of `free`, among "coherence" and "na", with the best F1, or accuracy on given spans."""
    batches = list(marked_batches(engine, gold, plan, given_spans=given_spans))
    wanted = sum(bool(mention.titles) for document in gold for mention in document.mentions)

    @cache
    def quality(point: Point, *, quick: bool = False) -> float:
        settings = replace(plan.settings, coherence=point[0], na=point[1])
        solver = (
            Plan(find("hill"), settings, {"spots_a_move": 1}) if quick else replace(plan, settings=settings)
        )
        right = links = 0
        for marked in batches:
            chosen = solver.link(marked.batch).candidate
            right += int(marked.is_right(chosen).sum())
            links += int((chosen >= 0).sum())
        return right / wanted if given_spans else 2 * right / (links + wanted)

    collective = "edges" in plan.method.needs
    quality((plan.settings.coherence, plan.settings.na), quick=collective)
    scores = np.concatenate([np.maximum.reduceat(b.features["score"], b.spots[:-1]) for b, *_ in batches])
    coherences = _COHERENCES if "coherence" in free else (plan.settings.coherence,)
    nas = np.quantile(scores, _QUANTILES).round(2).tolist() if "na" in free else [plan.settings.na]
    starts = (max(product([c], nas), key=lambda point: quality(point, quick=collective)) for c in coherences)
    best = max(starts, key=quality)

    for step in _STEPS:
        for _ in range(_MAX_MOVES):
            coherence, na = best
            near = [best]
            for change in (step, -step):
                near += [(coherence, round(na + change, 3))] * ("na" in free)
                near += [(round(max(coherence + 2 * change, 0), 3), na)] * ("coherence" in free)
            if (best := max(near, key=quality)) == near[0]:
                break

    fitted = {name: value for name, value in zip(("coherence", "na"), best, strict=True) if name in free}
    # ρ_NA now says where these labels stop linking, and a threshold on top would undo that.
    return fitted | ({"threshold": 0.0} if "na" in free else {})
