"""A method with its options settled, from a text such as `combination:measure=comrel:tau=0.1`."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from linker.candidates.batch import Batch
from linker.candidates.models import Content, Models
from linker.core.settings import Settings
from linker.methods.default import scoring
from linker.methods.default.model import model_in
from linker.methods.options import SETTINGS, checked, kinds_of
from linker.methods.problems import Links
from linker.methods.registry import DEFAULT_METHOD, Method, find, split
from linker.methods.selection import EVERY_LINK, Selection


@dataclass(frozen=True)
class Plan:
    method: Method
    settings: Settings
    options: Mapping[str, Any]

    def link(self, batch: Batch, selection: Selection = EVERY_LINK) -> Links:
        return self.method.link(batch, self.settings, self.options, selection)


def plan_of(text: str, models: Models) -> Plan:
    """Options written in the text come first, then those that `linker fit` found, then the defaults."""
    method, written = find(split(text)[0]), written_options(text)
    fitted = fitted_for(text, models)
    if method.name == DEFAULT_METHOD or (fitted | written).get("scores") == DEFAULT_METHOD:
        method = _on_default_scores(method, models)
    method = replace(method, threshold=fitted.pop("threshold", method.threshold))
    values = checked(
        method.name, kinds_of(method.function) | SETTINGS, {**method.settings, **fitted, **written}
    )
    settings = Settings(**{key: value for key, value in values.items() if key in SETTINGS})
    return Plan(method, settings, {key: value for key, value in values.items() if key not in SETTINGS})


def fitted_for(text: str, models: Models) -> Content:
    """What `linker fit` found for the method, unless that was on other scores than the text asks for."""
    fitted = dict(models.get(fit_name(find(split(text)[0])), dict))
    scores = fitted.get("scores", Settings.scores)
    return fitted if written_options(text).get("scores", scores) == scores else {}


def graph_plan(plan: Plan) -> Plan:
    """The plan whose batches are this one's candidate graphs. The default's own have overlapping spots."""
    return (
        replace(plan, method=replace(plan.method, spot=scoring.scored_spots))
        if plan.method.name == DEFAULT_METHOD
        else plan
    )


def _on_default_scores(method: Method, models: Models) -> Method:
    threshold = model_in(models).threshold
    settings = scoring.SETTINGS | {
        "scores": DEFAULT_METHOD,
        "na": round(math.log(threshold / (1 - threshold)), 4),
    }
    if method.name == DEFAULT_METHOD:
        return replace(method, settings=settings, threshold=threshold)
    threshold = threshold if "score" in method.needs else method.threshold
    return replace(method, spot=scoring.scored_spots, settings=settings, threshold=threshold)


def written_options(text: str) -> dict[str, str]:
    pairs = (option.partition("=") for option in split(text)[1])
    return {key.strip().replace("-", "_"): value.strip() for key, _, value in pairs}


def fit_name(method: Method) -> str:
    """The name of the model that holds the method's fitted options."""
    return f"fit-{method.name}"
