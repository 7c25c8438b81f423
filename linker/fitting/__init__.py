"""Fit a method's few options to labelled texts: τ, or λ and ρ_NA."""

from collections.abc import Sequence

from linker.candidates.models import Content
from linker.core.console import notice
from linker.core.errors import InputError, UsageError
from linker.core.records import GoldDocument
from linker.evaluation.gold import finished_among, has_links
from linker.fitting.rewards import fit_rewards
from linker.fitting.tau import best_tau, intervals
from linker.methods.engine import Engine
from linker.methods.options import SETTINGS, kinds_of
from linker.methods.plan import Plan, fitted_for, written_options


def fit(engine: Engine, gold: Sequence[GoldDocument], method: str, *, given_spans: bool = False) -> Content:
    """The content of the model `plan.fit_name(method)`. Nothing is stored.

    Options written in `method` are held at their values and kept, since the fit is true only with them.
    τ is always fitted on the gold spans. λ and ρ_NA are fitted for F1 on the finished documents, or λ alone
    on given spans.
    """
    plan, written = engine.plan(method), written_options(method)
    free = [name for name in fitted_options(plan, given_spans=given_spans) if name not in written]
    if not free:
        raise UsageError(
            f"{method} leaves nothing to fit. 'linker fit' finds tau, or coherence and na; "
            "'linker train' learns weights."
        )
    held = {
        name: getattr(plan.settings, name) if name in SETTINGS else plan.options[name] for name in written
    }
    # The fit is made with what an earlier one left in force, so that stays.
    before = fitted_for(method, engine.models)
    if free == ["tau"]:
        _, low, high = intervals(engine, gold, plan)
        return before | held | {"tau": best_tau(low, high)}
    if not given_spans and len(finished := finished_among(gold)) < len(gold):
        if not has_links(finished):
            raise InputError(
                "No document with a link is finished, so nothing shows where linking should stop. "
                "Finish some, or fit with --given-spans."
            )
        notice(f"Fitting on the {len(finished):,} finished documents. --given-spans uses all.")
        gold = finished
    return before | held | fit_rewards(engine, gold, plan, free, given_spans=given_spans)


def fitted_options(plan: Plan, *, given_spans: bool) -> list[str]:
    if "tau" in kinds_of(plan.method.function):
        return ["tau"]
    if "score" not in plan.method.needs:
        return []
    return ["coherence"] * ("edges" in plan.method.needs) + ["na"] * (not given_spans)
